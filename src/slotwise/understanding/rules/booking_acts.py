"""Rules for what the words plainly ask of a booking, where a model has heard something else."""

from slotwise.core import commands as c
from slotwise.core.booking_rules import UNLIMITED
from slotwise.core.roles import price_slot
from slotwise.core.text import locate, words
from slotwise.english.assent import stance
from slotwise.english.booking_acts import (
    Cue,
    asks_a_price,
    booking_questions,
    is_new_length,
    way_of,
)
from slotwise.english.cues import sameness
from slotwise.english.spans import Clock, Days, Duration
from slotwise.english.words import singular
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.details import length_text
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.reading import RowSpan, SlotSpan

_QUESTIONS = (c.AskFree, c.AskNextFree, c.AskTotal)
_ON_A_STORED_BOOKING = (c.Amend, c.Adjust, c.Cancel, c.Recall)
_GUESSES = (c.Ask, c.AskAbout, c.AskValues, c.Wish, c.Describe)
_OF_BOOKINGS = ("cancel", "book", "reserv", "appointment")
_OF_WHEN = frozenset(("date", "day", "night", "weekend", "week", "period"))
_LINKING = frozenset(("is", "are", "be", "s", "still", "next", "also"))


def book_when_told_to(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """With nothing booked, "book it" changes and cancels nothing."""
    cues = evidence.cues
    if evidence.scene.booking or not c.has(cues, c.Book) or c.has(cues, *_ON_A_STORED_BOOKING):
        return commands
    return tuple(
        c.Book(domain=one.domain) if isinstance(one, _ON_A_STORED_BOOKING) else one
        for one in commands
    )


def cancel_only_when_told_to(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "I don't have a phone" gives no booking up, and "forget it" looks none up. Each is a no."""
    scene, keys = evidence.scene, evidence.reading.keys
    is_told = c.has(evidence.cues, c.Cancel) or any(x.startswith(_OF_BOOKINGS) for x in keys)
    is_told |= any(one.words for one in c.of_kind(c.Cancel, commands))
    is_refusal = stance(evidence.text, "book") == "no"
    is_only_a_no = (scene.slot and not is_refusal) or (not scene.booking and is_refusal)
    if is_told or not is_only_a_no:
        return commands
    return tuple(c.Deny() if isinstance(one, c.Cancel) else one for one in commands)


def add_plain_booking_questions(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "Is it free?" and "what does it come to?" are for the form, and about no column."""
    lexicon, reading = _stocked(evidence), evidence.reading
    if lexicon is None or c.has(commands, c.Cancel):
        return commands
    cues = [one for one in booking_questions(reading.text) if _is_about_rows(one, evidence)]
    acts = [one.act for one in cues]
    acts = [one for one in acts if one is not c.AskFree or c.AskNextFree not in acts]
    price = price_slot(lexicon.domain)
    is_long = any(not x.op for x in reading.all(Duration)) or any(x.last for x in reading.all(Days))
    is_row = reading.all(RowSpan) or evidence.scene.shown or evidence.scene.booking
    # "How much is it?" and then "for a week?"
    goes_on = price in evidence.context.focus_on(lexicon.name).asked and not evidence.scene.booking
    goes_on &= len(reading.spans) == 1 and not (evidence.cues or reading.spare_words)
    if price and is_long and is_row and (asks_a_price(reading.text) or goes_on):
        acts.append(c.AskTotal)
    if not acts:
        return commands
    kept = [
        one
        for one in commands
        if not isinstance(one, _QUESTIONS) or isinstance(one, tuple(acts))
        if not (isinstance(one, c.Talk) and one.remark not in ("hello", "thanks"))
        if not isinstance(one, c.Count) or "many" in reading.keys
        if not isinstance(one, _GUESSES) or _is_beside(one, cues, lexicon, evidence)
    ]
    return (*kept, *(act(domain=lexicon.name) for act in dict.fromkeys(acts)))


def add_plain_changes(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """The night of "one more night" is added to a booking, and is not its new length."""
    lexicon, reading = _stocked(evidence), evidence.reading
    lengths = reading.all(Duration)
    is_changing = evidence.scene.booking or c.has((*commands, *evidence.cues), c.Amend, c.Adjust)
    if lexicon is None or len(lengths) != 1 or not is_changing or c.has(evidence.cues, c.Cancel):
        return commands
    if is_new_length(reading.text, lengths[0]):
        return tuple(c.Amend(domain=x.domain) if isinstance(x, c.Adjust) else x for x in commands)
    if (way := way_of(reading.text, lengths[0])) is None:
        return commands
    said, amount = reading.said(lengths[0]), length_text(lengths[0].count, lengths[0].unit)
    misheard = (c.Adjust, c.Cancel, c.Another, c.Beyond, c.Talk, c.Wish)
    kept = [
        one
        for one in commands
        if not (isinstance(one, misheard) or (one.words and locate(one.words, said)))
    ]
    return (*kept, c.Adjust(way, amount, domain=lexicon.name, words=said))


def take_the_same_dates(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A bike "for the same dates" is for those of the cabin that was just booked."""
    reading, progress = evidence.reading, evidence.context.booking
    said = [reading.said(one) for one in sameness(reading.text)]
    is_meant = any(singular(x.key) in _OF_WHEN for text in said for x in words(text))
    is_a_change = c.has(commands, c.Amend, c.Adjust) or progress.action != "book"
    if not (is_meant and progress.last_reference and _stocked(evidence)) or is_a_change:
        return commands
    if reading.all(Days):
        return commands
    kept = (x for x in commands if not (isinstance(x, c.Give) and not x.values))
    return (*kept, c.AsBefore(domain=evidence.domain, words=f"same {said[0]}"))


def _stocked(evidence: Evidence) -> Lexicon | None:
    """Rows that never run out, as a corpus's do not, leave these words to the model."""
    lexicon = evidence.lexicon
    if lexicon is None or lexicon.table is None or not lexicon.domain.booking_slots:
        return None
    rules = lexicon.domain.booking
    return lexicon if rules.quantity != UNLIMITED or rules.hours else None


def _is_about_rows(cue: Cue, evidence: Evidence) -> bool:
    """Not so "is parking available?", "gluten free" or "the total weight"."""
    reading, scene, span = evidence.reading, evidence.scene, cue.span
    slots = [one for one in reading.all(SlotSpan) if one.is_exact]
    if cue.act is c.AskTotal:
        price = evidence.lexicon and price_slot(evidence.lexicon.domain)
        return all(one.slot == price for one in slots if one.overlaps(span.end, span.end + 2))
    before = [one for one in words(reading.text[: span.start]) if one.key not in _LINKING][-1:]
    is_of_another = any(
        word in reading.spare_words or any(one.overlaps(word.start, word.end) for one in slots)
        for word in before
        if reading.said(span).lower().startswith(("free", "available"))
    )
    is_placed = any(isinstance(one, Days | Clock | RowSpan) for one in reading.spans)
    is_due = is_placed or scene.shown == 1 or scene.booking == "open" or cue.act is c.AskNextFree
    return bool(is_due) and not is_of_another


def _is_beside(guess: c.Command, cues: list[Cue], lexicon: Lexicon, evidence: Evidence) -> bool:
    """Whether it asks for a column that the message names in other words than the cues."""
    slot = getattr(guess, "slot", "")
    names = [one for one in evidence.names(lexicon.name, slot) if one.is_exact]
    is_summed = slot == price_slot(lexicon.domain) and any(x.act is c.AskTotal for x in cues)
    if slot == price_slot(lexicon.domain) and asks_a_price(evidence.text):
        return bool(cues) and not is_summed
    return any(all(not x.span.overlaps(one.start, one.end) for x in cues) for one in names)
