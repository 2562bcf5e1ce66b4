"""Starting a project from tables alone."""

import logging
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote

from slotwise.core.errors import ProjectError, unknown
from slotwise.core.privacy import plain_heading
from slotwise.core.schema import GENERAL, Schema
from slotwise.core.values import DateOrder, DecimalMark
from slotwise.files import validate, write_text
from slotwise.project.folder import drafting, refuse_existing, table_path
from slotwise.project.headings import slot_name
from slotwise.project.inference import Inferred, infer_domain
from slotwise.project.schema_draft import commented_schema
from slotwise.project.schema_file import SCHEMA_FILE, read_schema
from slotwise.project.summary import hidden_headings
from slotwise.tables.connecting import VARIABLE, connect, reflect, with_variables
from slotwise.tables.sheet import Sheet
from slotwise.tables.sources import Tables, embed, is_url, open_tables
from slotwise.tables.table_files import read_sheet, write_sheet

logger = logging.getLogger(__name__)

_LIVE_ROWS_SAMPLED = 10_000
_FILE_TALK = re.compile(
    r"\b(v?\d\w*|export(ed)?|list|data(set)?|copy|final|new|latest|all|our|my|sample|sheet\d*|of"
    r"|wc|shopify|woocommerce|clean(ed)?|csv)\b"
)
"""What a file's name holds besides the noun for its rows: "products_export_1"."""


@dataclass(frozen=True)
class Started:
    schema: Schema
    rows: Mapping[str, int]
    notes: Sequence[str]
    """What the owner should look at."""
    inferred: Mapping[str, Inferred]


def start_project(
    path: Path,
    tables: Mapping[str, str],
    *,
    bookable: Collection[str] = (),
    table_names: Mapping[str, str] | None = None,
    decimal: DecimalMark | None = None,
    date_order: DateOrder | None = None,
) -> Started:
    """Write a project for `tables` (domain → file or URL), whole or not at all."""
    table_names = table_names or {}
    refuse_existing(path)
    validate(Schema, {"domains": {name: {"slots": {}} for name in tables}}, lambda _: "--table")
    for name in [*bookable, *table_names]:
        if name not in tables:
            raise ProjectError(unknown("domain", name, tables))
    domains, notes = {}, list[str]()
    with drafting(path) as draft:
        for name, source in tables.items():
            sheet, table, table_name = _read(name, source, table_names.get(name), notes)
            domains[name] = inferred = infer_domain(
                name,
                sheet,
                bookable=name in bookable,
                is_file=not is_url(source),
                decimal=decimal,
                date_order=date_order,
            )
            notes += inferred.notes
            inferred.domain = inferred.domain.changed(table=table, table_name=table_name)
            if not is_url(source):
                write_sheet(
                    draft / table, sheet if inferred.domain.sections else replace(sheet, title="")
                )
            del sheet  # a large one should not be in memory twice
        write_text(draft / SCHEMA_FILE, commented_schema(domains))
        schema = read_schema(draft / SCHEMA_FILE)
        urls = {name: source for name, source in tables.items() if is_url(source)}
        opened = open_tables(schema, draft, urls, prepared=False)
        rows = {name: len(table) for name, table in opened.items()}
    return Started(schema, rows, notes, domains)


def open_bare_table(
    path: Path, *, table_name: str | None = None, bookable: bool = False
) -> tuple[Schema, Tables]:
    """The schema that `start_project` would infer for one file, and its table. Writes nothing."""
    name = slot_name(
        " ".join(_FILE_TALK.sub(" ", plain_heading(path.stem)).split()) or "item", [GENERAL]
    )
    sheet = read_sheet(path, table_name, name)
    inferred = infer_domain(name, sheet, bookable=bookable)
    hidden = hidden_headings(inferred)
    for note in inferred.notes + [f"{path}: hidden from visitors: {', '.join(hidden)}"] * bool(
        hidden
    ):
        logger.warning("%s", note)
    domain = inferred.domain.changed(table=str(path.resolve()), table_name=table_name)
    table = embed(domain, sheet)
    table.prepare()
    return Schema(domains={name: domain}), {name: table}


def _read(
    name: str, source: str, table_name: str | None, notes: list[str]
) -> tuple[Sheet, str, str | None]:
    """The rows to infer from, and the domain's `table` and `table_name`."""
    if not is_url(source):
        # A shell leaves the "~" of `--table name=~/file` alone.
        sheet = read_sheet(Path(source).expanduser(), table_name, name)
        return sheet, table_path(name), table_name
    engine = connect(source, Path())
    try:
        remote = reflect(engine, table_name, name)
        sheet = remote.sheet(_LIVE_ROWS_SAMPLED)
    finally:
        engine.dispose()
    if engine.dialect.name == "sqlite" and not VARIABLE.search(source):
        source = unquote(str(engine.url))  # now absolute, so the project finds it from anywhere
    url, variables = with_variables(source, name)
    notes += [
        f"{SCHEMA_FILE} holds ${{{variable}}} in place of a secret of the URL. Set the "
        f"environment variable {variable} wherever the assistant is trained or run"
        for variable in variables
    ]
    return sheet, url, str(remote.table.fullname)
