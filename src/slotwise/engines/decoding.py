"""Greedy, constrained, batched decoding. Every engine runs this one loop.

A grammar is a regular expression. At each step the likeliest token is taken that leaves the text
a possible start of a match, and the end token only once the text is a whole match.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, islice
from typing import Any, NamedTuple, Protocol

import numpy as np
import regex
from numpy.typing import NDArray

from slotwise.engines.ranking import Beam, Branch, choice_tree
from slotwise.engines.vocabulary import Vocabulary

Floats = NDArray[np.float32]
Tokens = NDArray[np.int64]

_ROWS_IN_A_BATCH = 32


@dataclass(frozen=True)
class Decode:
    """A request to continue `prefix`, given `source`."""

    source: str
    prefix: str = ""
    grammar: str | None = None
    stop: str | None = None
    """A token that ends the output, besides the model's own end token."""
    max_tokens: int = 96
    alternative: int = 0
    """Open with the next likeliest token but this many, for a different output."""
    choices: tuple[str, ...] = ()
    """The only texts allowed, in place of a grammar. The output ranks the likeliest of them."""


class Output(NamedTuple):
    text: str
    is_whole: bool
    """False if it was cut off at `max_tokens`."""
    ranking: tuple[tuple[str, float], ...] = ()
    """For a request with `choices`: the likeliest, with their probabilities."""


class Memory(NamedTuple):
    """An encoded source."""

    layers: Sequence[Any]
    """Cross-attention keys and values, each of shape (heads, tokens, head size)."""
    copyable: Sequence[int]


Memories = dict[str, Memory]
"""Source → its encoding. A turn keeps one of these, and so encodes each source once."""


class Cursor(Protocol):
    """A batch part-way through decoding, with its key-value cache."""

    def step(self, tokens: Tokens) -> Floats:
        """Feed (rows, tokens); get each row's logits over the head and then its `copyable`."""

    def keep(self, rows: Sequence[int]) -> None:
        """Go on with these rows alone. One that is named twice is copied."""


class Decoder(Protocol):
    """All that a turn needs of an engine."""

    name: str

    def decode(self, requests: Sequence[Decode], memories: Memories) -> list[Output]: ...


class Engine(ABC):
    name: str

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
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
                memories[text] = Memory(layers, vocabulary.copyable(source))
        rows = [
            _Row(request, memories[request.source], vocabulary.opening(request.prefix))
            for request in requests
        ]
        by_length = sorted(rows, key=lambda row: len(row.tokens))
        for batch in _batches([row for row in by_length if not row.request.choices]):
            self._run(batch)
        choosing = (row for row in by_length if row.request.choices)
        for _, alike in groupby(choosing, lambda row: len(row.tokens)):
            for batch in _batches(list(alike)):
                self._rank(batch)
        return [row.output(vocabulary) for row in rows]

    def _rank(self, rows: list["_Row"]) -> None:
        cursor = self.start([row.memory for row in rows])
        beams = [Beam(self._tree(row.request), self._columns.__getitem__) for row in rows]
        tokens = [row.tokens for row in rows]
        while tokens:
            logits, first = cursor.step(np.array(tokens, np.int64)), 0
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

    def _run(self, rows: list["_Row"]) -> None:
        # All rows stay at one position, so none needs padding: a row whose prefix is longer than
        # the shortest is fed the rest of it while the others write.
        cursor, position = self.start([row.memory for row in rows]), 0
        while rows:
            upto = min(len(row.tokens) for row in rows)
            logits = cursor.step(np.array([row.tokens[position:upto] for row in rows], np.int64))
            position = upto
            going = [
                at
                for at, row in enumerate(rows)
                if len(row.tokens) > position or row.write(logits[at], self.vocabulary)
            ]
            if going and len(going) < len(rows):
                cursor.keep(going)
            rows = [rows[at] for at in going]


@dataclass
class _Row:
    request: Decode
    memory: Memory
    tokens: list[int]
    written: list[int] = field(default_factory=list)
    text: str = ""
    is_whole: bool = False
    ranking: tuple[tuple[str, float], ...] = ()

    def output(self, vocabulary: Vocabulary) -> Output:
        if self.ranking:
            return Output(self.ranking[0][0], True, self.ranking)
        return Output(vocabulary.decode(self.written), self.is_whole)

    def write(self, logits: Floats, vocabulary: Vocabulary) -> bool:
        """Choose the next token. False once the row has ended."""
        request = self.request
        ends = {vocabulary.layout.end, vocabulary.closing(request.stop)}
        allowed = (
            token
            for token in self._by_likelihood(logits, vocabulary.layout.head)
            if self._allows(None if token in ends else vocabulary.piece(token))
        )
        token = next(islice(allowed, 0 if self.written else request.alternative, None), None)
        if token is None or token in ends:
            self.is_whole = token is not None
            return False
        self.tokens.append(token)
        self.written.append(token)
        self.text += vocabulary.piece(token)
        return len(self.written) < request.max_tokens

    def _by_likelihood(self, logits: Floats, head: Sequence[int]) -> Iterator[int]:
        copyable = self.memory.copyable
        logits = logits[: len(head) + len(copyable)]

        def token(column: int) -> int:
            return head[column] if column < len(head) else copyable[column - len(head)]

        # The best token is nearly always allowed, and finding it needs no sort.
        yield token(int(logits.argmax()))
        yield from map(token, np.argsort(-logits, kind="stable")[1:].tolist())

    def _allows(self, piece: str | None) -> bool:
        """Whether the text may go on with `piece`, or for `None` end here."""
        if self.request.grammar is None:
            return True
        grammar = _compiled(self.request.grammar)
        if piece is None:
            return bool(grammar.fullmatch(self.text))
        return bool(piece and grammar.fullmatch(self.text + piece, partial=True))


@lru_cache(maxsize=256)
def _compiled(grammar: str) -> regex.Pattern[str]:
    return regex.compile(f" ?(?:{grammar})")


def _batches(items: list[Any]) -> Iterator[list[Any]]:
    return (items[at : at + _ROWS_IN_A_BATCH] for at in range(0, len(items), _ROWS_IN_A_BATCH))


def padded(rows: Sequence[Sequence[int]]) -> tuple[Tokens, NDArray[np.bool_]]:
    """`rows` in one array at least a column wide, and which of its cells are real."""
    lengths = np.array([len(row) for row in rows])
    real = np.arange(max(lengths.max(), 1)) < lengths[:, None]
    array = np.zeros(real.shape, np.int64)
    array[real] = [token for row in rows for token in row]
    return array, real
