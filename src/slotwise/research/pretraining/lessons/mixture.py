"""The sources of lessons, and seeded draws from them all."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Self

from slotwise.base.folder import Credit
from slotwise.core.errors import ProjectError, SlotwiseError
from slotwise.importers.source import Source
from slotwise.model_folder.card import TrainedOn
from slotwise.research.pretraining.lessons.balance import balanced_lessons
from slotwise.research.pretraining.lessons.booking_lines import BookingLines
from slotwise.research.pretraining.lessons.schema_guided import SHARDS, SchemaGuided
from slotwise.research.pretraining.lessons.settings import METHOD
from slotwise.research.pretraining.lessons.small_talk import SmallTalk
from slotwise.simulation.lesson import Lesson

_ONE_HELD_OUT_IN = 50
_SGD = "https://github.com/google-research-datasets/dstc8-schema-guided-dialogue"
_POLYAI = "https://github.com/PolyAI-LDN/task-specific-datasets"


class Known(NamedTuple):
    file: str
    """One by which the corpus is recognised."""
    credit: Credit


def _known(file: str, name: str, authors: str, licence: str, url: str) -> Known:
    return Known(file, Credit(name=name, authors=authors, licence=licence, url=url))


CORPORA = {
    "schema_guided": _known(SHARDS, "Schema-Guided Dialogue", "Google", "CC BY-SA 4.0", _SGD),
    "sgd_x": _known("v1/train/schema.json", "SGD-X", "Google", "CC BY-SA 4.0", _SGD),
    "restaurants": _known("train.json", "Restaurants-8k", "PolyAI", "CC BY 4.0", _POLYAI),
    "hotels": _known("fold0.json", "NLU++ hotels", "PolyAI", "CC BY 4.0", _POLYAI),
    "clinc": _known(
        "data_full.json", "CLINC150", "Clinc", "CC BY 3.0", "https://github.com/clinc/oos-eval"
    ),
}


@dataclass(frozen=True)
class Mixture:
    shares: Mapping[str, float]
    corpora: Mapping[str, Any]
    """By name, each with its `entries`."""
    credits: tuple[Credit, ...]

    @classmethod
    def read(cls, paths: Sequence[Path], shares: Mapping[str, float]) -> Self:
        if not shares:
            raise SlotwiseError("every source has a share of 0, so there is nothing to learn from")
        wanted = set(shares) - {"simulated"}
        if wanted - {"clinc"}:  # the booking lines are set in Schema-Guided's tables
            wanted |= {"schema_guided", "sgd_x"}
        found, corpora = _recognised(paths, wanted), dict[str, Any]()
        if "sgd_x" in wanted:
            guided = SchemaGuided.read(found["schema_guided"], found["sgd_x"])
            corpora["schema_guided"] = guided
        if "restaurants" in wanted:
            corpora["restaurants"] = BookingLines.of_restaurants(
                found["restaurants"], guided.services
            )
        if "hotels" in wanted:
            corpora["hotels"] = BookingLines.of_hotels(found["hotels"], guided.services)
        if "clinc" in wanted:
            corpora["clinc"] = SmallTalk.read(found["clinc"])
        return cls(shares, corpora, tuple(CORPORA[x].credit for x in CORPORA if x in wanted))

    def draw(self, count: int, random: Random, is_held_out: bool = False) -> Iterator[Lesson]:
        """One in fifty of a corpus's entries is drawn only when it `is_held_out`."""
        names = random.choices(list(self.shares), list(self.shares.values()), k=count)
        simulated = balanced_lessons(random)
        for name in self.shares:
            real = self._real(name, simulated, random, is_held_out)
            yield from islice(real if name in self.corpora else simulated, names.count(name))

    def trained_on(self) -> tuple[TrainedOn, ...]:
        return tuple(
            TrainedOn(
                name=CORPORA[name].credit.name,
                stage=METHOD,
                fingerprint=hashlib.sha256(repr(corpus.entries).encode()).hexdigest(),
                dialogues=len(corpus.entries),
            )
            for name, corpus in self.corpora.items()
        )

    def _real(
        self, name: str, simulated: Iterator[Lesson], random: Random, is_held_out: bool
    ) -> Iterator[Lesson]:
        corpus = self.corpora[name]
        while True:
            at = random.randrange(len(corpus.entries))
            if (at % _ONE_HELD_OUT_IN == 0) == is_held_out:
                setting = simulated if isinstance(corpus, SmallTalk) else random
                yield from corpus.lessons(corpus.entries[at], setting)


def _recognised(paths: Sequence[Path], wanted: set[str]) -> dict[str, Source]:
    found: dict[str, Source] = {}
    for source in map(Source, paths):
        names = [name for name, known in CORPORA.items() if source.matching(known.file)]
        if not names:
            titles = ", ".join(known.credit.name for known in CORPORA.values())
            raise ProjectError(f"{source.path}: is none of the corpora of {METHOD}: {titles}")
        found |= dict.fromkeys(names, source)
    for name, known in CORPORA.items():
        if name in wanted and name not in found:
            raise ProjectError(
                f"no source holds {known.credit.name}, whose files include {known.file}. It is "
                f"published at {known.credit.url}"
            )
    return found
