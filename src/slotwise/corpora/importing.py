"""Importing a corpus as a project."""

import logging
from collections.abc import Callable, Mapping
from pathlib import Path

from pydantic import ValidationError

from slotwise.core.errors import ProjectError, unknown
from slotwise.corpora.camrest import read_camrest
from slotwise.corpora.source import Corpus, Source
from slotwise.corpora.woz import read_woz
from slotwise.database.table_files import read_sheet
from slotwise.project.folder import Project, create_project

logger = logging.getLogger(__name__)

READERS: dict[str, Callable[[Source], Corpus]] = {"camrest": read_camrest, "woz": read_woz}


def import_corpus(form: str, source: Path, out: Path, tables: Mapping[str, str]) -> Project:
    """Write the corpus to `out`. `tables` gives files for domains whose table it lacks."""
    if form not in READERS:
        raise ProjectError(unknown("format", form, READERS))
    try:
        corpus = READERS[form](Source(source))
    except (KeyError, TypeError, AttributeError, ValueError, ValidationError) as error:
        cause = f"no key {error}" if isinstance(error, KeyError) else str(error)
        raise ProjectError(f"{source}: not in the {form} format: {cause}") from error
    sheets = dict(corpus.sheets)
    for domain, path in tables.items():
        if domain not in corpus.schema.domains:
            raise ProjectError(unknown("domain", domain, corpus.schema.domains))
        sheets[domain] = read_sheet(Path(path))
    for name, declared in corpus.schema.domains.items():
        if declared.name_slot and name not in sheets:
            logger.info(
                "The corpus has no %s table, so a model will learn to track states but not to "
                "reply. For replies too, import it with --table %s=FILE",
                name,
                name,
            )
    return create_project(out, corpus.schema, sheets, corpus.splits)
