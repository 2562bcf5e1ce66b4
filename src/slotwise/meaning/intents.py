"""The intent of a message, by its likeness to labelled examples."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any, Self

import numpy as np
from safetensors.numpy import load_file, save

from slotwise.meaning.encoder import SentenceEncoder, Vectors, embed_one
from slotwise.meaning.ridge import ridge_scores, ridge_weights
from slotwise.meaning.vector_cache import embed_and_keep

TOKENIZER, GRAPH, _FIT = "tokenizer.json", "encoder.onnx", "examples.safetensors"

_MOST_EXAMPLES_UNTRAINED = 3000  # the fit's memory grows with their square
_MOST_RANKED = 10
_SHARPNESS = 3.0

Labelled = Sequence[tuple[str, str]]
"""Pairs of a text and its intent."""


@dataclass(frozen=True)
class IntentClassifier:
    names: Sequence[str]
    examples: Vectors
    weights: Vectors
    embed: Callable[[str], Vectors]

    @classmethod
    def untrained(cls, labelled: Labelled) -> Self:
        """On the sentence encoder as it ships."""
        kept = examples_from(labelled, _MOST_EXAMPLES_UNTRAINED)
        return cls.fit(kept, embed_and_keep([text for text, _ in kept]), embed_one)

    @classmethod
    def fit(cls, labelled: Labelled, vectors: Vectors, embed: Callable[[str], Vectors]) -> Self:
        intents = [intent for _, intent in labelled]
        names = sorted(set(intents))
        targets = np.equal.outer(np.array(intents), np.array(names)).astype(np.float32)
        return cls(names, vectors, ridge_weights(vectors, targets, _SHARPNESS), embed)

    @classmethod
    def read(cls, folder: Path, names: Sequence[str]) -> Self:
        fit = {name: one.astype(np.float32) for name, one in load_file(folder / _FIT).items()}
        return cls(names, fit["examples"], fit["weights"], tuned_embedding(folder))

    def write(self, folder: Path) -> None:
        fit: dict[str, Any] = {
            "examples": self.examples.astype(np.float16),
            "weights": self.weights,
        }
        (folder / _FIT).write_bytes(save(fit))

    def rank(self, text: str) -> list[tuple[str, float]]:
        """The likeliest intents, each with a confidence from 0 to 1."""
        scores = ridge_scores(self.examples, self.weights, self.embed(text), _SHARPNESS)
        best = np.argsort(-scores)[:_MOST_RANKED]
        return [(self.names[at], float(np.clip(scores[at], 0, 1))) for at in best]


def tuned_embedding(folder: Path) -> Callable[[str], Vectors]:
    """The tuned encoder's vector beside the shipped one's, which still tells what is unlike all."""
    tuned = SentenceEncoder(folder / TOKENIZER, folder / GRAPH)
    return lambda text: np.concatenate([tuned.embed(text), embed_one(text)]) * np.float32(0.5**0.5)


def examples_from(labelled: Iterable[tuple[str, str]], most: int) -> list[tuple[str, str]]:
    """Of too many, each intent keeps an equal share. Its name is one more example of it."""
    by_intent = defaultdict(list)
    for text, intent in labelled:
        by_intent[intent].append((text, intent))
    dealt = filter(None, chain.from_iterable(zip_longest(*by_intent.values())))
    named = [(" ".join(re.findall(r"[A-Z]?[^\W_A-Z]+|[A-Z]+", one)), one) for one in by_intent]
    return [*islice(dealt, most), *named]
