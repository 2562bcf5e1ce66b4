"""Training on from a base that reads the schema, without losing what it can do.

A project's own turns show few of the commands, so simulated lessons on its tables go with them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, cycle, islice
from random import Random

from slotwise.recipes.base import Example
from slotwise.recipes.compact import Compact
from slotwise.simulation.lessons import lessons
from slotwise.training.batches import shuffled_groups, steps_for
from slotwise.training.collation import Collator, Step
from slotwise.training.data import TrainingData
from slotwise.training.settings import Settings

_LEAST_EXAMPLES = 640
_LEAST_SHARE_OF_LESSONS = 0.25
_SHARE_OF_A_CORRECTION = 0.06
_SHARE_OF_ALL_CORRECTIONS = 0.35
_MOST_REPEATS_OF_A_CORRECTION = 40
_LEAST_REPEATS_OF_A_CORRECTION = 12


@dataclass(frozen=True)
class RehearsedBatches:
    """One epoch of these is a whole run: real turns are in it `epochs` times.

    Batches are not sorted by length, which would put a correction's repeats into a few steps.
    """

    data: TrainingData
    recipe: Compact
    collator: Collator
    settings: Settings

    @cached_property
    def steps_an_epoch(self) -> int:
        return steps_for(len(self._own) + self._lesson_count, self.settings.batch_size)

    def starting_at(self, step: int) -> Iterator[Step]:
        groups = islice((group for epoch in count() for group in self._epoch(epoch)), step, None)
        return (self.collator.step([*map(self.collator.row, group)]) for group in groups)

    @cached_property
    def _own(self) -> list[Example]:
        real, corrected = (
            [example for turn in turns for example in self.recipe.examples(*turn)]
            for turns in (self.data.real, self.data.corrected)
        )
        seen = list(islice(cycle(real), max(round(len(real) * self.settings.epochs), 1)))
        return seen + corrected * repeats_of_a_correction(len(corrected), len(seen))

    @cached_property
    def _lesson_count(self) -> int:
        share = _LEAST_SHARE_OF_LESSONS
        return max(round(len(self._own) * share / (1 - share)), _LEAST_EXAMPLES - len(self._own))

    def _epoch(self, epoch: int) -> Iterator[Sequence[Example]]:
        seed = f"{self.settings.seed}/{epoch}"
        rehearsed = lesson_examples(self.data, self.recipe, Random(f"{seed}/lessons"))
        random, places = Random(seed), [*self._own, *[None] * self._lesson_count]
        random.shuffle(places)
        for group in shuffled_groups(places, self.settings.batch_size, random):
            yield [one or next(rehearsed) for one in group]


def lesson_examples(data: TrainingData, recipe: Compact, random: Random) -> Iterator[Example]:
    return (recipe.lesson_example(one, random) for one in lessons(data.lexicons, random))


def repeats_of_a_correction(corrections: int, turns: int) -> int:
    """Often enough to outweigh what the model got wrong. Many corrections make a run longer."""
    share = min(_SHARE_OF_A_CORRECTION, _SHARE_OF_ALL_CORRECTIONS / max(corrections, 1))
    repeats = round(share * max(turns, _LEAST_EXAMPLES))
    return min(max(repeats, _LEAST_REPEATS_OF_A_CORRECTION), _MOST_REPEATS_OF_A_CORRECTION)
