"""The booking form: it collects details, reads them back, and acts only on consent to that.

A read-back stands for one turn. Whatever else is said in between, it has to be put again.
"""

import logging
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta

from slotwise.booking.house_rules import breach
from slotwise.booking.period import WHOLE_DAYS, Clock, first_slot, length_slot, when
from slotwise.booking.record import Booking
from slotwise.booking.services import Services, substance
from slotwise.booking.stock import Stock
from slotwise.booking.store import Store
from slotwise.booking.turn import Note, Progress, Request, Step
from slotwise.core import commands as c
from slotwise.core.calendar_text import Length
from slotwise.core.roles import price_slot
from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE
from slotwise.dialogue.base_form import Form, Result
from slotwise.dialogue.form_changes import change, has_changes
from slotwise.dialogue.form_commit import commit, give_up, withdraw
from slotwise.dialogue.form_details import Asked, take
from slotwise.dialogue.form_filling import go_on, start
from slotwise.dialogue.form_message import FormMessage
from slotwise.dialogue.form_steps import next_step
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

    def now(self) -> datetime:
        return self._services.clock.wall()

    def day_in_view(self, progress: Progress) -> date | None:
        stock = self._services.stocks.get(progress.domain or progress.noted_for or "")
        name = first_slot(stock.domain, "date") if stock else None
        if day := {**progress.details, **progress.proposal}.get(name or ""):
            return date.fromisoformat(day)
        if name in progress.windows and name:
            first, last = map(date.fromisoformat, progress.windows[name])
            first = max(first, self.today())
            return first + min(last - first, timedelta(weeks=1)) // 2
        if progress.action == "book" and progress.domain:
            return None  # a second booking need not be near the first
        with suppress(StoreError):  # which the turn's own step reports
            reference = progress.last_reference
            latest = self._services.store.get(reference) if reference else None
            return latest.starts.date() if latest and latest.starts else None
        return None

    def with_days_as_before(self, progress: Progress, commands: c.Commands) -> c.Commands:
        services, kept = self._services, [x for x in commands if not isinstance(x, c.AsBefore)]
        for one in c.of_kind(c.AsBefore, commands):
            with suppress(StoreError):  # the form then asks for the day
                latest = services.store.get(progress.last_reference or "")
                stock = services.stocks.get(one.domain or "")
                if latest and latest.starts and stock:
                    kept += _days_of(latest, stock)
        return tuple(kept)

    def unavailable(
        self, progress: Progress, domain: str, commands: c.Commands = ()
    ) -> frozenset[Hashable] | None:
        services = self._services
        if (stock := services.stocks.get(domain)) is None:
            return None
        if domain != (progress.domain or progress.noted_for) or progress.action == "cancel":
            progress = Progress(noted_for=domain)
        now, terms = services.clock.wall(), stock.general.terms
        progress, _ = take(stock, terms, progress, commands, now)
        # Dates that no row could have are refused in words, which an empty search would hide.
        is_timed = when(stock.domain, progress.details) or progress.windows
        if not is_timed or breach(stock, terms, progress.details, now, {}):
            return None
        try:
            availability = services.availability(progress)
            if not availability.can_look(progress.details):
                return None
            return availability.unavailable(progress.details, progress.quantity)
        except StoreError as error:
            logger.warning("Rows are offered without a look at their bookings: %s", error)
            return None

    def advance(self, progress: Progress, request: Request) -> Result:
        stocks = self._services.stocks
        if not stocks:
            return progress, None
        only = next(iter(stocks)) if len(stocks) == 1 else ""
        said = FormMessage(_as_meant(progress, request, stocks), stocks.get(request.domain or only))
        if progress.read_back_at is not None and said.is_consent(progress.action):
            return commit(self._services, progress, request)
        fresh = replace(progress, read_back_at=None)
        after, step = self._guarded(fresh, lambda: self._route(fresh, said))
        is_again = progress.read_back_at is not None and substance(after) == substance(progress)
        return (
            _asking_plainly(after, step)
            if is_again and after.action == progress.action
            else (after, step)
        )

    def pending(self, progress: Progress) -> Result:
        services, waiting = self._services, progress.waiting_for
        if progress.domain is None or waiting in (None, "offer"):
            return progress, None
        if waiting in ("reference", "change"):
            hint = ["reference_hint"] * (waiting == "reference")
            return progress, services.step(progress, f"need {waiting}", f"need_{waiting}", *hint)
        asked: Asked = {progress.asked_slot: None} if progress.asked_slot else {}
        return _asking_plainly(
            *self._guarded(progress, lambda: next_step(services, progress, None, asked))
        )

    def _route(self, progress: Progress, said: FormMessage) -> Result:
        services = self._services
        if "restart" in c.remarks(said.request.commands):
            return give_up(services, progress) if progress.attempt else (progress.idle(), None)
        if result := change(services, progress, said):
            return result
        if progress.domain and self._is_for_another(progress, said):
            withdraw(services, progress)
            progress = progress.idle()
        if progress.domain is None:
            return start(services, progress, said)
        if progress.waiting_for != "reference" and progress.action != "cancel":
            return go_on(services, progress, said)
        if said.has(c.Deny):
            return give_up(services, progress)
        if said.request.commands and not said.has(c.Affirm, c.Consent, c.Cancel, c.Cite):
            return progress, None
        is_found = progress.waiting_for != "reference"
        return next_step(services, progress, said.request) if is_found else self.pending(progress)

    def _is_for_another(self, progress: Progress, said: FormMessage) -> bool:
        """Whether the message leaves what is under way, for a new booking or a search."""
        if progress.waiting_for == "reference" or progress.action == "cancel":
            return said.has(c.Book) or said.is_search
        if not said.has(c.Book) or said.has(c.Amend, c.Adjust) or said.stock is None:
            return False
        if said.stock.name != progress.domain:
            return True
        is_amending = progress.action == "amend"
        return is_amending and (
            said.has(c.Name, c.Find) or not has_changes(self._services, progress)
        )

    def _guarded(self, progress: Progress, work: Callable[[], Result]) -> Result:
        try:
            return work()
        except StoreError as error:
            logger.warning("Bookings are unavailable: %s", error)
            step = self._services.step(progress, "failed", "unreachable")
            return replace(progress, read_back_at=None), step


def _days_of(booking: Booking, stock: Stock) -> Iterator[c.Give]:
    if booking.starts and (slot := first_slot(stock.domain, "date")):
        day = booking.starts.date().isoformat()
        yield c.Give(slot, day, (day,), domain=stock.name)
        days = (booking.ends.date() - booking.starts.date()).days if booking.ends else 0
        if days and stock.unit in WHOLE_DAYS and (slot := length_slot(stock.domain)):
            length = str(Length(days, stock.unit))
            yield c.Give(slot, length, (length,), domain=stock.name)


def _as_meant(progress: Progress, request: Request, stocks: Mapping[str, Stock]) -> Request:
    """ "Any time" asks for the first that is free, and "how much?" of a stay for its total."""
    stock = stocks.get(progress.domain or request.domain or "")
    starts = [first_slot(stock.domain, kind) for kind in ("date", "time")] if stock else []
    commands = tuple(
        c.AskNextFree(domain=one.domain)
        if isinstance(one, c.Give) and one.said == DONTCARE and one.slot in starts
        else one
        for one in request.commands
    )
    if any(starts) and c.has(commands, c.AskNextFree):
        commands = tuple(one for one in commands if not isinstance(one, c.Book))
    if stock and stock.name == progress.noted_for and length_slot(stock.domain) in progress.details:
        asked = {one.slot for one in c.of_kind(c.Ask, commands)}
        is_read_back = progress.read_back_at is not None  # which has the total
        is_priced = price_slot(stock.domain) in asked and not request.is_search
        commands += (c.AskTotal(domain=stock.name),) * (is_priced and not is_read_back)
    return replace(request, commands=commands)


def _asking_plainly(progress: Progress, step: Step | None) -> Result:
    """A read-back that has gone unanswered is put again with a word on how to answer it."""
    if step is None or progress.read_back_at is None:
        return progress, step
    return progress, replace(step, notes=(*step.notes, Note("yes_or_no")))
