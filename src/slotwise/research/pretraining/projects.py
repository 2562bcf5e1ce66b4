"""The methods whose sources are projects: training splits train, and dev splits are held out."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from slotwise.core.dialogue import SPLITS, Dialogue
from slotwise.core.errors import ProjectError
from slotwise.core.schema import Schema
from slotwise.files import parse_json, unparsed_lines
from slotwise.model_folder.provenance import opening
from slotwise.project.dialogue_files import checked_dialogue
from slotwise.project.folder import Project, split_path
from slotwise.project.schema_file import SCHEMA_FILE
from slotwise.research.pretraining.method import Inputs, Job, Method, Record, Shard, in_chunks
from slotwise.research.pretraining.settings import Pretraining
from slotwise.tables.sources import is_url

DOMAIN = "domain "
"""Opens the count of each domain that was met."""

_HELD_OUT_SHARDS = 2


class OnProjects(Method):
    @abstractmethod
    def records(
        self, project: Project, dialogues: Sequence[Dialogue], settings: Pretraining
    ) -> tuple[list[Record], Counter[str]]: ...

    def files(self, source: Path) -> Sequence[Path]:
        if source.exists() and not (source / SCHEMA_FILE).is_file():
            raise ProjectError(
                f"{source}: not a project. Import it first: slotwise import FORMAT {source} "
                "--out PROJECT"
            )
        domains = Project(source).schema.domains.values()
        train, dev = split_path(source, "train"), split_path(source, "dev")
        if not train.is_file():
            raise ProjectError(f"{train}: no dialogues to pre-train on")
        tables = [source / one.table for one in domains if one.table and not is_url(one.table)]
        return [path for path in (source / SCHEMA_FILE, train, dev, *tables) if path.is_file()]

    def jobs(self, inputs: Inputs, settings: Pretraining, scratch: Path) -> Iterator[Job]:
        excluded = {
            opening(dialogue)
            for project in map(Project, inputs.excluded)
            for split in SPLITS
            for dialogue in project.dialogues(split)
        }
        for source in inputs.sources:
            project = Project(source.resolve())
            for split, most in (("train", None), ("dev", _HELD_OUT_SHARDS)):
                path = split_path(source, split)
                lines = unparsed_lines(path) if path.exists() else ()
                chunks = in_chunks(lines, lambda line: len(line[1]), settings.shard_size)
                for chunk in islice(chunks, most):
                    yield partial(self._shard, project, path, chunk, excluded, settings)

    def _shard(
        self,
        project: Project,
        path: Path,
        lines: Sequence[tuple[int, str]],
        excluded: Collection[str],
        settings: Pretraining,
    ) -> Shard:
        read = [
            checked_dialogue(parse_json(line, path, number), project.schema, f"{path}:{number}")
            for number, line in lines
        ]
        dialogues = [one for one in read if opening(one) not in excluded]
        records, counts = self.records(project, dialogues, settings)
        if path.stem != "train":
            return Shard(project.path.name, held_out=records)
        turns = [turn for one in dialogues for turn in one.turns]
        counts.update(
            dialogues=len(dialogues),
            excluded=len(read) - len(dialogues),
            utterances=sum(1 + bool(turn.system) for turn in turns),
            examples=len(records),
        )
        counts.update(DOMAIN + name for one in dialogues for name in _met(one, project.schema))
        return Shard(project.path.name, records, [], counts, [*map(opening, dialogues)])


def sizes(counts: Counter[str]) -> dict[str, int]:
    domains = sum(name.startswith(DOMAIN) for name in counts)
    names = ("dialogues", "utterances", "examples", "excluded")
    return {name: counts[name] for name in names} | {"domains": domains}


def _met(dialogue: Dialogue, schema: Schema) -> set[str]:
    named = {name for turn in dialogue.turns for name in (turn.domain, *(turn.state or ())) if name}
    return named or set(schema.domains if len(schema.domains) == 1 else ())
