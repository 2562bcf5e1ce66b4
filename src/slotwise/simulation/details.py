"""The details that a simulated user gives for a booking, and what they should be stored as."""

from datetime import timedelta
from random import Random
from typing import NamedTuple

from slotwise.core.schema import Slot
from slotwise.core.values import NUMBER_WORDS
from slotwise.dialogue.rehearsal import REHEARSAL_TIME
from slotwise.simulation.goals import invented_word


class Detail(NamedTuple):
    said: str
    meant: str
    """Worked out here, and not by the assistant's own code, so that self-play tests that."""


def draw_detail(slot: Slot, random: Random) -> Detail:
    if slot.values:
        return _verbatim(random.choice(slot.values))
    match slot.type:
        case "date":
            return _date(random)
        case "time":
            hour, minute = random.randrange(9, 21), random.choice((0, 0, 30, 15))
            clock = f"{hour % 12 or 12}{f':{minute}' if minute else ''}"
            said = f"{clock}{random.choice(('', ' '))}{'am' if hour < 12 else 'pm'}"
            meant = f"{hour:02}:{minute:02}"
            return Detail(meant if random.random() < 0.3 else said, meant)
        case "duration":
            unit = slot.unit or "days"
            length = random.choice((30, 45, 90)) if unit == "minutes" else random.randint(1, 6)
            unit_word = unit[:-1] if length == 1 else unit
            return Detail(f"{_number(length, random)} {unit_word}", f"{length} {unit_word}")
        case "number" | "price":
            number = random.randint(1, 9)
            return Detail(_number(number, random), str(number))
        case "yesno":
            return _verbatim(random.choice(("yes", "no")))
        case "phone":
            form = random.choice(("07700 900###", "555-01##", "+1 202 555 01##", "02079460###"))
            return _verbatim("".join(random.choice("0123456789") if c == "#" else c for c in form))
        case "email":
            return _verbatim(f"{invented_word(random)}@example.{random.choice(('com', 'org'))}")
    parts = [invented_word(random) for _ in range(random.choice((1, 2, 2)))]
    return _verbatim(" ".join(parts).title() if slot.type == "person" else " ".join(parts))


def _verbatim(text: str) -> Detail:
    return Detail(text, text)


def _number(number: int, random: Random) -> str:
    return NUMBER_WORDS[number] if number < 10 and random.random() < 0.4 else str(number)


def _date(random: Random) -> Detail:
    ahead = random.choice((1, 1, 2, 3, 4, 5, 6, random.randint(7, 200)))
    day = REHEARSAL_TIME.date() + timedelta(ahead)
    suffix = (
        "th"
        if day.day % 10 > 3 or day.day % 10 == 0 or 10 < day.day < 14
        else ("st", "nd", "rd")[day.day % 10 - 1]
    )
    forms = [
        f"{day.day} {day:%B}",
        f"{day:%B} {day.day}{suffix}",
        f"the {day.day}{suffix} of {day:%B}",
    ]
    if ahead < 7:
        is_next_week = day.isocalendar().week != REHEARSAL_TIME.isocalendar().week
        forms = [
            random.choice(forms),
            f"{day:%A}",
            f"{'next' if is_next_week else 'this'} {day:%A}",
        ]
    near = {1: ["tomorrow"] * 6, 2: ["the day after tomorrow"], 3: ["in 3 days"]}.get(ahead, [])
    return Detail(random.choice(forms + near), day.isoformat())
