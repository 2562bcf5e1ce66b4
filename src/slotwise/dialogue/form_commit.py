"""Acting on consent, and giving an attempt up. Nothing else in the form writes a booking."""

import logging
from dataclasses import replace

from slotwise.booking.handlers import HandlerError
from slotwise.booking.ledger import Refused
from slotwise.booking.period import first_slot
from slotwise.booking.record import Booking, digest
from slotwise.booking.services import Services
from slotwise.booking.store import NoRoom, NotActive, OverLimit, Room
from slotwise.booking.turn import Note, Progress, Request, Said
from slotwise.core.errors import SlotwiseError
from slotwise.core.schema import SlotType
from slotwise.dialogue.form_steps import draft, need_change, next_step

READ_BACK_SECONDS = 30 * 60
CONTACTS = ("person", "phone", "email")

logger = logging.getLogger(__name__)

_REUSED: tuple[SlotType, ...] = ("time", "duration", "number")


def commit(services: Services, read_back: Progress, request: Request) -> Said:
    """Do what was read back, if it still holds as it was read."""
    progress, store = replace(read_back, read_back_at=None), services.store
    key = digest(request.key)
    try:
        if progress.action == "cancel":
            booking = store.get(progress.reference or "")
            is_done = booking is not None and booking.status == "cancelled"
            lapsed = None if is_done else _lapsed(services, read_back, request)
            return lapsed or _cancel(services, progress)
        # A turn that is run again after a crash must end as it did the first time.
        earlier = store.under(progress.attempt) if progress.attempt else None
        is_done = bool(store.under(key) or (earlier and earlier.status == "confirmed"))
        lapsed = None if is_done else _lapsed(services, read_back, request)
        # What is in the way may be this very booking, which another server has just written.
        if lapsed and not store.under(key):
            return lapsed
        return _write(services, progress, request, earlier)
    except SlotwiseError as error:
        return _failed(services, progress, error)


def give_up(services: Services, progress: Progress) -> Said:
    is_withdrawn = withdraw(services, progress)
    what = "in_doubt" if is_withdrawn is None else f"declined_{progress.action}"
    notes = ["no_reference", "ask_us"] if progress.waiting_for == "reference" else [what]
    step = services.step(
        progress, "declined", *notes, is_final=True, is_committed=bool(is_withdrawn)
    )
    return progress.idle(), step


def withdraw(services: Services, progress: Progress) -> bool | None:
    """Whether an attempt in doubt was taken back; `None` if it may still stand."""
    if progress.attempt is None:
        return False
    if progress.action == "cancel":
        return None
    try:
        if services.ledger.withdraw(progress.attempt):
            return True
        earlier = services.store.under(progress.attempt)
    except SlotwiseError as error:
        logger.warning("A booking is still in doubt: %s", error)
        return None
    return None if earlier and earlier.status == "confirmed" else False


def _lapsed(services: Services, read_back: Progress, request: Request) -> Said | None:
    progress, step = next_step(services, replace(read_back, read_back_at=None), request)
    if step.status in ("unavailable", "refused"):
        is_touched = withdraw(services, read_back) is not False
        return replace(progress, attempt=None), replace(
            step, status="refused", is_committed=is_touched
        )
    if progress.read_back_at is None or progress.revision != read_back.revision:
        return progress, step
    if progress.quoted != read_back.quoted:
        return progress, step.after(Note("new_price"))
    if progress.read_back_at - (read_back.read_back_at or 0) > READ_BACK_SECONDS:
        return progress, step.after(Note("lapsed"))
    return None


def _write(
    services: Services, progress: Progress, request: Request, earlier: Booking | None
) -> Said:
    stock = services.stock(progress)
    item = services.item(progress) or stock.general
    wanted, is_touched = draft(services, progress, item, request), False
    try:
        if earlier and (earlier.status == "confirmed" or _is_same(earlier, wanted)):
            wanted = replace(wanted, key=earlier.key)
        elif earlier:
            is_touched = services.ledger.withdraw(earlier.key)
        progress = replace(progress, attempt=wanted.key)
        room = Room(item.keys, item.quantity, stock.domain.booking.limits)
        booking = services.ledger.write(wanted, room)
    except (NoRoom, NotActive, OverLimit):
        is_touched |= withdraw(services, progress) is not False
        progress, step = next_step(services, replace(progress, attempt=None), request)
        step = (
            step.after(Note("overtaken"))
            if step.status == "confirm"
            else replace(step, status="refused")
        )
        return progress, replace(step, is_committed=is_touched)
    except Refused as refusal:
        notes = _refusal(progress, refusal)
        progress, step = need_change(services, replace(progress, attempt=None), *notes)
        return progress, replace(step, status="refused", reason=refusal.reason, is_committed=True)
    except SlotwiseError as error:
        return _failed(services, progress, error, is_touched)
    firsts = {kind: first_slot(stock.domain, kind) or "" for kind in (*CONTACTS, *_REUSED)}
    given = {kind: booking.details[x] for kind, x in firsts.items() if x in booking.details}
    done = replace(
        progress.idle(),
        contacts={**progress.contacts, **{x: given[x] for x in CONTACTS if x in given}},
        last_details={kind: given[kind] for kind in _REUSED if kind in given},
    )
    what = "amended" if booking.revision else "booked"
    total = [Note("total", {"total": booking.total_text})] if booking.total_text else []
    step = services.step(services.about(progress, booking), what, what, *total, priced=booking)
    return done.knowing(booking.reference), replace(step, is_final=True, is_committed=True)


def _is_same(one: Booking, other: Booking) -> bool:
    return all(
        getattr(one, n) == getattr(other, n)
        for n in ("identity", "details", "quantity", "party", "total")
    )


def _cancel(services: Services, progress: Progress) -> Said:
    try:
        services.ledger.cancel(progress.reference or "")
    except Refused as refusal:
        notes = _refusal(progress, refusal)
        return progress.idle(), services.step(
            progress, "refused", *notes, reason=refusal.reason, is_final=True
        )
    except SlotwiseError as error:
        return _failed(services, replace(progress, attempt=progress.reference), error)
    step = services.step(progress, "cancelled", "cancelled", is_final=True, is_committed=True)
    return progress.idle(), step


def _refusal(progress: Progress, refusal: Refused) -> list[Note]:
    reason = [Note("reason", {"reason": refusal.reason})] if refusal.reason else []
    return [Note(f"refused_{progress.action}"), *reason]


def _failed(
    services: Services, progress: Progress, error: SlotwiseError, is_touched: bool = False
) -> Said:
    """The question to try again stands in for the read-back."""
    logger.warning("A booking could not be confirmed: %s", error)
    is_touched |= isinstance(error, HandlerError) and progress.action != "cancel"
    progress = replace(progress, read_back_at=services.clock.seconds())
    return progress, services.step(progress, "failed", "failed", is_committed=is_touched)
