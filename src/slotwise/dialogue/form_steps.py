"""The next step of a booking: the first thing that is wrong or missing, or else its read-back."""

from dataclasses import replace

from slotwise.booking.house_rules import breach, held
from slotwise.booking.period import FOR_GOOD, slots_of, when
from slotwise.booking.pricing import Quote, party_of, quote
from slotwise.booking.record import Booking, digest
from slotwise.booking.services import Services, substance, with_item
from slotwise.booking.stock import Item
from slotwise.booking.turn import Note, Progress, Request, Said
from slotwise.core.roles import party_slot
from slotwise.dialogue import form_availability as free
from slotwise.dialogue.form_details import Asked

_PHONE_DIGITS = 9
"""How many of a number's last digits count, so that its country code may be given or not."""


def next_step(
    services: Services, progress: Progress, request: Request | None, asked: Asked | None = None
) -> Said:
    asked = dict(asked or {})
    notes = [note] if (note := asked.pop("", None)) else []
    if progress.action != "book":
        booking = services.store.get(progress.reference or "")
        if ended := _closed(services, progress, booking):
            return ended
        assert booking is not None
        if progress.revision not in (None, booking.revision):
            notes.append(Note("changed_elsewhere"))
        progress = _rebased(services, progress, booking)
    if progress.action == "cancel":
        progress = replace(
            progress, waiting_for="confirm_cancel", read_back_at=services.clock.seconds()
        )
        return progress, services.step(progress, "confirm cancel", *notes, "confirm_cancel")
    item = services.item(progress)
    if item is None and progress.item:
        notes.append(Note("gone", about=progress))
        progress = with_item(progress, None)
    progress, step = (
        fault(services, progress, item, asked)
        or _obstacle(services, progress, item, request)
        or _question(services, progress, asked)
        or _read_back(services, progress, item or services.stock(progress).general)
    )
    return progress, step.after(*notes)


def fault(services: Services, progress: Progress, item: Item | None, asked: Asked) -> Said | None:
    """A detail that could not be read, or that breaks a rule."""
    stock, now = services.stock(progress), services.clock.wall()
    for name, note in asked.items():
        if name and note:
            return free.ask(services, progress, name, note)
    amended = services.amended(progress)
    kept = amended.details if amended else {}
    found = breach(stock, (item or stock.general).terms, progress.details, now, kept)
    if amended and amended.starts and amended.starts.date() < now.date() and not found:
        first = slots_of(stock.domain, "date")[:1]
        if first and progress.details.get(first[0]) != kept.get(first[0], None):
            progress = replace(
                progress, details={**progress.details, first[0]: f"{amended.starts.date()}"}
            )
            return need_change(services, progress, "begun")
    if found is None:
        return None
    if found.has_neighbours and item:
        return free.instead(
            services, progress, item, found.slot, f"invalid {found.slot}", found.note
        )
    details = {name: value for name, value in progress.details.items() if name != found.slot}
    return free.ask(services, replace(progress, details=details), found.slot, found.note)


def need_change(
    services: Services, progress: Progress, *notes: Note | str, question: str = "need_change"
) -> Said:
    progress = replace(progress, waiting_for="change")
    return progress, services.step(progress, "need change", *notes, question)


def draft(services: Services, progress: Progress, item: Item, request: Request | None) -> Booking:
    """The booking as it would be written."""
    stock, details, amended = services.stock(progress), progress.details, services.amended(progress)
    now = services.clock.wall()
    found, price = held(stock, item.terms, details, now), _price(services, progress, item)
    starts, ends = (None, None) if found in (None, FOR_GOOD) else found or FOR_GOOD
    if amended and when(stock.domain, details) == when(stock.domain, amended.details):
        starts, ends = amended.starts, amended.ends
    phones = [
        "".join(filter(str.isdigit, details.get(n, ""))) for n in slots_of(stock.domain, "phone")
    ]
    emails = [details.get(name, "").lower() for name in slots_of(stock.domain, "email")]
    contact = next(filter(None, [*(one[-_PHONE_DIGITS:] for one in phones), *emails]), None)
    address = digest(request.address) if request and request.address else None
    return Booking(
        key=digest(request.key) if request else "",
        domain=stock.name,
        item=item.title,
        details=details,
        starts=starts,
        ends=ends,
        created=services.clock.seconds(),
        reference=progress.reference or "",
        revision=progress.revision or 0,
        identity=item.identity,
        item_key=item.keys[0],
        quantity=progress.quantity,
        party=party_of(stock, progress),
        total=price and price.total,
        total_text=price and price.total_text,
        contact=contact and digest(contact),
        address=amended.address if amended else address,
    )


def _closed(services: Services, progress: Progress, booking: Booking | None) -> Said | None:
    """Why a stored booking can no longer be changed or cancelled."""
    if booking is None or booking.status == "refused":
        why = "not_active"
    elif booking.status == "cancelled":
        why = "already_cancelled"
    elif services.is_over(booking):
        why = "finished"
    elif booking.status == "pending" and progress.action == "amend":
        why = "unconfirmed"
    else:
        return None
    return progress.idle(), services.step(progress, "refused", why, is_final=True)


def _rebased(services: Services, progress: Progress, booking: Booking) -> Progress:
    """This conversation's own changes, on the booking as it now stands."""
    if progress.revision == booking.revision:
        return progress
    now, old = services.about(progress, booking), services.amended(progress)
    if old is None:
        return now
    was = services.about(progress, old)
    fields = [
        n
        for n in ("item", "identity", "quantity", "party")
        if getattr(progress, n) not in (None, getattr(was, n))
    ]
    own = {
        name: value for name, value in progress.details.items() if value != was.details.get(name)
    }
    return replace(now, details={**now.details, **own}, **{n: getattr(progress, n) for n in fields})


def _obstacle(
    services: Services, progress: Progress, item: Item | None, request: Request | None
) -> Said | None:
    """What would stop the booking, told before any more details are asked for."""
    if item is None:
        progress = replace(progress, waiting_for="item")
        return progress, services.step(progress, "need item", "need_item")
    limits = services.stock(progress).domain.booking.limits
    wanted, own = draft(services, progress, item, request), services.availability(progress).own
    wanted = replace(wanted, reference=own.reference if own else "")
    limit = services.store.limit_reached(wanted, limits, services.clock)
    if progress.action == "book" and len(progress.references) >= limits.conversation:
        made = [one for one in services.bookings(progress) if one.domain == progress.domain]
        limit = "conversation" if sum(map(services.stands, made)) >= limits.conversation else limit
    if limit:
        note = Note(f"limit_{limit}", {"most": str(getattr(limits, limit))})
        return progress.idle(), services.step(progress, "refused", note, "ask_us", is_final=True)
    return free.shortage(services, progress, item, request.constraints if request else {})


def _question(services: Services, progress: Progress, asked: Asked) -> Said | None:
    for name in (*asked, *services.stock(progress).domain.missing_details(progress.details)):
        return free.ask(services, progress, name)
    amended = services.amended(progress)
    if amended and _terms(services, progress) == _terms(
        services, services.about(progress, amended)
    ):
        return need_change(services, progress)
    return None


def _terms(services: Services, progress: Progress) -> tuple[object, ...]:
    return substance(replace(progress, party=party_of(services.stock(progress), progress)))


def _read_back(services: Services, progress: Progress, item: Item) -> Said:
    stock, price = services.stock(progress), _price(services, progress, item)
    notes = [free.price_note(price)] if price else []
    is_for_one = (
        item.capacity is None and item.quantity is not None and not party_slot(stock.domain)
    )
    if is_for_one and progress.quantity == 1 < min(progress.party or 1, item.quantity or 1):
        notes.insert(0, Note("only_one"))
    progress = replace(
        progress,
        waiting_for="confirm",
        read_back_at=services.clock.seconds(),
        quoted=price and f"{price.price} {price.total}",
    )
    question = "confirm_amend" if progress.action == "amend" else "confirm"
    return progress, services.step(progress, "confirm", *notes, question, priced=price)


def _price(services: Services, progress: Progress, item: Item) -> Quote | None:
    """A new name or phone number leaves the price that was agreed."""
    stock, amended = services.stock(progress), services.amended(progress)
    if amended and amended.total:
        contacts = slots_of(stock.domain, "person", "phone", "email", "text")
        was = services.about(progress, amended)
        details = {**was.details, **{n: v for n, v in progress.details.items() if n in contacts}}
        if _terms(services, progress) == _terms(services, replace(was, details=details)):
            return Quote("", total=amended.total, total_text=amended.total_text)
    return quote(stock, item, progress, services.clock.wall())
