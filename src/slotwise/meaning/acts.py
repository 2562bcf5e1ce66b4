"""What a message does, going by its likeness to the examples of `acts.txt`.

The sentence encoder knows that "a bit steep" is like "too expensive". It hardly tells "how many"
from "which", so shared words and pairs of words count as well.
"""

from collections import defaultdict
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from slotwise.core.text import words
from slotwise.english.words import singular
from slotwise.meaning.encoder import Vectors, embed
from slotwise.meaning.vector_cache import embed_and_keep

_SHARPNESS = 1.5
_RIDGE = 0.06
_WORDS_SHARE = 0.35
_OF_OTHER_THINGS = ("faq", "off_topic", "ask")
_ARTICLES = frozenset(("a", "an", "the", "please", "pls"))


class _Fit(NamedTuple):
    names: list[str]
    vectors: Vectors
    holders: dict[str, list[int]]
    """A word or a pair of words → the examples that have it."""
    sizes: Vectors
    weights: Vectors


@lru_cache(maxsize=1024)
def act_scores(text: str) -> dict[str, float]:
    """About 1 for the act that `text` plainly is, and about 0 for the others. Highest first."""
    fit = fitted()
    cosines = fit.vectors @ embed([text])[0]
    scores = _kernel(cosines, _overlap(text, fit.holders, fit.sizes)) @ fit.weights
    return {fit.names[at]: float(scores[at]) for at in (-scores).argsort(kind="stable")}


def is_in_the_examples(word: str) -> bool:
    """Whether a lower-case word is one that people use of any table."""
    return singular(word) in _vocabulary()


@cache
def _vocabulary() -> frozenset[str]:
    texts = (text for text, act in examples() if act not in _OF_OTHER_THINGS)
    return frozenset(singular(word.key) for text in texts for word in words(text))


def examples() -> list[tuple[str, str]]:
    """Each text, with its act."""
    found, name = [], ""
    for line in (files(__package__) / "acts.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            name = line.strip("[]")
        elif line and not line.startswith("#"):
            found += [(text, name) for text in line.split(" | ")]
    return found


@cache
def fitted() -> _Fit:
    _vocabulary()  # now, so that no message waits for it
    texts, acts = zip(*examples(), strict=True)
    names, vectors, holders = list(dict.fromkeys(acts)), embed_and_keep(texts), defaultdict(list)
    for at, text in enumerate(texts):
        for term in _terms(text):
            holders[term].append(at)
    sizes = np.array([len(_terms(text)) for text in texts], np.float32)
    overlaps = np.array([_overlap(text, holders, sizes) for text in texts])
    kernel = _kernel(vectors @ vectors.T, overlaps) + _RIDGE * np.eye(len(texts), dtype=np.float32)
    targets = np.equal.outer(np.array(acts), np.array(names)).astype(np.float32)
    return _Fit(names, vectors, dict(holders), sizes, np.linalg.solve(kernel, targets))


@lru_cache(maxsize=2048)
def _terms(text: str) -> frozenset[str]:
    keys = [singular(word.key) for word in words(text) if word.key not in _ARTICLES]
    return frozenset([*keys, *map(" ".join, pairwise(["^", *keys, "$"]))])


def _overlap(text: str, holders: dict[str, list[int]], sizes: Vectors) -> Vectors:
    """The cosine of the text's terms to each example's."""
    terms, shared = _terms(text), np.zeros(len(sizes), np.float32)
    for term in terms:
        shared[holders.get(term, [])] += 1
    return np.asarray(shared / np.sqrt(sizes * len(terms)), np.float32)


def _kernel(cosines: Vectors, overlaps: Vectors) -> Vectors:
    likeness = (1 - _WORDS_SHARE) * cosines + _WORDS_SHARE * overlaps
    return np.asarray(np.exp(_SHARPNESS * (likeness - 1)), np.float32)
