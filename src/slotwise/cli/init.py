from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from slotwise.cli.common import AsJson, ProjectPath, echo_json, pairs, printable

if TYPE_CHECKING:
    from slotwise.core.schema import Domain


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
            help="A CSV, TSV, JSON, JSON Lines, xlsx or SQLite file, or a SQLAlchemy URL.",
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
        echo_json({"rows": started.rows, "domains": domains, "notes": started.notes})
        return
    for name, domain in started.schema.domains.items():
        typer.echo(f"{name}: {started.rows[name]:,} rows")
        _echo_slots(domain)
    for note in started.notes:
        typer.echo(f"Note: {printable(note)}")
    typer.echo(f"Wrote {project / 'assistant.yaml'}. Correct it, then run:")
    typer.echo(f"  slotwise train {project} --out {project.resolve().name}-model")


def _echo_slots(domain: "Domain") -> None:
    width = max(map(len, domain.slots))
    for name, slot in domain.slots.items():
        remarks = {
            "names a row": name == domain.name_slot,
            "limits bookings": name == domain.booking.quantity,
            slot.comparison.replace("_", " "): slot.comparison != "equals",
            f"in {slot.unit}": slot.unit,
            f"decimal mark {slot.decimal!r}": slot.decimal,
            str(slot.date_order).replace("_", " "): slot.date_order,
            f'called "{slot.label}"': slot.label,
        }
        said = ", ".join(remark for remark, applies in remarks.items() if applies)
        typer.echo(printable(f"  {name:{width}}  {slot.type:8}  {slot.use:6}  {said}").rstrip())
