"""The fixed answer that a message asks for, by kernel ridge regression on its example questions."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from slotwise.core.schema import Answer
from slotwise.meaning.encoder import Vectors, embed

_SHARPNESS = 2.0
_RIDGE = 0.1


class Match(NamedTuple):
    name: str
    likeness: float
    """The cosine to the answer's nearest question, or to their mean if that is nearer."""


class FixedAnswers:
    def __init__(self, answers: Mapping[str, Answer]) -> None:
        self._names = list(answers)
        self._questions = [text for answer in answers.values() for text in answer.questions]
        self._owners = np.array(
            [at for at, answer in enumerate(answers.values()) for _ in answer.questions]
        )

    def match(self, text: str) -> Match | None:
        """The likeliest answer, however far off. `None` if there are none."""
        if not self._names:
            return None
        examples, weights = self._fitted
        (vector,) = embed([text])
        cosines = examples @ vector
        best = int((_kernel(cosines) @ weights).argmax())
        mean = examples[self._owners == best].mean(axis=0)
        nearest = max(cosines[self._owners == best].max(), mean @ vector / np.linalg.norm(mean))
        return Match(self._names[best], float(nearest))

    @cached_property
    def _fitted(self) -> tuple[Vectors, Vectors]:
        examples = embed(self._questions)
        kernel = _kernel(examples @ examples.T) + _RIDGE * np.eye(len(examples), dtype=np.float32)
        targets = np.eye(len(self._names), dtype=np.float32)[self._owners]
        return examples, np.linalg.solve(kernel, targets - targets.mean(axis=0)).astype(np.float32)


def _kernel(cosines: Vectors) -> Vectors:
    return np.exp(_SHARPNESS * (cosines - 1)).astype(np.float32)
