from pathlib import Path
from typing import Annotated, Any

import typer

from slotwise.cli.common import AsJson, AssistantPath, StoreUrl, echo_either
from slotwise.core.errors import SlotwiseError


def command(
    model: AssistantPath,
    store_url: StoreUrl = None,
    as_json: AsJson = False,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the bookings to a CSV file.")
    ] = None,
    cancel: Annotated[
        str | None, typer.Option(metavar="REFERENCE", help="Cancel one booking.")
    ] = None,
) -> None:
    """List, export or cancel the bookings that an assistant has taken."""
    from contextlib import closing

    from slotwise.assistant.definition import open_definition
    from slotwise.booking.export import as_record, write_csv
    from slotwise.booking.ledger import Ledger, Refused
    from slotwise.booking.store import Store

    if export and cancel is not None:
        raise SlotwiseError("give --export or --cancel, not both")
    if export and (export.is_dir() or export.suffix.lower() != ".csv"):
        raise SlotwiseError(f"--export {export}: give a file name that ends in .csv")
    definition = open_definition(model)
    schema = definition.schema
    with closing(Store(store_url or definition.default_store())) as store:
        if cancel is not None:
            try:
                booking = Ledger(schema, store).cancel(cancel)
            except Refused as refusal:
                raise SlotwiseError(f"the handler refused to cancel {cancel}: {refusal}") from None
            echo_either(as_record(booking), f"Cancelled {booking.reference}.", as_json)
            return
        bookings = store.bookings()
    if export:
        write_csv(export, bookings)
        count = f"{len(bookings):,} booking{'' if len(bookings) == 1 else 's'}"
        echo_either({"file": str(export), "bookings": len(bookings)}, f"{export}: {count}", as_json)
    else:
        records = [as_record(booking) for booking in bookings]
        echo_either(records, "\n".join(map(_line, records)) or "No bookings.", as_json)


def _line(record: dict[str, Any]) -> str:
    details = ", ".join(f"{name}: {value}" for name, value in record["details"].items())
    what = " ".join(f"{record['domain']}: {record['item'] or '-'}".split())
    return f"{record['reference']}  {record['status']:<9}  {what}  ({details})"
