"""Writing a trained model's drafts and tables, and putting the folder in its place."""

import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

from slotwise.core.schema import Schema
from slotwise.engines.drafts import Drafts
from slotwise.engines.vocabulary import Vocabulary
from slotwise.project.starting import with_variables
from slotwise.recipes.base import Recipe
from slotwise.tables.sources import Tables, is_url
from slotwise.tables.table_files import Sheet, write_sheet
from slotwise.training.data import TrainingTurn

_MOST_TURNS_FOR_DRAFTS = 10_000


def learn_drafts(recipe: Recipe, turns: Sequence[TrainingTurn], vocabulary: Vocabulary) -> Drafts:
    sample = Random(0).sample(turns, min(len(turns), _MOST_TURNS_FOR_DRAFTS))
    opening, encode = cache(vocabulary.opening), cache(vocabulary.encode)
    closing = cache(vocabulary.closing)
    return Drafts.learn(
        [*opening(prefix), *encode(text), closing(stop)]
        for turn in sample
        for example in recipe.examples(*turn)
        for prefix, text, _, stop in example.targets
    )


def snapshot_tables(schema: Schema, tables: Tables, folder: Path) -> Schema:
    """Copy the declared columns of file-based tables. Returns the schema that points at them,
    in which a server's URL names a variable in place of its password."""
    domains = dict(schema.domains)
    for name, table in tables.items():
        domain, source = table.domain, table.domain.table or ""
        if is_url(source) and not source.startswith("sqlite"):
            source, _ = with_variables(source, name)
        else:
            source, slots = f"tables/{name}.csv", domain.columns
            rows = [[row.values.get(slot, "") for slot in slots] for row in table.find({})]
            header = [slot.column or slot_name for slot_name, slot in slots.items()]
            write_sheet(folder / source, Sheet(source, header, rows, ()))
        domains[name] = domain.model_copy(update={"table": source})
    return schema.model_copy(update={"domains": domains})


def publish(draft: Path, out: Path) -> None:
    """Move `draft` to `out`. Files that the owner has put beside an older model stay."""
    if out.exists():
        for entry in out.iterdir():
            if not (draft / entry.name).exists():
                (shutil.copytree if entry.is_dir() else shutil.copy2)(entry, draft / entry.name)
        out.rename(draft.with_name("replaced"))
    draft.rename(out)
