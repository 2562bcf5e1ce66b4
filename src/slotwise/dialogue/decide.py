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
from slotwise.dialogue.context import Context, Option, Pending
from slotwise.dialogue.facts import Facts, Focus
from slotwise.dialogue.points import Note, Offer, Point, WhichWish
from slotwise.dialogue.search import Search
from slotwise.tables.lexicon import Lexicons

_QUESTIONS = (c.AskAbout, c.AskValues, c.Count, c.Compare, c.ChooseBy)
_ONLY_CODE_CAN_ANSWER = (
    *(*_QUESTIONS, c.Wish, c.ChooseOther, c.Beyond, c.Unsure),
    *(c.AskFree, c.AskNextFree, c.AskTotal, c.Recall),
)
_OF_NO_DOMAIN = (c.Talk, c.Answer, c.Affirm, c.Deny, c.Consent, c.Unusable)
_OF_BOOKINGS = (c.Book, c.Amend, c.Adjust, c.Cancel, c.Recall, c.AskFree, c.AskNextFree, c.AskTotal)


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
    commands = with_answer(before, heard, lexicons)
    is_beyond = commands != heard and before.pending_kind in ("proposal", "choice")
    domain = domain or _domain_of(before, commands, lexicons)
    commands = tuple(replace(one, domain=one.domain or domain) for one in commands)
    commands, unusable = wishes.usable(commands, lexicons)
    points += [*talk.replies(before, commands, schema), *unusable]
    is_beyond |= bool(points) or _is_beyond_a_model(commands)
    is_fallback = model_replies and not is_beyond

    state, facts, searches = before.state, Facts(move_of(commands, None)), {}
    others = [one.domain for one in commands if not isinstance(one, _OF_NO_DOMAIN)]
    for name in filter(None, [*dict.fromkeys(one for one in others if one != domain), domain]):
        own = tuple(one for one in commands if one.domain == name)
        if is_fallback and name != domain:
            state = apply(state, {name: wishes.change_of(own)})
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
    decision = Decision(after, facts, tuple(points), facts.booking, before.focus, None, is_beyond)
    decision = _with_findings(decision, commands, list(searches.values()))
    return _closed(decision, commands, form, schema)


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


def _with_findings(decision: Decision, commands: c.Commands, searches: list[Search]) -> Decision:
    """Add what the searches found. A reply ends with one question at most."""
    step, points, focus = decision.step, list(decision.points), dict(decision.focus)
    if unsure := c.of_kind(c.Unsure, commands):
        domain = unsure[0].domain or ""
        options = tuple(
            Option(one.domain or domain, {one.slot: one.value}) for one in unsure[0].choices
        )
        if step is None or step.status == "need item":
            points.append(WhichWish(options))
            return replace(
                decision, points=tuple(points), step=None, pending=Pending("choice", options)
            )
    asking = next((one for one in reversed(searches) if one.question), None)
    if step and step.status == "need item" and asking:
        step = None  # to show the rows is the better way to ask for one
    for search in searches:
        is_in_step = step is not None and search.domain == decision.context.domain
        is_told = search.is_search or search.requests or search.has(*_QUESTIONS, c.Describe)
        if is_told or not is_in_step:
            points += search.points
        elif step and _is_timetable_entry(search, step):
            points.append(Offer(domain=search.domain, rows=search.facts.rows[:1]))
        if is_told or not is_in_step or search.facts.settled_row:
            focus[search.domain] = search.focus
    if step and (name := step.about.domain or decision.context.domain):
        focus[name] = focus.get(name, Focus()).showing(step.rows)
    is_open = decision.context.booking.domain and decision.context.booking.waiting_for != "item"
    if step or asking is None or asking.question is None or (is_open and not asking.is_search):
        return replace(decision, points=tuple(points), step=step, focus=focus)
    question = asking.question
    if len(searches) > 1 and question == replace(
        Note("ask_book"), domain=asking.domain, rows=question.rows
    ):
        question = replace(Note("ask_book_named"), domain=asking.domain, rows=question.rows)
    pending = asking.pending or Pending("offer")
    return replace(decision, points=(*points, question), step=None, focus=focus, pending=pending)


def _is_timetable_entry(search: Search, step: Step) -> bool:
    """Whether a read-back would not say when the row goes, as of a train."""
    domain = search.lexicon.domain
    timed = {one.use for one in domain.tracked.values() if one.type in ("time", "date")}
    return step.status == "confirm" and timed == {"search"} and bool(search.facts.settled_row)


def _closed(decision: Decision, commands: c.Commands, form: Form, schema: Schema) -> Decision:
    """Answer a message that has had no answer, count failures, and ask again what is pending."""
    context, remarks, points = decision.context, c.remarks(commands), list(decision.points)
    step, pending, lexicon = decision.step, decision.pending, decision.facts.lexicon
    is_silent = not (points or step)
    is_lost = "off_topic" in remarks and len(points) == 1 and not step
    if (
        lexicon
        and step is None
        and c.has(commands, *_OF_BOOKINGS)
        and not lexicon.domain.booking_slots
    ):
        points.insert(0, Note("no_bookings", domain=lexicon.name))
    elif (
        lexicon
        and lexicon.table is None
        and is_silent
        and any(one.domain and not isinstance(one, _OF_NO_DOMAIN) for one in commands)
    ):
        is_bookable = bool(lexicon.domain.booking_slots)
        points.append(Note("ask_book_unseen" if is_bookable else "no_table", domain=lexicon.name))
        pending = Pending("offer", (Option(lexicon.name, action="book"),)) if is_bookable else None
    elif is_silent and (courtesy := talk.courtesy(context, commands, schema)):
        points, pending = [courtesy[0]], courtesy[1]
    elif is_silent and not (context.booking.domain and commands):
        is_lost = not c.has(commands, c.Give, c.Party, c.Quantity, *_OF_BOOKINGS)
        vague = "ask_which_meant" if lexicon and c.has(commands, *_OF_BOOKINGS) else "noted"
        points.append(Note("not_understood" if is_lost else vague, domain=context.domain))
    elif "hello" in remarks and not is_silent:
        points.insert(0, Note("hello"))
    if (
        pending is None
        and step is None
        and (remarks & {"repeat", "why"} or (is_lost and is_silent))
    ):
        pending = context.pending

    failures = context.failures + 1 if is_lost else 0
    if failures > 1 and (reach := talk.contact(schema)):
        points.append(Note("contact_after_failures", reach))
    elif is_lost and not context.booking.domain:
        points.append(Note("help" if failures > 1 or "off_topic" in remarks else "ask_again"))
    progress, facts = context.booking, decision.facts
    if step is None and decision.pending is None and not remarks & {"wait", "bye"}:
        progress, step = form.pending(progress)
        facts = replace(facts, booking=step)
    return replace(
        decision,
        context=replace(context, booking=progress, failures=failures),
        facts=facts,
        points=tuple(points) if points or step else (Note("ask_more"),),
        step=step,
        pending=None if step else pending,
        is_aside=bool(commands)
        and all(
            one in (c.Talk("repeat", domain=one.domain), c.Talk("wait", domain=one.domain))
            for one in commands
        ),
    )
