"""Search in a table's long texts: the rows that suit a wish, and the sentence that says so."""

import threading
from collections.abc import Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from slotwise.core.state import Value
from slotwise.core.text import words
from slotwise.english.words import COMMON_WORDS, sentences, stem
from slotwise.meaning.encoder import Vectors, embed, embed_and_keep
from slotwise.tables.table import Row, Table

MOST_ROWS = 50_000
"""A longer table's texts are quoted, and not searched."""
_ROWS_SAMPLED = 50
_FEWEST_WORDS = 6
_MOST_SENTENCES_A_ROW = 20
_MOST_ASPECTS = 4
_LEAST_LIKENESS = 0.33
_ROWS_CONSIDERED = 200


class _Index(NamedTuple):
    rows: list[Row]
    starts: NDArray[np.intp]
    """Where each row's sentences begin among `vectors`."""
    vectors: Vectors


_indexes: WeakKeyDictionary[Table, _Index] = WeakKeyDictionary()
_building = threading.Lock()


def long_slots(table: Table) -> list[str]:
    """The public columns whose cells are prose."""
    rows, domain = table.find({}, limit=_ROWS_SAMPLED), table.domain

    def is_prose(slot: str) -> bool:
        lengths = [len(row.values[slot].split()) for row in rows if slot in row.values]
        return bool(lengths) and sum(lengths) >= _FEWEST_WORDS * len(lengths)

    texts = (name for name, slot in domain.columns.items() if slot.type == "text")
    return [s for s in texts if s != domain.name_slot and "address" not in s and is_prose(s)]


def quote(table: Table, row: Row, topic: str) -> str | None:
    """The sentence of `row` that speaks of `topic`, whether for or against."""
    said = _sentences(row, long_slots(table))
    if not said:
        return None
    stems = set(map(stem, _telling_words(topic)))
    shared = [len(stems.intersection(map(stem, _telling_words(one)))) for one in said]
    scores = embed(said) @ embed([topic])[0] + _LEAST_LIKENESS * np.array(shared) / (
        len(stems) or 1
    )
    return said[int(scores.argmax())] if scores.max() >= _LEAST_LIKENESS else None


def rank(table: Table, wish: str, constraints: Mapping[str, Value], limit: int = 20) -> list[Row]:
    """The matching rows whose texts speak of `wish`, the best first."""
    index = prepare(table)
    if not index.rows:
        return []
    # Each part of "quiet with a view" may be in a sentence of its own.
    aspects = embed(list(dict.fromkeys([wish, *_telling_words(wish)[:_MOST_ASPECTS]])))
    best = np.maximum.reduceat(index.vectors @ aspects.T, index.starts)
    scores = (best[:, 0] + best.mean(axis=1)) / 2
    order = [at for at in (-scores).argsort(kind="stable") if best[at].max() >= _LEAST_LIKENESS]
    found: list[Row] = []
    for first in range(0, len(order), _ROWS_CONSIDERED):
        some = [index.rows[at] for at in order[first : first + _ROWS_CONSIDERED]]
        matching = {row: row for row in table.find(constraints, among=some)}
        found += [matching[row] for row in some if row in matching]
        if len(found) >= limit:
            break
    return found[:limit]


def prepare(table: Table) -> _Index:
    """The table's index. It is built once, and kept in the user's cache until the texts change."""
    with _building:
        if table not in _indexes:
            slots = long_slots(table) if len(table) <= MOST_ROWS else []
            texts = {row: _sentences(row, slots) for row in (table.find({}) if slots else ())}
            texts = {row: some for row, some in texts.items() if some}
            starts = np.cumsum([0, *map(len, texts.values())])[:-1]
            said = [one for some in texts.values() for one in some]
            vectors = embed_and_keep(said, "Reading descriptions")
            _indexes[table] = _Index(list(texts), starts, vectors)
        return _indexes[table]


def _sentences(row: Row, slots: list[str]) -> list[str]:
    lines = (line for slot in slots for line in row.values.get(slot, "").splitlines())
    found = [one.strip() for line in lines for one in sentences(line) if words(one)]
    return found[:_MOST_SENTENCES_A_ROW]


def _telling_words(text: str) -> list[str]:
    return [word.key for word in words(text) if word.key not in COMMON_WORDS]
