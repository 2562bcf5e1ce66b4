"""From a message's verified commands to the new state, and to what the reply has to say."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from slotwise.booking.turn import Request, Step
from slotwise.core import commands as c
from slotwise.core.move import move_of
from slotwise.core.schema import Schema
from slotwise.core.state import apply
from slotwise.dialogue import talk, wishes
from slotwise.dialogue.answering import with_answer
from slotwise.dialogue.base_form import Form
from slotwise.dialogue.context import Context, Pending
from slotwise.dialogue.facts import Facts, Focus
from slotwise.dialogue.outline import BOOKING_QUESTIONS, QUESTIONS, Outline
from slotwise.dialogue.points import Note, Point
from slotwise.dialogue.search import Search
from slotwise.tables.lexicon import Lexicons

_ONLY_CODE_CAN_ANSWER = (*QUESTIONS, *BOOKING_QUESTIONS, c.Wish, c.ChooseOther, c.Beyond, c.Unsure)
_OF_NO_DOMAIN = (c.Talk, c.Answer, c.Affirm, c.Deny, c.Consent, c.Unusable)


@dataclass(frozen=True)
class Decision:
    context: Context
    """With the new state, domain and booking. What was shown depends on who words the reply."""
    facts: Facts
    """Of the domain in focus, for a model's reply and its check."""
    points: tuple[Point, ...] = ()
    step: Step | None = None
    """The booking form's part, which ends code's reply."""
    focus: Mapping[str, Focus] = field(default_factory=dict)
    """Once code's reply is said."""
    pending: Pending | None = None
    is_beyond_a_model: bool = False
    is_aside: bool = False
    """Whether the message only waits or asks for the last reply, which so remains the last."""

    @property
    def is_for_code(self) -> bool:
        """Whether a model may not word this turn."""
        return self.is_beyond_a_model or self.facts.is_for_code


def decide(
    context: Context,
    commands: c.Commands,
    lexicons: Lexicons,
    form: Form,
    key: str,
    *,
    address: str | None = None,
    domain: str | None = None,
    expects_booking: bool = False,
    model_replies: bool = False,
) -> Decision:
    """`key` is unique to the conversation and the turn, so that a retry books only once.

    `domain` is the one in focus; left out, it is that of the last command. With `model_replies`,
    code's points are only a fall-back, unless the turn `is_for_code`.
    """
    schema = schema_of(lexicons)
    before, heard, points = talk.gone_back(context, commands, schema)
    heard = form.with_days_as_before(before.booking, heard)
    commands = with_answer(before, heard, lexicons)
    is_beyond = commands != heard and before.pending_kind in ("proposal", "choice")
    domain = domain or _domain_of(before, commands, lexicons)
    commands = tuple(replace(one, domain=one.domain or domain) for one in commands)
    commands, unusable = wishes.usable(wishes.about_no_row(commands, before, lexicons), lexicons)
    points += [*talk.replies(before, commands, schema), *unusable]
    is_beyond |= bool(points) or _is_beyond_a_model(commands)
    # A model's reply draws on one domain.
    is_beyond |= any(one.domain != domain for one in c.of_kind(c.Ask, commands))
    is_fallback = model_replies and not is_beyond

    state, facts = before.state, Facts(move_of(commands, None))
    searches: dict[str, Search] = {}
    others = [one.domain for one in commands if not isinstance(one, _OF_NO_DOMAIN)]
    for name in filter(None, [*dict.fromkeys(one for one in others if one != domain), domain]):
        own = tuple(one for one in commands if one.domain == name)
        if is_fallback and name != domain:
            state = apply(state, {name: wishes.change_of(own, lexicons[name].domain.name_slot)})
            continue
        taken = form.unavailable(before.booking, name, own)
        now = replace(before, state=state)
        state, facts, search = wishes.searched(now, own, name, lexicons, taken, is_fallback)
        searches |= {name: search} if search else {}

    is_search = domain in searches and searches[domain].is_search
    is_due = expects_booking and not before.booking.domain and facts.move.verb in ("", "yes")
    asked = (*commands, c.Book(domain=domain)) if is_due else commands
    request = Request(asked, domain, facts.settled_row, is_search, key, address, facts.constraints)
    progress, step = form.advance(before.booking, request)
    answer = next((schema.answers[one.name].text for one in c.of_kind(c.Answer, commands)), None)
    move = replace(facts.move, expects_booking=expects_booking)
    facts = form.with_booking(replace(facts, move=move, booking=step, answer=answer))
    if facts.booking and facts.booking.is_final:
        state = apply(
            state, {one: dict.fromkeys(schema.domains[one].booking_slots) for one in state}
        )

    earlier = wishes.earlier(before, state, lexicons)
    after = replace(before, state=state, domain=domain, booking=progress, earlier=earlier)
    after = after if domain == before.domain else replace(after, previous_row="")
    outline = Outline(after, commands, points, facts.booking, dict(before.focus))
    outline.add_findings(list(searches.values()))
    failures = outline.close(facts.lexicon, schema)
    if not (outline.step or outline.pending or "bye" in c.remarks(commands)):
        progress, outline.step = form.pending(progress)
        facts = replace(facts, booking=outline.step or facts.booking)
    return Decision(
        replace(after, booking=progress, failures=failures),
        facts,
        tuple(outline.points or [Note("invitation")] * (outline.step is None)),
        outline.step,
        outline.focus,
        None if outline.step else outline.pending,
        is_beyond,
        is_aside=commands in ((c.Talk("repeat", domain=domain),), (c.Talk("wait", domain=domain),)),
    )


def schema_of(lexicons: Lexicons) -> Schema:
    return next((one.schema for one in lexicons.values()), Schema())


def _domain_of(context: Context, commands: c.Commands, lexicons: Lexicons) -> str | None:
    """That of a booking which is asked for, or else of the last command."""
    placed = [one for one in commands if one.domain and not isinstance(one, _OF_NO_DOMAIN)]
    ranked = [*(one for one in placed if isinstance(one, c.Book)), *reversed(placed)]
    only = next(iter(lexicons)) if len(lexicons) == 1 else None
    return ranked[0].domain if ranked else context.domain or only


def _is_beyond_a_model(commands: c.Commands) -> bool:
    return (
        c.has(commands, *_ONLY_CODE_CAN_ANSWER)
        or bool(c.remarks(commands) - {"hello", "thanks", "bye"})
        or any(one.position < 0 for one in c.of_kind(c.Choose, commands))
    )
