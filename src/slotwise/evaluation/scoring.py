"""The scorers by name, and the result that they add up to."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Protocol

from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import SlotwiseError, unknown
from slotwise.core.schema import Schema
from slotwise.database.sources import Tables
from slotwise.evaluation.accuracy import accuracies, percent
from slotwise.evaluation.camrest_scorer import CamRestScorer
from slotwise.evaluation.generic_scorer import GenericScorer
from slotwise.evaluation.predictions import Predictions


class Scorer(Protocol):
    def human(self, dialogues: Sequence[Dialogue]) -> Predictions:
        """The corpus's own replies and states, as predictions."""

    def score(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> dict[str, float]:
        """Those of `inform`, `success` and `bleu` that the dialogues have the labels for."""


SCORERS: dict[str, Callable[[Schema, Tables], Scorer]] = {
    "camrest": CamRestScorer,
    "generic": GenericScorer,
}


class Scoring:
    def __init__(self, schema: Schema, tables: Tables, name: str | None = None) -> None:
        self.name = name or schema.scorer or "generic"
        if self.name not in SCORERS:
            raise SlotwiseError(unknown("scorer", self.name, SCORERS))
        self._schema = schema
        self._scorer = SCORERS[self.name](schema, tables)

    def scores(
        self, dialogues: Sequence[Dialogue], predictions: Predictions, tasks: Collection[str]
    ) -> dict[str, float]:
        """Every score, in percent, that applies to a model trained on `tasks`."""
        scores = accuracies(dialogues, predictions, self._schema)
        for task, name in (("state", "jga"), ("intent", "intent_accuracy")):
            if task not in tasks:
                scores.pop(name, None)
        if "response" in tasks:
            scores |= self._scorer.score(dialogues, predictions)
            if "inform" in scores:
                scores["combined"] = (scores["inform"] + scores["success"]) / 2 + scores["bleu"]
            scores["fallback"] = percent([t.fallback for one in predictions.values() for t in one])
        return {name: round(score, 2) for name, score in scores.items()}

    def human_scores(self, dialogues: Sequence[Dialogue]) -> dict[str, Any]:
        scores = self._scorer.score(dialogues, self._scorer.human(dialogues))
        return {name: round(scores[name], 2) for name in ("inform", "success") if name in scores}
