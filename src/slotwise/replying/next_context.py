"""The step from a turn to the next one's context, which depends on what the reply said."""

from collections.abc import Iterable
from dataclasses import replace

from slotwise.core.move import MOST_ROWS
from slotwise.core.scene import Question, Scene
from slotwise.core.template import placeholders
from slotwise.dialogue.context import EXCHANGES_KEPT, Context, Exchange
from slotwise.dialogue.decide import Decision
from slotwise.dialogue.facts import Facts
from slotwise.replying.compose import Worded
from slotwise.tables.lexicon import Lexicon, Mention
from slotwise.tables.table import Row

_QUESTIONS: dict[str, Question] = {"slot": "slot", "proposal": "proposal", "choice": "row"}


def after_own_reply(decision: Decision, user: str, worded: Worded) -> Context:
    """The context once code has said `worded`."""
    context, pending = replace(decision.context, focus=decision.focus), decision.pending
    focus, parts = context.focus_on(context.domain), context.booking.scene_parts()
    if pending:
        is_yes_or_no = pending.kind == "choice" and len(pending.options) == 1
        parts["question"] = "proposal" if is_yes_or_no else _QUESTIONS.get(pending.kind, "")
        parts["slot"] = pending.slot
    in_view = focus.listed if len(worded.rows) == len(focus.listed) > 1 else focus.shown
    return replace(
        context,
        history=_with_exchange(context, user, worded.text),
        scene=Scene(shown=len(in_view), **parts),
        pending=pending,
        to_repeat=context.to_repeat if decision.is_aside else worded.before_step,
    )


def after_reply(
    context: Context, user: str, facts: Facts, text: str, template: str | None
) -> Context:
    """The context once a model or a person has said `text`. `context` has the turn's state.

    Without its `template`, as for a corpus's own reply, the rows shown are those that it names.
    """
    lexicon, focus = facts.lexicon, dict(context.focus)
    if lexicon:
        if template is None:
            shown = rows_named(lexicon.mentions(text), lexicon, facts)
        else:
            shown = facts.rows_shown(placeholders(template))
        is_named = facts.name_slot in facts.changed and facts.matches == 1
        if not shown and (is_named or (facts.booking and facts.settled_row)):
            shown = list(facts.rows[:1])
        kept = tuple(row for row in facts.focus.shown if row in facts.rows or facts.is_exhausted)
        focus[lexicon.name] = replace(facts.focus, shown=kept).showing(shown)
    in_view = len(focus[lexicon.name].shown) if lexicon else 0
    return replace(
        context,
        domain=facts.move.domain,
        history=_with_exchange(context, user, text),
        focus=focus,
        scene=Scene(shown=in_view, system=text, **context.booking.scene_parts()),
        pending=None,
        failures=0,
        to_repeat=text,
    )


def rows_named(mentions: Iterable[Mention], lexicon: Lexicon, facts: Facts) -> list[Row]:
    """The rows whose names are among `mentions`. Of namesakes, one that matches the state."""
    rows: list[Row] = []
    for mention in mentions:
        if lexicon.table is not None and mention.slot == lexicon.domain.name_slot:
            named = {mention.slot: mention.value}
            found = lexicon.table.find(facts.constraints | named, limit=1)
            rows += found or lexicon.table.find(named, limit=1)
    return list(dict.fromkeys(rows))[:MOST_ROWS]


def _with_exchange(context: Context, user: str, system: str) -> tuple[Exchange, ...]:
    return (*context.history, Exchange(user, system))[-EXCHANGES_KEPT:]
