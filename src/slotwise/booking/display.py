"""Stored values as a person would say them."""

from calendar import day_name
from collections.abc import Iterable, Sequence
from datetime import date, time, timedelta

from slotwise.booking.period import in_unit
from slotwise.booking.turn import Progress
from slotwise.core.calendar_text import DAY_MINUTES
from slotwise.core.schema import Schema, Slot
from slotwise.core.text import listing

_MOST_TIMES_LISTED = 8


def day_text(schema: Schema, day: date, *, with_year: bool = True) -> str:
    if schema.date_style == "month_first":
        return f"{day:%A, %B} {day.day}" + f", {day.year}" * with_year
    return f"{day:%A} {day.day} {day:%B}" + f" {day.year}" * with_year


def time_text(minutes: int) -> str:
    hour, minute = divmod(minutes % DAY_MINUTES, 60)
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''} {'am' if hour < 12 else 'pm'}"


def clock_text(minutes: int) -> str:
    """As a time is stored."""
    return f"{minutes // 60:02}:{minutes % 60:02}"


def minutes_of(value: str) -> int:
    clock = time.fromisoformat(value)
    return clock.hour * 60 + clock.minute


def shown(schema: Schema, slot: Slot, value: str) -> str:
    try:
        if slot.type == "date":
            return day_text(schema, date.fromisoformat(value))
        return time_text(minutes_of(value)) if slot.type == "time" else value
    except ValueError:  # a corpus's own words, or an older schema gave the slot another type
        return value


def placeholder_name(slot: str) -> str:
    """No slot's name ends in an underscore, so this cannot clash."""
    return f"{slot}_" if slot in ("item", "reference", "reason") else slot


def values_of(schema: Schema, progress: Progress) -> dict[str, str]:
    domain = schema.domains.get(progress.domain or progress.noted_for or "")
    details = {
        placeholder_name(name): shown(schema, slot, progress.details[name])
        for name, slot in (domain.details.items() if domain else ())
        if name in progress.details
    }
    values = {"item": progress.item, "reference": progress.reference, **details}
    return {name: text for name, text in values.items() if text}


def times_text(starts: Sequence[int], step: int) -> str:
    """A few one by one, and many in runs: "9 am to 11:30 am or 2 pm, every 30 minutes"."""
    if len(starts) <= _MOST_TIMES_LISTED:
        return listing([time_text(one) for one in starts], "or")
    runs = [" to ".join(map(time_text, dict.fromkeys(run))) for run in _runs(starts, step)]
    return f"{listing(runs, 'or')}, every {step_text(step)}"


def step_text(minutes: int) -> str:
    return str(in_unit(timedelta(minutes=minutes), "hour")).removeprefix("1 ")


def days_text(schema: Schema, days: Sequence[date]) -> str:
    """In runs: "Monday 1 March to Friday 5 March or Monday 8 March"."""
    parts: list[str] = []
    for first, last in _runs([one.toordinal() for one in days], 1):
        ends = [day_text(schema, date.fromordinal(one), with_year=False) for one in (first, last)]
        parts += [" to ".join(ends)] if last - first > 1 else dict.fromkeys(ends)
    return listing(parts, "or")


def weekdays_text(days: Iterable[int]) -> str:
    """ "Monday to Friday", "Tuesday or Saturday"."""
    parts = []
    for first, last in _runs(sorted(days), 1):
        names = [day_name[day] for day in range(first, last + 1)]
        parts += [f"{names[0]} to {names[-1]}"] if len(names) > 2 else names
    return listing(parts, "or")


def _runs(numbers: Sequence[int], step: int) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for one in numbers:
        runs.append((runs.pop()[0], one) if runs and one - runs[-1][1] == step else (one, one))
    return runs
