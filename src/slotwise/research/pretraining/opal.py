"""OPAL's two phases. Both recover masked objects of triples, and then write the next text."""

import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from slotwise.core.dialogue import Dialogue
from slotwise.dialogue.context import Exchange
from slotwise.project.folder import Project
from slotwise.recipes.base import Example
from slotwise.research.pretraining.method import (
    Counts,
    Inputs,
    Job,
    Method,
    Record,
    Shard,
    as_table,
    in_chunks,
)
from slotwise.research.pretraining.ontology_matching import Matched, OntologyMatcher
from slotwise.research.pretraining.projects import OnProjects, sizes
from slotwise.research.pretraining.settings import (
    OPAL_DIALOGUE_PRESET,
    OPAL_TEXT_PRESET,
    OpalSettings,
    Pretraining,
)
from slotwise.research.pretraining.text import statistics
from slotwise.research.pretraining.text.documents import (
    Document,
    holds_triples,
    read_documents,
    text_files,
)
from slotwise.research.pretraining.text.extractors import Extractor, choose_extractor
from slotwise.research.pretraining.text.passages import passages
from slotwise.research.recipes.opal import transcript
from slotwise.research.recipes.opal_masking import masked_example
from slotwise.tables.lexicon import build_lexicons

if TYPE_CHECKING:
    from datasets import Features

_DOCUMENTS_FOR_ONE_HELD_OUT = 50


class OpalPhase(Method):
    """Records hold the triples and both texts, so one preparation serves every ablation."""

    settings = OpalSettings
    is_prose: ClassVar[bool]

    def features(self) -> "Features":
        from datasets import Features, List, Value

        text = Value("string")
        return Features({"context": text, "triples": List(List(text)), "next_text": text})

    def example(self, record: Record, settings: Pretraining) -> Example:
        return masked_example(
            record["triples"] if "triples" in settings.tasks else None,
            record["context"],
            record["next_text"] if "next-text" in settings.tasks else None,
            self.is_prose,
        )


class OpalText(OpalPhase):
    name = "opal-text"
    presets = {"opal": OPAL_TEXT_PRESET}  # noqa: RUF012
    is_prose = True

    def files(self, source: Path) -> Sequence[Path]:
        return text_files([source])

    def jobs(self, inputs: Inputs, settings: Pretraining, scratch: Path) -> Iterator[Job]:
        files = text_files(inputs.sources)
        extractor = choose_extractor([*inputs.triples, *filter(holds_triples, files)], scratch)
        documents = read_documents(files)
        for chunk in in_chunks(documents, lambda one: len(one.text), settings.shard_size):
            yield partial(_text_shard, chunk, extractor)

    def summary(self, counts: Counts) -> dict[str, Any]:
        return statistics.summary(sum(counts.values(), Counter()))

    def lines(self, summary: Mapping[str, Any]) -> list[str]:
        return statistics.lines(summary)


def _text_shard(documents: Sequence[Document], extractor: Extractor) -> Shard:
    found, counts = passages(documents, extractor, seed=0)
    shard = Shard("text", counts=counts)
    for one in found:
        # Whole documents, since their passages share names and facts.
        is_held_out = zlib.crc32(one.document.encode()) % _DOCUMENTS_FOR_ONE_HELD_OUT == 0
        triples = [list(triple) for triple in one.triples]
        record = {"context": one.context, "triples": triples, "next_text": one.next_text}
        (shard.held_out if is_held_out else shard.train).append(record)
    return shard


class OpalDialogue(OpalPhase, OnProjects):
    name = "opal-dialogue"
    presets = {"opal": OPAL_DIALOGUE_PRESET}  # noqa: RUF012
    is_prose = False

    def records(
        self, project: Project, dialogues: Sequence[Dialogue], settings: Pretraining
    ) -> tuple[list[Record], Counter[str]]:
        # A corpus says which of its ontologies a dialogue belongs to. A log may concern any.
        about = [
            {turn.domain for turn in one.turns if turn.domain} or set(project.schema.domains)
            for one in dialogues
        ]
        lexicons = build_lexicons(project.schema, project.tables, {})
        needed = set().union(*about)
        matcher = OntologyMatcher({name: one for name, one in lexicons.items() if name in needed})
        records = [
            record
            for dialogue, domains in zip(dialogues, about, strict=True)
            for record in _exchanges(dialogue, domains, matcher)
        ]
        return records, Counter(
            triples=sum(len(one["triples"]) for one in records),
            without_triples=sum(not one["triples"] for one in records),
        )

    def summary(self, counts: Counts) -> dict[str, Any]:
        return {
            "corpora": {
                name: sizes(some) | {one: some[one] for one in ("triples", "without_triples")}
                for name, some in counts.items()
            }
        }

    def lines(self, summary: Mapping[str, Any]) -> list[str]:
        columns = ("dialogues", "domains", "examples", "without_triples", "triples", "excluded")
        corpora = summary["corpora"]
        rows = ([name, *(one[column] for column in columns)] for name, one in corpora.items())
        heading = ["Corpus", *(column.replace("_", " ").capitalize() for column in columns)]
        return as_table(heading, rows) + [
            f"No text of {name} holds a value of its ontology. Give its slots `values`, or a table"
            for name, one in corpora.items()
            if not one["triples"]
        ]


def _exchanges(dialogue: Dialogue, domains: set[str], matcher: OntologyMatcher) -> Iterator[Record]:
    matched: Matched = {}
    history: list[Exchange] = []
    for turn in dialogue.turns:
        matcher.update(matched, turn.user, domains)
        if turn.system:
            yield {
                "context": transcript(history, turn.user),
                "triples": [[*place, value] for place, value in matched.items()],
                "next_text": turn.system,
            }
        matcher.update(matched, turn.system or "", domains)
        history.append(Exchange(turn.user, turn.system or ""))
