"""A file's columns as arrays, which pick rows in a time that does not depend on the query."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

_MOST_VALUES_COMPARED = 16
_BITS_A_POSITION = 32
_BOUNDS: dict[str, np.ufunc] = {
    "at_most": np.less_equal,
    "at_least": np.greater_equal,
    "under": np.less,
    "over": np.greater,
}

Mask = NDArray[np.bool_]
Positions = NDArray[np.int32]


class Filter(NamedTuple):
    slot: str
    op: str
    values: Sequence[Any] | NDArray[Any]
    """Magnitudes if `is_sized`; otherwise what the column's `Spellings` holds for each value."""
    is_sized: bool = False


class Column:
    """Each distinct text once, and for each row which of them it has.

    The texts are in an array, which the garbage collector does not walk in the middle of a turn.
    """

    def __init__(self, texts: Sequence[str], codes: NDArray[Any]) -> None:
        self.texts: NDArray[Any] = np.array(texts, object)
        self.codes = codes.astype(np.min_scalar_type(len(texts)))

    @classmethod
    def of(cls, cells: Sequence[str]) -> Self:
        code_of = {text: code for code, text in enumerate(dict.fromkeys(cells))}
        return cls(list(code_of), np.fromiter(map(code_of.__getitem__, cells), np.intp, len(cells)))

    def __getitem__(self, position: int) -> str:
        return str(self.texts[self.codes[position]])

    def reworded(self, texts: Sequence[str]) -> "Column":
        """The column with one of `texts` in place of each of its own."""
        if texts == self.texts.tolist():
            return self
        merged = Column.of(texts)
        return Column(merged.texts.tolist(), merged.codes[self.codes])

    def cells(self) -> list[str]:
        return list(self.texts[self.codes])

    def tally(self, mask: Mask | None = None) -> dict[str, int]:
        counts = np.bincount(self.codes if mask is None else self.codes[mask])
        present = np.flatnonzero(counts)
        return dict(zip(self.texts[present].tolist(), counts[present].tolist(), strict=True))

    def matching(self, wanted: Filter) -> Mask:
        found = _is_among(self.codes, wanted.values)
        return ~found if wanted.op == "not" else found


class Sizes:
    """The magnitude of each row. An empty cell is NaN, which no bound matches."""

    def __init__(self, column: Column, of_text: Sequence[float | None]) -> None:
        self._sizes = np.array(of_text, np.float64)[column.codes]
        self.filled = ~np.isnan(self._sizes)

    @cached_property
    def rankings(self) -> dict[str, Positions]:
        """The rows from each end. Those without a magnitude come last."""
        ends = {"lowest": self._sizes, "highest": -self._sizes}
        return {end: np.argsort(keys, kind="stable").astype(np.int32) for end, keys in ends.items()}

    def matching(self, wanted: Filter) -> Mask:
        sizes, values = self._sizes, wanted.values
        found: Mask
        if wanted.op in _BOUNDS:
            found = _BOUNDS[wanted.op](sizes, values[0])
        elif wanted.op == "between":
            found = (sizes >= min(values)) & (sizes <= max(values))
        elif wanted.op == "not":
            found = self.filled & ~_is_among(sizes, values)
        else:
            found = _is_among(sizes, values)
        return found


class Items:
    """The rows that have each item of a list column: as bits if many, else as positions."""

    def __init__(self, column: Column, of_text: Sequence[Iterable[str]]) -> None:
        self._length = len(column.codes)
        codes_of: dict[str, list[int]] = {}
        for code, items in enumerate(of_text):
            for item in items:
                codes_of.setdefault(item, []).append(code)
        by_code = np.argsort(column.codes, kind="stable").astype(np.int32)
        counts = np.bincount(column.codes, minlength=len(of_text))
        starts = np.cumsum(counts) - counts
        self._rows: dict[str, NDArray[Any]] = {}
        for item, codes in codes_of.items():
            lengths = counts[codes]
            offsets = np.repeat(starts[codes] - (np.cumsum(lengths) - lengths), lengths)
            rows = by_code[offsets + np.arange(len(offsets))]
            is_common = len(rows) * _BITS_A_POSITION > self._length
            self._rows[item] = np.packbits(marked(rows, self._length)) if is_common else rows

    def tally(self, mask: Mask) -> dict[str, int]:
        return {
            item: int(np.count_nonzero(mask & self._having(item) if _is_bits(rows) else mask[rows]))
            for item, rows in self._rows.items()
        }

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def matching(self, wanted: Filter) -> Mask:
        masks = map(self._having, wanted.values)
        found = next(masks, np.zeros(self._length, np.bool_))
        for mask in masks:
            found |= mask
        return ~found if wanted.op == "not" else found

    def _having(self, item: str) -> Mask:
        rows = self._rows.get(item, np.empty(0, np.int32))
        if _is_bits(rows):
            return np.unpackbits(rows, count=self._length).view(np.bool_)
        return marked(rows, self._length)


def marked(positions: Sequence[int] | NDArray[Any], length: int) -> Mask:
    mask = np.zeros(length, np.bool_)
    mask[positions] = True
    return mask


def _is_bits(rows: NDArray[Any]) -> bool:
    return rows.dtype == np.uint8


def _is_among(column: NDArray[Any], values: Sequence[Any] | NDArray[Any]) -> Mask:
    if len(values) > _MOST_VALUES_COMPARED and column.dtype.kind == "u":
        return marked(values, max(int(column.max()), int(np.max(values))) + 1).take(column)
    mask = np.zeros(len(column), np.bool_)
    for value in values:
        mask |= column == (value if column.dtype.kind == "f" else int(value))
    return mask
