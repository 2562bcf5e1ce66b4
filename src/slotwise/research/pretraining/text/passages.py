"""Cut documents into OPAL's samples: a context, its triples, and the text that follows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from random import Random

from slotwise.research.pretraining.text.documents import Document
from slotwise.research.pretraining.text.extractors import document_sentences
from slotwise.research.pretraining.text.filters import filter_triples, subject_and_relation
from slotwise.research.pretraining.text.splitting import is_too_long
from slotwise.research.pretraining.text.statistics import sentence_counts
from slotwise.research.pretraining.text.triples import Extractor, Triple

__all__ = ["Passage", "Triple", "passages"]

MOST_WORDS = 100
"""Of a context, and of a next text."""
_CONTEXT_SENTENCES = (2, 3, 4)
_NEXT_SENTENCES = (1, 2)


@dataclass(frozen=True)
class Passage:
    document: str
    context: str
    triples: tuple[Triple, ...]
    next_text: str


def passages(
    documents: Sequence[Document], extractor: Extractor, seed: int
) -> tuple[list[Passage], Counter[str]]:
    """The passages, and counts for `statistics.summary`. No document affects another's."""
    split = [document_sentences(document) for document in documents]
    usable = [one for sentences in split for one in sentences if not is_too_long(one)]
    distinct = list(dict.fromkeys(usable))
    found = dict(zip(distinct, extractor.extract(distinct), strict=True))

    made: list[Passage] = []
    counts = Counter(documents=len(documents), long_sentences=sum(map(len, split)) - len(usable))
    for document, sentences in zip(documents, split, strict=True):
        random = Random(f"{seed}:{document.id}")
        # No passage spans the gap where a long sentence was.
        for run in (list(run) for is_gap, run in groupby(sentences, is_too_long) if not is_gap):
            kept: list[list[Triple]] = []
            for sentence in run:
                triples, removed = filter_triples(sentence, found[sentence], random)
                kept.append(triples)
                counts.update(sentence_counts(found[sentence], removed))
            for start, end, last in _windows(run, random):
                if triples := _first_of_each_pair(kept[start:end]):
                    context, next_text = " ".join(run[start:end]), " ".join(run[end:last])
                    made.append(Passage(document.id, context, tuple(triples), next_text))
                counts["passages" if triples else "passages_without_triple"] += 1
    return made, counts


def _windows(sentences: Sequence[str], random: Random) -> Iterator[tuple[int, int, int]]:
    """Where each context starts and ends, and where its next text ends. Contexts never overlap."""
    lengths = [len(sentence.split()) for sentence in sentences]

    def reach(start: int, stop: int) -> int:
        return start + sum(total <= MOST_WORDS for total in accumulate(lengths[start:stop]))

    start = 0
    while start < len(sentences) - 1:
        end = reach(start, min(start + random.choice(_CONTEXT_SENTENCES), len(sentences) - 1))
        yield start, end, reach(end, end + random.choice(_NEXT_SENTENCES))
        start = end


def _first_of_each_pair(sentence_triples: Sequence[Sequence[Triple]]) -> list[Triple]:
    """A masked object must have one answer, as a slot has one value."""
    first: dict[tuple[str, str], Triple] = {}
    for triples in sentence_triples:
        for triple in triples:
            first.setdefault(subject_and_relation(triple), triple)
    return list(first.values())
