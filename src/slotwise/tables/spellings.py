"""The distinct values of one column, found by key, by their first words or despite a typo."""

import sys
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from slotwise.core.schema import Slot
from slotwise.core.text import fold, key, words
from slotwise.core.values import value_key
from slotwise.english.words import plural, singular
from slotwise.tables.name_words import NameWords, roots

_MOST_OPENINGS_COMPARED = 50
_MOST_KEYS_COMPARED = 20_000
_MOST_OPENINGS = 1000
_DENIALS = frozenset(("no", "non", "not", "without", "un", "anti", "ex", "semi"))
_LACKS = frozenset(("free", "less", "not", "alternative", "substitute"))
_LEAST_LIKENESS = 70


@lru_cache(maxsize=65_536)
def other_numbers(word: str) -> tuple[str, ...]:
    """The singular of a plural key, or the plural of a singular one."""
    if len(word) < 3 or not word[-1].isalpha():
        return ()
    if (one := singular(word)) == word:
        return (plural(word),)
    return tuple(dict.fromkeys((one, word.removesuffix("s"))))


class Spellings:
    def __init__(self, slot: Slot, shown: Mapping[Any, str]) -> None:
        self.shown = shown
        """Each cell as the database holds it → its text."""
        # No list for each key, nor of all keys: the garbage collector would walk them mid-turn.
        self._first: dict[str, Any] = {}
        self._others: dict[str, list[Any]] = {}
        for cell, text in shown.items():
            if (found := value_key(slot, text)) in self._first:
                self._others.setdefault(found, []).append(cell)
            else:
                self._first[found] = cell
        self._sorted_keys = np.array(sorted(self._first), object)
        self.longest_key = max(map(len, self._first), default=0)
        # One turn asks for the same partial name in each of its queries.
        self._starting = lru_cache(maxsize=64)(self._find_starting)

    def __len__(self) -> int:
        return len(self._first)

    def __iter__(self) -> Iterator[str]:
        """The key of each value."""
        return iter(self._first)

    def texts(self) -> list[str]:
        """One spelling of each value."""
        return [self.shown[cell] for cell in self._first.values()]

    def cells(self, wanted_key: str) -> list[Any]:
        if wanted_key not in self._first:
            return []
        return [self._first[wanted_key], *self._others.get(wanted_key, ())]

    def text(self, wanted_key: str) -> str | None:
        return self.shown[self._first[wanted_key]] if wanted_key in self._first else None

    def has_start(self, prefix: str) -> bool:
        keys = self._sorted_keys
        at = bisect_left(keys, prefix)
        return at < len(keys) and bool(keys[at].startswith(prefix))

    def may_start(self, prefix: str) -> bool:
        """False only if no value that `nearest` could find opens with `prefix`."""
        start, end = self._span(prefix[:1])
        if end - start > _MOST_OPENINGS_COMPARED:
            return True
        # A slip may lengthen the opening or shorten it, which then counts twice.
        openings = [one[: len(prefix)] for one in self._sorted_keys[start:end].tolist()]
        found = process.extractOne(prefix, openings, scorer=OSA.distance, score_cutoff=4)
        return found is not None

    def cells_starting(self, text: str, limit: int) -> list[Any]:
        """Cells whose first words are `text`: "pizza hut" finds "Pizza Hut Fen Ditton"."""
        return list(self._starting(key(text), limit))

    @cached_property
    def words(self) -> NameWords:
        """Its positions are those of `shown`."""
        return NameWords(self.shown.values())

    @cached_property
    def _cells(self) -> NDArray[Any]:
        is_coded = all(type(cell) is int for cell in islice(self.shown, 1))
        return np.fromiter(self.shown, np.int64 if is_coded else object, len(self.shown))

    def text_at(self, position: int) -> str:
        return self.shown[self._cells[position : position + 1].tolist()[0]]

    def cells_with(self, text: str) -> Sequence[Any] | NDArray[Any]:
        """Cells that hold every word of `text`, or else open with it however it is spaced."""
        found = self._cells[self.words.having(roots(text))]
        return found if len(found) else self.cells_starting(text, _MOST_OPENINGS)

    def cells_of_kind(self, text: str) -> list[Any]:
        """Cells with `text` in them: "coffee" finds "Hot coffee", but "dairy" not "Dairy free"."""
        wanted = roots(text)
        found = self._cells[self.words.having(wanted)[:_MOST_OPENINGS]].tolist()
        return [cell for cell in found if _affirms(roots(self.shown[cell]), wanted)]

    def nearest(self, wanted_key: str) -> str | None:
        """The one value that `wanted_key` is a slip of the keyboard away from, if there is one.

        The limits are tight because an unknown value must stay unknown: "austrian" is not a
        misspelling of "australian", nor "model 7" of "model 8".
        """
        slips = 0 if len(wanted_key) < 5 else 1 if len(wanted_key) < 12 else 2
        if not slips:
            return self.text(wanted_key)
        candidates = self._sorted_keys[slice(*self._neighbourhood(wanted_key, 1))].tolist()
        near = [
            found
            for found, _, _ in process.extract(
                wanted_key, candidates, scorer=OSA.distance, score_cutoff=slips, limit=None
            )
            if _digits(found) == _digits(wanted_key)
        ]
        return self.text(near[0]) if len(near) == 1 else None

    def most_like(self, text: str, count: int) -> list[str]:
        """Values that share a word with `text` or are spelt much like it, the likest first."""
        sharing = [self.words.having([word])[:_MOST_OPENINGS] for word in roots(text)]
        texts = [self.shown[cell] for some in sharing for cell in self._cells[some].tolist()]
        start, end = self._neighbourhood(key(text), 0)
        sharers = list(dict.fromkeys(texts))
        texts += [self.text(found) or "" for found in self._sorted_keys[start:end]]
        found = process.extract(
            text, list(dict.fromkeys(texts)), scorer=fuzz.WRatio, processor=fold,
            limit=count, score_cutoff=_LEAST_LIKENESS,
        )  # fmt: skip
        return [name for name, _, _ in found] or (sharers if len(sharers) <= count else [])

    def _neighbourhood(self, wanted_key: str, least_right: int) -> tuple[int, int]:
        """The keys to compare. In a long column, more of the first letters have to be right."""
        start = end = 0
        for length in range(least_right, len(wanted_key) + 1):
            start, end = self._span(wanted_key[:length])
            if end - start <= _MOST_KEYS_COMPARED:
                break
        return start, min(end, start + _MOST_KEYS_COMPARED)

    def _find_starting(self, prefix: str, limit: int) -> list[Any]:
        start, end = self._span(prefix)
        return [
            cell
            for found in self._sorted_keys[start : min(end, start + limit)]
            for cell in self.cells(found)
            if _opens_with(self.shown[cell], prefix)
        ]

    def _span(self, prefix: str) -> tuple[int, int]:
        """Where the keys that start with `prefix` lie among the sorted keys."""
        keys = self._sorted_keys
        return bisect_left(keys, prefix), bisect_left(keys, prefix + chr(sys.maxunicode))


def _affirms(own: list[str], wanted: list[str]) -> bool:
    starts = (at for at in range(len(own)) if own[at : at + len(wanted)] == wanted)
    return any(
        _DENIALS.isdisjoint(own[:at]) and _LACKS.isdisjoint(own[at + len(wanted) :])
        for at in starts
    )


def _opens_with(text: str, prefix: str) -> bool:
    """Whether `prefix` is the key of some first words. Splitting at spaces is the quick way."""
    if prefix in accumulate(map(key, text.split())):
        return True
    return prefix in accumulate(word.key for word in words(text))


def _digits(text: str) -> list[str]:
    return [character for character in text if character.isdigit()]
