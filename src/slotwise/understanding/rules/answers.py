"""Rules about the user's answer to a question."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE
from slotwise.core.text import words
from slotwise.english.assent import finds_fault, opening, stance
from slotwise.english.indifference import indifference
from slotwise.english.negation import has_a_negative
from slotwise.english.spans import Amount, Clock, Contact, Days, Span
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.details import can_fill
from slotwise.understanding.evidence import Evidence, has_business
from slotwise.understanding.measures import compared, fits, is_ordered, operands_of
from slotwise.understanding.reading import DomainSpan, RowSpan, SlotSpan, ValueSpan
from slotwise.understanding.rules.bookings import given_by

_QUESTION_WORDS = frozenset(("what", "when", "is", "are", "free", "available", "how", "about"))


def read_as_the_answer(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A message that is all answer belongs to the slot that was asked for, and to no other."""
    slot, progress = evidence.scene.slot, evidence.context.booking
    if evidence.scene.question == "reference" and _has_none(commands, evidence):
        return (c.Deny(),)
    is_detail = progress.asked_slot == slot
    lexicon = evidence.lexicons.get(
        (is_detail and progress.noted_for) or evidence.context.domain or ""
    )
    if (
        slot is None
        or evidence.scene.system
        or lexicon is None
        or slot not in lexicon.domain.visible
    ):
        return commands
    if (
        c.has(commands, c.AskFree, c.AskNextFree, c.AskTotal, c.Adjust)
        and evidence.reading.keys & _QUESTION_WORDS
    ):
        return commands
    if (other := lexicon.domain.slots[slot].unless) and evidence.names(lexicon.name, other):
        return commands  # "arriving by five" is what may be given in place of the answer
    return _answer(slot, commands, lexicon, evidence) or commands


def is_whole_answer(evidence: Evidence) -> bool:
    """Whether the rules would overrule any model, so that none has to be asked."""
    scene, reading = evidence.scene, evidence.reading
    if scene.question in ("confirm", "cancel"):
        return c.has(require_whole_consent((), evidence), c.Consent)
    may_ask = reading.keys & _QUESTION_WORDS and not reading.all(Contact)
    if scene.slot != evidence.context.booking.asked_slot or may_ask or "?" in reading.text:
        return False
    # Free text, and a name in lower case, give way to a model that hears talk in them.
    return c.has(read_as_the_answer((c.Talk("help"),), evidence), c.Give)


def require_whole_consent(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Only a message that is assent as a whole answers a read-back, and it does nothing else."""
    scene, action = evidence.scene, evidence.context.booking.action
    if scene.question not in ("confirm", "cancel"):
        is_plain_yes = (
            scene.shown
            and not (scene.system or scene.slot)
            and stance(evidence.text, "book") == "yes"
        )
        if is_plain_yes and has_business(tuple(x for x in commands if not isinstance(x, c.Book))):
            return tuple(one for one in evidence.cues if not isinstance(one, c.Talk)) or (
                c.Affirm(),
            )
        return tuple(replace(x, domain=None) for x in commands) if is_plain_yes else commands
    text = _with_it_for_the_row(evidence)
    answer = stance(
        text, "cancel" if action == "cancel" else "amend" if action == "amend" else "book"
    )
    if answer == "yes":
        return (c.Consent(words=evidence.text),)
    if answer == "no" and not (scene.question == "confirm" and c.has(commands, c.Cancel)):
        return (c.Deny(words=evidence.text),)
    if finds_fault(evidence.text) and not has_business(commands):
        return (c.Amend(domain=evidence.domain),)
    return commands


def _has_none(commands: c.Commands, evidence: Evidence) -> bool:
    """Asked for a reference, a statement that holds none and asks for nothing is a no."""
    others = tuple(x for x in commands if not isinstance(x, c.Recall | c.Cancel | c.Give))
    reading = evidence.reading
    is_asking = any(one.is_question for one in reading.clauses)
    is_a_code = any(not word.isalpha() for word in reading.keys)
    is_told = len(reading.keys) > 1 and not (is_asking or is_a_code or c.has(commands, c.Affirm))
    is_lacking = is_told or has_a_negative(evidence.text)
    return is_lacking and not (reading.spans or has_business(others))


def _with_it_for_the_row(evidence: Evidence) -> str:
    """ "Book the cabin" and "book Otter Holt" are "book it", if that is what was read back."""
    text, progress = evidence.text, evidence.context.booking
    for span in reversed(evidence.reading.spans):
        before = words(text[: span.start])
        is_definite = bool(before) and before[-1].key in ("the", "this", "that", "my", "our")
        verb = before[-1 - is_definite :][:1]
        is_row = isinstance(span, RowSpan) and span.is_exact and span.name == progress.item
        is_noun = isinstance(span, DomainSpan) and span.domain == progress.domain and is_definite
        if (is_row or is_noun) and verb and verb[0].key in ("book", "reserve", "cancel"):
            return f"{text[: verb[0].end]} it{text[span.end :]}"
    return text


def _answer(slot: str, commands: c.Commands, lexicon: Lexicon, evidence: Evidence) -> c.Commands:
    reading, kind = evidence.reading, lexicon.domain.slots[slot]
    spans = [
        one
        for one in reading.spans
        if not isinstance(one, SlotSpan | DomainSpan) and one.op != "not"
    ]
    is_talk = bool(c.remarks(commands) - {"hello", "thanks", "off_topic", "faq"}) or c.has(
        commands, c.Cancel
    )
    if kind.use == "book" and kind.type == "text":
        is_other = (
            is_talk
            or "?" in reading.text
            or has_business(
                tuple(
                    one
                    for one in commands
                    if getattr(one, "slot", None) != slot and not isinstance(one, c.Wish | c.Talk)
                )
            )
        )
        text = "none" if stance(reading.text, "book") == "no" else " ".join(reading.text.split())
        return (
            ()
            if is_other or c.has(commands, c.Give)
            else (c.Give(slot, text, (text,), domain=lexicon.name, words=text),)
        )
    if reading.spare_words and not (kind.type == "yesno" and stance(reading.text, "book")):
        return ()
    if (
        kind.use == "search"
        and not spans
        and indifference(reading.text)
        and not reading.all(SlotSpan)
    ):
        return (c.Set(slot, DONTCARE, domain=lexicon.name),)
    if kind.type == "yesno" and not spans and not is_talk and (answer := opening(reading.text)):
        given = c.Give(slot, answer, (answer,)) if kind.use == "book" else c.Set(slot, answer)
        return (replace(given, domain=lexicon.name, words=reading.text),)
    if len({(one.start, one.end) for one in spans}) != 1 or evidence.polarity(spans[0]) != "wanted":
        return ()
    return next(filter(None, (_filled(one, slot, is_talk, lexicon, evidence) for one in spans)), ())


def _filled(
    span: Span, slot: str, is_talk: bool, lexicon: Lexicon, evidence: Evidence
) -> c.Commands:
    kind, said = lexicon.domain.slots[slot], evidence.reading.said(span)
    if kind.use == "book":
        # A word in lower case, such as "manager", is a name only if the model sees nothing else.
        is_doubtful = (
            isinstance(span, Contact) and span.kind == "person" and is_talk and not said.istitle()
        )
        is_an_end = kind.type == "duration" and isinstance(span, Days | Clock)
        is_answer = (can_fill(span, kind) or is_an_end) and not is_doubtful
        return given_by(span, slot, said, lexicon, evidence) if is_answer else ()
    if (
        isinstance(span, ValueSpan)
        and (span.domain, span.slot) == (lexicon.name, slot)
        and len(evidence.reading.keys) < 4
    ):
        return (c.Set(slot, span.value, domain=lexicon.name, words=said),)
    is_measure = isinstance(span, Amount) and not span.unit and is_ordered(lexicon, slot)
    if is_measure and isinstance(span, Amount) and fits(span, slot, lexicon, evidence.reading):
        value = compared(operands_of(span, slot, lexicon), span.op, slot, lexicon)
        return (c.Set(slot, value, domain=lexicon.name, words=said),)
    return ()
