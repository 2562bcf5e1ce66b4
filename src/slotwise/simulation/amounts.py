"""Numbers, money, times and dates as wishes, in the ways that people say them."""

import math
from random import Random

from slotwise.core.state import Comparison, Operator, Value, operands
from slotwise.simulation.speech import Speech
from slotwise.simulation.subject import Column

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_OPS: tuple[Operator | None, ...] = (None, "at_most", "under", "at_least", "over", "between")
_OTHER_UNITS = {
    "kg": ("lbs", "kilograms", "grams"), "g": ("kg", "oz"), "cm": ("inches", "mm", "metres"),
    "m": ("feet", "meters"), "metres": ("feet", "meters"), "mm": ("cm", "inches"),
    "inches": ("cm", "in"), "miles": ("km",), "km": ("miles",), "minutes": ("hours", "mins"),
    "hours": ("minutes", "hrs"), "litres": ("liters", "gallons"), "months": ("years",),
}  # fmt: skip
"""People also give a measure in another unit than the table's. A label keeps their number."""
_OP_WEIGHTS = {
    "price": (10, 34, 34, 5, 6, 11),
    "number": (34, 14, 13, 21, 10, 8),
    "time": (30, 28, 0, 32, 0, 10),
    "date": (66, 14, 0, 20, 0, 0),
}


def spelt(number: int, random: Random) -> str:
    if number < 20:
        return _SMALL.split()[number]
    if number < 100:
        tens = _TENS.split()[number // 10 - 2]
        return tens + (random.choice("- ") + spelt(number % 10, random) if number % 10 else "")
    size, word = (100, "hundred") if number < 1000 else (1000, "thousand")
    if 1000 < number < 2000 and number % 100 == 0:
        size, word = 100, "hundred"
    count, rest = divmod(number, size)
    head = "a" if count == 1 and random.random() < 0.6 else spelt(count, random)
    joint = " and " if rest < 100 and random.random() < 0.7 else " "
    return f"{head} {word}" + (joint + spelt(rest, random) if rest else "")


def digits(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")


def numeral(text: str, random: Random, may_shorten: bool = False) -> str:
    """A number in digits, as someone might write it."""
    number, luck = float(text), random.random()
    if not number.is_integer():
        return f"{number:.2f}" if may_shorten else text
    is_round = len(text.rstrip("0")) <= 2
    if luck < (0.35 if number <= 12 else 0.12) and number < 1e6 and (is_round or number < 200):
        return spelt(int(number), random)
    if may_shorten and number >= 1000 and number % 100 == 0 and luck < 0.4:
        return f"{digits(number / 1e6)} million" if number >= 1e6 else f"{digits(number / 1000)}k"
    is_year = 1900 <= number <= 2100 and not may_shorten
    return f"{int(number):,}" if luck > 0.65 and not is_year else text


def draw_number(column: Column, random: Random) -> str:
    """A number about the column's range, as round as people's are."""
    low, high = column.numbers[0], column.numbers[-1]
    number = random.uniform(low, high)
    if low > 0 and high > 8 * low:
        number = math.exp(random.uniform(math.log(low), math.log(high)))
    if high - low > 25 and not 1900 <= low <= high <= 2100 and random.random() < 0.85:
        number = float(f"{number:.{random.choice((1, 2, 2))}g}")
        return digits(round(number) or number)
    has_fractions = any(not float(one).is_integer() for one in column.numbers[:20])
    if high < 1:
        return digits(number)
    return digits(
        round(number, 1) if has_fractions and random.random() < 0.5 else round(number) or 1
    )


def draw_bound(speech: Speech, column: Column) -> Value:
    random = speech.random
    op = random.choices(_OPS, _OP_WEIGHTS[column.type])[0]
    if column.type in ("time", "date"):
        if op == "between":
            first = random.randint(1, 8)
            half = random.choice(("am", "pm") if first > 5 else ("pm",))
            return Comparison(
                op=op, value=(f"{first}{half}", f"{first + random.randint(1, 3)}{half}")
            )
        values = [speech.text("clock" if column.type == "time" else "day")]
    else:
        drawn = {draw_number(column, random) for _ in range(2 if op == "between" else 1)}
        values = sorted(drawn, key=float)
    if op is None or (op == "between" and len(values) < 2):
        return values[0]
    if op == "between" and float(values[1]) - float(values[0]) == 1 and speech.chance(0.5):
        op = "any_of"
    return Comparison(op=op, value=tuple(values))


def word_bound(speech: Speech, column: Column, value: Value, form: str) -> str:
    """A wish for an ordered slot. As an `answer` it need not show which slot it is for."""
    subject, slot = speech.subject, speech.slot(column)
    op = "equals" if isinstance(value, str) else value.op
    if column.type in ("time", "date"):
        first, second = operands(value)[0], operands(value)[-1]
        bound = speech.text(f"{op} {column.type}", value=first, first=first, second=second)
        is_only = sum(one.type == column.type for one in subject.slots.values()) == 1
        if column.say and form != "answer" and speech.chance(0.6):
            return _voiced(speech, column, bound, form)
        kind = "plain" if form == "answer" or (is_only and speech.chance(0.7)) else "amount"
        return speech.text(f"{kind} {form}", bound=bound, slot=slot)
    if column.type == "price":
        return _word_price(speech, column, value, form)
    unit = speech.pick(column.units) if column.units else ""
    if unit in _OTHER_UNITS and not speech.is_literal and speech.chance(0.1):
        other = speech.pick(_OTHER_UNITS[unit])
        unit = unit if any(other in one.units for one in subject.slots.values()) else other
    if column.name == subject.capacity:
        unit = "" if unit in ("people", "persons", "guests") else unit
    is_counted = slot.endswith("s") and not slot.endswith(("ss", "sleeps")) and not unit
    is_counted &= column.numbers[-1] < 1900 and " of " not in slot
    if form == "answer":
        shown = (unit or (slot if is_counted else "")) if speech.chance(0.4) else ""
        return _bound(speech, column, value, shown)
    if column.say and form != "before" and speech.chance(0.55):
        return _voiced(speech, column, _bound(speech, column, value, unit, bare=True), form)
    if is_counted or (unit and subject.has_own_unit(column) and speech.chance(0.7)):
        if form == "before":
            number = numeral(operands(value)[0], speech.random)
            return number + speech.pick(" -") + (unit or slot).removesuffix("s")
        bound = _bound(speech, column, value, unit or slot)
        return speech.text(f"{'counted' if is_counted else 'plain'} {form}", bound=bound)
    bound = _bound(speech, column, value, unit if speech.chance(0.7) else "", bare=True)
    return speech.text(f"amount {form}", bound=bound, slot=slot)


def _voiced(speech: Speech, column: Column, bound: str, form: str) -> str:
    phrase = speech.pick(column.say)
    lead = bound.partition(" ")[0]
    if phrase.endswith((" at {}", " on {}")) and column.type in ("time", "date") and lead.isalpha():
        phrase = phrase[: -len("at {}")] + "{}"  # the bound has its own preposition
    return speech.text(f"voiced {form}", after=phrase.replace("{}", bound))


def _bound(speech: Speech, column: Column, value: Value, unit: str, bare: bool = False) -> str:
    op = "equals" if isinstance(value, str) else value.op
    numbers = [numeral(text, speech.random) for text in operands(value)]
    if operands(value)[-1] == "1" and len(unit) > 3:
        unit = unit.removesuffix("s")
    gap = "" if len(unit) <= 3 and numbers[-1][-1].isdigit() and speech.chance(0.5) else " "
    amount = f"{numbers[-1]}{gap}{unit}".strip()
    fields = {"value": amount, "first": numbers[0], "second": amount, "n": numbers[0], "unit": unit}
    if not bare:
        fields |= {
            end: some[1] for end, some in (("lower", column.low), ("higher", column.high)) if some
        }
    is_year = 1900 <= column.numbers[0] <= column.numbers[-1] <= 2100
    is_year &= speech.phrasebook.has(f"{op} year")
    return speech.text(f"{op} year" if is_year else op, **fields)


def _word_price(speech: Speech, column: Column, value: Value, form: str) -> str:
    subject, op = speech.subject, "equals" if isinstance(value, str) else value.op
    numbers = [numeral(text, speech.random, may_shorten=True) for text in operands(value)]
    size = float(operands(value)[-1])
    is_clear = not any(
        one.type == "number" and one.numbers and one.numbers[0] / 2 <= size <= one.numbers[-1] * 2
        for one in subject.columns
    )
    pattern = speech.text("money" if numbers[-1][0].isdigit() else "money in words", value="#")
    is_bare = speech.chance(0.6 if form == "answer" else 0.3)
    first, second = (
        number if is_bare else pattern.replace("#", number) for number in (numbers[0], numbers[-1])
    )
    if pattern[0] == "#" or speech.chance(0.3):
        first = numbers[0]
    if column.units and speech.chance(0.3):
        second += " " + speech.text("per", unit=speech.pick(column.units))
    fields = {"value": second, "first": first, "second": second}
    if column is not subject.price or speech.chance(0.12):
        bound = speech.text(op, **fields)
        if column.say and form != "answer" and speech.chance(0.5):
            return _voiced(speech, column, bound, form)
        return speech.text(f"amount {form}", bound=bound, slot=speech.slot(column))
    kind = f"{op} price {'after' if form == 'after' else 'sentence'}"
    if speech.phrasebook.has(kind) and speech.chance(0.7 if form == "sentence" else 0.3):
        return speech.text(kind, **fields)
    bound = speech.text(op, **fields)
    if form == "answer":
        return bound
    is_plain = not is_bare or (is_clear and op != "equals")
    return speech.text(f"{'price' if is_plain else 'cost'} {form}", bound=bound)
