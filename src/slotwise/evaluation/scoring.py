"""The scorers by name, and the result that they add up to.

Only the dialogues and turns that have a prediction are scored.
"""

import math
import pkgutil
from collections.abc import Collection, Mapping, Sequence
from importlib.metadata import version
from typing import Any

from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import SlotwiseError, unknown
from slotwise.core.schema import Schema
from slotwise.evaluation.accuracy import intent_accuracy, paired, state_accuracies
from slotwise.evaluation.metric import Metric, combined, rate
from slotwise.evaluation.predictions import Predictions, all_give
from slotwise.evaluation.scorer import Scorer
from slotwise.evaluation.scorer import Verdict as Verdict
from slotwise.evaluation.significance import interval
from slotwise.tables.sources import Tables

# By name, as recipes are: the published corpora's scorers are research code, loaded when asked for.
SCORERS = {
    "standard": "slotwise.research.scorers.multiwoz.standard:StandardScorer",
    "legacy": "slotwise.research.scorers.multiwoz.legacy:LegacyScorer",
    "camrest": "slotwise.research.scorers.camrest:CamRestScorer",
    "generic": "slotwise.evaluation.generic_scorer:GenericScorer",
}


class Scoring:
    def __init__(self, schema: Schema, tables: Tables, name: str | None = None) -> None:
        self.name = name or schema.scorer or "generic"
        if self.name not in SCORERS:
            raise SlotwiseError(unknown("scorer", self.name, SCORERS))
        self._schema = schema
        self._scorer: Scorer = pkgutil.resolve_name(SCORERS[self.name])(schema, tables)

    def metrics(
        self, dialogues: Sequence[Dialogue], predictions: Predictions, tasks: Collection[str]
    ) -> dict[str, Metric]:
        """Every metric that the labels allow for a model trained on `tasks`."""
        dialogues = _answered(dialogues, predictions)
        metrics: dict[str, Metric] = {}
        if "state" in tasks:
            metrics |= state_accuracies(dialogues, self.in_project_terms(predictions), self._schema)
        if "intent" in tasks:
            metrics["intent_accuracy"] = intent_accuracy(dialogues, predictions)
        if "response" in tasks:
            metrics |= self._scorer.outcomes(dialogues, predictions)
            metrics["bleu"] = self._scorer.bleu(dialogues, predictions)
            metrics["combined"] = combined(metrics["inform"], metrics["success"], metrics["bleu"])
            if all_give("fallback", predictions):
                metrics["fallback"] = rate(
                    [turn.fallback for turn in predictions[one.id]] for one in dialogues
                )
        return _applying(metrics)

    def scores(
        self, dialogues: Sequence[Dialogue], predictions: Predictions, tasks: Collection[str]
    ) -> dict[str, float]:
        """The scores alone, in percent."""
        return _scores(self.metrics(dialogues, predictions, tasks))

    def result(
        self, dialogues: Sequence[Dialogue], predictions: Predictions, tasks: Collection[str]
    ) -> dict[str, Any]:
        """The scores, their 95% `intervals`, the `human` replies' and the scorer's details."""
        dialogues = _answered(dialogues, predictions)
        metrics = self.metrics(dialogues, predictions, tasks)
        intervals = {name: [round(at, 2) for at in interval(one)] for name, one in metrics.items()}
        result: dict[str, Any] = {**_scores(metrics), "intervals": intervals}
        if "inform" in metrics:
            result["human"] = self.human_scores(dialogues)
        if "response" in tasks:
            result |= self._scorer.details(dialogues, predictions)
        turns = len(list(paired(dialogues, predictions)))
        return result | {"dialogues": len(dialogues), "turns": turns}

    def verdicts(
        self, dialogues: Sequence[Dialogue], predictions: Predictions
    ) -> dict[str, Verdict]:
        dialogues = _answered(dialogues, predictions)
        verdicts = self._scorer.verdicts(dialogues, predictions)
        return {dialogue.id: one for dialogue, one in zip(dialogues, verdicts, strict=True)}

    def human_scores(self, dialogues: Sequence[Dialogue]) -> dict[str, float]:
        return _scores(_applying(self._scorer.outcomes(dialogues, self._scorer.human(dialogues))))

    def in_project_terms(self, predictions: Predictions) -> Predictions:
        """`predictions`, with other systems' slot names replaced by the project's."""
        return self._scorer.in_project_terms(predictions)

    def about(
        self, dialogues: Sequence[Dialogue], predictions: Predictions, tasks: Collection[str]
    ) -> dict[str, str]:
        """The scorer's parts of a signature: its name, and what it had to go on."""
        dialogues = _answered(dialogues, predictions)
        sources = self._scorer.about(dialogues, predictions) if "response" in tasks else {}
        return {"scorer": self.name, **sources}


def signature(parts: Mapping[str, str]) -> str:
    whole = {**parts, "version": version("slotwise")}
    return "|".join(f"{name}:{value}" for name, value in whole.items())


def _answered(dialogues: Sequence[Dialogue], predictions: Predictions) -> list[Dialogue]:
    return [dialogue for dialogue in dialogues if dialogue.id in predictions]


def _applying(metrics: Mapping[str, Metric]) -> dict[str, Metric]:
    return {name: metric for name, metric in metrics.items() if not math.isnan(metric.score)}


def _scores(metrics: Mapping[str, Metric]) -> dict[str, float]:
    return {name: round(metric.score, 2) for name, metric in metrics.items()}
