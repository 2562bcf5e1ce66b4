"""What a simulated user wants. Every goal is built around a real row, so it can be met."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from slotwise.core.state import Comparison, Value
from slotwise.core.values import magnitude, value_key
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.table import Row

_MOST_ROWS_DRAWN_FROM = 2000
_SYLLABLES = """
al an ar ba be bor ca chi co da del el fa fin ga gor ha in ka ko la li lu ma mer mo
na nor o pa per ra ri ro sa si stra ta ter to va ven wel zi
"""
_ENDINGS = ("", "", "n", "an", "ian", "ish", "ese", "ic", "al", "er", "y", "ic", "s", "x", "t")


@dataclass(frozen=True)
class Goal:
    domain: str
    constraints: dict[str, Value]
    requests: tuple[str, ...]
    extreme: str | None
    """An action such as "lowest price", if not just any match will do."""


def invented_word(random: Random) -> str:
    """A word that no model has seen, so the only way to track it is to copy it."""
    syllables = random.choices(_SYLLABLES.split(), k=random.choice((2, 2, 3)))
    return "".join(syllables) + random.choice(_ENDINGS)


class Stock:
    """The rows and values of one domain, to draw goals from."""

    def __init__(self, lexicon: Lexicon) -> None:
        assert lexicon.table is not None
        self.lexicon = lexicon
        self.table = lexicon.table
        self.domain = lexicon.domain
        self.rows = self.table.find({}, limit=_MOST_ROWS_DRAWN_FROM)
        self.searchable = [s for s in self.domain.searchable if s != self.domain.name_slot]

    @cached_property
    def _values(self) -> dict[str, list[str]]:
        return {
            name: list(dict.fromkeys(row.values[name] for row in self.rows if name in row.values))
            if slot.type != "category"
            else self.lexicon.values(name)[:_MOST_ROWS_DRAWN_FROM]
            for name, slot in self.domain.columns.items()
        }

    def goal(self, random: Random) -> Goal:
        row, name = random.choice(self.rows), self.domain.name_slot
        slots = [slot for slot in self.searchable if slot in row.values]
        askable = [slot for slot in row.values if slot != name]
        # Mostly the slots that only a question can bring out.
        weighted = askable + 2 * [slot for slot in askable if slot not in slots]
        requests = random.choices(weighted, k=random.choice((0, 1, 1, 2, 2, 3))) if askable else []
        if name in row.values and name and (not slots or random.random() < 0.15):
            return Goal(
                self.lexicon.name, {name: row.values[name]}, tuple(dict.fromkeys(requests)), None
            )
        chosen = random.sample(slots, min(random.choice((1, 2, 2, 2, 3)), len(slots)))
        ordered = [slot for slot in askable if self.domain.slots[slot].is_ordered]
        ordered += 2 * [slot for slot in ordered if self.domain.slots[slot].type == "price"]
        extreme = None
        if ordered and random.random() < 0.2:
            extreme = f"{random.choice(('lowest', 'lowest', 'highest'))} {random.choice(ordered)}"
        constraints = {slot: self._met_by(row, slot, random) for slot in chosen}
        return Goal(self.lexicon.name, constraints, tuple(dict.fromkeys(requests)), extreme)

    def passing_fancy(self, slot: str, random: Random) -> Value:
        """A value that the user will give up: any of the table's, or one that it lacks."""
        kind, values = self.domain.slots[slot], self._values[slot]
        if kind.type in ("category", "text") and random.random() < (
            0.5 if len(values) > 7 else 0.15
        ):
            word = invented_word(random)
            return word if random.random() < 0.8 else f"{invented_word(random)} {word}"
        if kind.type in ("category", "text"):
            return random.choice(values)
        return self._met_by(random.choice([r for r in self.rows if slot in r.values]), slot, random)

    def _met_by(self, row: Row, name: str, random: Random) -> Value:
        slot, value, draw = self.domain.slots[name], row.values[name], random.random()
        if slot.type == "yesno":
            return value_key(slot, value)
        if slot.is_ordered:
            return self._bound(name, value, random)
        other = random.choice(self._values[name])
        if draw > 0.2 or value_key(slot, other) == value_key(slot, value):
            return value
        if draw < 0.1:
            return Comparison(op="not", value=(other,))
        return Comparison(op="any_of", value=tuple(random.sample((value, other), 2)))

    def _bound(self, name: str, value: str, random: Random) -> Value:
        slot, values = self.domain.slots[name], self._values[name]
        size = magnitude(slot, value) or 0.0
        lower, upper = (
            random.choice([v for v in values if sign * ((magnitude(slot, v) or 0.0) - size) >= 0])
            for sign in (-1, 1)
        )
        if slot.type in ("number", "price"):
            low, high = magnitude(slot, lower) or 0.0, magnitude(slot, upper) or 0.0
            if len(values) > 8:  # a scale, on which people name round figures
                low, high = _rounded(low, -1), _rounded(high, 1)
            value, lower, upper = (f"{n:.6f}".rstrip("0").rstrip(".") for n in (size, low, high))
        weights = (6, 2, 2, 0.5) if slot.type == "price" else (3, 4, 1, 3)
        (op,) = random.choices(("at_most", "at_least", "between", "plain"), weights)
        if op == "between" and lower != upper:
            return Comparison(op="between", value=(lower, upper))
        if op == "at_least":
            return Comparison(op="at_least", value=(lower,))
        return value if op == "plain" else Comparison(op="at_most", value=(upper,))


def _rounded(number: float, direction: int) -> float:
    """To two significant figures or a whole number, up for 1 and down for -1."""
    unit = 10 ** max(len(str(int(abs(number)))) - 2, 0)
    return float(-direction * (-direction * number // unit) * unit)
