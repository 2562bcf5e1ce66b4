"""Days and ranges of days in a message: "next Friday", "the 12th", "15 to 17 January"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from slotwise.core.schema import SlotType
from slotwise.english.amounts import is_bare
from slotwise.english.bounds import bound_around, is_replaced
from slotwise.english.day_forms import COUNTS, FORMS, TH
from slotwise.english.days import WHICH_DAY, Calendar, Day, Unclear
from slotwise.english.message import NUMBER_END, NUMBER_START, Message
from slotwise.english.spans import Days

_LONGEST_GUESSED_RANGE = 270
"""Days. A longer range with no year is likelier to be one whose ends were swapped."""
_NUMBER = re.compile(
    rf"(?P<the>\bthe )?{NUMBER_START}(?P<day>[0-3]?\d)(?P<th>{TH})?(?!\w){NUMBER_END}{COUNTS}"
    r"(?:,? (?P<year>20\d\d)\b)?"
)
_ON = re.compile(r"\b(?:on|for|from|until|till?|by|before|after|starting|arriving|leaving) $")
_NOT_A_DAY = re.compile(r"\b(?:at|for|of|around|about) $")
_PICKS = re.compile(r" (?:one|time|of (?:th[eo]se|them))\b")
_LINK = re.compile(
    r"(?: (?:morning|afternoon|evening|night))?(?: ?- ?|,? (?:to|until|till?|thr(?:ough|u)(?: to)?"
    r"|(?P<both>and|&)|(?P<either>or)(?: on)?"
    r"|(?:and )?(?:leav(?:e|ing)|depart(?:ing)?|check(?:ing)?[ -]?out|return(?:ing)?)(?: on)?) )"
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
    while said:
        first, *said = said
        link = _link(message, first, said[0]) if said else None
        if link:
            last, *said = said
            yield _range(message, first, last, link, calendar)
        elif first.is_plain:
            if said and is_replaced(message, first.start):
                said[0] = said[0]._replace(is_plain=True)
            yield _single(message, first, calendar)
        elif said and is_replaced(message, first.start) and said[0].is_plain:
            yield _single(message, first._replace(day=_lent(first.day, said[0].day)), calendar)


def _days_said(message: Message, calendar: Calendar, expecting: SlotType | None) -> list[_Said]:
    """In order. Of two readings that overlap, the one that starts first, and then the longer."""
    found = [
        _Said(*match.span(), day)
        for test, pattern, meaning in FORMS
        if test.search(message.text)
        for match in message.find(pattern)
        if (day := meaning(match, calendar))
    ]
    for match in message.find(_NUMBER):
        if 0 < int(match["day"]) < 32 and (
            is_bare(message, match.end()) or message.after(_LINK, match.end())
        ):
            day = Day(int(match["day"]), year=int(match["year"]) if match["year"] else None)
            found.append(_Said(*match.span(), day, _is_day(message, match, expecting)))
    kept: list[_Said] = []
    for one in sorted(found, key=lambda one: (one.start, -one.end)):
        last = kept[-1] if kept else None
        if not last or one.start >= last.end:
            if (
                last
                and one.day.month
                and last.day.doubt == WHICH_DAY
                and _APPOSED.fullmatch(message.text, last.end, one.start)
            ):
                kept.pop()  # "next week, 7 January"
            kept.append(one)
        elif one.end > last.end and (last.day.doubt or not last.day.month):
            kept[-1] = one
    return kept


def _is_day(message: Message, found: re.Match[str], expecting: SlotType | None) -> bool:
    """Whether a number alone is a day: "the 12th" is, but "the second" may pick from a list."""
    if message.after(_PICKS, found.end()):
        return False
    if not found["th"]:
        is_answer = expecting == "date" and not message.before(_NOT_A_DAY, found.start())
        is_alone = not re.search(r"\0|[a-z]{3}day|\d", message.text[: found.start()][-30:])
        return is_answer and is_alone and not re.search(r"\d", message.text[found.end() :][:30])
    if expecting == "date":
        return not message.text.endswith(("a ", "1 "), 0, found.start())  # "just a second"
    is_small = int(found["day"]) <= 5
    if is_small and message.is_spelt(found.start("day")):
        return bool(found["the"]) and message.text.endswith(("on ", "until "), 0, found.start())
    return not is_small or bool(message.before(_ON, found.start()))


def _link(message: Message, first: _Said, last: _Said) -> re.Match[str] | None:
    link = _LINK.fullmatch(message.text, first.end, last.start)
    if not link or is_replaced(message, first.start):
        return None
    if not first.is_plain and not (last.is_plain and last.day.day):
        return None
    if not last.is_plain and not first.day.day:
        return link if message.text.endswith(("st", "nd", "rd", "th"), 0, last.end) else None
    is_counted = not first.is_plain and message.before(_NOT_A_DAY, first.start)
    return None if is_counted and (link["both"] or link["either"]) else link


def _single(message: Message, said: _Said, calendar: Calendar) -> Days:
    start, end, op, _ = bound_around(message, said.start, said.end)
    words = message.text[start : said.start]
    if words.startswith(("until", "til")) and calendar.near and op == "at_most":
        calendar = replace(calendar, after=calendar.after or calendar.near)
    place = message.take(start, end)
    try:
        if words.startswith("any"):  # "any day but Monday"
            raise Unclear(WHICH_DAY)
        return Days(said.day.resolve(calendar), op=op, **place)
    except Unclear as unclear:
        return Days(None, doubt=str(unclear), op=op, **place)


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
