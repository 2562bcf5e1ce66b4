"""Greedy, batched decoding that checks drafted tokens. Every engine runs this one loop."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np

from slotwise.engines.decoding import Cursor, Decode, Memories, Memory, Output
from slotwise.engines.drafts import Drafts
from slotwise.engines.ranking import Beam, Branch, choice_tree
from slotwise.engines.row import Row
from slotwise.engines.vocabulary import Vocabulary

_ROWS_IN_A_BATCH = 32
_TOKENS_A_PASS = 32  # a pass of more is bound by arithmetic, and a wrong draft is no longer cheap


class Engine(ABC):
    name: str

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.drafts: Drafts | None = None
        self._columns = {token: at for at, token in enumerate(vocabulary.layout.head)}
        self._trees: dict[tuple[tuple[str, ...], str | None], Branch] = {}

    @abstractmethod
    def encode(self, sources: Sequence[Sequence[int]]) -> list[Sequence[Any]]:
        """The `Memory.layers` of each source."""

    @abstractmethod
    def start(self, memories: Sequence[Memory]) -> Cursor: ...

    def decode(self, requests: Sequence[Decode], memories: Memories) -> list[Output]:
        """Answer `requests`, adding to `memories` any source that it lacks."""
        vocabulary = self.vocabulary
        unseen = sorted({one.source for one in requests} - set(memories), key=lambda s: (len(s), s))
        for texts in _batches(unseen):
            sources = [vocabulary.source(text) for text in texts]
            for text, source, layers in zip(texts, sources, self.encode(sources), strict=True):
                memories[text] = Memory(layers, vocabulary.copyable(source), source)
        rows = [Row(request, memories[request.source], vocabulary) for request in requests]
        by_length = sorted(rows, key=lambda row: len(row.tokens))
        for batch in _batches([row for row in by_length if not row.request.choices]):
            self._run(batch)
        choosing = (row for row in by_length if row.request.choices)
        for _, alike in groupby(choosing, lambda row: len(row.tokens)):
            for batch in _batches(list(alike)):
                self._rank(batch)
        return [row.output() for row in rows]

    def _rank(self, rows: list[Row]) -> None:
        cursor = self.start([row.memory for row in rows])
        beams = [Beam(self._tree(row.request), self._columns.__getitem__) for row in rows]
        tokens = [row.tokens for row in rows]
        while tokens:
            logits, first = cursor.step(np.array(tokens, np.int64))[:, 0], 0
            for row, beam in zip(rows, beams, strict=True):
                if count := len(beam.paths):
                    width = len(self._columns) + len(row.memory.copyable)
                    beam.advance(logits[first : first + count, :width], first)
                    first += count
            paths = [path for beam in beams for path in beam.paths]
            tokens = [[path.token] for path in paths]
            cursor.keep([path.row for path in paths])
        for row, beam in zip(rows, beams, strict=True):
            row.ranking = tuple(beam.ranking)

    def _tree(self, request: Decode) -> Branch:
        name, vocabulary = (request.choices, request.stop), self.vocabulary
        if name not in self._trees:
            closing = vocabulary.closing(request.stop)
            self._trees[name] = choice_tree(
                {
                    text: [*filter(self._columns.__contains__, vocabulary.encode(text)), closing]
                    for text in request.choices
                }
            )
        return self._trees[name]

    def _run(self, rows: list[Row]) -> None:
        # All rows stay at one position, so none needs padding. A row that is further on, by its
        # prefix or its drafts, is fed the tokens that it has while the others write.
        cursor, position = self.start([row.memory for row in rows]), 0
        while rows:
            known = min(len(row.tokens) for row in rows)
            lines = self._drafted(rows, known)
            reached = len(lines[0])
            logits = cursor.step(np.array(lines, np.int64)[:, position:], reached - known + 1)
            going = _in_place([row.follow(lines[at], logits[at]) for at, row in enumerate(rows)])
            if going and len(going) < len(rows):
                cursor.keep(going)
            rows = [rows[at] for at in going]
            position = min([reached, *(len(row.tokens) - 1 for row in rows)])
            if position < reached:
                cursor.rewind(position)

    def _drafted(self, rows: list[Row], known: int) -> list[list[int]]:
        """Each row's tokens and a guess at its next, all as long as a hindmost row's guess goes."""
        most = known + _TOKENS_A_PASS // len(rows) - 1
        if self.drafts is None or most <= known + 1:
            return [row.tokens[:known] for row in rows]
        lines = [self.drafts.extend(row.tokens, row.memory.tokens, row.ends, most) for row in rows]
        width = max(len(lines[at]) for at, row in enumerate(rows) if len(row.tokens) == known)
        return [(line + line[-1:] * width)[:width] for line in lines]


def _in_place(goes_on: Sequence[bool]) -> list[int]:
    """The rows that go on, with the last ones filling the gaps, so that few have to move."""
    count = sum(goes_on)
    spare = (at for at in range(count, len(goes_on)) if goes_on[at])
    return [at if goes_on[at] else next(spare) for at in range(count)]


def _batches(items: list[Any]) -> Iterator[list[Any]]:
    return (items[at : at + _ROWS_IN_A_BATCH] for at in range(0, len(items), _ROWS_IN_A_BATCH))
