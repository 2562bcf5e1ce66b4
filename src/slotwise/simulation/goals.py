"""What a simulated user comes for. Every goal is built around a real row, so it can be met."""

from datetime import timedelta
from typing import NamedTuple

from slotwise.core.state import DONTCARE, Comparison, Value
from slotwise.core.values import parse_answer
from slotwise.dialogue.rehearsal import REHEARSAL_TIME
from slotwise.simulation import wishes
from slotwise.simulation.amounts import numeral
from slotwise.simulation.booking_details import nth, value_of
from slotwise.simulation.speech import Speech
from slotwise.simulation.subject import Column
from slotwise.tables.table import Row, Table


class Detail(NamedTuple):
    said: str
    meant: str
    """As the store should keep it. Worked out here, so that self-play tests the reading of it."""


def wishes_met_by(row: Row, table: Table, speech: Speech) -> dict[str, Value]:
    columns = [one for one in speech.subject.wishable if one.is_searched and one.name in row.values]
    count = min(speech.pick((1, 2, 2, 2, 3)), len(columns))
    met: dict[str, Value] = {}
    for column in speech.random.sample(columns, count):
        cell = row.values[column.name]
        if column.type in ("time", "date"):
            values: list[Value] = [
                Comparison(op=speech.pick(("at_most", "at_least")), value=(cell,))
            ]
        else:
            values = [wishes.draw(speech, column) for _ in range(8 if column.is_ordered else 2)]
            if not column.is_ordered:
                values.append(parse_answer(cell) or cell if column.type == "yesno" else cell)
                values += table.items(row, column.name) if column.type == "list" else ()
        for value in values:
            is_whole_list = column.type == "list" and value == cell and cell not in column.values
            if (
                value != DONTCARE
                and not is_whole_list
                and table.find({column.name: value}, among=[row])
            ):
                met[column.name] = value
                break
    return met


def draw_detail(speech: Speech, column: Column) -> Detail:
    random = speech.random
    match column.type:
        case "date":
            # A second date ends what the first began.
            return _date(speech, 0 if column is speech.subject.detail("date") else 21)
        case "time":
            hour, minute = random.randrange(10, 20), random.choice((0, 0, 30))
            clock = f"{hour % 12 or 12}{f':{minute}' if minute else ''}"
            said = f"{clock}{random.choice(('', ' '))}{'am' if hour < 12 else 'pm'}"
            meant = f"{hour:02}:{minute:02}"
            return Detail(meant if speech.chance(0.3) else said, meant)
        case "duration":
            unit = column.units[0] if column.units else "days"
            length = random.choice((30, 45, 90)) if unit == "minutes" else random.randint(1, 6)
            unit = unit.removesuffix("s" * (length == 1))
            return Detail(f"{numeral(str(length), random)} {unit}", f"{length} {unit}")
        case "person":
            name = f"{speech.text('coined')} {speech.text('coined')}"
            return Detail(name, name)
        case "number" | "price":
            count = str(random.choice((1, 2, 2, 3, 4)))
            return Detail(count, count)
    text = value_of(speech, column)
    return Detail(text, text)


def _date(speech: Speech, least: int) -> Detail:
    ahead = least + speech.pick((1, 2, 3, 4, 5, 6, speech.random.randint(7, 20)))
    day = REHEARSAL_TIME.date() + timedelta(ahead)
    forms = [f"{day.day} {day:%B}", f"{day:%B} {nth(day.day)}", f"the {nth(day.day)} of {day:%B}"]
    if ahead < 7:
        forms = [speech.pick(forms), "tomorrow" if ahead == 1 else f"{day:%A}"]
    return Detail(speech.pick(forms), day.isoformat())
