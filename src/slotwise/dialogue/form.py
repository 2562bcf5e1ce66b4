"""The booking form: it collects details, reads them back, and acts only on consent to that.

A read-back stands for one turn. Whatever else is said in between, it has to be put again.
"""

import logging
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from datetime import date, datetime

from slotwise.booking.house_rules import breach
from slotwise.booking.period import Clock, when
from slotwise.booking.services import Services
from slotwise.booking.store import Store
from slotwise.booking.turn import Progress, Request
from slotwise.core import commands as c
from slotwise.core.schema import Schema
from slotwise.dialogue.base_form import Form, Result
from slotwise.dialogue.form_details import take
from slotwise.dialogue.form_steps import next_step
from slotwise.dialogue.form_turn import FormTurn
from slotwise.storage.database import StoreError
from slotwise.tables.table import Table

logger = logging.getLogger(__name__)


class BookingForm(Form):
    def __init__(
        self,
        schema: Schema,
        tables: Mapping[str, Table],
        store: Store,
        now: Callable[[], datetime] | None = None,
    ) -> None:
        clock = Clock(schema.timezone, now) if now else Clock(schema.timezone)
        self._services = Services(schema, tables, store, clock)

    def today(self) -> date:
        return self._services.clock.wall().date()

    def unavailable(
        self, progress: Progress, domain: str, commands: c.Commands = ()
    ) -> frozenset[Hashable]:
        services = self._services
        if (stock := services.stocks.get(domain)) is None:
            return frozenset()
        if domain != (progress.domain or progress.noted_for) or progress.action == "cancel":
            progress = Progress(noted_for=domain)
        now, terms = services.clock.wall(), stock.general.terms
        progress, _ = take(stock, terms, progress, commands, now)
        # Dates that no row could have are refused in words, which an empty search would hide.
        if not when(stock.domain, progress.details) or breach(
            stock, terms, progress.details, now, {}
        ):
            return frozenset()
        try:
            return services.availability(progress).unavailable(progress.details, progress.quantity)
        except StoreError as error:
            logger.warning("Rows are offered without a look at their bookings: %s", error)
            return frozenset()

    def advance(self, progress: Progress, request: Request) -> Result:
        if not self._services.stocks:
            return progress, None
        return self._guarded(progress, FormTurn(self._services, progress, request).run)

    def pending(self, progress: Progress) -> Result:
        services, waiting = self._services, progress.waiting_for
        if progress.domain is None or waiting in (None, "offer"):
            return progress, None
        if waiting in ("reference", "change"):
            return progress, services.step(progress, f"need {waiting}", f"need_{waiting}")
        asked = dict.fromkeys(filter(None, [progress.asked_slot]))
        after, step = self._guarded(progress, lambda: next_step(services, progress, None, asked))
        return after, step and step.asking_yes_or_no() if after.read_back_at is not None else step

    def _guarded(self, progress: Progress, work: Callable[[], Result]) -> Result:
        try:
            return work()
        except StoreError as error:
            logger.warning("Bookings are unavailable: %s", error)
            step = self._services.step(progress, "failed", "unreachable")
            return replace(progress, read_back_at=None), step
