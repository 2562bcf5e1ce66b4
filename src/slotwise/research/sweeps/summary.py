"""A sweep's results as rows: the mean and deviation over seeds, and the dev scores by epoch."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

from slotwise.research.sweeps.file import Sweep
from slotwise.research.sweeps.runs import Outcome, Run

TITLES = {
    "inform": "Inform",
    "success": "Success",
    "bleu": "BLEU",
    "combined": "Combined",
    "jga": "Joint accuracy",
    "slot_accuracy": "Slot accuracy",
    "intent_accuracy": "Intent accuracy",
}


@dataclass(frozen=True)
class Spread:
    mean: float
    deviation: float | None
    """The sample standard deviation, which one value does not have."""

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        return cls(statistics.fmean(values), statistics.stdev(values) if values[1:] else None)

    def __str__(self) -> str:
        return f"{self.mean:.2f}" + ("" if self.deviation is None else f" ± {self.deviation:.2f}")


@dataclass(frozen=True)
class Row:
    labels: Mapping[str, str]
    training_labels: Mapping[str, str]
    planned: int
    finished: Sequence[tuple[Run, Outcome]]

    @property
    def scores(self) -> dict[str, Spread]:
        return _spreads([outcome.result for _, outcome in self.finished], TITLES)

    @property
    def dev_curve(self) -> list[dict[str, Spread]]:
        """The first dev scores of every seed, then the second, as far as all seeds go."""
        curves = [map(_with_completion, outcome.card.dev_scores) for _, outcome in self.finished]
        names = ["epoch", "completion", *TITLES]
        return [_spreads(points, names) for points in zip(*curves, strict=False)]

    @property
    def signatures(self) -> dict[str, Mapping[str, float]]:
        """How the row was scored, and what the human replies score that way."""
        results = (outcome.result for _, outcome in self.finished)
        return {result["signature"]: result.get("human") or {} for result in results}


@dataclass(frozen=True)
class Summary:
    title: str
    changes: Sequence[str]
    rows: Sequence[Row]

    @property
    def axes(self) -> list[str]:
        return list(self.rows[0].labels)

    @property
    def score_names(self) -> list[str]:
        present = {name for row in self.rows for name in row.scores}
        return [name for name in TITLES if name in present]

    def as_json(self) -> dict[str, Any]:
        rows = [
            {
                "labels": row.labels,
                "planned": row.planned,
                "scores": {name: asdict(spread) for name, spread in row.scores.items()},
                "runs": [
                    {
                        "seed": outcome.card.seed,
                        "folder": str(run.folder),
                        "predictions": str(run.predictions),
                        "result": outcome.result,
                        "dev_scores": outcome.card.dev_scores,
                    }
                    for run, outcome in row.finished
                ],
            }
            for row in self.rows
        ]
        return {"title": self.title, "changes": self.changes, "rows": rows}


def summarise(sweep: Sweep, runs: Iterable[Run]) -> Summary:
    by_row: dict[tuple[str, ...], list[Run]] = defaultdict(list)
    for run in runs:
        by_row[tuple(run.cell.labels.values())].append(run)
    rows = [
        Row(
            seeds[0].cell.labels,
            seeds[0].cell.training_labels,
            len(seeds),
            [(run, run.read()) for run in seeds if run.is_done],
        )
        for seeds in by_row.values()
    ]
    return Summary(sweep.title, sweep.changes, rows)


def _spreads(results: Sequence[Mapping[str, Any]], names: Iterable[str]) -> dict[str, Spread]:
    """Only of scores that every seed has, so that no mean is of fewer runs than its row says."""
    return {
        name: Spread.of([result[name] for result in results])
        for name in names
        if results and all(name in result for result in results)
    }


def _with_completion(scores: Mapping[str, float]) -> Mapping[str, float]:
    if "inform" not in scores or "success" not in scores:
        return scores
    return {**scores, "completion": (scores["inform"] + scores["success"]) / 2}
