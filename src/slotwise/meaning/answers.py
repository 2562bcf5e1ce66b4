"""The fixed answer that a message asks for, by kernel ridge regression on its example questions.

Everyday topics are a second opinion. "Can my cat come?" is far from "Are dogs allowed?" but has
its topic, and "Can I bring my kids?" is near "Can I bring my dog?" but has another.
"""

from collections.abc import Mapping
from functools import cache, cached_property
from importlib.resources import files
from typing import NamedTuple

import numpy as np
import yaml
from numpy.typing import NDArray

from slotwise.core.schema import Answer
from slotwise.meaning.encoder import Vectors, embed
from slotwise.meaning.ridge import ridge_scores, ridge_weights
from slotwise.meaning.vector_cache import embed_and_keep

LEAST_LIKENESS = 0.4
"""Below this, a message that means nothing else still gets no answer."""
_ON_TOPIC = 0.6
_MARGIN = 0.15


class Match(NamedTuple):
    name: str
    likeness: float
    """The cosine to the answer's nearest question, to their mean, or by way of their topic."""


class _Fit(NamedTuple):
    questions: Vectors
    means: Vectors
    examples: Vectors
    weights: Vectors
    topics: Vectors
    """For each answer and each everyday topic, how near they are. 0 unless it is the answer's."""


class FixedAnswers:
    def __init__(self, answers: Mapping[str, Answer]) -> None:
        self._names = list(answers)
        self._questions = [text for answer in answers.values() for text in answer.questions]
        self._owners = np.array(
            [at for at, answer in enumerate(answers.values()) for _ in answer.questions]
        )

    def match(self, text: str) -> Match | None:
        """The likeliest answer, however far off. `None` if the topic is plainly none of theirs."""
        if not self._names:
            return None
        fit, (vector,) = self._fit, embed([text])
        best = int(ridge_scores(fit.examples, fit.weights, vector).argmax())
        cosines = fit.questions @ vector
        likeness = float(max(cosines[self._owners == best].max(), fit.means[best] @ vector))
        topic, nearness = _topic(vector)
        if nearness < max(_ON_TOPIC, likeness + _MARGIN):
            return Match(self._names[best], likeness)
        covering = fit.topics[:, topic]
        if covering[best]:
            return Match(self._names[best], max(likeness, float(covering[best]) * nearness))
        other = int(covering.argmax())
        return (
            Match(self._names[other], float(covering[other]) * nearness)
            if covering[other]
            else None
        )

    def prepare(self) -> None:
        """Read the questions now, so that no message waits for it."""
        self.match("")

    @cached_property
    def _fit(self) -> _Fit:
        questions = embed_and_keep(self._questions)
        answers = np.eye(len(self._names), dtype=np.float32)
        means = answers[self._owners].T @ questions
        means /= np.linalg.norm(means, axis=1, keepdims=True)
        # A name such as `opening_hours` helps to choose among answers. One like `file_3` cannot.
        named = [at for at, name in enumerate(self._names) if name.replace("_", "").isalpha()]
        names = embed([self._names[at].replace("_", " ") for at in named])
        examples = np.concatenate([questions, means, names])
        targets = np.concatenate([answers[self._owners], answers, answers[named]])
        weights = ridge_weights(examples, targets - targets.mean(axis=0))
        topics = np.zeros((len(answers), len(_topics()[1])), np.float32)
        for owner, (topic, nearness) in zip(self._owners, map(_topic, questions), strict=True):
            topics[owner, topic] = max(topics[owner, topic], nearness * (nearness >= _ON_TOPIC))
        return _Fit(questions, means, examples, weights, topics)


def _topic(vector: Vectors) -> tuple[int, float]:
    """The nearest everyday topic, and the cosine to its nearest wording."""
    wordings, starts = _topics()
    cosines = np.maximum.reduceat(wordings @ vector, starts)
    return int(cosines.argmax()), float(cosines.max())


@cache
def _topics() -> tuple[Vectors, NDArray[np.intp]]:
    """The wordings, and where each topic's begin among them."""
    topics = yaml.safe_load((files(__package__) / "topics.yaml").read_text("utf-8")).values()
    wordings = embed_and_keep([f"{text}?" for some in topics for text in some])
    return wordings, np.cumsum([0, *map(len, topics)])[:-1]
