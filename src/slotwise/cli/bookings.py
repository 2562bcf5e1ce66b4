import logging
from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.common import (
    AsJson,
    AssistantPath,
    ModelsProject,
    NewerTables,
    StoreUrl,
    Trust,
    pairs,
)
from slotwise.core.errors import SlotwiseError

logger = logging.getLogger(__name__)

_FILTERS = ("--day", "--row", "--domain", "--status", "--search")
_OPTIONS_OF = {
    "a list": _FILTERS,
    "--export": _FILTERS,
    "--blocks": ("--day", "--row", "--domain"),
    "--block": ("--row", "--domain", "--reason"),
    "--rename": ("--domain",),
}


def command(
    path: AssistantPath,
    day: Annotated[
        str | None, typer.Option(metavar="DAYS", help="2027-03-10, today, or FIRST..LAST.")
    ] = None,
    row: Annotated[str | None, typer.Option(metavar="NAME", help="A row's name or id.")] = None,
    domain: Annotated[str | None, typer.Option(metavar="NAME", help="One domain.")] = None,
    status: Annotated[
        str | None, typer.Option(metavar="WORD", help="confirmed, pending, cancelled or refused.")
    ] = None,
    search: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Part of a name, number or reference.")
    ] = None,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write them to a .csv or .ics file.")
    ] = None,
    cancel: Annotated[
        str | None, typer.Option(metavar="REFERENCE", help="Cancel one booking.")
    ] = None,
    block: Annotated[
        str | None,
        typer.Option(metavar="DAYS", help="Stop new bookings then, of --row, --domain or all."),
    ] = None,
    reason: Annotated[
        str | None, typer.Option(metavar="TEXT", help="A note on a block. No customer sees it.")
    ] = None,
    blocks: Annotated[bool, typer.Option("--blocks", help="List the blocks to come.")] = False,
    unblock: Annotated[int | None, typer.Option(metavar="N", help="Lift one block.")] = None,
    rename: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="OLD NEW", help="State that a booked row has a new name or id."),
    ] = None,
    use_store: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Make this the default store. A new file starts empty."),
    ] = None,
    test_email: Annotated[
        bool, typer.Option("--test-email", help="Send one email, to try the SMTP settings.")
    ] = False,
    project: ModelsProject = None,
    table: NewerTables = None,
    store_url: StoreUrl = None,
    trust: Trust = False,
    as_json: AsJson = False,
) -> None:
    """List, export and cancel bookings, block dates, and state that a row was renamed."""
    from contextlib import closing

    from slotwise.assistant.definition import open_definition
    from slotwise.cli.booking_actions import Actions, change_store, send_test_email
    from slotwise.storage.database import Database

    _check_together(
        _given(export=export, cancel=cancel, block=block, blocks=blocks, unblock=unblock)
        + _given(rename=rename, use_store=use_store, test_email=test_email),
        _given(day=day, row=row, domain=domain, status=status, search=search, reason=reason),
    )
    definition = open_definition(path, project, trust=trust)
    if test_email:
        send_test_email(as_json)
        return
    if use_store:
        if store_url:
            raise SlotwiseError("--use-store has no effect while --store or SLOTWISE_STORE is set")
        change_store(definition, use_store, as_json)
        return
    with closing(Database(store_url or definition.default_store())) as database:
        if database.is_unmade:
            logger.warning("There is no store at %s yet.", database.place)
        tables = pairs("--table", table, "DOMAIN=FILE_OR_URL")
        actions = Actions(definition, tables, database, as_json)
        diary = actions.diary(needs_rows=bool(block and row))
        during = None if day is None else diary.span(day)
        if cancel is not None:
            actions.cancel(diary, cancel)
        elif block is not None:
            made = diary.block(diary.span(block), row=row, domain=domain, reason=reason)
            actions.show_made(made, diary.clashes(made))
        elif unblock is not None:
            actions.show_lifted(diary.unblock(unblock))
        elif blocks:
            actions.show_blocks(diary.blocks(during=during, row=row, domain=domain))
        elif rename:
            actions.show_renamed(*rename, diary.rename(*rename, domain))
        else:
            found = diary.find(during=during, row=row, domain=domain, status=status, search=search)
            if export:
                actions.export(found, export)
            else:
                actions.show(found)


def _given(**options: object) -> list[str]:
    names = (name for name, value in options.items() if value is not None and value is not False)
    return [f"--{name.replace('_', '-')}" for name in names]


def _check_together(actions: list[str], options: list[str]) -> None:
    if len(actions) > 1:
        raise SlotwiseError(f"give {actions[0]} or {actions[1]}, not both")
    action = actions[0] if actions else "a list"
    for option in options:
        if option not in _OPTIONS_OF.get(action, ()):
            raise SlotwiseError(f"{option} does not go with {action}")
