"""The intent of a message by its likeness to labelled examples, where no model has learnt them."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, islice, zip_longest

import numpy as np

from slotwise.meaning.encoder import embed
from slotwise.meaning.ridge import ridge_scores, ridge_weights
from slotwise.meaning.vector_cache import embed_and_keep

_MOST_EXAMPLES = 3000  # the fit's memory grows with their square
_MOST_RANKED = 10


class IntentExamples:
    def __init__(self, labelled: Iterable[tuple[str, str]]) -> None:
        """From pairs of a text and its intent. Of too many, each intent keeps an equal share."""
        by_intent = defaultdict(list)
        for text, intent in labelled:
            by_intent[intent].append((text, intent))
        dealt = filter(None, chain.from_iterable(zip_longest(*by_intent.values())))
        texts, intents = zip(*islice(dealt, _MOST_EXAMPLES), strict=True)
        self._names = list(by_intent)
        self._examples = embed_and_keep(texts)
        targets = np.equal.outer(np.array(intents), np.array(self._names)).astype(np.float32)
        self._weights = ridge_weights(self._examples, targets)

    def rank(self, text: str) -> list[tuple[str, float]]:
        """The likeliest intents, each with a confidence from 0 to 1."""
        scores = ridge_scores(self._examples, self._weights, embed([text])[0])
        best = np.argsort(-scores)[:_MOST_RANKED]
        return [(self._names[at], float(np.clip(scores[at], 0, 1))) for at in best]
