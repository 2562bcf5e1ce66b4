"""Lengths of time: "2 nights", "a fortnight", "an hour and a half", "1h30", "overnight"."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta

from slotwise.core.schema import SlotType
from slotwise.english.bounds import bound_around
from slotwise.english.message import NUMBER_START, Message, Place
from slotwise.english.spans import Clock, Duration, TimeUnit
from slotwise.english.units import convert, measure, spellings

_WORDS = [word for word in spellings("time") if not word.startswith(("sec", "y"))]
_UNIT = rf"(?:{'|'.join(_WORDS)}|weekends?)"
_KIND = r"(?:(?:more|extra|additional|further|whole|full|single|less|fewer|long) )?"
_DURATION = re.compile(
    rf"{NUMBER_START}(?:(?P<overnight>overnight)"
    r"|(?:(?P<count>\d\d?,\d{3}|\d{1,5}(?:\.\d{1,2})?)(?P<half> and a half| 1/2|½)?[ -]?"
    r"|(?P<fraction>(?:an? )?half(?: an?)?|(?:a )?quarter of an|3 quarters of an)[ -]"
    rf"|(?P<one>an?|another|(?<=for )the|all) ){_KIND}(?P<unit>{_UNIT})"
    r"(?:(?P<and_half> and a half)"
    rf"|,? ?(?:and )?(?P<rest>\d\d?) ?(?P<small>{'|'.join(_WORDS)}|m)|(?<=h)(?P<minutes>[0-5]\d))?)"
    r"(?!\w)"
)
# A rate, a time from now, or one end of a range: all are left to the reader of amounts.
_NO_LENGTH = re.compile(
    r"(?:\b(?:in(?: about| around)?(?<!\bcheck in)|every|per)|\d ?(?:-|to|or)|between \d+ and) ?$"
)
_RATE = re.compile(
    r"(?:[\d£$€%]k?|\b(?:pounds?|quid|dollars?|bucks|euros?|costs?|once|twice|times|price|charge"
    r"|much(?: \w+){0,3}|have|what|such)) $"
)
_IN = re.compile(r"\bin (?:about |around |like )?$")
_FROM_NOW = re.compile(r" from now\b|'?s?'? time\b")
_NOW = re.compile(
    r"(?:(?:is|there|anything|any|tables?|free|available|for|just|please)\W{1,2}){0,5}"
    r"((?:right )?now|right away|straight away|immediately)(?:,? please)?\W{0,3}"
)
_IDIOM = re.compile(r" (?:out|off|trip|ticket|pass|club|spa|ago|of the week|that|when)\b")


def find_durations(message: Message) -> Iterator[Duration]:
    for found in message.find(_DURATION):
        if message.before(_NO_LENGTH, found.start()) or _is_idiom(message, found):
            continue
        if length := _length(found):
            start, end, op, _ = bound_around(message, *found.span())
            if message.text.startswith("by ", start):  # "extend it by 3 nights"
                start, op = found.start(), None
            yield Duration(*length, op=op, **message.take(start, end))


def find_times_from_now(
    message: Message, now: datetime, expecting: SlotType | None
) -> Iterator[Clock]:
    """ "In half an hour", "20 minutes from now", and "now" where a time or a date was asked for."""
    for found in message.find(_DURATION):
        count, unit = _length(found) or (0, "days")
        lead, tail = message.before(_IN, found.start()), message.after(_FROM_NOW, found.end())
        if unit in ("minutes", "hours") and (lead or tail) and not _is_idiom(message, found):
            then = now + timedelta(minutes=count * (60 if unit == "hours" else 1))
            place = message.take((lead or found).start(), (tail or found).end())
            yield _clock(then, place)
    if expecting in ("time", "date") and (at_once := _NOW.fullmatch(message.text)):
        yield _clock(now, message.take(*at_once.span(1)))


def _clock(then: datetime, place: Place) -> Clock:
    """Rounded up to five minutes, so that it has not passed by the time that it is booked."""
    then += timedelta(minutes=5 - then.minute % 5 if then.second or then.minute % 5 else 0)
    return Clock((time(then.hour, then.minute),), day=then.date(), **place)


def _is_idiom(message: Message, found: re.Match[str]) -> bool:
    """Whether "a" counts nothing: "wait a minute", "£80 a night", "a day out"."""
    return bool(found["one"]) and bool(
        found["unit"].startswith("min")
        or found["unit"].endswith("s")
        or message.before(_RATE, found.start())
        or message.after(_IDIOM, found.end())
    )


def _length(found: re.Match[str]) -> tuple[int, TimeUnit] | None:
    if found["overnight"]:
        return 1, "nights"
    count = float((found["count"] or "1").replace(",", "")) + 0.5 * bool(
        found["half"] or found["and_half"]
    )
    if fraction := found["fraction"]:
        count = 0.5 if "half" in fraction else 0.75 if "3" in fraction else 0.25
    unit, _ = measure(found["unit"]) or ("weekend", "")
    if unit == "weekend":
        unit, count = "day", count * (3 if "long" in found[0] else 2)
    small = "min" if found["small"] in (None, "m") else found["small"]
    rest = int(found["rest"] or found["minutes"] or 0)
    if {unit, (measure(small) or ("",))[0]} == {"day", "night"}:  # "3 days and 2 nights"
        return (int(count) if unit == "night" else rest), "nights"
    minutes = round((convert(count, unit, "min") or 0) + (convert(rest, small, "min") or 0))
    if not minutes:
        return None
    if unit not in ("minute", "hour") and minutes % 1440 == 0:
        return minutes // 1440, "nights" if unit == "night" else "days"
    return (minutes, "minutes") if minutes % 60 or unit == "minute" else (minutes // 60, "hours")
