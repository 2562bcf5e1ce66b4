"""Arrays that pick an embedded table's rows in a time that does not depend on the query.

SQLite uses one index a query, so several common values that never occur together cost it a walk
through much of the table. Comparing whole arrays is quicker than that walk.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

_ROWS_A_STEP = 65_536
_MOST_VALUES_COMPARED = 16

Mask = NDArray[np.bool_]


class Filter(NamedTuple):
    slot: str
    op: str
    values: list[Any]
    """Magnitudes for an ordered slot; otherwise cells, as the database holds them."""


class Codes(NamedTuple):
    of_text: dict[str, int]
    of_row: NDArray[Any]


class Index:
    """Row ids count from 1, in the table's order."""

    def __init__(self, length: int) -> None:
        self.length = length
        self.codes: dict[str, Codes] = {}
        self._sizes: dict[str, NDArray[np.float64]] = {}
        self._rankings: dict[tuple[str, str] | None, NDArray[np.int32]] = {
            None: np.arange(length, dtype=np.int32)
        }

    def add_texts(self, slot: str, texts: Sequence[str]) -> None:
        of_text = {text: code for code, text in enumerate(dict.fromkeys(texts))}
        of_row = np.array([of_text[text] for text in texts], np.min_scalar_type(len(of_text)))
        self.codes[slot] = Codes(of_text, of_row)

    def add_sizes(self, slot: str, sizes: Sequence[float]) -> None:
        """An empty cell is NaN, which no bound matches and no ranking holds."""
        self._sizes[slot] = column = np.array(sizes, np.float64)
        filled = np.count_nonzero(~np.isnan(column))
        for end, keys in (("lowest", column), ("highest", -column)):
            self._rankings[end, slot] = np.argsort(keys, kind="stable")[:filled].astype(np.int32)

    def covers(self, filters: Sequence[Filter]) -> bool:
        return all(slot in self.codes or slot in self._sizes for slot, _, _ in filters)

    def count(self, filters: Sequence[Filter]) -> int:
        return int(np.count_nonzero(self._matching(filters)))

    def find(
        self,
        filters: Sequence[Filter],
        limit: int | None,
        order: tuple[str, str] | None,
        among: Sequence[Any] | None,
        excluding: Sequence[Any],
    ) -> list[int]:
        mask = self._matching(filters)
        if among is not None:
            mask &= self._having(among)
        if excluding:
            mask &= ~self._having(excluding)
        matches = int(np.count_nonzero(mask))
        wanted = matches if limit is None else min(limit, matches)
        ranking, ids = self._rankings[order], list[int]()
        for start in range(0, len(ranking), _ROWS_A_STEP):
            if len(ids) == wanted:
                break
            step = ranking[start : start + _ROWS_A_STEP]
            ids += (step[mask.take(step)][: wanted - len(ids)] + 1).tolist()
        return ids

    def _having(self, ids: Sequence[Any]) -> Mask:
        # A stored conversation can hold rows of a table that has since been replaced.
        mask = np.zeros(self.length, np.bool_)
        mask[[one - 1 for one in ids if isinstance(one, int) and 0 < one <= self.length]] = True
        return mask

    def _matching(self, filters: Sequence[Filter]) -> Mask:
        mask = np.ones(self.length, np.bool_)
        for slot, op, values in filters:
            if slot in self.codes:
                of_text, of_row = self.codes[slot]
                found = _is_among(of_row, [of_text[text] for text in values])
                mask &= ~found if op == "not" else found
                continue
            sizes = self._sizes[slot]
            if op in ("at_least", "between"):
                mask &= sizes >= min(values)
            if op in ("at_most", "between"):
                mask &= sizes <= max(values)
            if op in ("equals", "any_of"):
                mask &= _is_among(sizes, values)
            if op == "not":
                mask &= ~(_is_among(sizes, values) | np.isnan(sizes))
        return mask


def _is_among(column: NDArray[Any], values: Sequence[Any]) -> Mask:
    if len(values) > _MOST_VALUES_COMPARED and column.dtype.kind == "u":
        is_wanted = np.zeros(int(column.max()) + 1, np.bool_)
        is_wanted[values] = True
        return np.asarray(is_wanted[column])
    mask = np.zeros(len(column), np.bool_)
    for value in values:
        mask |= column == value
    return mask
