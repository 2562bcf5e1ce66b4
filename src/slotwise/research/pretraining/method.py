"""What a method of pre-training provides: records from its sources, and examples from records."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from slotwise.recipes.base import Example
from slotwise.research.pretraining.settings import Pretraining

if TYPE_CHECKING:
    from datasets import Features

Record = dict[str, Any]
Counts = Mapping[str, Counter[str]]
"""What was counted while preparing, by source."""

Item = TypeVar("Item")


@dataclass(frozen=True)
class Inputs:
    sources: Sequence[Path]
    triples: Sequence[Path] = ()
    excluded: Sequence[Path] = ()
    """Projects whose dialogues must not be trained on."""


@dataclass
class Shard:
    source: str
    train: list[Record] = field(default_factory=list)
    held_out: list[Record] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    openings: list[str] = field(default_factory=list)
    """The fingerprints of the dialogues that `train` was made from."""


Job = Callable[[], Shard]
"""Runs in a worker process, so it can be pickled."""


class Method(ABC):
    name: ClassVar[str]
    settings: ClassVar[type[Pretraining]]
    presets: ClassVar[Mapping[str, Mapping[str, Any]]]
    shapes_records: ClassVar[tuple[str, ...]] = ("shard_size",)
    """The settings under which prepared records differ."""

    @abstractmethod
    def files(self, source: Path) -> Sequence[Path]:
        """Those that the records of `source` come from. Refuses a source of another kind."""

    @abstractmethod
    def jobs(self, inputs: Inputs, settings: Pretraining, scratch: Path) -> Iterator[Job]:
        """One for each shard, and the same ones on any machine."""

    @abstractmethod
    def features(self) -> "Features": ...

    @abstractmethod
    def example(self, record: Record, settings: Pretraining) -> Example: ...

    @abstractmethod
    def summary(self, counts: Counts) -> dict[str, Any]: ...

    @abstractmethod
    def lines(self, summary: Mapping[str, Any]) -> list[str]:
        """The summary for a terminal."""


def in_chunks(
    items: Iterable[Item], size_of: Callable[[Item], int], size: int
) -> Iterator[list[Item]]:
    chunk, filled = [], 0
    for item in items:
        chunk.append(item)
        filled += size_of(item)
        if filled >= size:
            yield chunk
            chunk, filled = [], 0
    if chunk:
        yield chunk


def as_table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    """Aligned lines: the first column to the left, the others to the right."""
    cells = [heading, *([f"{c:,}" if isinstance(c, int) else str(c) for c in row] for row in rows)]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    return ["  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in cells]
