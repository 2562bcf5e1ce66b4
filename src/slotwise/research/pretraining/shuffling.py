"""Steps over prepared records, any of which is found from the seed without making the earlier."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from random import Random

import numpy as np
from datasets import Dataset
from numpy.typing import NDArray

from slotwise.recipes.base import Example
from slotwise.research.pretraining.method import Record
from slotwise.research.pretraining.settings import Pretraining
from slotwise.training.batches import BATCHES_SORTED_TOGETHER, shuffled_groups, steps_for
from slotwise.training.collation import Collator, Step

ExampleOf = Callable[[Record], Example]


def sample(records: Dataset, example_of: ExampleOf, most: int) -> list[Example]:
    """Always the same examples, whatever the run's seed."""
    chosen = Random(0).sample(range(len(records)), min(most, len(records)))
    return [example_of(records[at]) for at in chosen]


@dataclass(frozen=True)
class Shuffled:
    records: Dataset
    example_of: ExampleOf
    collator: Collator
    settings: Pretraining

    @cached_property
    def examples(self) -> int:
        return max(round(self.settings.fraction * len(self.records)), 1)

    @cached_property
    def steps_an_epoch(self) -> int:
        pools, rest = divmod(self.examples, self._pool_size)
        last = steps_for(rest, self.settings.batch_size) if rest else 0
        return pools * BATCHES_SORTED_TOGETHER + last

    def starting_at(self, step: int) -> Iterator[Step]:
        first_epoch, within = divmod(step, self.steps_an_epoch)
        first_pool, skipped = divmod(within, BATCHES_SORTED_TOGETHER)
        for epoch in count(first_epoch):
            order = self._order(epoch)
            for start in range(first_pool * self._pool_size, len(order), self._pool_size):
                random = Random(f"{self.settings.seed}/{epoch}/{start}")
                pool = order[start : start + self._pool_size].tolist()
                for group in self._groups(pool, random)[skipped:]:
                    yield self.collator.step([*map(self.collator.row, group)])
                skipped = 0
            first_pool = 0

    @property
    def _pool_size(self) -> int:
        return self.settings.batch_size * BATCHES_SORTED_TOGETHER

    def _order(self, epoch: int) -> NDArray[np.uint32]:
        order = np.arange(len(self.records), dtype=np.uint32)
        if self.examples < len(order):
            np.random.default_rng(self.settings.seed).shuffle(order)
        order = order[: self.examples]
        np.random.default_rng([self.settings.seed, epoch + 1]).shuffle(order)
        return order

    def _groups(self, pool: list[int], random: Random) -> list[Sequence[Example]]:
        columns = self.records[pool]
        records = (
            dict(zip(columns, one, strict=True)) for one in zip(*columns.values(), strict=True)
        )
        examples = sorted(map(self.example_of, records), key=lambda one: len(one.source))
        return shuffled_groups(examples, self.settings.batch_size, random)
