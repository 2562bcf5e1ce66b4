"""Balancing the simulated lessons. Users seldom say "start over", and it must still be learnt."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE, Comparison
from slotwise.research.pretraining.invented_tables import invented_lessons
from slotwise.simulation.lesson import Lesson

_SAMPLE = 3000
_RARE = 0.004
_MANY_WISHES = 3


def balanced_lessons(random: Random) -> Iterator[Lesson]:
    """A kind of command comes as often as the square root of its share."""
    shares = _shares()
    for lesson in invented_lessons(random):
        rarest = min(shares.get(kind, _RARE) for kind in _kinds(lesson))
        if random.random() < (_RARE / rarest) ** 0.5:
            yield lesson


@cache
def _shares() -> dict[str, float]:
    lessons = islice(invented_lessons(Random("shares")), _SAMPLE)
    counts = Counter(kind for lesson in lessons for kind in _kinds(lesson))
    return {kind: count / _SAMPLE for kind, count in counts.items()}


def _kinds(lesson: Lesson) -> set[str]:
    kinds = set(map(_kind, lesson.commands)) or {"nothing"}
    has_many = len(c.of_kind(c.Set, lesson.commands)) >= _MANY_WISHES
    return kinds | {"many wishes"} if has_many else kinds


def _kind(command: c.Command) -> str:
    match command:
        case c.Talk(remark):
            return remark
        case c.Set(_, Comparison() as bound):
            return bound.op
        case c.Set(_, str(value)) if value in (DONTCARE, "yes", "no"):
            return value
    return type(command).__name__
