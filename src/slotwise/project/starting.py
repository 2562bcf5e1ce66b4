"""Starting a project from tables alone."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from slotwise.core.errors import ProjectError, unknown
from slotwise.core.schema import Schema
from slotwise.core.values import DateOrder, DecimalMark
from slotwise.files import validate, write_text
from slotwise.project.folder import drafting, refuse_existing, table_path
from slotwise.project.inference import infer_domain
from slotwise.project.schema_draft import commented_schema
from slotwise.project.schema_file import SCHEMA_FILE, read_schema
from slotwise.tables.connecting import VARIABLE, connect, reflect, sheet_of_table
from slotwise.tables.sheet import Sheet
from slotwise.tables.sources import is_url, open_tables
from slotwise.tables.table_files import read_sheet, write_sheet

_LIVE_ROWS_SAMPLED = 10_000
_PASSWORD = re.compile(r"^([^:]+://[^:/]*:)(.+)(?=@)")
_SECRET_OPTION = re.compile(r"(?i)([?&](\w*(?:pass|pwd|secret|token|key|odbc_connect)\w*)=)([^&]+)")


@dataclass(frozen=True)
class Started:
    schema: Schema
    rows: Mapping[str, int]
    notes: Sequence[str]
    """What the owner should look at."""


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
            inferred = infer_domain(
                name, sheet, bookable=name in bookable, decimal=decimal, date_order=date_order
            )
            notes += inferred.notes
            domains[name] = inferred.domain.model_copy(
                update={"table": table, "table_name": table_name}
            )
            if not is_url(source):
                write_sheet(draft / table, sheet)
            del sheet  # a large one should not be in memory twice
        write_text(draft / SCHEMA_FILE, commented_schema(Schema(domains=domains)))
        schema = read_schema(draft / SCHEMA_FILE)
        urls = {name: source for name, source in tables.items() if is_url(source)}
        rows = {name: len(table) for name, table in open_tables(schema, draft, urls).items()}
    return Started(schema, rows, notes)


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
        table = reflect(engine, table_name, name)
        sheet = sheet_of_table(engine, table, _LIVE_ROWS_SAMPLED)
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
    return sheet, url, str(table.name)


def with_variables(url: str, domain: str) -> tuple[str, list[str]]:
    """`url` with a `${VARIABLE}` in place of each secret, and the names of those variables."""
    variables = []

    def hidden(secret: str, kind: str) -> str:
        if VARIABLE.fullmatch(secret):
            return secret
        variables.append(f"{domain}_db_{kind}".upper())
        return f"${{{variables[-1]}}}"

    url = _SECRET_OPTION.sub(lambda found: found[1] + hidden(found[3], found[2]), url)
    url = _PASSWORD.sub(lambda found: found[1] + hidden(found[2], "password"), url)
    return url, variables
