"""A form for tests, simulation and evaluation, whose bookings have no effect on anything."""

from collections.abc import Callable, Mapping
from datetime import datetime
from random import Random

from slotwise.booking.store import Store
from slotwise.core.schema import Schema
from slotwise.dialogue.form import BookingForm
from slotwise.tables.table import Table

REHEARSAL_TIME = datetime(2030, 3, 6, 8, 0)


def rehearsal(
    schema: Schema,
    tables: Mapping[str, Table],
    seed: str = "",
    now: Callable[[], datetime] | None = None,
    store: Store | None = None,
) -> BookingForm:
    """Its bookings stay in memory and reach no handler. With no clock, it is `REHEARSAL_TIME`."""
    unhandled = {"function": None, "webhook": None}
    domains = {
        name: domain.changed(booking=domain.booking.model_copy(update=unhandled))
        for name, domain in schema.domains.items()
    }
    schema = schema.model_copy(update={"domains": domains})
    store = store or Store("sqlite://", Random(seed))
    return BookingForm(schema, tables, store, now or (lambda: REHEARSAL_TIME))
