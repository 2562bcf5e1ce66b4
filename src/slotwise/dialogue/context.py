"""What one turn leaves to the next, and the step from a tracked change to the facts.

A live conversation, an evaluation and the preparing of training examples all go through here,
so a model is trained on just the inputs that it will get.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from slotwise.booking.turn import Progress
from slotwise.core.move import Move
from slotwise.core.state import Change, State, apply, difference
from slotwise.core.template import placeholders
from slotwise.dialogue.facts import Facts, Focus, look_up
from slotwise.labelling.delexicalise import as_read, rows_named
from slotwise.replying.yes_no import asks_yes_or_no
from slotwise.tables.lexicon import Lexicon, Lexicons

_EXCHANGES_KEPT = 32


class Exchange(NamedTuple):
    user: str
    system: str


class Said(NamedTuple):
    domain: str | None
    template: str


class Utterance(NamedTuple):
    text: str
    """As the model reads it."""
    names: Mapping[str, str]
    """Domain → the name of the row that the user named."""


@dataclass(frozen=True)
class Context:
    state: State = field(default_factory=dict)
    domain: str | None = None
    history: tuple[Exchange, ...] = ()
    focus: Mapping[str, Focus] = field(default_factory=dict)
    booking: Progress = field(default_factory=Progress)
    templates: tuple[Said, ...] = ()
    """The replies of `history` as templates. Kept only for a recipe that reads them."""

    @property
    def last_reply(self) -> str:
        return self.history[-1].system if self.history else ""

    def focus_on(self, domain: str | None) -> Focus:
        return self.focus.get(domain or "", Focus())


def read_utterance(user: str, lexicons: Lexicons) -> Utterance:
    """Spot the names of rows. Any table has names that no training dialogue could teach."""
    names: dict[str, str] = {}
    for domain, lexicon in lexicons.items():
        name_slot, tracked = lexicon.domain.name_slot, lexicon.domain.tracked
        found = [m for m in lexicon.mentions(user) if m.slot == name_slot or m.slot in tracked]
        if named := [mention.value for mention in found if mention.slot == name_slot]:
            names[domain] = named[-1]
        user = as_read(user, found, lexicon)
    return Utterance(user, names)


def tracked_part(state: State, lexicons: Lexicons) -> State:
    """The state without the names that code tracks, which a model neither reads nor writes."""
    untracked: Change = {
        domain: {slot: None for slot in slots if slot not in lexicons[domain].domain.tracked}
        for domain, slots in state.items()
    }
    return apply(state, untracked)


def domain_in_focus(
    named: str | None, change: Change, utterance: Utterance, context: Context, lexicons: Lexicons
) -> str | None:
    """The domain that a label or a model has `named`, or else the likeliest."""
    if utterance.names and named not in utterance.names and named not in change:
        return next(iter(utterance.names))
    only = next(iter(lexicons)) if len(lexicons) == 1 else None
    return named or next(reversed(change), None) or context.domain or only


def ground(
    context: Context, utterance: Utterance, change: Change, move: Move, lexicons: Lexicons
) -> tuple[State, Facts]:
    """Apply the turn's change, and query the table of the domain in focus."""
    state = apply(context.state, change)
    if move.domain is None:
        return state, Facts(move)
    domain, lexicon = move.domain, lexicons[move.domain]
    name_slot = lexicon.domain.name_slot
    changed = set(difference(context.state, state).get(domain, {}))
    if name_slot and domain in utterance.names and move.verb != "another":
        state = apply(state, {domain: {name_slot: utterance.names[domain]}})
        changed.add(name_slot)
    elif name_slot and name_slot not in changed and _moves_on(state, changed, move, lexicon):
        state = apply(state, {domain: {name_slot: None}})
    facts = look_up(lexicon, state.get(domain, {}), changed, move, context.focus_on(domain))
    return state, replace(facts, is_yes_or_no=asks_yes_or_no(utterance.text, facts))


def _moves_on(state: State, changed: set[str], move: Move, lexicon: Lexicon) -> bool:
    """Whether the user has left behind the row that they named earlier."""
    slots, name_slot = state.get(lexicon.name, {}), lexicon.domain.name_slot
    if name_slot is None or name_slot not in slots:
        return False
    is_whole_name = lexicon.known(name_slot, str(slots[name_slot])) is not None
    table, name_alone = lexicon.table, {name_slot: slots[name_slot]}
    is_unmet = table is not None and not table.count(slots)
    is_nowhere = is_unmet and table is not None and not table.count(name_alone)
    if move.verb == "another" or is_nowhere:
        return True
    if move.verb in ("list", "pick", "lowest", "highest"):
        return is_whole_name or is_unmet  # "the cheapest" may mean among those of a partial name
    is_new_search = bool(changed & lexicon.domain.searchable.keys())
    return is_new_search and (is_unmet or name_slot not in lexicon.domain.tracked)


def after_reply(
    context: Context,
    utterance: Utterance,
    state: State,
    facts: Facts,
    text: str,
    template: str | None,
) -> Context:
    """The context once the system has said `text`.

    Without its `template`, as for a corpus's own reply, the rows shown are those that it names.
    """
    lexicon, focus = facts.lexicon, dict(context.focus)
    if lexicon:
        mentions = lexicon.mentions(text)
        if template is None:
            shown = rows_named(mentions, lexicon, facts)
        else:
            shown = facts.rows_shown(placeholders(template))
        is_named = facts.name_slot in facts.changed and facts.matches == 1
        if not shown and (is_named or (facts.booking and facts.settled_row)):
            shown = list(facts.rows[:1])
        kept = tuple(row for row in facts.focus.shown if row in facts.rows or facts.is_exhausted)
        focus[lexicon.name] = replace(facts.focus, shown=kept).showing(shown)
        text = as_read(text, mentions, lexicon)
    history = (*context.history, Exchange(utterance.text, text))[-_EXCHANGES_KEPT:]
    return Context(state, facts.move.domain, history, focus, context.booking, context.templates)


def with_template(context: Context, said: Said) -> Context:
    """`context` with the template of the reply that its history has just gained."""
    return replace(context, templates=(*context.templates, said)[-_EXCHANGES_KEPT:])
