"""Headings and values that a message has in other words than the table's."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from slotwise.core.text import Word, words
from slotwise.english.headings import is_filler, other_names, plain_key
from slotwise.english.words import COMMON_WORDS, singular
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.ordinary_words import ORDINARY_WORDS

_MOST_WORDS = 5
_MOST_VALUES = 500
_SHORTEST_CLIPPING = 3


class Called(NamedTuple):
    slot: str
    start: int
    end: int
    is_opposite: bool


class Shortened(NamedTuple):
    slot: str
    value: str
    start: int
    end: int


class _Index(NamedTuple):
    headings: dict[str, tuple[str, bool]]
    """A name's key → its slot, and whether it means the opposite."""
    values: dict[str, list[tuple[str, str, list[str]]]]
    """A first letter → the slot, the spelling and the words of each value that opens with it."""


_indexes: WeakKeyDictionary[Lexicon, _Index] = WeakKeyDictionary()


def headings_called(text: str, lexicon: Lexicon) -> Iterator[Called]:
    """Leftmost first, then longest."""
    headings, found, position = _index(lexicon).headings, words(text), 0
    keys = [singular(word.key) for word in found]
    for first, word in enumerate(found):
        for end in range(min(first + _MOST_WORDS, len(found)), first, -1):
            if word.start >= position and (meant := headings.get("".join(keys[first:end]))):
                following = keys[end : end + 1]
                end += any(is_filler(one) and one not in COMMON_WORDS for one in following)
                position = found[end - 1].end
                yield Called(meant[0], word.start, position, meant[1])


def values_shortened(text: str, lexicon: Lexicon) -> Iterator[Shortened]:
    """Initials and clipped words that fit one value alone: "NY", "San Fran"."""
    values, found = _index(lexicon).values, words(text)
    for first, word in enumerate(found):
        fitting = [
            Shortened(slot, value, word.start, found[first + count - 1].end)
            for slot, value, parts in values.get(word.key[0], ())
            if (count := _words_that_stand_for(parts, found[first : first + len(parts)], text))
        ]
        if len({one.value for one in fitting}) == 1:
            yield from fitting


def _words_that_stand_for(parts: list[str], run: Sequence[Word], text: str) -> int:
    said, initials = run[0].key, "".join(part[0] for part in parts)
    is_capitals = text[run[0].start : run[0].end].isupper() and not text.isupper()
    if len(parts) > 1 and said == initials and said.isalpha():
        return int(is_capitals or not (said in COMMON_WORDS or said in ORDINARY_WORDS))
    if len(parts) == 1:
        return int(is_capitals and len(said) == _SHORTEST_CLIPPING and parts[0].startswith(said))
    is_clipped = len(run) == len(parts) and all(
        part == word.key or (len(word.key) >= _SHORTEST_CLIPPING and part.startswith(word.key))
        for part, word in zip(parts, run, strict=True)
    )
    return len(run) if is_clipped and run[-1].key not in COMMON_WORDS else 0


def _index(lexicon: Lexicon) -> _Index:
    if lexicon not in _indexes:
        values = defaultdict(list)
        for slot, kind in lexicon.domain.searchable.items():
            known = lexicon.values(slot) if kind.type == "category" else []
            for value in known if len(known) <= _MOST_VALUES else ():
                if parts := [word.key for word in words(value)]:
                    values[parts[0][0]].append((slot, value, parts))
        _indexes[lexicon] = _Index(_headings(lexicon), values)
    return _indexes[lexicon]


def _headings(lexicon: Lexicon) -> dict[str, tuple[str, bool]]:
    """A name that fits several slots is for the one whose own it is, or else for none."""
    domain, claims = lexicon.domain, defaultdict(dict)
    for slot in domain.columns.keys() - {domain.name_slot}:
        for heading in domain.slot_wordings(slot):
            for name, is_opposite in other_names(heading).items():
                claims[name][slot] = is_opposite
            # Where rows are booked, "free" is about the calendar.
            if heading.startswith("free ") and not domain.booking_slots:
                claims["free"][slot] = False
    for slot in domain.visible:
        for name in map(plain_key, domain.slot_wordings(slot)):
            claims[name] = {slot: False} if slot in claims[name] else {}
    return {name: next(iter(some.items())) for name, some in claims.items() if len(some) == 1}
