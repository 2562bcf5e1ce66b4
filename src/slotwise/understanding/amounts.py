"""Numbers, prices and times in an utterance: the bound that each sets, and on which slot."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from slotwise.core.schema import Slot
from slotwise.core.state import Comparison, Operator, Value
from slotwise.core.text import words
from slotwise.core.values import NUMBER_WORDS, magnitude
from slotwise.english.words import COMMON_WORDS
from slotwise.tables.lexicon import Lexicon

_CLOCK = r"\d{1,2}(?:[:.]\d\d)? ?(?:[ap]\.?m\b|o'?clock)|\d{1,2}:\d\d|noon|midday|midnight"
_NUMBER = rf"(?:\d{{1,3}}(?:,\d{{3}})+|\d+)(?:\.\d+)?k?|(?:{'|'.join(NUMBER_WORDS)})\b"
_ONE = rf"[$£€¥₹]? ?\b(?:{_CLOCK}|{_NUMBER})"
_AMOUNT = re.compile(
    rf"(?i)(?<![\d.:/-])(?P<opening>between |from )?(?P<first>{_ONE})"
    rf"(?:(?P<link> and | to | or | ?[-–] ?)(?P<second>{_ONE}))?(?![\d/]|[.:-]\d|st\b|[nr]d\b|th\b)"
)
_MONEY = re.compile(r"(?i)[$£€¥₹]|\b(?:pounds?|dollars?|euros?|quid|bucks|gbp|usd|eur)\b")
_COSTING = re.compile(r"(?i)\b(?:budget|spend|pay|costs?|costing|cheaper|afford)\b")
_LESS = r"under|below|before|(?:less|fewer|lower|cheaper|smaller|earlier|shorter|lighter) than"
_MORE = r"over|above|after|(?:more|higher|greater|bigger|larger|later|longer|heavier) than"
_NOT = r"\b(?:no|not|nothing|\w+n['’]t)(?: \w+){0,3}"
_GAP = r"(?: (?:of|is|about|around))* ?$"
_BEFORE: tuple[tuple[str, Operator], ...] = (
    (rf"{_NOT} (?:{_MORE}){_GAP}", "at_most"),
    (rf"{_NOT} (?:{_LESS}){_GAP}", "at_least"),
    (rf"\b(?:{_LESS}|at most|up to|max|maximum|within|by|until|budget){_GAP}", "at_most"),
    (rf"\b(?:{_MORE}|at least|min|minimum){_GAP}", "at_least"),
    (r"\b(?:not|except)(?: at)? ?$", "not"),
)
_AFTER: tuple[tuple[str, Operator], ...] = (
    (r"or (?:less|fewer|under|below|earlier|cheaper)|at most|max|tops|at the latest", "at_most"),
    (r"(?:or|and) (?:more|over|above|later|up|better)|at least|minimum|onwards", "at_least"),
)


@dataclass(frozen=True)
class Amount:
    start: int
    end: int
    op: Operator | None
    operands: tuple[str, ...]
    before: str
    after: str
    """`before` and `after` are the rest of its clause, as far as the next amount."""
    is_money: bool
    is_time: bool

    def value(self, slot: Slot) -> Value:
        if self.op is None or self.op == slot.comparison:
            return self.operands[0]
        return Comparison(op=self.op, value=self.operands)


def find_amounts(text: str) -> Iterator[Amount]:
    found = list(_amount_matches(text))
    for at, one in enumerate(found):
        left = found[at - 1].end() if at else 0
        right = found[at + 1].start() if at + 1 < len(found) else len(text)
        before = re.split(r"[,.;!?]", text[left : one.start()])[-1]
        after = re.split(r"[,.;!?]", text[one.end() : right])[0]
        said = [part.strip("$£€¥₹ ") for part in (one["first"], one["second"]) if part]
        if len(said) == 2:
            op: Operator | None = "any_of" if one["link"].lower() == " or " else "between"
            # In "from 2 to 4pm" the first hour is in the afternoon too.
            half = re.fullmatch(r"(?i)(\d+)\S* ?([ap]m)", said[1])
            if half and said[0].isdecimal() and int(said[0]) % 12 <= int(half[1]) % 12:
                said[0] += half[2]
        else:
            op = _bound(before, after)
        is_money = bool(_MONEY.search(one[0]) or _MONEY.match(after.lstrip()))
        is_time = any(re.fullmatch(_CLOCK, part, re.IGNORECASE) for part in said)
        yield Amount(*one.span(), op, tuple(said), before, after, is_money, is_time)


def slot_for(amount: Amount, lexicon: Lexicon, asked: Collection[str]) -> str | None:
    """The one slot that the words around `amount` point to. A number alone is no constraint."""
    slots = {
        name: slot
        for name, slot in lexicon.domain.tracked.items()
        if slot.type in _types(amount)
        and all(magnitude(slot, text) is not None for text in amount.operands)
    }
    unit = next((word.key for word in words(amount.after)), "")
    following = re.sub(r"(?i)^[ -]*(?:(?:or \w+|at most|at least) )?", "", amount.after)
    if named := [name for name in slots if _is_unit(following, unit, lexicon, name)]:
        return named[0]
    if amount.operands == ("one",) and amount.op is None and (amount.before or amount.after):
        return None  # "the cheap one"
    is_marked = amount.is_money or amount.is_time
    if unit and unit not in COMMON_WORDS | {"max", "tops", "minimum"} and not is_marked:
        # It counts something else: "under 5 miles". "A 500 bike" is left to the model.
        return None
    near = " ".join(amount.before.split()[-5:])
    choices = [
        [name for name in reversed(lexicon.slots_named(near)) if name in slots][:1],
        [name for name in slots if name in asked],
        [name for name in slots if slots[name].type == "price" and _COSTING.search(amount.before)],
        list(slots) if is_marked else [],
        [name for name in slots if amount.op and is_on_scale(amount.operands, lexicon, name)],
        [name for name in slots if amount.op and slots[name].type == "price"],
    ]
    return next((names[0] for names in choices if len(names) == 1), None)


def _amount_matches(text: str) -> Iterator[re.Match[str]]:
    at = 0
    while found := _AMOUNT.search(text, at):
        if (found["link"] or "").lower() == " and " and not found["opening"]:
            # "under 500 and 3 doors" is two amounts.
            found = _AMOUNT.match(text, found.start(), found.start("link")) or found
        at = found.end()
        if not text[: found.start("first")][-1:].isalpha() or found["first"][0] == " ":
            yield found


def _bound(before: str, after: str) -> Operator | None:
    for pattern, op in _BEFORE:
        if re.search(pattern, before, re.IGNORECASE):
            return op
    for pattern, op in _AFTER:
        if re.match(rf"(?i)(?: ?\S+)? (?:{pattern})\b", after):
            return op
    return "at_least" if after.startswith("+") else None


def _types(amount: Amount) -> tuple[str, ...]:
    if amount.is_money:
        return ("price",)
    return ("time",) if amount.is_time else ("number", "price", "time")


def _is_unit(following: str, unit: str, lexicon: Lexicon, slot: str) -> bool:
    """Whether the number is followed by the slot's name, or by the unit that its cells have."""
    pattern = lexicon.slot_patterns[slot]
    if pattern.match(following) or (unit and pattern.match(unit + "s")):
        return True
    cells = lexicon.extremes(slot)[:1] if lexicon.domain.slots[slot].type == "number" else []
    named = [word.key for word in words(lexicon.domain.slot_label(slot))[1:]]
    units = [*named, *re.findall(r"[^\W\d]+", " ".join(cells).lower())]
    return unit not in COMMON_WORDS and unit in units


def is_on_scale(amounts: Collection[str], lexicon: Lexicon, name: str) -> bool:
    """Whether the amounts lie within a factor of two of the slot's known values."""
    slot = lexicon.domain.slots[name]
    sizes = [size for text in lexicon.extremes(name) if (size := magnitude(slot, text)) is not None]
    wanted = [magnitude(slot, text) or 0 for text in amounts]
    return bool(sizes) and all(min(sizes) / 2 <= size <= max(sizes) * 2 for size in wanted)
