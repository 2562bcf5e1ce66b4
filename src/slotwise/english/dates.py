"""Days and ranges of days in a message: "next Friday", "the 12th", "15 to 17 January"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from slotwise.core.schema import SlotType
from slotwise.english import calendar_days, relative_days
from slotwise.english.amounts import is_bare
from slotwise.english.bounds import bound_around, is_replaced
from slotwise.english.day_forms import COUNTS, TH
from slotwise.english.days import WHICH_DAY, Calendar, Day, Unclear
from slotwise.english.message import NUMBER_END, NUMBER_START, Message
from slotwise.english.spans import Days

_LONGEST_GUESSED_RANGE = 270
"""Days. A longer range with no year is likelier to be one whose ends were swapped."""
_NUMBER = re.compile(
    rf"(?P<the>\bthe )?{NUMBER_START}(?P<day>[0-3]?\d)(?P<th>{TH})?(?!\w){NUMBER_END}{COUNTS}"
    r"(?:,? (?P<year>20\d\d)\b)?"
)
_ANSWER = re.compile(
    r" ?(?:on )?(?P<all>(?P<left>\d\d?)[ .-](?P<right>\d\d?)(?:[ .-](?P<year>20\d\d))?)"
    r"\W*(?:please)?"
)
_ON = re.compile(
    r"\b(?:on|for|from|until|till?|by|before|after|between|starting|arriving|leaving) $"
)
_NOT_A_DAY = re.compile(r"\b(?:at|for|of|around|about|have|got|need|want|take) $")
_ORDINAL = re.compile(rf"\d{TH}$")
_RANKED = re.compile(
    r" (?:one|time|of (?:th[eo]se|them)|floor|birthday|anniversary|street|st|avenue|ave|row|option"
    r"|choice|century|edition|class|grade|hole|night|day(?! of)|name|hand)\b"
)
_LEAVING = re.compile(
    r"\b(?:until|till?|check(?:ing)?[ -]?out(?: is| date)?)(?: on| to)?(?: that)? $"
)
_LINK = re.compile(
    r"(?: (?:morning|afternoon|evening|night))?(?: ?- ?|,? (?:to|until|till?|thr(?:ough|u)(?: to)?"
    r"|(?P<both>and|&)|(?P<either>or)(?: on)?"
    r"|(?:and )?(?:leav(?:e|ing)|depart(?:ing)?|check(?:ing)?[ -]?out|return(?:ing)?)(?: on)?) )"
    r"(?:that )?"
)
_OPENING = re.compile(r"\b(?:between|from) $")
_APPOSED = re.compile(r",? \(?|, (?:on|that's|that is) ")


class _Said(NamedTuple):
    start: int
    end: int
    day: Day
    is_plain: bool = True
    """Whether it can be nothing but a day. If not, a range may still make it one."""


def find_dates(message: Message, calendar: Calendar, expecting: SlotType | None) -> Iterator[Days]:
    said = _days_said(message, calendar, expecting)
    arrival = None
    while said:
        first, *said = said
        if said and (link := _link(message, first, said[0])):
            last, *said = said
            yield _range(message, first, last, link, calendar)
            continue
        if said and is_replaced(message, first.start) and (first.is_plain or said[0].is_plain):
            first = _Said(first.start, first.end, _lent(first.day, said[0].day))
            said[0] = said[0]._replace(is_plain=True)
        if first.is_plain:
            is_end = message.before(_LEAVING, first.start)
            after = (arrival or calendar.after or calendar.near) if is_end else calendar.after
            days = _single(message, first, replace(calendar, after=after))
            days = replace(days, op="at_most") if is_end and not days.op else days
            arrival = days.first if not days.op else arrival
            yield days


def _days_said(message: Message, calendar: Calendar, expecting: SlotType | None) -> list[_Said]:
    """In order. Of two readings that overlap, the one that starts first, and then the longer."""
    answer = _ANSWER.fullmatch(message.text) if expecting == "date" else None
    if answer and (day := calendar_days.day_in_digits(answer, calendar)):
        return [_Said(*answer.span("all"), day)]
    forms = (calendar_days.FORMS, relative_days.FORMS)
    found = [_Said(*one) for each in forms for one in each.find(message, calendar)]
    found += _numbers(message, expecting, is_alone=not found)
    kept: list[_Said] = []
    for one in sorted(found, key=lambda one: (one.start, -one.end)):
        last = kept[-1] if kept else None
        if last and one.start < last.end:
            if one.end > last.end and (last.day.doubt or not last.day.month):
                kept[-1] = one
        elif last and (joined := _apposed(message, last, one)):
            kept[-1] = joined
        else:
            kept.append(one)
    return kept


def _apposed(message: Message, left: _Said, right: _Said) -> _Said | None:
    """One day, said twice: "next week, 7 January", "19 December, Wednesday"."""
    if not _APPOSED.fullmatch(message.text, left.end, right.start):
        return None
    if left.day.doubt == WHICH_DAY and right.day.day and right.is_plain:
        return right._replace(start=left.start)
    if left.day.month and left.day.weekday is None and right.day == Day(weekday=right.day.weekday):
        return _Said(left.start, right.end, replace(left.day, weekday=right.day.weekday))
    return None


def _numbers(message: Message, expecting: SlotType | None, is_alone: bool) -> Iterator[_Said]:
    """Numbers that may be days of the month."""
    matches = list(message.find(_NUMBER))
    for found in matches:
        start, end = found.span()
        stands_free = is_bare(message, end) or bool(message.after(_LINK, end))
        if not 0 < int(found["day"]) < 32 or message.after(_RANKED, end):
            continue
        if found["th"]:
            is_plain = _is_ordinal_day(message, found, expecting, stands_free)
        else:
            is_answer = expecting == "date" and is_alone and len(matches) == 1
            is_plain = is_answer and stands_free and not message.before(_NOT_A_DAY, start)
        if is_plain or stands_free:
            year = int(found["year"]) if found["year"] else None
            yield _Said(start, end, Day(int(found["day"]), year=year), is_plain)


def _is_ordinal_day(
    message: Message, found: re.Match[str], expecting: SlotType | None, stands_free: bool
) -> bool:
    """ "The 12th" is a day, but "the second" and "the 2nd" may pick from a list."""
    before = message.text[max(0, found.start() - 10) : found.start()]
    is_small, is_spelt = int(found["day"]) <= 5, message.is_spelt(found.start("day"))
    if expecting == "date":
        is_named = found["the"] or not is_spelt or not re.search(r"\w", message.text[found.end() :])
        return bool(is_named) and not before.endswith(("a ", "1 "))  # "just a second"
    if found["the"] and before.endswith(("on ", "until ")):
        return stands_free or not is_spelt
    is_introduced = not is_spelt and message.before(_ON, found.start())
    return stands_free and bool(is_introduced or not is_small)


def _link(message: Message, first: _Said, last: _Said) -> re.Match[str] | None:
    """The words that make a range or a choice of the two, if they are both days."""
    link = _LINK.fullmatch(message.text, first.end, last.start)
    if not link or is_replaced(message, first.start):
        return None
    first_words, last_words = (message.text[one.start : one.end] for one in (first, last))
    if not first.is_plain:  # "15 to 17 January", but not "a table for 4 - 10 March"
        is_counted = link[0] not in ("-", " to ") and message.before(_NOT_A_DAY, first.start)
        is_day = last.is_plain and _NUMBER.match(last_words) and not is_counted
        return link if is_day or (_ORDINAL.search(first_words) and last.is_plain) else None
    if not last.is_plain and not _ORDINAL.search(last_words):  # "January 15-17"
        is_later = (last.day.day or 0) > (first.day.day or 31)
        return link if is_later and re.search(rf"\d{TH}?$", first_words) else None
    return link


def _single(message: Message, said: _Said, calendar: Calendar) -> Days:
    start, end, op, _ = bound_around(message, said.start, said.end)
    is_open = message.text.startswith("any", start)  # "any day but Monday"
    place = message.take(start, end)
    try:
        if is_open:
            raise Unclear(WHICH_DAY)
        return Days(said.day.resolve(calendar), op=op, **place)
    except Unclear as unclear:
        within = None if op else said.day.within
        return Days(None, doubt=str(unclear), within=within, op=op, **place)


def _range(
    message: Message, first: _Said, last: _Said, link: re.Match[str], calendar: Calendar
) -> Days:
    opening = message.before(_OPENING, first.start)
    place = message.take(opening.start() if opening else first.start, last.end)
    try:
        if link["either"]:
            raise Unclear(WHICH_DAY)
        start, end = _ends(first.day, last.day, calendar)
        if link["both"] and not opening and (end - start).days > 1:
            raise Unclear(WHICH_DAY)
    except Unclear as unclear:
        return Days(None, doubt=str(unclear), **place)
    return Days(start, end, **place)


def _ends(first: Day, last: Day, calendar: Calendar) -> tuple[date, date]:
    start = _lent(first, last).resolve(calendar)
    end = replace(last, year=last.year if last.month else None).resolve(
        replace(calendar, after=start)
    )
    if end <= start or (not last.year and (end - start).days > _LONGEST_GUESSED_RANGE):
        raise Unclear("The last day must come after the first.")
    return start, end


def _lent(first: Day, last: Day) -> Day:
    """`first` with the month and the year that are said only once, at the end."""
    if first.day and not first.month and last.day and last.month:
        # In "28 to 2 January" the first day is in the month before, but "10 to 8 March" is a slip.
        is_earlier = first.day - last.day > 14
        first = replace(first, month=(last.month - is_earlier - 1) % 12 + 1)
    if first.month and not first.year and last.year:
        return replace(first, year=last.year - (first.month > (last.month or 12)))
    return first
