"""What is asked of an engine, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Tokens = NDArray[np.int64]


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
    end_penalty: float = 0.0
    """Taken from the end token's logit."""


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
    tokens: Sequence[int] = ()


Memories = dict[str, Memory]
"""Source → its encoding. A turn keeps one of these, and so encodes each source once."""


class Cursor(Protocol):
    """A batch part-way through decoding, with its key-value cache."""

    def step(self, tokens: Tokens, scored: int = 1) -> Floats:
        """Feed (rows, tokens); get (rows, `scored`, logits) for the last of them.

        The logits are over the head and then the row's `copyable`.
        """

    def rewind(self, position: int) -> None:
        """Forget all but this many tokens."""

    def keep(self, rows: Sequence[int]) -> None:
        """Go on with these rows alone. One that is named twice is copied."""


class Decoder(Protocol):
    """All that a turn needs of an engine."""

    name: str

    def decode(self, requests: Sequence[Decode], memories: Memories) -> list[Output]: ...


def padded(rows: Sequence[Sequence[int]]) -> tuple[Tokens, NDArray[np.bool_]]:
    """`rows` in one array at least a column wide, and which of its cells are real."""
    lengths = np.array([len(row) for row in rows])
    real = np.arange(max(lengths.max(), 1)) < lengths[:, None]
    array = np.zeros(real.shape, np.int64)
    array[real] = [token for row in rows for token in row]
    return array, real
