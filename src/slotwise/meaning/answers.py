"""The fixed answer that a message asks for, by kernel ridge regression on its example questions.

Everyday topics are a second opinion. "Can my cat come?" is far from "Are dogs allowed?" but has
its topic, and "Can I bring my kids?" is near "Can I bring my dog?" but has another.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from slotwise.core.schema import Answer
from slotwise.meaning.encoder import Vectors, embed
from slotwise.meaning.ridge import ridge_scores, ridge_weights
from slotwise.meaning.topics import ON_TOPIC, nearest_topic, topics
from slotwise.meaning.vector_cache import embed_and_keep

LEAST_LIKENESS = 0.4
"""Below this, a message that means nothing else still gets no answer."""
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
        topic, nearness = nearest_topic(vector)
        if nearness < max(ON_TOPIC, likeness + _MARGIN):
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
        covered = np.zeros((len(answers), len(topics().names)), np.float32)
        for owner, question in zip(self._owners, questions, strict=True):
            topic, nearness = nearest_topic(question)
            covered[owner, topic] = max(covered[owner, topic], nearness * (nearness >= ON_TOPIC))
        return _Fit(questions, means, examples, weights, covered)
