"""Adding a corpus to a project that exists, whole or not at all."""

import logging
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import chain, count
from pathlib import Path

from slotwise.core.dialogue import SPLITS, Dialogue
from slotwise.core.errors import ProjectError
from slotwise.files import read_text, replacing, write_text
from slotwise.importers.schema_edits import Additions, new_domains_and_slots, with_additions
from slotwise.importers.source import Corpus
from slotwise.project.dialogue_files import read_dialogues, write_dialogues
from slotwise.project.folder import Project, split_path
from slotwise.project.schema_file import SCHEMA_FILE, read_schema
from slotwise.tables.sources import open_tables
from slotwise.tables.table_files import write_sheet

logger = logging.getLogger(__name__)


def add_corpus(corpus: Corpus, path: Path) -> int:
    """Add what the project at `path` lacks. Returns how many dialogues were new."""
    project = Project(path)
    project.check()
    fresh = _new_dialogues(project, corpus.splits)
    tables = _new_tables(project, corpus)
    additions = _additions(project, corpus, tables)
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        for domain, table in tables.items():
            write_sheet(draft / table, corpus.sheets[domain])
        if additions:
            text = with_additions(read_text(path / SCHEMA_FILE), additions)
            write_text(draft / SCHEMA_FILE, text)
        for split, dialogues in fresh.items():
            _append(split_path(path, split), dialogues, split_path(draft, split))
        try:
            schema = read_schema(draft / SCHEMA_FILE) if additions else project.schema
            open_tables(schema, path, {domain: draft / table for domain, table in tables.items()})
            for split in fresh:
                read_dialogues(split_path(draft, split), schema)
        except ProjectError as error:
            cause = str(error).replace(str(draft), str(path))
            raise ProjectError(f"nothing was added, since it would not fit: {cause}") from None
        _move_in(draft, path)
    return sum(map(len, fresh.values()))


def _new_dialogues(
    project: Project, splits: Mapping[str, Sequence[Dialogue]]
) -> dict[str, list[Dialogue]]:
    """Those that the project lacks, each under an id that is free in every split."""
    held = {one.id: _said(one) for split in SPLITS for one in project.dialogues(split)}
    taken = set(held)
    fresh: dict[str, list[Dialogue]] = {}
    for split, dialogues in splits.items():
        # Counted, since a file may rightly hold one example twice.
        copies = Counter(map(_content, project.dialogues(split)))
        for dialogue in dialogues:
            is_held = copies[_content(dialogue)] > 0
            copies[_content(dialogue)] -= 1
            for name in _ids(dialogue.id):
                # By its id it is known even after a move to another split, or a new label.
                if is_held or held.get(name) == _said(dialogue):
                    break
                if name not in taken:
                    taken.add(name)
                    fresh.setdefault(split, []).append(dialogue.model_copy(update={"id": name}))
                    break
    return fresh


def _ids(wanted: str) -> Iterator[str]:
    return chain([wanted], (f"{wanted}~{number}" for number in count(2)))


def _said(dialogue: Dialogue) -> tuple[tuple[str, str | None], ...]:
    return tuple((turn.user, turn.system) for turn in dialogue.turns)


def _content(dialogue: Dialogue) -> tuple[object, ...]:
    return _said(dialogue), tuple(turn.intent for turn in dialogue.turns)


def _new_tables(project: Project, corpus: Corpus) -> dict[str, str]:
    """Domain → a free file name, for each of the corpus's tables that the project lacks."""
    tables = {}
    for name in corpus.sheets:
        if name in project.schema.domains and project.schema.domains[name].table:
            logger.info("The project keeps its own %s table.", name)
        else:
            files = (f"tables/{one}.csv" for one in _ids(name))
            tables[name] = next(file for file in files if not (project.path / file).exists())
    return tables


def _additions(project: Project, corpus: Corpus, tables: Mapping[str, str]) -> Additions:
    domains = new_domains_and_slots(project.schema, corpus.schema)
    for name, table in tables.items():
        domains[name] = {"table": table} | domains.get(name, {})
    found = {"domains": domains, "intents": _new_intents(project, corpus)}
    return {name: some for name, some in found.items() if some}


def _new_intents(project: Project, corpus: Corpus) -> list[str]:
    if project.schema.intents:
        return [name for name in corpus.schema.intents if name not in project.schema.intents]
    # With no list any intent is allowed. One is needed only for intents that no turn shows,
    # and then it must hold those of the project's own turns too.
    every = chain(*map(project.dialogues, SPLITS), *corpus.splits.values())
    used = dict.fromkeys(turn.intent for one in every for turn in one.turns if turn.intent)
    if all(name in used for name in corpus.schema.intents):
        return []
    return list(dict.fromkeys([*used, *corpus.schema.intents]))


def _append(old: Path, dialogues: Sequence[Dialogue], new: Path) -> None:
    """The owner's lines stay as they were written."""
    write_dialogues(new, dialogues)
    kept = read_text(old).rstrip("\n") if old.exists() else ""
    write_text(new, (kept and kept + "\n") + new.read_text(encoding="utf-8"))


def _move_in(draft: Path, folder: Path) -> None:
    """Copy every file beside its place before any takes it, so a full disk changes nothing.

    The stack unwinds from tables to schema to dialogues, and the project is valid at each step.
    """
    files = [*draft.glob("dialogues/*"), *draft.glob(SCHEMA_FILE), *draft.glob("tables/*")]
    with ExitStack() as stack:
        for file in files:
            target = (folder / file.relative_to(draft)).resolve()
            scratch = stack.enter_context(replacing(target))
            shutil.copyfile(file, scratch)
            if target.exists():
                shutil.copymode(target, scratch)
