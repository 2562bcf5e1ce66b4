"""The booking slots and rules that `init --bookable` proposes for a table."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from slotwise.core.booking_rules import READERS, UNLIMITED, BookingRules
from slotwise.core.privacy import counts_stock, plain_heading
from slotwise.core.schema import Slot
from slotwise.project.cells import Cells
from slotwise.project.headings import slot_name

_STAYS = re.compile(
    r"\b(cabin|cottage|lodge|chalet|villa|apartment|flat|hotel|hostel|pitch|caravan|stay|yurt"
    r"|sleeps|bedrooms?|beds?|nights|check in)\b"
)
_SITTINGS = re.compile(r"\b(restaurant|cafe|bistro|pub|table|cuisines?)\b")
_HIRED = re.compile(r"\b(bike|bicycle|car|van|boat|kayak|tool|equipment|camera|book|rental|hire)\b")
_COURSES = re.compile(r"^course\b|\b(course (code|title|name)|crn|credits|semester)\b")
_PEOPLE = re.compile(r"\b(doctor|dentist|therapist|stylist|tutor|vet|staff|adviser|consultant)\b")
_RULE_COLUMNS = {
    "hours": r"(open(ing)? |working |office |clinic |business |operating |trading )?(hours|times)"
    r"( of operation)?|availability|available|schedule|open|timings?|shifts?",
    "days": r"(working |open |available |clinic )?days?( available| open)?",
    "minutes": r"(appointment |session |slot )?(duration|length|minutes)( min| mins| minutes)?",
    "shortest": r"min(imum)? (stay|nights|days|hire)( nights| days)?",
    "longest": r"max(imum)? (stay|nights|days|hire)( nights| days)?",
}
_PLACES = re.compile(r"(max(imum)? |total )?(capacity|seats|places|spaces|spots|tickets|attendees)")
_STARTS = re.compile(
    r"(event |start |class |course )?(date|day|time)( time| and time)?|starts?( at| on)?|when"
)


class Drafted(NamedTuple):
    slots: dict[str, Slot]
    rules: BookingRules
    notes: list[str]
    """What was assumed, and is for the owner to correct."""


def draft_booking(noun: str, slots: Mapping[str, Slot], columns: Mapping[str, Cells]) -> Drafted:
    """A row is a place at an event, a stay, a hire or an appointment. `columns` is by slot."""
    plain = {name: plain_heading(cells.title) for name, cells in columns.items()}
    about = " ".join([noun, *plain.values()])

    def first(kind: str, test: Callable[[str], object]) -> str | None:
        return next(
            (name for name in plain if slots[name].type == kind and test(plain[name])), None
        )

    def called(rule: str) -> list[str]:
        pattern = _RULE_COLUMNS.get(rule, "")
        found = [name for name, text in plain.items() if text and re.fullmatch(pattern, text)]
        return [name for name in found if slots[name].type != "yesno"]

    def column(rule: str) -> str | None:
        return next((name for name in called(rule) if not _no_rule(rule, columns[name])), None)

    def unread(rule: str) -> str:
        cells = next((columns[name] for name in called(rule)), None)
        return f" (its {cells.title} {_no_rule(rule, cells)!r} cannot be read)" if cells else ""

    def count(test: Callable[[str], object]) -> str | None:
        name = first("number", test)
        is_count = name and not slots[name].public and not slots[name].measure
        return name if name and is_count and not _no_rule("quantity", columns[name]) else None

    stock = count(counts_stock)
    per = next((slot.per for slot in slots.values() if slot.per in ("night", "day", "hour")), None)
    wanted: dict[str, dict[str, Any]] = {"date": {"type": "date"}}
    rules: dict[str, str | None] = {"quantity": stock}
    notes = []
    is_weekly = called("days") and first("time", _STARTS.fullmatch) and not _PEOPLE.search(noun)
    is_course = _COURSES.search(about)
    if not per and (first("date", _STARTS.fullmatch) or is_weekly or is_course):
        # A row says when it is. Only a class that is held every week needs a day.
        is_dated = is_course or first("date", _STARTS.fullmatch)
        wanted, rules["days"] = ({}, None) if is_dated else (wanted, column("days"))
        rules["quantity"] = stock or count(_PLACES.fullmatch) or UNLIMITED
    elif per in ("night", "day") or (
        not per and (stock or _STAYS.search(about) or _HIRED.search(noun))
    ):
        is_stay = per == "night" or (not per and _STAYS.search(about))
        wanted["duration"] = {"type": "duration", "unit": "nights" if is_stay else "days"}
        rules |= {"shortest": column("shortest"), "longest": column("longest")}
    else:
        is_sitting = not per and bool(_SITTINGS.search(about))
        wanted["time"] = {"type": "time"}
        rules |= {"hours": column("hours"), "days": column("days")}
        usual = (
            "12:00-22:00"
            if is_sitting
            else "09:00-17:00"
            if rules["days"]
            else "Mon-Fri 09:00-17:00"
        )
        assumed = {"hours": usual}
        if per:
            wanted["duration"] = {"type": "duration", "unit": "hours"}
        else:
            rules["minutes"], assumed["minutes"] = column("minutes"), "90" if is_sitting else "30"
        if is_sitting:
            wanted["people"] = {"type": "number"}
            assumed["quantity"] = "1" if noun == "table" else "10"
        assumed = {rule: text for rule, text in assumed.items() if not rules.get(rule)}
        rules |= assumed
        notes += [f"`{rule}: {text}`{unread(rule)}" for rule, text in assumed.items()]
    wanted |= {"customer": {"type": "person"}, "phone": {"type": "phone"}}
    added: dict[str, Slot] = {}
    for name, fields in wanted.items():
        if name in slots:
            name = f"{'customer' if name == 'phone' else 'booking'}_{name}"
        added[slot_name(name, [*slots, *added])] = Slot(use="book", **fields)
    return Drafted(added, BookingRules.model_validate(rules), notes)


def _no_rule(rule: str, cells: Cells) -> str:
    """The first cell that cannot be read as `rule`, if there is one."""
    for text in cells.rows:
        try:
            READERS[rule](text, "days")
        except ValueError:
            return text
    return ""
