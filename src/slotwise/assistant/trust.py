"""What a model folder may do only with the leave of whoever runs it, since models get passed on."""

from collections.abc import Collection, Iterator
from pathlib import Path

from slotwise.core.schema import Schema
from slotwise.core.urls import VARIABLE
from slotwise.tables.sources import is_url


def reach_of_handlers(schema: Schema) -> Iterator[str]:
    for domain in schema.domains.values():
        if function := domain.booking.function:
            yield f"import and call the function {function}"
        if variables := VARIABLE.findall(domain.booking.webhook or ""):
            yield f"send the value of {', '.join(variables)} to {domain.booking.webhook!r}"


def reach_of_tables(schema: Schema, folder: Path, replaced: Collection[str]) -> Iterator[str]:
    for name, domain in schema.domains.items():
        if domain.table is None or name in replaced:
            continue
        if is_url(domain.table):
            # Even with no variable in it: a driver sends PGPASSWORD and the like by itself.
            yield f"connect to {domain.table!r} with the credentials in your environment"
        else:
            yield from reach_of_file(domain.table, folder)


def reach_of_file(name: str | None, folder: Path) -> Iterator[str]:
    if name and not (path := (folder / name).resolve()).is_relative_to(folder.resolve()):
        yield f"read {str(path)!r}, which is outside its folder"
