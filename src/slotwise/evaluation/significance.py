"""Intervals and paired tests. Dialogues are resampled whole, since their turns hang together."""

from collections.abc import Iterator, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from slotwise.core.errors import needing_train_extra
from slotwise.evaluation.metric import Floats, Metric

RESAMPLES = 1000
SHUFFLES = 10_000
_SEED = 12345
_DRAWS_AT_ONCE = 250
_PERCENTILES = (2.5, 97.5)
_ROUNDING = 1e-9


class Difference(NamedTuple):
    """The second system's score less the first's."""

    size: float
    interval: tuple[float, float]
    p: float
    """Two-sided."""


def interval(metric: Metric) -> tuple[float, float]:
    """The 95% percentile bootstrap interval."""
    return _middle(_bootstrap(metric))


def paired_dialogues(first: Metric, second: Metric) -> Difference:
    """A paired bootstrap gives the interval, and approximate randomisation the p-value."""
    size = second.score - first.score
    gains = second.counts - first.counts
    firsts, seconds = first.counts.sum(axis=0), second.counts.sum(axis=0)
    random, as_large = np.random.default_rng(_SEED), 0
    for draws in _batches(SHUFFLES):
        swapped = random.integers(2, size=(draws, len(gains))) @ gains
        sizes = second.formula(seconds - swapped) - first.formula(firsts + swapped)
        as_large += int((abs(sizes) >= abs(size) - _ROUNDING).sum())
    spread = _middle(_bootstrap(second) - _bootstrap(first))
    return Difference(size, spread, (as_large + 1) / (SHUFFLES + 1))


def paired_runs(first: Sequence[float], second: Sequence[float]) -> Difference:
    """Student's paired t-test, on the scores of two or more runs a side."""
    with needing_train_extra("Comparing several runs"):
        from scipy.stats import ttest_rel

    gains = [after - before for before, after in zip(first, second, strict=True)]
    size = fmean(gains)
    if stdev(gains) < _ROUNDING:  # t is 0/0 or infinite
        return Difference(size, (size, size), float(abs(size) < _ROUNDING))
    test = ttest_rel(second, first)
    low, high = test.confidence_interval()
    return Difference(size, (float(low), float(high)), float(test.pvalue))


def _bootstrap(metric: Metric) -> Floats:
    """The seed is fixed, so every metric over the same dialogues meets the same resamples."""
    random, dialogues = np.random.default_rng(_SEED), len(metric.counts)
    scores = []
    for draws in _batches(RESAMPLES):
        picks = random.integers(dialogues, size=(draws, dialogues))
        times_picked = np.array([np.bincount(row, minlength=dialogues) for row in picks])
        scores.append(metric.formula(times_picked @ metric.counts))
    return np.concatenate(scores)


def _batches(draws: int) -> Iterator[int]:
    return (min(_DRAWS_AT_ONCE, draws - done) for done in range(0, draws, _DRAWS_AT_ONCE))


def _middle(scores: Floats) -> tuple[float, float]:
    low, high = np.nanpercentile(scores, _PERCENTILES)
    return float(low), float(high)
