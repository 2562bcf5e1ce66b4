"""Whether a booking's value fits the span that a corpus labelled, judged without our readers."""

import re
from datetime import date, datetime, time, timedelta

from dateutil import parser

from slotwise.core.values import NUMBER_WORDS


def agrees(slot: str, said: str, value: str, today: date) -> bool | None:
    """`None` if the span is beyond dateutil and a little arithmetic: "half seven", "my wife"."""
    if slot == "name":
        return re.findall(r"\w+", said.lower()) == re.findall(r"\w+", value.lower())
    said = re.sub(
        rf"\b({'|'.join(NUMBER_WORDS)})\b",
        lambda word: str(NUMBER_WORDS.index(word[0])),
        said.lower(),
    ).strip(" .,?!")
    try:
        if slot == "date":
            return _is_date(said, date.fromisoformat(value), today)
        return (
            _is_time(said, time.fromisoformat(value)) if slot == "time" else _is_size(said, value)
        )
    except (parser.ParserError, OverflowError):
        return None


def _is_date(said: str, value: date, today: date) -> bool:
    if found := re.fullmatch(r"(?:in )?(\d+) (day|week)s?(?: from (?:now|today)| time)?", said):
        return value == today + timedelta(int(found[1]) * (7 if found[2] == "week" else 1))
    if said in ("today", "tonight", "tomorrow"):
        return value == today + timedelta(said == "tomorrow")
    if re.fullmatch(r"(?:(?:this|next) )?[a-z]{3,6}day", said):
        return parser.parse(said.split()[-1]).weekday() == value.weekday()
    default = datetime(today.year, today.month, today.day)
    return parser.parse(said.removeprefix("the "), default=default).date() == value


def _is_time(said: str, value: time) -> bool | None:
    found = re.fullmatch(r"(\d\d?)[:. ]?(\d\d)? ?(?:([ap])\.?m|o'? ?clock|ish)?", said)
    if not found:
        return None
    hour, minute = int(found[1]), int(found[2] or 0)
    is_right_half = not found[3] or hour > 12 or (found[3] == "p") == (value.hour >= 12)
    return (hour % 12, minute) == (value.hour % 12, value.minute) and is_right_half


def _is_size(said: str, value: str) -> bool | None:
    """The sum of the members, each a number or the caller."""
    members = re.split(r" and | plus | with |, ?| ?[&+] ?", said)
    sizes = [
        ["1"] if member in ("me", "myself", "i") else re.findall(r"\d+", member)
        for member in members
    ]
    if any(len(one) != 1 for one in sizes) or "couple" in said:
        return None
    return sum(int(one[0]) for one in sizes) == int(value)
