"""The distinct values of one column, found by key, by their first words or despite a typo."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import accumulate, islice
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.core.schema import Slot
from slotwise.core.text import key, words
from slotwise.core.values import value_key

_MOST_KEYS_COMPARED = 20_000


class Spellings:
    def __init__(self, slot: Slot, shown: Mapping[Any, str]) -> None:
        self.shown = shown
        """Each cell as the database holds it → its text."""
        self._cells: dict[str, list[Any]] = {}
        for cell, text in shown.items():
            self._cells.setdefault(value_key(slot, text), []).append(cell)
        self.longest_key = max(map(len, self._cells), default=0)

    def __len__(self) -> int:
        return len(self._cells)

    def texts(self) -> list[str]:
        """One spelling of each value."""
        return [self.shown[cells[0]] for cells in self._cells.values()]

    def cells(self, wanted_key: str) -> list[Any]:
        return self._cells.get(wanted_key, [])

    def text(self, wanted_key: str) -> str | None:
        cells = self._cells.get(wanted_key)
        return self.shown[cells[0]] if cells else None

    def has_start(self, prefix: str) -> bool:
        return any(self._keys_starting(prefix))

    def cells_starting(self, text: str, limit: int) -> list[Any]:
        """Cells whose first words are `text`: "pizza hut" finds "Pizza Hut Fen Ditton"."""
        prefix = key(text)
        return [
            cell
            for found in islice(self._keys_starting(prefix), limit)
            for cell in self._cells[found]
            if prefix in accumulate(word.key for word in words(self.shown[cell]))
        ]

    def nearest(self, wanted_key: str) -> str | None:
        """The one value that `wanted_key` is a slip of the keyboard away from, if there is one.

        The limits are tight because an unknown value must stay unknown: "austrian" is not a
        misspelling of "australian", nor "model 7" of "model 8".
        """
        slips = 0 if len(wanted_key) < 5 else 1 if len(wanted_key) < 12 else 2
        candidates = list(islice(self._keys_starting(wanted_key[:1]), _MOST_KEYS_COMPARED))
        near = [
            found
            for found, _, _ in process.extract(
                wanted_key, candidates, scorer=OSA.distance, score_cutoff=slips
            )
            if _digits(found) == _digits(wanted_key)
        ]
        return self.text(near[0]) if len(near) == 1 else None

    @cached_property
    def _sorted_keys(self) -> list[str]:
        return sorted(self._cells)

    def _keys_starting(self, prefix: str) -> Iterator[str]:
        keys = self._sorted_keys
        for index in range(bisect_left(keys, prefix), len(keys)):
            if not keys[index].startswith(prefix):
                return
            yield keys[index]


def _digits(text: str) -> list[str]:
    return [character for character in text if character.isdigit()]
