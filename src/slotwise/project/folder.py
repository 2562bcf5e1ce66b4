"""A project: the schema, tables and dialogues in one folder."""

import logging
import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from slotwise.core.dialogue import SPLITS, Dialogue
from slotwise.core.errors import KeyFault, ProjectError, unknown
from slotwise.core.schema import Schema
from slotwise.project.dialogue_files import read_dialogues, write_dialogues
from slotwise.project.schema_file import SCHEMA_FILE, naming_lines_of, read_schema, write_schema
from slotwise.tables.sources import Tables, is_url, open_tables
from slotwise.tables.table_files import Sheet, write_sheet

logger = logging.getLogger(__name__)


class Project:
    """A project folder. Tables and dialogues are read when they are first needed."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        if not (self.path / SCHEMA_FILE).is_file():
            raise ProjectError(f"{self.path}: not a project, since it has no {SCHEMA_FILE}")
        self.schema = read_schema(self.path / SCHEMA_FILE)
        self._dialogues: dict[str, list[Dialogue]] = {}

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        return cls(path)

    @cached_property
    def tables(self) -> Tables:
        with naming_lines_of(self.path / SCHEMA_FILE):
            for name, domain in self.schema.domains.items():
                source = domain.table or ""
                if not (is_url(source) or (self.path / source).exists()):
                    raise KeyFault(
                        f"there is no file {self.path / source}", "domains", name, "table"
                    )
        return open_tables(self.schema, self.path)

    def dialogues(self, split: str) -> list[Dialogue]:
        """The dialogues of `train`, `dev` or `test`; none if the split has no file."""
        if split not in SPLITS:
            raise ProjectError(unknown("split", split, SPLITS))
        if split not in self._dialogues:
            path = split_path(self.path, split)
            self._dialogues[split] = read_dialogues(path, self.schema) if path.exists() else []
        return self._dialogues[split]

    def check(self) -> dict[str, Any]:
        """Read every file, and count what the project holds. Raises at the first fault."""
        names = [split_path(self.path, split).name for split in SPLITS]
        for path in sorted((self.path / "dialogues").glob("[!.]*.json*")):
            if path.suffix in (".json", ".jsonl") and path.name not in names:
                raise ProjectError(f"{path}: " + unknown("dialogue file", path.name, names))
        self._warn_of_stray_synonyms()
        splits = {
            split: {
                "dialogues": len(self.dialogues(split)),
                "turns": sum(len(dialogue.turns) for dialogue in self.dialogues(split)),
            }
            for split in SPLITS
        }
        return {
            "dialogues": sum(counts["dialogues"] for counts in splits.values()),
            "turns": sum(counts["turns"] for counts in splits.values()),
            "rows": {name: len(table) for name, table in self.tables.items()},
            "splits": splits,
        }

    def _warn_of_stray_synonyms(self) -> None:
        """No fault, since a row with that value may come later; but more often a slip."""
        for table in self.tables.values():
            for name, slot in table.domain.searchable.items():
                for value in slot.synonyms.keys() - set(slot.values):
                    if not table.count({name: value}):
                        logger.warning(
                            "%s: %s has synonyms for %r, which no row has",
                            self.path / SCHEMA_FILE,
                            name,
                            value,
                        )


def split_path(folder: Path, split: str) -> Path:
    return folder / "dialogues" / f"{split}.jsonl"


def create_project(
    path: Path,
    schema: Schema,
    sheets: Mapping[str, Sheet],
    splits: Mapping[str, Sequence[Dialogue]],
) -> Project:
    """Write a new project whole, or not at all. Each sheet becomes its domain's table."""
    domains = {
        name: domain.model_copy(update={"table": table_path(name)} if name in sheets else {})
        for name, domain in schema.domains.items()
    }
    with drafting(path) as draft:
        write_schema(draft / SCHEMA_FILE, schema.model_copy(update={"domains": domains}))
        for name, sheet in sheets.items():
            write_sheet(draft / table_path(name), sheet)
        for split, dialogues in splits.items():
            write_dialogues(split_path(draft, split), dialogues)
        Project(draft).check()
    return Project(path)


def table_path(domain: str) -> str:
    return f"tables/{domain}.csv"


def refuse_existing(path: Path) -> None:
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise ProjectError(f"{path}: already exists. Choose another folder, or remove this one")


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A scratch folder that becomes the new project at `path` if the block succeeds."""
    refuse_existing(path)
    parent = path.resolve().parent
    parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=parent, prefix=".slotwise-") as scratch:
        draft = Path(scratch) / "project"
        try:
            yield draft
        except ProjectError as error:
            raise ProjectError(str(error).replace(str(draft), str(path))) from None
        refuse_existing(path)
        if not path.exists():
            draft.rename(path)
            return
        # The empty folder may be a shell's working directory. The schema makes it a project.
        for entry in sorted(draft.iterdir(), key=lambda entry: entry.name == SCHEMA_FILE):
            entry.rename(path / entry.name)
