"""Scores on held-out examples, over the whole vocabulary and with the right output fed in."""

from collections.abc import Sequence

from slotwise.recipes.base import Example
from slotwise.research.recipes.opal_masking import objects_recovered
from slotwise.training.collation import Collator, collate
from slotwise.training.learner import Learner

_BATCH_SIZE = 8


def held_out_scores(
    examples: Sequence[Example], learner: Learner, collator: Collator, has_triples: bool
) -> dict[str, float]:
    """The mean loss of a token and, if it `has_triples`, the percentage of objects recovered."""
    rows = sorted(map(collator.row, examples), key=lambda row: len(row.source))
    loss, tokens = 0.0, 0
    recovered: list[bool] = []
    for start in range(0, len(rows), _BATCH_SIZE):
        some = rows[start : start + _BATCH_SIZE]
        batch = collate(some)
        losses, hits = learner.assess(batch)
        loss += float(losses[batch.weights > 0].sum())
        tokens += int((batch.weights > 0).sum())
        by_row = hits.split([len(row.labels) for row in some])
        for row, its_hits in zip(some, by_row, strict=True) if has_triples else ():
            pieces = map(collator.vocabulary.piece, row.labels)
            recovered += objects_recovered(zip(pieces, its_hits.tolist(), strict=True))
    scores = {"loss": round(loss / tokens, 4)}
    if recovered:
        scores["triple_recovery"] = round(100 * sum(recovered) / len(recovered), 2)
    return scores
