"""Every known value of every domain, under each way that people write it."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from slotwise.core.schema import Slot
from slotwise.core.text import key, phrases, words
from slotwise.english.words import COMMON_WORDS, plural
from slotwise.tables.lexicon import Lexicon

_ABBREVIATIONS = {"saint": "st", "street": "st", "road": "rd", "avenue": "ave"}
_MOST_WORDS_IN_A_LINE = 6
_PROJECTS_REMEMBERED = 4


class Entry(NamedTuple):
    domain: str
    slot: str
    value: str
    ending: str = ""
    """What a plural adds, which stays outside the placeholder."""
    is_name: bool = False


class Gazetteer:
    def __init__(self, lexicons: tuple[Lexicon, ...]) -> None:
        self._entries: dict[str, list[Entry]] = {}
        for lexicon in lexicons:
            for written, entry in _spellings(lexicon):
                self._entries.setdefault(_key(written), []).append(entry)
        self._longest = max(map(len, self._entries), default=0)

    def phrases(self, text: str) -> Iterator[tuple[int, int, list[Entry]]]:
        """Where each run of words that spells a value lies, and what it may be a value of."""
        found = [word._replace(key=_ABBREVIATIONS.get(word.key, word.key)) for word in words(text)]
        for first in range(len(found)):
            for joined, last in phrases(found, first, self._longest):
                run = found[first : last + 1]
                if joined in self._entries and any(one.key not in COMMON_WORDS for one in run):
                    yield run[0].start, run[-1].end, self._entries[joined]


def gazetteer_for(lexicon: Lexicon) -> Gazetteer:
    return _gazetteer(tuple(lexicon.siblings.values()))


_gazetteer = lru_cache(_PROJECTS_REMEMBERED)(Gazetteer)


def _key(text: str) -> str:
    return "".join(_ABBREVIATIONS.get(word.key, word.key) for word in words(text))


def _spellings(lexicon: Lexicon) -> Iterator[tuple[str, Entry]]:
    nouns = {key(one) for one in lexicon.wordings}
    for name, slot in lexicon.domain.columns.items():
        for value in lexicon.values(name) if slot.type != "yesno" else ():
            if slot.is_ordered and not value.isalpha():  # as "free" is, among prices
                continue
            entry = Entry(lexicon.name, name, value, is_name=name == lexicon.domain.name_slot)
            if slot.type == "text" and not entry.is_name and value.isalpha():
                continue  # one word, as in the opening hours "always", is more often just a word
            for written in _with_synonyms(slot, value):
                yield written, entry
                if slot.type == "category" and (several := plural(written)).startswith(written):
                    yield several, entry._replace(ending=several[len(written) :])
            if entry.is_name:
                yield from ((short, entry) for short in _short_names(value, nouns, lexicon))
            elif slot.type == "text":
                yield from ((part, entry) for part in _parts(value))


def _with_synonyms(slot: Slot, value: str) -> list[str]:
    groups = ([of, *others] for of, others in slot.synonyms.items() if key(of) == key(value))
    return [value, *chain.from_iterable(groups)]


def _short_names(name: str, nouns: Collection[str], lexicon: Lexicon) -> Iterator[str]:
    """Without "the", and with last words that tell its kind left out or put another way."""
    yield (bare := re.sub(r"(?i)^the ", "", name))
    for word in words(bare)[1:]:
        stem, ending = bare[: word.start], bare[word.start :]
        if key(ending) in nouns:
            yield stem
        for slot_name, slot in lexicon.domain.searchable.items():
            if slot.type == "category" and (kind := lexicon.known(slot_name, ending)):
                yield from (stem + other for other in ("", *_with_synonyms(slot, kind)))


def _parts(value: str) -> Iterator[str]:
    """The lines of an address, which people give alone, and with or without the number."""
    for line in value.split(","):
        if 1 < len(line.split()) <= _MOST_WORDS_IN_A_LINE:
            yield line
            if len((street := re.sub(r"^[\d\W]+[a-z]?\b", "", line)).split()) > 1:
                yield street
