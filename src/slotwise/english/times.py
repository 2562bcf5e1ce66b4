"""Times of day: "7pm", "19:30", "half past six", "at 8 tonight", "from 2 to 4pm"."""

import re
from collections.abc import Iterator
from datetime import time
from typing import NamedTuple

from slotwise.core.schema import SlotType
from slotwise.english.amounts import is_bare
from slotwise.english.bounds import INCLUSIVE, bound_around, is_replaced
from slotwise.english.message import NUMBER_END, NUMBER_START, Message
from slotwise.english.spans import Clock

_NOON, _DAY = 12 * 60, 24 * 60
_LAST_HOUR_LIKELIER_PM = 7
_BACKWARDS = ("to", "til", "till", "before")
_QUARTERS = ("00", "15", "30", "45")
_PART = r"morning|afternoon|evening|night"
_CLOCK = re.compile(
    rf"{NUMBER_START}(?:(?P<part_first>{_PART}) (?:at )?)?"
    r"(?:(?:a )?(?P<shift>half|quarter|\d\d?(?: min(?:ute)?s?)?)[ -](?P<way>past|after|to|till?"
    r"|(?<!\d )before)"
    r"[ -](?=\d\d?(?![\d:]|\.\d)|noon|mid)|(?P<half>half ))?"
    r"(?:(?P<named>(?:12 ?)?(?:noon|mid-?day|midnight))|(?P<hour>[0-2]?\d)"
    r"(?:(?P<mark> ?: ?|[.h ]|-(?=[0-5]\d ?[ap]\.?m)| oh? |)(?P<minute>[0-5]\d|(?<=[oh] )\d)"
    rf"(?::[0-5]\d)?)?{NUMBER_END})(?P<ish>[ -]?ish)?"
    r"(?P<oclock> ?o['\" ]{0,2}clock|(?<=\d{4}) ?(?:hrs|hours|h)"
    r"|(?<=:\d\d) ?(?:hrs|h)|(?<=1[3-9]|2[0-3])(?<!\d{3})h(?:rs?)?(?! [a-z]{4}(?<!plea)))?"
    r"(?: ?(?P<meridiem>[ap])(?:\. ?m\.?|\.?m| m))?(?:[ -]?ish)?"
    rf"(?: (?:in the |at |(?!night)|(?<=\d[ :.]\d\d ))(?P<part>{_PART})(?! (?:slot|class|sess)))?"
    r"(?!\w)"
)
_PREPOSITION = re.compile(r"(?:\b(?:at|after|before|by|until|till?|(?:earlier|later) than)|@) ?"
                          r"(?:(?:about|around|say|like) )?$")  # fmt: skip
_LOOSELY = re.compile(r"\b(?:around|about|for|from|to|make it|say) $")
_BY_A_DAY = re.compile(
    r"(?:\0,? (?:please )?(?:(?:a?round )?about|around|from)|\btime (?:is|to|of|will be)) $"
)
_OF_MONEY = re.compile(
    r"\b(?:price[ds]?|costs?|rated|rating|budget|pay|under|over|look(?:ing)?|starts?|capped"
    r"|extend|increase|reduce|it by)(?: \w+)? $"
)
_SEATED = re.compile(r"\b(?:table|booth|party|room) (?:for|of) $")
_TONIGHT = re.compile(r" (?:tonight|(?:this|that|tomorrow) (?:morning|afternoon|evening))")
_LATE = re.compile(r"\b(?:afternoon|evening|tonight|tonite|night|dinner|supper)\b")
_EARLY = re.compile(r"\b(?:morning|breakfast)\b")
_GREETING = re.compile(rf"good (?:{_PART})|(?:a|per|one|1) night")
_LINK = re.compile(r" ?- ?| (?:to|until|till?|through|and|or) ")
_OTHER_END = re.compile(
    rf"(?:{_LINK.pattern})[012]?\d(?:[:.]\d\d)?(?![\w.]*\w| [a-z]{{4}}(?<!plea))"
)
_WHEN = re.compile(
    r"\b(?:\w{3,6}day|today|tomorrow|tonight|time|slots?|appointment|arriv\w+|check(?:ing)?.?in"
    r"|breakfast|lunch|dinner|morning|afternoon|evening)\b(?<!holiday)"
)
_BETWEEN = re.compile(r"\b(?:between|from) $")


class _Time(NamedTuple):
    start: int
    end: int
    minutes: tuple[int, ...]
    is_plain: bool
    """Whether it can be nothing but a time. If not, a range may still make it one."""


def find_times(message: Message, expecting: SlotType | None) -> Iterator[Clock]:
    found = list(_times(message, None if expecting == "time" else expecting))
    if expecting == "time" and not any(one.is_plain for one in found):
        found = list(_times(message, expecting))
    while found:
        first, *found = found
        if found and _is_range(message, first, found[0]):
            last, *found = found
            yield _range(message, first, last)
        elif first.is_plain:
            start, end, op, _ = bound_around(message, first.start, first.end)
            times = tuple(map(_time, first.minutes))
            yield Clock(times, op=INCLUSIVE.get(op, op), **message.take(start, end))


def _times(message: Message, expecting: SlotType | None) -> Iterator[_Time]:
    at, follows_old = 0, False
    while found := _CLOCK.search(message.text, at):
        if found["way"] in _BACKWARDS and not _is_minutes_to(message, found):
            found = _CLOCK.match(message.text, found.start(), found.end("shift")) or found
        elif found["mark"] == " " and not _is_spoken(message, found, expecting):
            found = _CLOCK.match(message.text, found.start(), found.end("hour")) or found
        at = found.end()
        if minutes := _minutes(found, message):
            is_plain = _is_plain(message, found, expecting)
            is_plain = is_plain or (follows_old and is_bare(message, at))
            follows_old = is_plain and is_replaced(message, found.start())
            if is_plain or is_bare(message, at) or message.after(_LINK, at):
                yield _Time(found.start(), at, minutes, is_plain)


def _is_minutes_to(message: Message, found: re.Match[str]) -> bool:
    """ "Ten to seven" is a time, and "5 to 7pm" is a range."""
    if not found["shift"].isdecimal():
        return True
    if found["shift"] not in ("5", "10", "20", "25") or message.before(_BETWEEN, found.start()):
        return False
    is_backwards = int(found["shift"]) > int(found["hour"] or 12) and not found["meridiem"]
    return (
        is_backwards or int(found["shift"]) > 12 or message.text.endswith("at ", 0, found.start())
    )


def _is_spoken(message: Message, found: re.Match[str], expecting: SlotType | None) -> bool:
    """Whether "7 30" is one time, and not two numbers."""
    if found["meridiem"] or found["part"]:
        is_hour = found["minute"] in ("10", "11", "12")  # "for 2 10 am"
        return not (is_hour and message.text.endswith(("for ", "of "), 0, found.start()))
    return is_bare(message, found.end()) and (
        expecting == "time"
        or found["minute"] in ("15", "30", "45")
        or bool(message.before(_PREPOSITION, found.start()))
    )


def _is_plain(message: Message, found: re.Match[str], expecting: SlotType | None) -> bool:
    start, mark = found.start(), found["mark"]
    if any(found[one] for one in ("named", "meridiem", "oclock", "part")) or ":" in (mark or ""):
        return True
    if not is_bare(message, found.end()):
        return False
    if mark == "h" and int(found["hour"]) > 12:
        return True
    if message.before(_BETWEEN, start) and _is_about_times(message, found):
        return True
    if found["way"] or found["half"] or (found["part_first"] and mark != ""):
        return True
    if expecting == "time":
        return bool(mark) or not message.before(_SEATED, start)
    if message.before(_OF_MONEY, start) or expecting == "price":
        return False
    if message.before(_PREPOSITION, start):
        is_year = found["hour"] == "20" and not message.text.endswith("at ", 0, start)
        is_round = len(found["hour"]) == 2 and found["minute"] in _QUARTERS
        return mark != "" or (is_round and not is_year)
    if mark in (" ", ".") and found["minute"] in _QUARTERS:
        return message.is_spelt(start) or bool(message.before(_LOOSELY, start))
    if mark == "" or expecting in ("number", "duration"):
        return False
    is_counted = message.text.endswith(("for ", "of "), 0, start)
    is_tonight = _TONIGHT.match(message.whole, found.end()) and not is_counted
    return bool(found["ish"] or is_tonight or message.before(_BY_A_DAY, start))


def _is_about_times(message: Message, found: re.Match[str]) -> bool:
    """Whether "between 8 and 10" is of hours: it follows a day, or the message speaks of when."""
    if int(found["hour"]) > 23 or not message.after(_OTHER_END, found.end()):
        return False
    around = message.whole[max(0, found.start() - 60) : found.end() + 40]
    return not message.before(_OF_MONEY, found.start()) and bool(_WHEN.search(around))


def _minutes(found: re.Match[str], message: Message) -> tuple[int, ...]:
    """What the words may mean, in minutes after midnight and likeliest first."""
    said = (found["shift"] or found["half"] or "0").split()[0]
    shift = {"half": 30, "quarter": 15}.get(said) or int(said)
    shift = -shift if found["way"] in _BACKWARDS else shift
    if found["named"]:
        return (((0 if "night" in found["named"] else _NOON) + shift) % _DAY,)
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if hour > 24 or abs(shift) > 59 or (not hour and not found["minute"]):
        return ()
    early = hour % 12 * 60 + minute
    part = found["part"] or found["part_first"]
    if hour > 12 or not (hour or found["meridiem"]):
        options = [hour * 60 + minute]
    elif found["meridiem"]:
        options = [early + _NOON * (found["meridiem"] == "p")]
    elif part:
        is_early = part == "morning" or (part == "night" and hour % 12 < 5)
        options = [early + _NOON * (not is_early)]
    elif found["hour"].startswith("0") or hour == 12:
        options = [hour * 60 + minute]
    else:
        around = _GREETING.sub("", message.whole[max(0, found.start() - 80) : found.end() + 80])
        is_late = _LATE.search(around) or (
            hour <= _LAST_HOUR_LIKELIER_PM and not _EARLY.search(around)
        )
        options = [early + _NOON, early] if is_late else [early, early + _NOON]
    return tuple((one + shift) % _DAY for one in options)


def _is_range(message: Message, first: _Time, last: _Time) -> bool:
    link = _LINK.fullmatch(message.text, first.end, last.start)
    if not link or not (first.is_plain or last.is_plain) or is_replaced(message, first.start):
        return False
    if message.before(_SEATED, first.start) and not first.is_plain:
        return False
    return link[0] != " and " or bool(message.before(_BETWEEN, first.start))


def _range(message: Message, first: _Time, last: _Time) -> Clock:
    """An end that names its half of the day settles the other: the shortest stretch is meant."""
    starts = first.minutes
    is_choice = message.text[first.end : last.start] == " or "
    if len(last.minutes) == 1 and is_choice:
        starts = (min(starts, key=lambda one: abs(last.minutes[0] - one)),)
    elif len(last.minutes) == 1:
        starts = (min(starts, key=lambda one: (last.minutes[0] - one - 1) % _DAY),)
    until = min(last.minutes, key=lambda one: (one - starts[0] - 1) % _DAY)
    opening = message.before(_BETWEEN, first.start)
    place = message.take(opening.start() if opening else first.start, last.end)
    if is_choice:
        return Clock((_time(starts[0]), _time(until)), op="any_of", **place)
    return Clock(tuple(map(_time, starts)), _time(until), op="between", **place)


def _time(minutes: int) -> time:
    return time(*divmod(minutes, 60))
