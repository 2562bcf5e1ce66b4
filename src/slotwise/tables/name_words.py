"""Which names hold each word, so that "guitar" finds every guitar."""

import re
from array import array
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce

import numpy as np

from slotwise.core.text import fold
from slotwise.tables.index import Positions
from slotwise.tables.naming import singular

_WORD = re.compile(r"[^\W_]+(?:(?<=[^\W\d])[+#]+)?")
_UNTELLING = frozenset(("the", "a", "an", "and", "of", "s"))
_NOWHERE: Positions = np.empty(0, np.int32)


@lru_cache(maxsize=65_536)
def root(word: str) -> str:
    """What the singular and the plural of a folded word share."""
    return singular(word) if len(word) > 3 and word.endswith("s") else word


def roots(text: str) -> list[str]:
    return [root(word) for word in _WORD.findall(fold(text)) if word not in _UNTELLING]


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

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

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
