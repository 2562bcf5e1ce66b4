"""Lessons as training steps. They are made as they are needed, by worker processes."""

import pickle
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count, islice, pairwise
from random import Random

from torch.utils.data import DataLoader, Dataset

from slotwise.model_folder.card import Learnt
from slotwise.recipes.compact import Compact
from slotwise.research.pretraining.lessons.mixture import Mixture
from slotwise.research.pretraining.lessons.settings import LessonSettings
from slotwise.simulation.lesson import Lesson
from slotwise.training.collation import Collator, Row, Step

_STEPS_IN_A_POOL = 8
_LEARNT = Learnt(tasks=("state",))


class _Unmarked(Compact):
    marks_spans = False


@dataclass(frozen=True)
class Pools(Dataset[list[Step]]):
    """Each pool is a few steps of like length, and depends on the seed and its number alone."""

    mixture: Mixture
    collator: Collator
    settings: LessonSettings

    def __getitem__(self, number: int) -> list[Step]:
        random = Random(f"{self.settings.seed}/{number}")
        lessons = self.mixture.draw(self.settings.batch_size * _STEPS_IN_A_POOL, random)
        rows = sorted(self.rows(lessons, random), key=lambda row: len(row.source))
        cuts = [len(rows) * part // _STEPS_IN_A_POOL for part in range(_STEPS_IN_A_POOL + 1)]
        groups = [rows[start:end] for start, end in pairwise(cuts)]
        return [self.collator.step(group or rows) for group in random.sample(groups, len(groups))]

    def starting_at(self, step: int, workers: int) -> Iterator[Step]:
        first, done = divmod(step, _STEPS_IN_A_POOL)
        # As tensors, the pools of many workers would use up the open files and the shared memory.
        loader = DataLoader(
            self, None, sampler=count(first), num_workers=workers, collate_fn=pickle.dumps
        )
        return islice(chain.from_iterable(map(pickle.loads, loader)), done, None)

    def held_out(self) -> list[Row]:
        random = Random("held out")
        lessons = self.mixture.draw(self.settings.held_out, random, is_held_out=True)
        return sorted(self.rows(lessons, random), key=lambda row: len(row.source))

    def rows(self, lessons: Iterable[Lesson], random: Random) -> Iterator[Row]:
        """Less any that the engine could not write, such as a word of letters that T5 lacks."""
        kind, vocabulary = (
            Compact if self.settings.marks_spans else _Unmarked,
            self.collator.vocabulary,
        )
        head, recipes = frozenset(vocabulary.layout.head), dict[int, Compact]()
        for lesson in lessons:
            schema = next(iter(lesson.lexicons.values())).schema
            recipe = recipes.setdefault(id(schema), kind(schema, _LEARNT))
            row = self.collator.row(recipe.lesson_example(lesson, random))
            copied = set(row.labels) - head - set(row.source)
            if not vocabulary.special.intersection(row.labels[:-1]) - head and (
                not copied or copied.issubset(vocabulary.copyable(row.source))
            ):
                yield row
