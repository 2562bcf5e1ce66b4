"""Which of some values a user's own words stand for."""

from collections.abc import Sequence

from slotwise.meaning.encoder import embed


def likeness(phrases: Sequence[str], values: Sequence[str]) -> dict[str, float]:
    """Each value's cosine to the nearest of `phrases`, the highest first."""
    if not (phrases and values):
        return {}
    scores = (embed(values) @ embed(phrases).T).max(axis=1)
    return {values[at]: float(scores[at]) for at in (-scores).argsort(kind="stable")}
