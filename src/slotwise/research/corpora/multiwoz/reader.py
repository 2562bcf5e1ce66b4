"""Telling the layout of a copy of MultiWOZ, and finding its databases."""

import logging
from collections import Counter

from slotwise.core.errors import ProjectError
from slotwise.importers.source import Corpus, Source
from slotwise.research.corpora.multiwoz.frames import SHARDS, read_frames
from slotwise.research.corpora.multiwoz.logs import DATA_FILES, SPLIT_FILES, read_logs
from slotwise.research.corpora.multiwoz.ontology import multiwoz_schema
from slotwise.research.corpora.multiwoz.tables import read_tables
from slotwise.tables.table_files import Sheet

logger = logging.getLogger(__name__)


def read_multiwoz(source: Source) -> Corpus:
    shards = source.find(SHARDS)
    copies = [found for name in DATA_FILES if (found := source.find(name))]
    versions = [*(copies[0] if copies else ()), *shards[:1]]
    if len(versions) > 1:
        raise ProjectError(
            f"{source.path}: holds several versions of MultiWOZ ({', '.join(versions)}). "
            "Give the folder of one"
        )
    if not shards and not any(map(source.has, [*DATA_FILES, *SPLIT_FILES.values()])):
        raise ProjectError(f"{source.path}: has neither data.json nor, as in 2.2, train/{SHARDS}")
    left_out: Counter[str] = Counter()
    splits = read_frames(source, left_out) if shards else read_logs(source, left_out)
    filled = {split: dialogues for split, dialogues in splits.items() if dialogues}
    if not filled:
        raise ProjectError(f"{source.path}: holds no dialogues")
    return Corpus(multiwoz_schema(), filled, _tables(source), left_out)


def _tables(source: Source) -> dict[str, Sheet]:
    """The owners' repository keeps `db` beside the `data` folder that has the dialogues."""
    tables = read_tables(source)
    data = source.path.resolve().parent
    if not tables and data.name == "data" and (folder := data.parent / "db").is_dir():
        logger.info("Taking the tables from %s", folder)
        return read_tables(Source(folder))
    return tables
