"""One booking slot's value from the user's words."""

import re
from dataclasses import dataclass
from datetime import date

from slotwise.booking.dates import Unclear, in_digits, read_date, read_duration, read_times
from slotwise.core.schema import Slot
from slotwise.core.text import listing, locate
from slotwise.core.values import parse_time, value_key

LONGEST_VALUE = 500
_EMAIL = re.compile(r"(?<![\w.+%-])\w[\w.+%'-]{0,63}@[\w-]+(?:\.[\w-]+)+")
_PHONE = re.compile(r"(?<![\w:/+-])(?:\+|\(\+?)?\d(?:[ .()-]{0,2}\d){6,16}(?![\w:/])")
_NUMERIC_DATE = re.compile(r"\b(?:\d{4}([-.])\d\d?\1\d\d?|\d\d?([-.])\d\d?\2\d{4})\b(?![-.]\d)")
# A number with one of these after it is a time, a date or a duration.
_NOT_COUNTED = (
    r"[ap]\.?m|o'? ?clock|min|hour|hr|day|night|week|month"
    r"|jan|feb|mar(?:ch)?\b|apr|may\b|jun[e]?\b|jul|aug|sep|oct|nov|dec"
)


@dataclass(frozen=True)
class Setting:
    """What a value is read against."""

    text: str
    today: date
    after: date | None = None
    """The day on which the booking starts, when its end is being read."""


def find_contact(kind: str, text: str) -> str | None:
    """The last phone number or email address in `text`, verbatim."""
    if kind == "phone":
        text = _NUMERIC_DATE.sub(",", _EMAIL.sub(",", text))
    found: list[str] = (_PHONE if kind == "phone" else _EMAIL).findall(text)
    return found[-1] if found else None


def read(slot: Slot, said: str, setting: Setting) -> str | None:
    """The value in the store's form; `None` if `said` is not of the slot's kind."""
    said = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", said).split())
    if not said or len(said) > LONGEST_VALUE or said == "dontcare":
        return None
    match slot.type:
        case "date":
            day = read_date(said, setting.today, slot.date_order, setting.after)
            return day.isoformat() if day else None
        case "time":
            return _time(slot, said, setting)
        case "duration":
            length = read_duration(said, slot.unit)
            return length and f"{length[0]} {length[1][: -1 if length[0] == 1 else None]}"
        case "number" | "price":
            return _number(slot, said)
        case "phone" | "email":
            return find_contact(slot.type, said)
        case "yesno":
            return answer if (answer := value_key(slot, said)) in ("yes", "no") else None
        case "category" if slot.values:
            return _choice(slot, said)
    span = locate(said, setting.text) if said.lower() not in setting.text.lower() else None
    found = re.search(re.escape(said), setting.text, re.IGNORECASE)
    return found[0] if found else setting.text[span[0] : span[1]] if span else said


def choices(slot: Slot) -> str:
    return f"The choices are {listing(slot.values)}."


def _time(slot: Slot, said: str, setting: Setting) -> str | None:
    options = read_times(said, setting.text)
    offered = {parse_time(value) for value in slot.values}
    fitting = [one for one in options if not offered or one.hour * 60 + one.minute in offered]
    if options and not fitting:
        raise Unclear(choices(slot))
    return f"{fitting[0]:%H:%M}" if fitting else None


def _number(slot: Slot, said: str) -> str | None:
    text = re.sub(r"^(?:just |only )?(?:me|myself)$", "1", in_digits(said))
    found = re.fullmatch(r"(?:[a-z]+ of )?[£$€]?(-?\d{1,9}(?:\.\d\d?)?)((?: [a-z'.]+){0,3})", text)
    if not found or re.match(rf" (?:{_NOT_COUNTED})", found[2]):
        return None
    if re.search(r"\b(?:hundred|thousand|dozen|half)\b", found[2]):
        raise Unclear("Please give the number in digits.")
    if found[1].startswith("-"):
        raise Unclear("That number is too low.")
    offered = {value_key(slot, value) for value in slot.values}
    if offered and value_key(slot, found[1]) not in offered:
        raise Unclear(choices(slot))
    return found[1]


def _choice(slot: Slot, said: str) -> str | None:
    wanted = value_key(slot, said)
    exact = [value for value in slot.values if value_key(slot, value) == wanted]
    return exact[0] if exact else None
