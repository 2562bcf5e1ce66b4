"""Search in a table's long texts: the rows that suit a wish, and the sentence that says so."""

import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from slotwise.core.roles import REMARKS
from slotwise.core.state import Value
from slotwise.core.text import words
from slotwise.english.negation import polarity
from slotwise.english.words import COMMON_WORDS, sentences, stem
from slotwise.meaning.encoder import Vectors, embed
from slotwise.meaning.vector_cache import embed_and_keep
from slotwise.tables.table import Row, Table

MOST_PASSAGES = 50_000
"""In an index, which so stays under 80 MB. A table with more rows is quoted, and not searched."""
_ROWS_SAMPLED = 50
_FEWEST_WORDS, _FEWEST_WORDS_OF_A_REMARK = 6, 2
_MOST_SENTENCES_A_ROW = 40
_MOST_ASPECTS = 3
_LEAST_TO_QUOTE, _LEAST_TO_OFFER = 0.28, 0.33
_FOR_SHARED_WORDS = 0.25
_ROWS_WEIGHED = 30
_BETWEEN_ASPECTS = re.compile(r",| (?:and|with|but) ")


class Found(NamedTuple):
    row: Row
    passage: str


class _Index(NamedTuple):
    rows: list[Row]
    starts: NDArray[np.intp]
    """Where each row's passages begin, and last where they end."""
    passages: list[str]
    vectors: Vectors


_indexes: WeakKeyDictionary[Table, _Index] = WeakKeyDictionary()
_long_slots: WeakKeyDictionary[Table, list[str]] = WeakKeyDictionary()
_building = threading.Lock()


def long_slots(table: Table) -> list[str]:
    """The public columns whose cells are prose."""
    if table not in _long_slots:
        rows, domain = table.find({}, limit=_ROWS_SAMPLED), table.domain
        _long_slots[table] = [
            name
            for name, slot in domain.columns.items()
            if slot.type == "text" and name != domain.name_slot and "address" not in name
            if _is_prose(
                [row.values[name] for row in rows if name in row.values], domain.slot_label(name)
            )
        ]
    return _long_slots[table]


def can_rank(table: Table) -> bool:
    return bool(long_slots(table)) and len(table) <= MOST_PASSAGES


def quote(table: Table, row: Row, topic: str) -> str | None:
    """The sentence of `row` that speaks of `topic`, whether for or against."""
    said = _sentences(row, long_slots(table))
    if not said:
        return None
    scores = _scores(said, embed(said), topic)
    return said[int(scores.argmax())] if scores.max() >= _LEAST_TO_QUOTE else None


def sentence_of(passage: str, wish: str) -> str:
    """What to quote of a passage that was found for `wish`."""
    said = sentences(passage)
    return said[int(_scores(said, embed(said), wish).argmax())] if said[1:] else passage


def rank(table: Table, wish: str, constraints: Mapping[str, Value]) -> list[Found]:
    """The matching rows whose texts speak of `wish`: the best first, and last any that deny it."""
    index = prepare(table)
    if not index.rows:
        return []
    # Each part of "quiet with a view" may be in a sentence of its own.
    parts = [one.strip() for one in _BETWEEN_ASPECTS.split(wish) if _stems(one)]
    aspects = list(dict.fromkeys([wish, *parts[:_MOST_ASPECTS]]))
    cosines = index.vectors @ np.array(list(map(_query, aspects))).T
    nearest = np.maximum.reduceat(cosines, index.starts[:-1]).mean(axis=1)
    weighed, is_negative = [], _refused(wish, _stems(wish))
    for at, row in _matching(table, index, (-nearest).argsort(kind="stable"), constraints):
        own = slice(*index.starts[at : at + 2])
        said = index.passages[own]
        scores = cosines[own] + np.array([_shared_words(said, one) for one in aspects]).T
        if scores.max() >= _LEAST_TO_OFFER:
            passage = said[int(scores.max(axis=1).argmax())]
            is_denied = _denies(passage, wish)
            if not (is_negative and is_denied):  # "not sweet" finds nothing sweet
                weighed.append((is_denied, -scores.max(axis=0).mean(), at, row, passage))
    return [Found(row, passage) for *_, row, passage in sorted(weighed, key=lambda one: one[:3])]


def prepare(table: Table) -> _Index:
    """The table's index. Only passages that the user's cache lacks are read."""
    with _building:
        if table not in _indexes:
            slots = long_slots(table) if can_rank(table) else []
            texts = {row: _sentences(row, slots) for row in (table.find({}) if slots else ())}
            texts = {row: some for row, some in texts.items() if some}
            if sum(map(len, texts.values())) > MOST_PASSAGES:
                most = MOST_PASSAGES // len(texts)
                texts = {row: _joined(some, most) for row, some in texts.items()}
            starts = np.cumsum([0, *map(len, texts.values())])
            said = [one for some in texts.values() for one in some]
            vectors = embed_and_keep(said, "Reading descriptions")
            _indexes[table] = _Index(list(texts), starts, said, vectors)
        return _indexes[table]


def _matching(
    table: Table, index: _Index, order: NDArray[np.intp], constraints: Mapping[str, Value]
) -> Iterator[tuple[int, Row]]:
    """The first rows in `order` that meet the constraints, each with its place in the index."""
    first, size, wanted = 0, _ROWS_WEIGHED, _ROWS_WEIGHED
    while wanted and first < len(order):
        some = {index.rows[at]: at for at in order[first : first + size].tolist()}
        fresh = {row: row for row in table.find(constraints, among=some)}
        found = [(at, fresh[row]) for row, at in some.items() if row in fresh][:wanted]
        yield from found
        first, size, wanted = first + size, size * 4, wanted - len(found)


def _query(topic: str) -> Vectors:
    """A bare word or two lie far from any sentence, so they are also put into one."""
    mean: Vectors = embed([topic, f"It has {topic}."]).mean(axis=0)
    return mean / np.linalg.norm(mean)


def _scores(said: Sequence[str], vectors: Vectors, topic: str) -> Vectors:
    scores: Vectors = vectors @ _query(topic) + _shared_words(said, topic)
    return scores


def _shared_words(said: Sequence[str], topic: str) -> Vectors:
    wanted = _stems(topic)
    shares = [len(wanted & _stems(one)) / (len(wanted) or 1) for one in said]
    return _FOR_SHARED_WORDS * np.array(shares, np.float32)


def _denies(passage: str, wish: str) -> bool:
    """Whether one negates a word that the other does not: "no parking", for "parking"."""
    shared = _stems(passage) & _stems(wish)
    return _refused(passage, shared) != _refused(wish, shared)


def _refused(text: str, stems: frozenset[str]) -> bool:
    among = (word for word in words(text) if stem(word.key) in stems) if stems else ()
    return any(polarity(text, word.start, word.end) == "refused" for word in among)


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(stem(word.key) for word in words(text) if word.key not in COMMON_WORDS)


def _is_prose(cells: Sequence[str], heading: str) -> bool:
    fewest = _FEWEST_WORDS_OF_A_REMARK if heading.lower() in REMARKS else _FEWEST_WORDS
    return bool(cells) and sum(len(one.split()) for one in cells) >= fewest * len(cells)


def _sentences(row: Row, slots: list[str]) -> list[str]:
    lines = (line for slot in slots for line in row.values.get(slot, "").splitlines())
    found = [one.strip() for line in lines for one in sentences(line) if words(one)]
    return found[:_MOST_SENTENCES_A_ROW]


def _joined(said: list[str], most: int) -> list[str]:
    size = -(-len(said) // most)
    return [" ".join(said[at : at + size]) for at in range(0, len(said), size)]
