"""Keeping the store and the owner's handler in step. No lock is held while a handler runs."""

from dataclasses import replace

from slotwise.booking.handlers import HandlerError, has_handler, tell
from slotwise.booking.period import Clock
from slotwise.booking.record import Booking, digest
from slotwise.booking.references import as_reference
from slotwise.booking.store import NotActive, Room, Store
from slotwise.booking.verdicts import Verdict
from slotwise.core.booking_rules import BookingRules
from slotwise.core.errors import SlotwiseError
from slotwise.core.schema import Schema

HOLD_SECONDS = 15 * 60
"""How long a booking that its handler has not answered holds stock."""


class Refused(SlotwiseError):
    """The handler said no, for a reason that the user may hear."""

    def __init__(self, reason: str | None) -> None:
        super().__init__(reason or "no reason was given")
        self.reason = reason


class Ledger:
    def __init__(self, schema: Schema, store: Store, clock: Clock | None = None) -> None:
        self._schema = schema
        self._store = store
        self._clock = clock or Clock(schema.timezone)

    def write(self, wanted: Booking, room: Room) -> Booking:
        """Book, or amend if `wanted` has a reference. A second try under its key reconciles."""
        if has_handler(self._rules(wanted)):
            until = self._clock.seconds() + HOLD_SECONDS
            wanted = replace(wanted, status="pending", held_until=until)
        booking = self._store.reserve(wanted, room, self._clock)
        if booking.status == "pending":
            verdict = self._tell("amend" if booking.revision else "book", booking, booking.key)
            booking = (
                self._store.confirm(booking.key, room, self._clock)
                if verdict.is_accepted
                else self._store.refuse(booking.key, verdict.reason)
            )
        if booking.status == "refused":
            raise Refused(booking.reason)
        if booking.status != "confirmed":
            raise NotActive
        return booking

    def cancel(self, reference: str) -> Booking:
        """Cancel once the handler agrees. Cancelling twice does no harm."""
        booking = self._store.get(as_reference(reference) or reference)
        if booking is None or booking.status == "refused":
            raise SlotwiseError(f"there is no booking with the reference {reference!r}")
        if booking.status != "cancelled":
            verdict = self._tell("cancel", booking, digest(f"cancel {booking.key}"))
            if not verdict.is_accepted:
                raise Refused(verdict.reason)
            self._store.cancel(booking.reference)
        return replace(booking, status="cancelled", held_until=None)

    def withdraw(self, key: str) -> bool:
        """Take back a request that is still in doubt; whether there was one."""
        booking = self._store.under(key)
        if booking is None or booking.status != "pending":
            return False
        current = self._store.get(booking.reference) or booking
        action = "amend" if booking.revision else "cancel"
        verdict = self._tell(action, current, digest(f"{action} {key}"))
        if not verdict.is_accepted:
            raise HandlerError(f"{booking.reference} could not be taken back: {verdict.reason}")
        if booking.revision:
            self._store.refuse(key, None)
        else:
            self._store.cancel(booking.reference)
        return True

    def _rules(self, booking: Booking) -> BookingRules:
        domain = self._schema.domains.get(booking.domain)
        return domain.booking if domain else BookingRules()

    def _tell(self, action: str, booking: Booking, key: str) -> Verdict:
        return tell(self._rules(booking), {"action": action, "key": key, **booking.as_json()})
