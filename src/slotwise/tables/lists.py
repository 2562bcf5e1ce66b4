"""The items of a cell that holds a list."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress

from slotwise.core.privacy import is_internal_field
from slotwise.core.schema import Slot

DAYS = "days"
"""As a slot's `split`: its cells name days of the week."""
WEEK = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_STRONG = "|;•"
_PATH = re.compile(r"\s*(?:>+|›|»|→)\s+|(?<=\w)>(?=[^\W\d])")
_BRACKETED = r"\([^()]*\)"
_QUOTED = re.compile(r"""u?'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)\"""")
_DAY = re.compile(
    r"(mon(?:days?)?|mo|m)|(tue(?:s(?:days?)?)?|tu|t(?!h))|(wed(?:nesdays?|s)?|we|w)"
    r"|(thu(?:r(?:s(?:days?)?)?)?|th|r)|(fri(?:days?)?|fr|f)|(sat(?:urdays?)?|sa|s(?!u))"
    r"|(sun(?:days?)?|su|u)|(-|–|to\b)|[ ,;/&|.+]|and\b"
)
_SPANS = {"daily": "mo-su", "every day": "mo-su", "weekdays": "mo-fr", "weekends": "sa su"}


def items(slot: Slot, text: str) -> list[str]:
    """Each item once. Every step of a path such as "Clothing > Hoodies" is an item."""
    if slot.split == DAYS:
        return days_of(text) or ([text] if text else [])
    marks = slot.split or next((mark for mark in _STRONG if mark in text), ",")
    if len(marks) == 1 and "(" not in text and "\\" not in text:
        parts = text.split(marks)
    else:  # a mark within brackets, or after a backslash, is part of its item
        parts = re.findall(rf"(?:{_BRACKETED}|\\.|[^{re.escape(marks)}])+", text)
        parts = [part.replace("\\", "") for part in parts]
    steps = (step.strip() for part in parts for step in _PATH.split(part))
    return list(dict.fromkeys(filter(None, steps)))


def joined(parts: Iterable[str], slot: Slot | None = None) -> str:
    """One cell, which `items` takes apart again."""
    filled = [part for part in parts if part]
    if slot and slot.split and slot.split != DAYS:
        return f"{slot.split[0]} ".join(filled)
    return ("; " if any("," in part for part in filled) else ", ").join(filled)


def array_items(text: str) -> list[str] | None:
    """The items of an array as JSON or Python writes it; `None` if `text` is no such thing."""
    if not (text.startswith("[") and text.endswith("]")):
        return None
    with suppress(ValueError, RecursionError):
        return [_item_text(item) for item in json.loads(text) if item is not None]
    if _QUOTED.sub("", text).strip("[], "):
        return None
    return [(one or other).replace("\\", "").strip() for one, other in _QUOTED.findall(text)]


def days_of(text: str) -> list[str]:
    """The days of "MWF", "TuTh", "Mon-Fri" or "Sat & Sun"; none if anything else is there."""
    text = _SPANS.get(text.lower(), text.lower())
    days: list[int] = []
    at, is_range = 0, False
    while found := _DAY.match(text, at):
        at = found.end()
        if found.lastindex == len(WEEK) + 1:
            is_range = bool(days)
        elif found.lastindex:
            day = found.lastindex - 1
            if text[found.start() : at] in ("t", "s") and day in days:  # "MTWTFSS"
                day += 2 if day == 1 else 1
            while is_range and (days[-1] + 1) % 7 != day:
                days.append((days[-1] + 1) % 7)
            days.append(day)
            is_range = False
    # "M-W-F" lists three days, where "M-F" spans five.
    if text.count("-") > 1 and not re.search("[ ,;/&]", text):
        return days_of(text.replace("-", " "))
    return [WEEK[day] for day in dict.fromkeys(days)] if at == len(text) else []


def _item_text(item: object) -> str:
    if isinstance(item, dict):
        named = (item[key] for key in ("name", "title", "label", "src", "url") if item.get(key))
        told = (_item_text(inner) for name, inner in item.items() if not is_internal_field(name))
        return str(next(named, " ".join(told))).strip()
    if isinstance(item, list):
        return " ".join(map(_item_text, item))
    return str(item).strip()
