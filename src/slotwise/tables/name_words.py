"""Which names hold each word, so that "guitar" finds every guitar."""

import re
from array import array
from collections.abc import Iterable
from functools import cached_property, lru_cache, reduce

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.core.text import fold
from slotwise.english.words import singular
from slotwise.tables.index import Positions

_WORD = re.compile(r"[^\W_]+(?:(?<=[^\W\d])[+#]+)?")
FILLERS = frozenset(("the", "a", "an", "and", "of", "s"))
_DOUBLED = re.compile(r"(.)(?=\1)")
_SHORTEST_MISSPELT = 5
_NOWHERE: Positions = np.empty(0, np.int32)


@lru_cache(maxsize=65_536)
def root(word: str) -> str:
    """What the singular and the plural of a folded word share."""
    return singular(word) if len(word) > 3 else word


def roots(text: str) -> list[str]:
    return [root(word) for word in _WORD.findall(fold(text)) if word not in FILLERS]


def is_slip(written: str, meant: str) -> bool:
    """A short word with one wrong letter is more often another word: "horse" is no "house"."""
    if len(written) > 6 or len(written) < len(meant):
        return True
    return sorted(written) == sorted(meant) or _DOUBLED.sub("", written) == _DOUBLED.sub("", meant)


class NameWords:
    def __init__(self, names: Iterable[str]) -> None:
        self._numbers: dict[str, int] = {}
        words, owners = array("i"), array("i")
        for position, name in enumerate(names):
            for word in set(roots(name)):
                words.append(self._numbers.setdefault(word, len(self._numbers)))
                owners.append(position)
        self._owners: Positions = np.array(owners, np.int32)[np.argsort(words, kind="stable")]
        self._starts = np.concatenate([[0], np.cumsum(np.bincount(np.array(words, np.intp)))])

    def __contains__(self, word: str) -> bool:
        return word in self._numbers

    def nearest(self, word: str) -> str | None:
        """The one word that `word` is a slip of the keyboard away from."""
        if len(word) < _SHORTEST_MISSPELT or not word.isalpha():
            return None
        candidates = self._by_initial.get(word[0], ())
        near = process.extract(root(word), candidates, scorer=OSA.distance, score_cutoff=1, limit=2)
        return near[0][0] if len(near) == 1 and is_slip(word, near[0][0]) else None

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in self._numbers:
            found.setdefault(word[0], []).append(word)
        return found

    def having(self, words: Iterable[str]) -> Positions:
        """The positions of the names that hold all of `words`, which are roots."""
        rarest_first = sorted(map(self._owning, words), key=len)
        return reduce(_common, rarest_first) if rarest_first else _NOWHERE

    def _owning(self, word: str) -> Positions:
        if (number := self._numbers.get(word)) is None:
            return _NOWHERE
        return self._owners[self._starts[number] : self._starts[number + 1]]


def _common(few: Positions, many: Positions) -> Positions:
    return few[many.take(np.searchsorted(many, few), mode="clip") == few] if len(few) else few
