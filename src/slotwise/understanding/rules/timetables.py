"""A rule for tables whose rows take place on some days, or at some time of day."""

from collections.abc import Iterator
from datetime import timedelta

from slotwise.core import commands as c
from slotwise.core.state import Comparison
from slotwise.core.text import locate, words
from slotwise.english.calendar_words import WEEKDAYS
from slotwise.english.cues import asks_about
from slotwise.english.day_parts import parts_of_day
from slotwise.english.spans import Clock, Days, Span
from slotwise.english.words import singular
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.details import slots_of
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.measures import operands_of
from slotwise.understanding.reading import Reading, ValueSpan

_GROUPS = {"weekend": (5, 6), "weekday": (0, 1, 2, 3, 4), "midweek": (1, 2, 3)}
_LOST = (c.Talk("off_topic"), c.Talk("faq"), c.Talk("hello"))


def read_the_timetable(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "Tomorrow" and "the weekend" are weekdays there, and "the evening" is a range of times."""
    lexicon, reading = evidence.lexicon, evidence.reading
    # A model that learnt from labelled dialogues keeps to their habits.
    if lexicon is None or evidence.learnt.user_words or c.has(commands, c.Answer):
        return commands
    for span, wish in (
        *_days(lexicon, reading),
        *_dates(lexicon, reading),
        *_times(lexicon, reading),
    ):
        if evidence.polarity(span) != "wanted" or evidence.is_farewell(commands):
            continue
        said = reading.said(span)
        kept = (
            one
            for one in commands
            if one not in _LOST and getattr(one, "slot", None) != wish.slot
            if not (isinstance(one, c.Wish | c.AskAbout) and locate(said, one.words))
        )
        is_asked = asks_about(reading.text, span.start)
        kind = c.Ask(wish.slot, domain=lexicon.name, words=said)
        meant = c.Set(wish.slot, wish.value, domain=lexicon.name, words=said)
        commands = (*kept, kind if is_asked else meant)
    return commands


def weekdays_of(lexicon: Lexicon, slot: str) -> dict[int, str]:
    """Empty unless every value of the column is a weekday."""
    is_listed = lexicon.domain.slots[slot].type in ("category", "list")
    values = lexicon.values(slot) if is_listed else []
    is_all = all(one.lower() in WEEKDAYS for one in values)
    return {WEEKDAYS[one.lower()]: one for one in values} if is_all else {}


def _days(lexicon: Lexicon, reading: Reading) -> Iterator[tuple[Span, c.Set]]:
    domain = lexicon.domain
    slot = next((one for one in domain.searchable if weekdays_of(lexicon, one)), None)
    is_booked = slots_of(domain, "date")
    if slot is None or is_booked or any(one.slot == slot for one in reading.all(ValueSpan)):
        return
    meant: list[tuple[Span, tuple[int, ...]]] = [
        (Span(start=word.start, end=word.end), days)
        for word in words(reading.text)
        if (days := _GROUPS.get(singular(word.key)))
    ]
    for span in reading.all(Days):
        if span.first and not span.op:
            count = min(((span.last or span.first) - span.first).days + 1, len("MTWTFSS"))
            meant.append((span, tuple((span.first + timedelta(n)).weekday() for n in range(count))))
    spelt = {at: name.title() for name, at in WEEKDAYS.items() if name.endswith("day")}
    for place, days in meant[:1]:
        spelt |= weekdays_of(lexicon, slot)
        names = tuple(spelt[one] for one in days)
        yield place, c.Set(slot, Comparison(op="any_of", value=names) if names[1:] else names[0])


def _dates(lexicon: Lexicon, reading: Reading) -> Iterator[tuple[Span, c.Set]]:
    """ "In April" and "next week" are no single day, and so a range."""
    kinds = lexicon.domain.tracked.items()
    slots = [slot for slot, one in kinds if one.type == "date"]
    if not slots or any(one.use == "book" for slot, one in kinds if slot in slots):
        return
    for span in reading.all(Days)[:1]:
        if span.within and not span.first and not span.op:
            days = tuple(one.isoformat() for one in span.within)
            yield span, c.Set(slots[0], Comparison(op="between", value=days))


def _times(lexicon: Lexicon, reading: Reading) -> Iterator[tuple[Span, c.Set]]:
    domain = lexicon.domain
    slots = [slot for slot, one in domain.searchable.items() if one.type == "time"]
    is_booked = slots_of(domain, "time")
    if not slots or is_booked or reading.all(Clock):
        return
    for span in parts_of_day(reading.text)[:1]:
        if not reading.at(ValueSpan, span.start, span.end):
            times = operands_of(span, slots[0], lexicon)
            yield span, c.Set(slots[0], Comparison(op="between", value=times))
