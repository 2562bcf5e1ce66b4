"""Talk about the talk, and the owner's fixed answers."""

from collections.abc import Iterator
from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE, apply
from slotwise.core.text import words
from slotwise.dialogue.context import Context, Option, Pending
from slotwise.dialogue.facts import Focus
from slotwise.dialogue.points import Note, Point

_FOR_A_PERSON = frozenset(("person", "human", "staff", "someone", "somebody", "agent", "operator"))
_REACHING = frozenset(("reach", "speak", "talk", "contact", "through"))


def contact(schema: Schema) -> str:
    """The owner's `contact`, or else a fixed answer that is plainly for reaching a person."""
    for name, answer in schema.answers.items() if not schema.contact else ():
        for text in (name.replace("_", " "), *answer.questions):
            said = {word.key for word in words(text)}
            if (said & _FOR_A_PERSON and said & _REACHING) or text in ("contact", "human"):
                return answer.text
    return schema.contact or ""


def gone_back(
    context: Context, commands: c.Commands, schema: Schema
) -> tuple[Context, c.Commands, list[Point]]:
    """Where the rest of a message starts from after a restart or an undo, and what that says."""
    remarks, earlier = c.remarks(commands), context.earlier
    if "restart" in remarks:
        kept = Context(
            history=context.history, booking=context.booking, templates=context.templates
        )
        is_all = all(isinstance(one, c.Talk | c.Affirm | c.Deny) for one in commands)
        return kept, commands, [Note("restarted"), *[Note("invitation")] * is_all]
    if "undo" not in remarks:
        return context, commands, []
    if context.booking.domain and context.booking.waiting_for != "item":
        return context, commands if c.has(commands, c.Give) else (*commands, c.Amend()), []
    if earlier is None:
        return context, commands, [] if commands[1:] else [Note("nothing_to_undo")]
    wishes = dict.fromkeys(schema.domains[earlier.domain].columns) | dict(earlier.wishes)
    context = replace(
        context,
        state=apply(context.state, {earlier.domain: wishes}),
        domain=earlier.domain,
        focus={**context.focus, earlier.domain: Focus().showing(earlier.shown)},
        earlier=None,
        pending=None,
    )
    # A wish that changes nothing has the search shown again.
    again = c.Clear("", domain=earlier.domain)
    return context, (again, *commands), [Note("undone")]


def replies(context: Context, commands: c.Commands, schema: Schema) -> Iterator[Point]:
    """To what is neither about the table nor for the form. Courtesies are left to the caller."""
    answers = [schema.answers[one.name].text for one in c.of_kind(c.Answer, commands)]
    remarks, reach = c.remarks(commands), contact(schema)
    if "repeat" in remarks and (context.to_repeat or not context.booking.domain):
        yield Note("verbatim", context.to_repeat) if context.to_repeat else Note("help")
    if "why" in remarks:
        yield _why(context, schema)
    if "off_topic" in remarks:
        yield Note("off_topic")
    if "help" in remarks:
        yield Note("help")
    yield from (Note("verbatim", text) for text in answers)
    is_unanswered = "faq" in remarks and not answers
    if is_unanswered:
        yield Note("no_answer")
    if reach and reach not in answers and ("person" in remarks or is_unanswered):
        yield Note("contact", reach)
    elif "person" in remarks and not reach:
        yield Note("no_contact")


def courtesy(
    context: Context, commands: c.Commands, schema: Schema
) -> tuple[Note, Pending | None] | None:
    """The reply to a message that has nothing else in it, and the question that then stands."""
    remarks, pending, name = c.remarks(commands), context.pending, context.domain
    shown, is_booking = context.focus_on(name).shown, bool(context.booking.domain and not pending)
    for remark in ("bye", "wait", "thanks"):
        is_a_refusal = (
            remark == "thanks" and c.has(commands, c.Deny) and context.pending_kind == "offer"
        )
        if remark in remarks and not is_a_refusal:
            return Note(remark), pending if remark == "wait" else None
    if c.has(commands, c.Deny) and not is_booking:
        if pending and pending.kind == "proposal":
            return Note("declined"), replace(pending, kind="declined")
        is_of_the_row = pending is None or [one.action for one in pending.options] == ["book"]
        if name and len(shown) == 1 and is_of_the_row and (pending or not context.scene.booking):
            return Note("ask_another"), Pending("offer", (Option(name, action="another"),))
        sentence = {"choice": "declined", "more": "bye"}.get(context.pending_kind)
        return (Note(sentence), None) if sentence else (Note("ask_more"), Pending("more"))
    if c.has(commands, c.Affirm, c.Consent) and not is_booking:
        if context.pending_kind == "more" or not (context.state or shown):
            return Note("invitation"), None
        if (pending and pending.options[1:]) or shown[1:]:
            return Note("ask_which_row"), pending
        if name and shown and schema.domains[name].booking_slots and not context.scene.booking:
            question = Note("ask_book_named", domain=name, rows=shown)
            return question, Pending("offer", (Option(name, action="book"),))
        return Note("ask_more"), Pending("more")
    return (Note("hello" if is_booking else "greeting"), None) if "hello" in remarks else None


def _why(context: Context, schema: Schema) -> Point:
    scene, name = context.scene, context.booking.domain or context.domain
    domain = schema.domains.get(name or "")
    if domain and scene.slot in domain.booking_slots:
        kind = domain.slots[scene.slot or ""].type
        return Note(
            {"person": "why_name", "phone": "why_contact", "email": "why_contact"}.get(
                kind, "why_detail"
            )
        )
    if scene.question in ("confirm", "cancel"):
        return Note("why_confirm")
    if context.pending_kind == "slot":
        return Note("why_narrow")
    shown, state = context.focus_on(name).shown, context.state.get(name or "", {})
    columns = domain.columns.keys() - {domain.name_slot} if domain else set()
    wishes = {slot: one for slot, one in state.items() if slot in columns and one != DONTCARE}
    return Note("why_row", domain=name, wishes=wishes) if shown and wishes else Note("help")
