from enum import StrEnum
from functools import partial
from textwrap import fill
from typing import Annotated

import typer

from slotwise.cli.common import AsJson, ProjectPath, echo_json, pairs, printable

_filled = partial(fill, width=100, break_long_words=False, break_on_hyphens=False)


class _DecimalMark(StrEnum):
    point = "."
    comma = ","


class _DateOrder(StrEnum):
    day_first = "day_first"
    month_first = "month_first"


def command(
    project: ProjectPath,
    table: Annotated[
        list[str],
        typer.Option(
            metavar="DOMAIN=FILE_OR_URL",
            help="A CSV, TSV, JSON, JSON Lines, Excel, .ods or SQLite file, or a SQLAlchemy URL.",
        ),
    ],
    bookable: Annotated[
        list[str] | None, typer.Option(metavar="DOMAIN", help="Propose slots for bookings.")
    ] = None,
    sheet: Annotated[
        list[str] | None,
        typer.Option(metavar="DOMAIN=NAME", help="Which sheet or SQL table, if there are several."),
    ] = None,
    decimal: Annotated[
        _DecimalMark | None, typer.Option(help="The decimal mark, where 1.234 leaves it in doubt.")
    ] = None,
    date_order: Annotated[
        _DateOrder | None, typer.Option(help="How to read a date such as 01/02/2024.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Start a project from tables, with an assistant.yaml for you to correct."""
    from slotwise.project.starting import start_project
    from slotwise.project.summary import hidden_headings, summary

    started = start_project(
        project,
        pairs("--table", table, "DOMAIN=FILE_OR_URL"),
        bookable=bookable or (),
        table_names=pairs("--sheet", sheet, "DOMAIN=NAME"),
        decimal=decimal.value if decimal else None,
        date_order=date_order.value if date_order else None,
    )
    if as_json:
        domains = started.schema.model_dump(mode="json", exclude_none=True)["domains"]
        hidden = {name: hidden_headings(one) for name, one in started.inferred.items()}
        echo_json(
            {"rows": started.rows, "domains": domains, "hidden": hidden, "notes": started.notes}
        )
        return
    for name, inferred in started.inferred.items():
        typer.echo(f"{name}: {started.rows[name]:,} row{'s' * (started.rows[name] != 1)}")
        for topic, text in summary(inferred):
            opening = f"  {topic + ':':11}"
            typer.echo(_filled(printable(text), initial_indent=opening, subsequent_indent=" " * 13))
    for note in started.notes:
        typer.echo(f"Note: {printable(note)}")
    if any(map(hidden_headings, started.inferred.values())):
        typer.echo(
            "To let visitors see a hidden column, remove the # before its slot in assistant.yaml, "
            "or set `public: true` on it."
        )
    typer.echo(f"Wrote {project / 'assistant.yaml'}. Correct it if need be, then run:")
    typer.echo(f"  slotwise chat {project}")
