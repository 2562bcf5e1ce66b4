"""Numbers, times and days in a logged reply, and the slots that each may be a value of."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from slotwise.core.dialogue import COUNT_SLOT
from slotwise.core.state import operands
from slotwise.core.values import NUMBER_WORDS, around_number, magnitude, parse_number
from slotwise.dialogue.facts import Facts
from slotwise.tables.lexicon import Lexicon

_SPELT = "|".join([*NUMBER_WORDS, "thirty", "forty", "fifty"])
_MONEY = r"(?:pounds?|gbp|dollars?|usd|euros?|eur)\b"
_AFTER_A_TIME_WORD = r"(?:(?<=\bat )|(?<=\bby )|(?<=\bafter )|(?<=\bbefore ))"
_QUANTITY = re.compile(
    r"(?i)(?<![\w./])(?:"
    rf"(?P<price>[$£€] ?\d+(?:[.,]\d+)*|(?:\d+(?:[.,:]\d+)*|{_SPELT}) ?{_MONEY}"
    rf"|(?!{_AFTER_A_TIME_WORD})\d+\.\d\d?\b)"
    r"|(?P<time>\d\d? ?: ?\d\d(?: ?[ap]\.?m\b)?|\d\d? ?(?:[ap]\.?m\b|o'? ?clock)|noon\b"
    rf"|{_AFTER_A_TIME_WORD}(?:\d\d?\.|[0-2]\d)[0-5]\d\b)"
    r"|(?P<date>(?:mon|tues|wednes|thurs|fri|satur|sun)day\b)"
    rf"|(?P<number>\d+(?:,\d{{3}})*(?![\d/])|(?:{_SPELT})\b)"
    r"|(?P<some>(?<!\bhow )(?<!\bthanks )(?:several|many|multiple|numerous|(?:quite )?a few"
    r"|(?:a couple|a number|a lot|lots|plenty|a variety|a dozen|dozens|a ton|tons)(?: of)?)\b))"
)
_NOT_OF_ROWS = re.compile(
    r"(?i)[ -]*(?:more )?"
    r"(?:moment|second|detail|question|min|minute|hour|week|month|year|mile|past)s?\b"
)
_BEFORE_A_COUNT = re.compile(r"(?i)(?:\b(?:is|are|have|found|only|just)|'s) $")
_AFTER_A_PRONOUN = re.compile(r"(?i) ?(?:[.!]|[^.!]*\?|(?:more|of|for|that|in|on|called|\w+ing)\b)")
_LABEL = re.compile(r"(\w+) (?:of|is|:) $")


class Quantity(NamedTuple):
    start: int
    end: int
    slots: list[str]


def quantities(text: str, facts: Facts, lexicon: Lexicon) -> Iterator[Quantity]:
    for found in _QUANTITY.finditer(text):
        if found.lastgroup == "some":
            yield from filter(None, [_bare(found, facts)])
        elif found.lastgroup == "number":
            number = _measured(found, lexicon) or _labelled(found, lexicon) or _bare(found, facts)
            yield from filter(None, [number])
        elif slots := _slots_of_type(found.lastgroup, lexicon):
            yield Quantity(*found.span(), slots)


def _slots_of_type(kind: str | None, lexicon: Lexicon) -> list[str]:
    """Those of the first domain that has any."""
    for one in lexicon.own_first:
        if slots := [name for name, slot in one.domain.slots.items() if slot.type == kind]:
            return slots
    return []


def _measured(found: re.Match[str], lexicon: Lexicon) -> Quantity | None:
    """A number with the unit that a column's cells have, which is part of the value."""
    for name, slot in lexicon.domain.columns.items():
        if slot.type == "number" and lexicon.table:
            cell = next(iter(lexicon.table.spellings(name).shown.values()), "")
            _, unit = around_number(cell) or ("", "")
            pattern = re.compile(rf"(?i)[ -]*{re.escape(unit.removesuffix('s'))}s?\b")
            if unit and (written := pattern.match(found.string, found.end())):
                return Quantity(found.start(), written.end(), [name])
    return None


def _labelled(found: re.Match[str], lexicon: Lexicon) -> Quantity | None:
    """A number beside a word for its slot: "4-star", "a party of 4"."""
    following = found.string[found.end() :].lstrip(" -")
    label = _LABEL.search(found.string, 0, found.start())
    for one in lexicon.own_first:
        for name, pattern in one.slot_patterns.items():
            is_named = pattern.match(following) or (label and pattern.fullmatch(label[1]))
            if is_named and one.domain.slots[name].type in ("number", "duration"):
                return Quantity(*found.span(), [name])
    return None


def _bare(found: re.Match[str], facts: Facts) -> Quantity | None:
    """A booking's detail, as in "a table for 4", or else a count of rows."""
    text, (start, end) = found.string, found.span()
    if text[end : end + 1].isalpha() or _NOT_OF_ROWS.match(text, end):
        return None
    if facts.lexicon and text.endswith("for ", 0, start):
        for name, slot in facts.lexicon.domain.booking_slots.items():
            stated = [magnitude(slot, one) for one in operands(facts.state.get(name, ""))]
            if slot.type == "number" and parse_number(found[0]) in stated:
                return Quantity(start, end, [name])
    is_pronoun = found[0].lower() == "one" and (
        not _BEFORE_A_COUNT.search(text, 0, start) or _AFTER_A_PRONOUN.match(text, end)
    )
    return None if is_pronoun else Quantity(start, end, [COUNT_SLOT])
