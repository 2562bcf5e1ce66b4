"""Headings and values that a message has in other words than the table's."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.core.roles import price_slot
from slotwise.core.text import Word, words
from slotwise.english.thesaurus import is_filler, other_names, other_values, plain_key
from slotwise.english.words import COMMON_WORDS, derived_from, singular
from slotwise.meaning.encoder import is_a_word
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.name_words import root
from slotwise.tables.ordinary_words import ORDINARY_WORDS

_MOST_WORDS = 5
_MOST_VALUES = 500
_SHORTEST_CLIPPING, _SHORTEST_STEM = 3, 5

Meant = TypeVar("Meant")


class Called(NamedTuple):
    slot: str
    start: int
    end: int
    is_opposite: bool


class Valued(NamedTuple):
    slot: str
    value: str
    start: int
    end: int


class _Index(NamedTuple):
    headings: dict[str, tuple[str, bool]]
    """A name's key → its slot, and whether it means the opposite."""
    synonyms: dict[str, list[tuple[str, str]]]
    """A name's key → each slot and value that it stands for."""
    values: dict[str, list[tuple[str, str, list[str]]]]
    """A first letter → the slot, the spelling and the words of each value that opens with it."""
    spelt: dict[str, tuple[str, str]]
    """A heading or a value of one word → its slot, and its spelling if it is a value."""


_indexes: WeakKeyDictionary[Lexicon, _Index] = WeakKeyDictionary()


def headings_called(text: str, lexicon: Lexicon) -> Iterator[Called]:
    found = words(text)
    for first, last, (slot, is_opposite) in _runs(found, _index(lexicon).headings):
        following = (word.key for word in found[last + 1 : last + 2])
        last += any(is_filler(one) and one not in COMMON_WORDS for one in following)
        yield Called(slot, found[first].start, found[last].end, is_opposite)


def values_called(text: str, lexicon: Lexicon) -> Iterator[Valued]:
    """Synonyms, and initials or clipped words that fit one value alone: "NY", "San Fran"."""
    index, found = _index(lexicon), words(text)
    for first, last, meant in _runs(found, index.synonyms):
        yield from (Valued(*one, found[first].start, found[last].end) for one in meant)
    for first, word in enumerate(found):
        fitting = [
            Valued(slot, value, word.start, found[first + count - 1].end)
            for slot, value, parts in index.values.get(word.key[0], ())
            if (count := _words_that_stand_for(parts, found[first : first + len(parts)], text))
        ]
        if len({one.value for one in fitting}) == 1:
            yield from fitting


def slips(text: str, lexicon: Lexicon) -> Iterator[Valued]:
    """Words that are no English, and one keystroke from one heading or value: "sawna", "lak".

    The value is empty for a heading.
    """
    spelt = _index(lexicon).spelt
    known = list(spelt)
    for word in words(text):
        if len(word.key) < _SHORTEST_CLIPPING or not word.key.isalpha() or word.key in spelt:
            continue
        near = process.extract(word.key, known, scorer=OSA.distance, score_cutoff=1)
        meant = {spelt[one] for one, _, _ in near if one[0] == word.key[0]}
        if len(meant) == 1 and not is_a_word(singular(word.key)):
            yield Valued(*meant.pop(), word.start, word.end)


def _runs(found: Sequence[Word], known: Mapping[str, Meant]) -> Iterator[tuple[int, int, Meant]]:
    """The first and last word of each run that is `known`: leftmost first, then longest."""
    keys, position = [singular(word.key) for word in found], 0
    for first in range(len(keys)):
        for end in range(min(first + _MOST_WORDS, len(keys)), first, -1):
            if first >= position and (meant := known.get("".join(keys[first:end]))):
                position = end
                yield first, end - 1, meant


def _words_that_stand_for(parts: list[str], run: Sequence[Word], text: str) -> int:
    said, initials = run[0].key, "".join(part[0] for part in parts)
    is_capitals = text[run[0].start : run[0].end].isupper() and not text.isupper()
    if len(parts) > 1 and said == initials and said.isalpha():
        return int(is_capitals or not (said in COMMON_WORDS or said in ORDINARY_WORDS))
    if len(parts) == 1:
        is_code = is_capitals and len(said) == _SHORTEST_CLIPPING and parts[0].startswith(said)
        return int(is_code or _is_a_form_of(said, parts[0]))
    is_clipped = len(run) == len(parts) and all(
        part == word.key or (len(word.key) >= _SHORTEST_CLIPPING and part.startswith(word.key))
        for part, word in zip(parts, run, strict=True)
    )
    return len(run) if is_clipped and run[-1].key not in COMMON_WORDS else 0


def _is_a_form_of(said: str, value: str) -> bool:
    """As "physio" and "physiotherapist" are of "physiotherapy", but not "light" of "lighting"."""
    if len(said) < _SHORTEST_STEM or root(said) in ORDINARY_WORDS:
        return False
    is_clipped = value.startswith(said) and len(value) - len(said) > len("ing")
    return is_clipped or value in derived_from(said)


def _index(lexicon: Lexicon) -> _Index:
    if lexicon not in _indexes:
        synonyms, values = defaultdict(list), defaultdict(list)
        spelt: dict[str, tuple[str, str]] = {}
        for slot, kind in lexicon.domain.searchable.items():
            known = lexicon.values(slot) if kind.type == "category" else []
            known = known if len(known) <= _MOST_VALUES else []
            for name, value in other_values(known).items():
                synonyms[name].append((slot, value))
            for value in known:
                if parts := [word.key for word in words(value)]:
                    values[parts[0][0]].append((slot, value, parts))
            names = {lexicon.domain.slot_label(slot): "", **{one: one for one in known}}
            spelt |= {
                x.lower(): (slot, names[x]) for x in names if x.isalpha() and x[_SHORTEST_CLIPPING:]
            }
        _indexes[lexicon] = _Index(_headings(lexicon), synonyms, values, spelt)
    return _indexes[lexicon]


def _headings(lexicon: Lexicon) -> dict[str, tuple[str, bool]]:
    """A name that fits several slots is for the one whose own it is, or else for none."""
    domain, claims = lexicon.domain, defaultdict[str, dict[str, bool]](dict)
    for slot in domain.columns.keys() - {domain.name_slot}:
        roles = ["price"] if slot == price_slot(domain) else []
        for heading in (*domain.slot_wordings(slot), *roles):
            for name, is_opposite in other_names(heading).items():
                claims[name][slot] = is_opposite
            # Where rows are booked, "free" is about the calendar.
            if heading.startswith("free ") and not domain.booking_slots:
                claims["free"][slot] = False
    for slot in domain.visible:
        for name in map(plain_key, domain.slot_wordings(slot)):
            claims[name] = {slot: False} if slot in claims[name] else {}
    return {name: next(iter(some.items())) for name, some in claims.items() if len(some) == 1}
