"""The booking side of a conversation: collect, read back, and act only on a yes to that.

A read-back holds for one turn. Whatever else is said in between, it must be made again.
"""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from slotwise.booking import cues
from slotwise.booking.handlers import HandlerError
from slotwise.booking.hearing import Heard, hear
from slotwise.booking.ledger import Ledger, Refused, digest
from slotwise.booking.period import fault, is_resolved, period, slots_of
from slotwise.booking.recall import booking_meant
from slotwise.booking.record import Booking
from slotwise.booking.references import find_code, find_reference
from slotwise.booking.stock import item_of, quantity_of
from slotwise.booking.store import Store
from slotwise.booking.turn import Progress, Request, Step
from slotwise.booking.wording import ask, say
from slotwise.core.errors import SlotwiseError
from slotwise.core.schema import Domain, Schema
from slotwise.core.text import locate
from slotwise.storage.database import StoreError
from slotwise.tables.table import Table

__all__ = ["Desk", "Progress", "Request", "Step"]

_CONTACTS = ("person", "phone", "email")
_CHANGES = ("amend", "cancel")
_BOOKING_VERBS = ("book", "amend", "yes")
_MOST_BOOKINGS_RECALLED = 20

Result = tuple[Progress, Step | None]

logger = logging.getLogger(__name__)


class Desk:
    def __init__(
        self,
        schema: Schema,
        tables: Mapping[str, Table],
        store: Store,
        now: Callable[[], datetime] | None = None,
    ) -> None:
        self._schema = schema
        self._tables = tables
        self._store = store
        self._clock = now or (lambda: datetime.now().astimezone())
        self._ledger = Ledger(schema, store, lambda: self._clock().timestamp())
        self._bookable = {name: one for name, one in schema.domains.items() if one.booking_slots}

    def advance(self, progress: Progress, request: Request) -> Result:
        """The next step, or none if the turn is not about a booking."""
        if not self._bookable:
            return progress, None
        try:
            return self._route(progress, request)
        except StoreError as error:
            logger.warning("Bookings are unavailable: %s", error)
            return _stale(progress), say(self._schema, progress, "unreachable")

    def _route(self, progress: Progress, request: Request) -> Result:
        is_after_booking = progress.domain is None and progress.last_reference
        is_unplaced = request.verb in ("", "off_topic") and not request.is_search
        is_detail = request.given or any(map(str.isdigit, request.text))
        is_new_detail = is_unplaced and is_detail and cues.asks_for_a_change(request.text)
        is_misheard = request.verb == "book" and cues.asks_to_amend(request.text)
        if is_after_booking and (is_new_detail or is_misheard):
            request = replace(request, verb="amend")
        verb, reference = request.verb, find_reference(request.text)
        is_elsewhere = request.domain is not None and request.domain not in self._bookable
        is_awaited = progress.waiting_for == "reference" and progress.action in _CHANGES
        if is_awaited and (reference or verb != "book"):
            return self._await_reference(progress, request)
        if verb in _CHANGES and self._is_about_another(progress, request, reference):
            if is_elsewhere and not (reference or progress.last_reference):
                return progress, None
            return self._start_change(progress, request, reference)
        if reminder := self._reminder(progress, request):
            return progress, reminder
        if verb == "book" and not cues.is_refusal(verb, request.text):
            if is_elsewhere:
                return _stale(progress), None
            is_switch = progress.domain is not None and request.domain != progress.domain
            is_amending = progress.action == "amend" and progress.waiting_for and not is_awaited
            if (request.domain and is_switch) or not (progress.action == "book" or is_amending):
                self._withdraw(progress)
                progress = progress.idle()
        if progress.domain is None:
            return self._start(progress, request)
        if progress.action == "cancel":
            return self._await_cancel(progress, request)
        return self._continue(progress, request)

    def _reminder(self, progress: Progress, request: Request) -> Step | None:
        """A booking's reference once more, if that is all that the user asks for."""
        is_asked = cues.asks_for_the_reference(request.text) and not request.given
        if not (is_asked and progress.domain is None and progress.last_reference):
            return None
        booking = booking_meant(progress, request, self._store, self._bookable)
        if not booking or booking.status != "confirmed" or booking.domain not in self._bookable:
            return None
        item = item_of(self._bookable[booking.domain], request.row)
        if request.domain not in (None, booking.domain) or item not in (None, booking.item):
            return None
        return say(self._schema, _about(progress, booking), "reminded")

    def _is_about_another(self, progress: Progress, request: Request, found: str | None) -> bool:
        """Whether an amend or a cancel means a stored booking, rather than the step under way."""
        if progress.domain is None or (found and found != progress.reference):
            return True
        if progress.action == "amend" or (progress.action == "book" and progress.last_reference):
            return request.verb == "cancel" and bool(found or locate("booking", request.text))
        return progress.action == "cancel" and request.verb == "amend"

    def _start(self, progress: Progress, request: Request) -> Result:
        only = next(iter(self._bookable)) if len(self._bookable) == 1 else None
        name = request.domain or only
        if cues.is_refusal(request.verb, request.text) and not request.is_search:
            return progress, None
        if name is None and request.verb == "book":
            return progress, say(self._schema, progress, "need item")
        if name not in self._bookable or not (request.given or request.verb == "book"):
            return progress, None
        domain = self._bookable[name]
        noted = progress.details if progress.noted_for == name else {}
        progress = replace(progress, details=noted, noted_for=name)
        heard = self._hear(domain, progress, request)
        is_offered = request.verb in ("", "yes") and not request.is_search and bool(heard.values)
        if cues.is_refusal(request.verb, request.text) or not (
            request.verb == "book" or is_offered
        ):
            return _noting(progress, heard), None
        known = {
            slots[0]: progress.contacts[kind]
            for kind in _CONTACTS
            if kind in progress.contacts and (slots := slots_of(domain, kind))
        }
        item = item_of(domain, request.row)
        progress = replace(progress, domain=name, item=item, details={**known, **noted})
        return self._next(_noting(progress, heard), heard)

    def _continue(self, before: Progress, request: Request) -> Result:
        domain, verb, text = self._bookable[before.domain or ""], request.verb, request.text
        is_here = request.domain in (None, before.domain)
        if request.is_search and not is_here:
            return _stale(before), None
        heard = self._hear(domain, before, request)
        progress = _noting(before, heard)
        if is_here:
            progress = _following(domain, progress, request)
        has_detail = bool(heard.faults) or progress.details != before.details
        is_new = has_detail or progress.item != before.item
        if verb == "cancel" and not heard.is_bare:
            return self._decline(before)
        if request.is_search and not (verb in ("book", "amend") or heard.is_bare):
            is_chosen = verb == "pick" or _names(progress.item, request)
            if not (before.waiting_for == "item" and progress.item and is_chosen):
                return _stale(progress), None
        is_correction = has_detail or (is_new and _names(progress.item, request))
        if _is_read_back(before, domain) and cues.finds_fault(text) and not is_new:
            return _stale(progress), say(self._schema, progress, "need change")
        if cues.is_refusal(verb, text) and not is_correction:
            return self._decline(before)
        if is_new:
            return self._next(progress, heard)
        if _is_read_back(before, domain):
            if cues.is_consent(verb, text, progress.action) and not request.is_search:
                return self._commit(progress, request)
            if verb == "amend":
                return _stale(progress), say(self._schema, progress, "need change")
        elif verb == "amend" and before.waiting_for is None:
            return progress, say(self._schema, progress, "need change")
        is_answer = verb == "" and before.waiting_for is not None
        if is_answer and before.waiting_for in domain.booking_slots and not heard.values:
            heard.faults[before.waiting_for] = ""
        if is_answer or verb in _BOOKING_VERBS or heard.values:
            return self._next(progress, heard)
        return _stale(progress), None

    def _next(self, progress: Progress, heard: Heard) -> Result:
        """Ask for the first thing that is wrong or missing, or else read everything back."""
        domain, faults = self._bookable[progress.domain or ""], dict(heard.faults)
        while found := fault(domain, progress.details, self._now(), progress.original):
            faults[found[0]] = found[1]
            progress = _noting(progress, Heard(faults=faults))
        if progress.item is None and progress.domain in self._tables:
            return replace(progress, waiting_for="item"), say(self._schema, progress, "need item")
        missing = [name for name in domain.booking_slots if name not in progress.details]
        if missing:
            name = next((name for name in missing if name in faults), missing[0])
            step = ask(self._schema, progress, name, faults.get(name))
            return replace(progress, waiting_for=name), step
        is_same = (progress.details, progress.item) == (progress.original, progress.original_item)
        if progress.action == "amend" and is_same:
            return replace(progress, waiting_for=None), say(self._schema, progress, "need change")
        return replace(progress, waiting_for="confirm"), say(self._schema, progress, "confirm")

    def _commit(self, progress: Progress, request: Request) -> Result:
        name = progress.domain or ""
        domain, now = self._bookable[name], self._now()
        if fault(domain, progress.details, now, progress.original):
            return self._next(progress, Heard())
        starts, ends = period(domain, progress.details, now)
        wanted = Booking(
            key=digest(request.key),
            domain=name,
            item=progress.item,
            details=progress.details,
            starts=starts,
            ends=ends,
            created=self._clock().timestamp(),
            reference=progress.reference or "",
        )
        is_touched = False
        try:
            earlier = self._store.under(progress.attempt) if progress.attempt else None
            is_same = earlier and (earlier.item, earlier.details) == (wanted.item, wanted.details)
            if earlier and (is_same or earlier.status == "confirmed"):
                wanted = replace(wanted, key=earlier.key)
            elif earlier:
                is_touched = self._ledger.withdraw(earlier.key)
            progress = replace(progress, attempt=wanted.key)
            booking = self._ledger.write(wanted, quantity_of(self._tables.get(name), wanted.item))
        except Refused as refusal:
            is_touched |= self._withdraw(progress) is not False or refusal.is_recorded
            step = say(self._schema, progress, "refused", refusal.reason, is_committed=is_touched)
            return replace(progress, waiting_for=None, attempt=None), step
        except SlotwiseError as error:
            logger.warning("A booking could not be confirmed: %s", error)
            is_touched |= isinstance(error, HandlerError)
            return progress, say(self._schema, progress, "failed", is_committed=is_touched)
        contacts = {
            kind: booking.details[slots[0]]
            for kind in _CONTACTS
            if (slots := slots_of(domain, kind)) and slots[0] in booking.details
        }
        earlier_ones = tuple(one for one in progress.references if one != booking.reference)
        done = Progress(
            contacts={**progress.contacts, **contacts},
            last_reference=booking.reference,
            earlier_references=earlier_ones[-_MOST_BOOKINGS_RECALLED:],
        )
        what = "amended" if booking.revision else "booked"
        about = _about(progress, booking)
        return done, say(self._schema, about, what, is_final=True, is_committed=True)

    def _decline(self, progress: Progress) -> Result:
        is_withdrawn = self._withdraw(progress)
        what = "in doubt" if is_withdrawn is None else "declined"
        step = say(self._schema, progress, what, is_final=True, is_committed=bool(is_withdrawn))
        return progress.idle(), step

    def _withdraw(self, progress: Progress) -> bool | None:
        """Whether an attempt in doubt was taken back; `None` if it may still stand."""
        if progress.attempt is None:
            return False
        if progress.action == "cancel":
            return None
        try:
            if self._ledger.withdraw(progress.attempt):
                return True
            earlier = self._store.under(progress.attempt)
        except SlotwiseError as error:
            logger.warning("A booking is still in doubt: %s", error)
            return None
        return None if earlier and earlier.status == "confirmed" else False

    def _start_change(self, progress: Progress, request: Request, found: str | None) -> Result:
        reference = found or progress.reference or self._recalled(progress, request)
        code = None if found else find_code(request.text)
        told = [*request.given.values(), *(request.row.values.values() if request.row else ())]
        if code and not any(locate(code, value) for value in told):
            reference = code
        self._withdraw(progress)
        name = request.domain if request.domain in self._bookable else next(iter(self._bookable))
        progress = replace(
            progress.idle(),
            domain=name,
            noted_for=name,
            action=request.verb,
            waiting_for="reference",
        )
        if reference:
            return self._open(progress, request, reference)
        heard = self._hear(self._bookable[name or ""], progress, request)
        return _noting(progress, heard), say(self._schema, progress, "need reference")

    def _recalled(self, progress: Progress, request: Request) -> str | None:
        booking = booking_meant(progress, request, self._store, self._bookable)
        return booking.reference if booking else None

    def _await_reference(self, progress: Progress, request: Request) -> Result:
        verb, text = request.verb, request.text
        if verb in _CHANGES and verb != progress.action:
            progress = replace(progress, action=verb)
        if reference := find_reference(text):
            return self._open(progress, request, reference)
        if request.is_search:
            return progress.idle(), None
        if cues.is_refusal(verb, text) or text.strip(" .!").lower() == "cancel":
            return self._decline(progress)
        if verb == "" or any(map(str.isdigit, text)):
            return progress, say(self._schema, progress, "unknown reference")
        if verb in (*_CHANGES, "yes"):
            return progress, say(self._schema, progress, "need reference")
        return progress, None

    def _open(self, progress: Progress, request: Request, reference: str) -> Result:
        booking = self._store.get(reference)
        if booking is None or booking.status == "refused" or booking.domain not in self._bookable:
            return progress, say(self._schema, progress, "unknown reference")
        domain, about = self._bookable[booking.domain], _about(progress, booking)
        if booking.status == "cancelled":
            return progress.idle(), say(self._schema, about, "already cancelled", is_final=True)
        if progress.action == "cancel":
            step = say(self._schema, about, "confirm cancel")
            return replace(about, waiting_for="confirm_cancel"), step
        kept = _readable(domain, booking)
        noted = progress.details if progress.noted_for == booking.domain else {}
        row = request.row if request.domain in (None, booking.domain) else None
        progress = replace(
            about,
            details={**kept, **noted},
            original=kept,
            original_item=booking.item,
            in_focus=item_of(domain, row),
            waiting_for=None,
        )
        # The model may take the reference itself for a detail.
        given = {n: v for n, v in request.given.items() if not locate(v, reference)}
        given = {n: v for n, v in given.items() if not find_reference(v)}
        heard = self._hear(domain, progress, replace(request, given=given))
        progress = _following(domain, progress, replace(request, row=row))
        return self._next(_noting(progress, heard), heard)

    def _await_cancel(self, progress: Progress, request: Request) -> Result:
        verb, text = request.verb, request.text
        if request.is_search and verb != "cancel":
            return _stale(progress), None
        if cues.is_refusal(verb, text) or (verb == "cancel" and cues.is_negated(text)):
            return self._decline(progress)
        if progress.waiting_for == "confirm_cancel" and cues.is_consent(verb, text, "cancel"):
            return self._cancel(progress)
        if verb in ("yes", "cancel") or (verb == "" and progress.waiting_for):
            step = say(self._schema, progress, "confirm cancel")
            return replace(progress, waiting_for="confirm_cancel"), step
        return _stale(progress), None

    def _cancel(self, progress: Progress) -> Result:
        try:
            self._ledger.cancel(progress.reference or "")
        except Refused as refusal:
            step = say(self._schema, progress, "refused", refusal.reason, is_final=True)
            return progress.idle(), step
        except SlotwiseError as error:
            logger.warning("A cancellation could not be confirmed: %s", error)
            progress = replace(progress, attempt=progress.reference)
            return progress, say(self._schema, progress, "failed")
        step = say(self._schema, progress, "cancelled", is_final=True, is_committed=True)
        return progress.idle(), step

    def _hear(self, domain: Domain, progress: Progress, request: Request) -> Heard:
        asked = None if _is_read_back(progress, domain) else progress.waiting_for
        return hear(domain, request, asked, progress.details, self._now().date())

    def _now(self) -> datetime:
        """The owner's wall clock. A clock with no zone is taken to be that already."""
        now, zone = self._clock(), self._schema.timezone
        return (now.astimezone(ZoneInfo(zone)) if zone and now.tzinfo else now).replace(tzinfo=None)


def _stale(progress: Progress) -> Progress:
    """After a turn about something else, a yes no longer answers the read-back."""
    is_read_back = progress.waiting_for in ("confirm", "confirm_cancel")
    return replace(progress, waiting_for=None) if is_read_back else progress


def _is_read_back(progress: Progress, domain: Domain) -> bool:
    """A slot may itself be called "confirm", and then it is still missing."""
    is_whole = progress.details.keys() >= domain.booking_slots.keys()
    return progress.waiting_for == "confirm" and is_whole


def _noting(progress: Progress, heard: Heard) -> Progress:
    details = {**progress.details, **heard.values}
    return replace(progress, details={n: v for n, v in details.items() if n not in heard.faults})


def _names(item: str | None, request: Request) -> bool:
    return bool(item and locate(item, request.text) and not cues.is_question(request.text))


def _following(domain: Domain, progress: Progress, request: Request) -> Progress:
    """`progress` with the row in focus as its item."""
    item = item_of(domain, request.row)
    if item is None:
        return progress
    is_meant = progress.action == "book" or item != progress.in_focus or _names(item, request)
    return replace(progress, item=item if is_meant else progress.item, in_focus=item)


def _about(progress: Progress, booking: Booking) -> Progress:
    return replace(
        progress,
        domain=booking.domain,
        noted_for=booking.domain,
        reference=booking.reference,
        item=booking.item,
        details=booking.details,
    )


def _readable(domain: Domain, booking: Booking) -> dict[str, str]:
    """The stored details that still fit the schema, which may have changed since."""
    return {
        name: value
        for name, value in booking.details.items()
        if name in domain.booking_slots and is_resolved(domain.slots[name], value)
    }
