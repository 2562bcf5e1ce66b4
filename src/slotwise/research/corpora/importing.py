"""Importing a corpus as a project."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from slotwise.core.dialogue import SPLITS
from slotwise.core.errors import ProjectError, unknown
from slotwise.importers.rasa import read_rasa
from slotwise.importers.sheets import read_csv
from slotwise.importers.source import Corpus, Options, Source, expecting
from slotwise.project.folder import Project, create_project
from slotwise.research.corpora.atis import read_atis
from slotwise.research.corpora.banking77 import read_banking77
from slotwise.research.corpora.camrest import read_camrest
from slotwise.research.corpora.clinc import read_clinc
from slotwise.research.corpora.convlab import read_convlab
from slotwise.research.corpora.frames import read_frames
from slotwise.research.corpora.kvret import read_kvret
from slotwise.research.corpora.metalwoz import read_metalwoz
from slotwise.research.corpora.msr_e2e import read_msr_e2e
from slotwise.research.corpora.multiwoz.reader import read_multiwoz
from slotwise.research.corpora.multiwoz.tables import read_table
from slotwise.research.corpora.sgd import read_sgd
from slotwise.research.corpora.snips import read_snips
from slotwise.research.corpora.taskmaster import read_taskmaster
from slotwise.research.corpora.woz import read_woz
from slotwise.tables.table_files import read_sheet

logger = logging.getLogger(__name__)

READERS: dict[str, Callable[[Source], Corpus]] = {
    "camrest": read_camrest,
    "woz": read_woz,
    "multiwoz": read_multiwoz,
    "sgd": read_sgd,
    "taskmaster": read_taskmaster,
    "kvret": read_kvret,
    "msr-e2e": read_msr_e2e,
    "frames": read_frames,
    "metalwoz": read_metalwoz,
    "snips": read_snips,
    "clinc": read_clinc,
    "atis": read_atis,
    "banking77": read_banking77,
    "convlab": read_convlab,
    "csv": read_csv,
    "rasa": read_rasa,
}


def import_corpus(form: str, source: Path, out: Path, tables: Mapping[str, str]) -> Project:
    """Write the corpus to `out`. `tables` gives files for domains whose table it lacks."""
    return write_corpus(read_corpus(form, source, Options(tables=tables)), out)


def read_corpus(form: str, source: Path, options: Options) -> Corpus:
    _check_options(form, options)
    with expecting(form, source):
        corpus = READERS[form](Source(source, options))
    if not any(corpus.splits.values()) and not corpus.schema.domains:
        raise ProjectError(f"{source}: holds nothing that a user said")
    if options.split:
        if set(corpus.splits) != {"train"}:
            raise ProjectError(f"--split: the {form} format has its own splits")
        corpus = replace(corpus, splits={options.split: corpus.splits["train"]})
    sheets = dict(corpus.sheets)
    for domain, path in options.tables.items():
        if domain not in corpus.schema.domains:
            raise ProjectError(unknown("domain", domain, corpus.schema.domains))
        file = Path(path)
        sheets[domain] = read_table(domain, file) if form == "multiwoz" else read_sheet(file)
    return replace(corpus, sheets=sheets)


def write_corpus(corpus: Corpus, out: Path) -> Project:
    """Make a new project of `corpus`."""
    for name, declared in corpus.schema.domains.items():
        if declared.name_slot and name not in corpus.sheets:
            logger.info(
                "The corpus has no %s table, so a model will learn to track states but not to "
                "reply. For replies too, import it with --table %s=FILE",
                name,
                name,
            )
    return create_project(out, corpus.schema, corpus.sheets, corpus.splits)


def written_counts(corpus: Corpus, project: Project) -> dict[str, Any]:
    """What `check` says of a project just made of `corpus`, without reading it all once more."""
    held = {split: corpus.splits.get(split, ()) for split in SPLITS}
    splits = {
        split: {"dialogues": len(some), "turns": sum(len(one.turns) for one in some)}
        for split, some in held.items()
    }
    totals = {kind: sum(one[kind] for one in splits.values()) for kind in ("dialogues", "turns")}
    rows = {name: len(table) for name, table in project.tables.items()}
    return {**totals, "rows": rows, "splits": splits}


def _check_options(form: str, options: Options) -> None:
    if form not in READERS:
        raise ProjectError(unknown("format", form, READERS))
    if options.split is not None and options.split not in SPLITS:
        raise ProjectError(unknown("split", options.split, SPLITS))
    for option, given, owner in (
        ("--speaker", options.speakers, "csv"),
        ("--column", options.columns, "csv"),
        ("--domain", options.domain, "rasa"),
    ):
        if given and form != owner:
            raise ProjectError(f"{option} is for the {owner} format only")
