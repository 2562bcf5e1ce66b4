"""Whether a value, a cell or a reply's words are what a test expects, however they are spelt."""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from slotwise.core.schema import Slot
from slotwise.core.state import DONTCARE, Value, operands
from slotwise.core.text import fold, key
from slotwise.core.values import around_number, magnitude, value_key
from slotwise.tables import lists
from slotwise.testing.script import NONE, alternatives

_BOUNDS: dict[str, Callable[[float, float], bool]] = {
    "at_most": operator.le,
    "at_least": operator.ge,
    "under": operator.lt,
    "over": operator.gt,
}
_PLAIN = Slot()


class Condition(NamedTuple):
    op: str
    """An operator of the state, or empty for a plain value."""
    values: list[str]


def condition(text: str) -> Condition:
    """Read "under 100", "between 2 and 4", "not red", "red or blue" or "wifi and pool"."""
    for op in (*_BOUNDS, "between", "not"):
        if text.lower().startswith(op.replace("_", " ") + " "):
            rest = text[len(op) :].strip()
            return Condition(op, rest.split({"between": " and ", "not": " or "}.get(op, "\n")))
    for op, word in (("any_of", " or "), ("all_of", " and ")):
        if word in text:
            return Condition(op, text.split(word))
    return Condition("", [text])


def is_value(expected: str, value: Value | None, slot: Slot) -> bool:
    """Of a state. A plain value is compared as its slot says, so `4` may be `at least 4`."""
    if value is None:
        return NONE in map(fold, alternatives(expected))
    if value == DONTCARE:
        return any(fold(one) in ("any", DONTCARE) for one in alternatives(expected))
    got = Condition("" if isinstance(value, str) else value.op, list(operands(value)))
    return any(
        (wanted.op or slot.comparison) == (got.op or slot.comparison)
        and all(any(_is_same(one, own, slot) for own in got.values) for one in wanted.values)
        and all(any(_is_same(one, own, slot) for one in wanted.values) for own in got.values)
        for text in alternatives(expected)
        for wanted in (Condition("", [text]), condition(text))
    )


def is_text(expected: str, text: str | None, slot: Slot = _PLAIN) -> bool:
    """Of a booking's detail, which has no bounds."""
    if text is None:
        return NONE in map(fold, alternatives(expected))
    return any(_is_same(one, text, slot) for one in alternatives(expected))


def meets(expected: str, cell: str | None, slot: Slot = _PLAIN) -> bool:
    """Of a row's cell, or a count. A cell that is a list meets each of its items."""
    if cell is None or is_text(expected, cell, slot):
        return is_text(expected, cell, slot)
    items = lists.items(slot, cell) if slot.type == "list" else [cell]
    for op, values in map(condition, alternatives(expected)):
        held = [any(_is_same(value, item, slot) for item in items) for value in values]
        if op in _BOUNDS or op == "between":
            if _is_within(op, values, cell, slot):
                return True
        elif {"not": not any(held), "all_of": all(held)}.get(op, any(held)):
            return True
    return False


def has_words(expected: str, reply: str) -> bool:
    """Whole words and numbers, in any case: "£12" is neither in "£120" nor in "£12.50"."""
    for words in map(fold, alternatives(expected)):
        before = r"(?<!\w)(?<!\d[.,](?=\d))" if words[:1].isalnum() else ""
        after = r"(?!\w)(?!(?<=\d)[.,]\d)" if words[-1:].isalnum() else ""
        if re.search(before + re.escape(words) + after, fold(reply)):
            return True
    return False


def _is_within(op: str, values: list[str], cell: str, slot: Slot) -> bool:
    ops = ("at_least", "at_most") if op == "between" else (op,)
    size, bounds = magnitude(slot, cell), [magnitude(slot, one) for one in values]
    return len(bounds) == len(ops) and all(
        size is not None and bound is not None and _BOUNDS[one](size, bound)
        for one, bound in zip(ops, bounds, strict=True)
    )


def _is_same(expected: str, got: str, slot: Slot) -> bool:
    """A bare number stands for the same number with a unit, as 2 does for "2 nights"."""
    wanted, own = around_number(expected), around_number(got)
    if wanted and own and slot.type not in ("phone", "time", "date"):
        is_alike = ("", "") in (wanted, own) or list(map(key, wanted)) == list(map(key, own))
        return is_alike and magnitude(slot, expected) == magnitude(slot, got)
    return value_key(slot, expected) == value_key(slot, got)
