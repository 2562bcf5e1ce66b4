"""Finding the stored booking that the user means, to recall, amend or cancel it."""

from dataclasses import replace

from slotwise.booking.record import Booking, digest
from slotwise.booking.references import as_reference
from slotwise.booking.services import Services
from slotwise.booking.turn import Note, Progress, Request, Step
from slotwise.core import commands as c

MOST_WRONG_GUESSES = 5
"""In one conversation. One address may make twice as many in an hour."""
_MOST_RECALLED = 5

Said = tuple[Progress, Step]


def cited(services: Services, progress: Progress, request: Request, code: str) -> Booking | Said:
    """The booking with that reference, or else what to say."""
    store, clock = services.store, services.clock
    reference, address = as_reference(code), request.address and digest(request.address)
    if reference not in progress.references and (
        progress.wrong_guesses >= MOST_WRONG_GUESSES
        or (address and store.wrong_guesses(address, clock) >= 2 * MOST_WRONG_GUESSES)
    ):
        return progress.idle(), services.step(progress, "refused", "too_many_guesses", "ask_us")
    booking = store.get(reference) if reference else None
    if booking and booking.status != "refused" and booking.domain in services.stocks:
        return booking
    if reference:  # anything else could never have been right
        progress = replace(progress, wrong_guesses=progress.wrong_guesses + 1)
        if address:
            store.count_wrong_guess(address, clock)
    return progress, services.step(progress, "unknown reference", "unknown_reference")


def of_the_row(services: Services, progress: Progress, request: Request) -> list[Booking]:
    """This conversation's bookings of the row in focus."""
    stock = services.stocks.get(request.domain or "")
    keys = stock.item(request.row).keys if stock and request.row else ()
    made = services.bookings(progress) if keys else []
    return [one for one in made if one.domain == request.domain and one.item_key in keys]


def meant(services: Services, progress: Progress, request: Request) -> list[Booking]:
    """This conversation's bookings, the likeliest first: of the row named, or of the domain."""
    found = services.bookings(progress)
    if c.has(request.commands, c.Name) and request.row:
        # "Change it to the Tandem" names what a booking is to become.
        others = [] if c.has(request.commands, c.Cancel) else found
        found = of_the_row(services, progress, request) or others
    return sorted(
        found,
        key=lambda one: (
            one.domain != request.domain,
            one.status != "confirmed" or services.is_over(one),
        )[::-1],
    )


def recall(services: Services, progress: Progress, bookings: list[Booking]) -> Step:
    """Those that stand, or else the likeliest."""
    standing = [one for one in bookings if one.status == "confirmed"][:_MOST_RECALLED]
    notes = []
    for booking in standing or bookings[:1]:
        about = services.about(progress, booking)
        name = {"cancelled": "already_cancelled", "pending": "unconfirmed"}.get(booking.status)
        notes.append(Note(name or "reminded", about=about))
        if booking.total_text and not name:
            notes.append(Note("total", {"total": booking.total_text}))
    first = (standing or bookings)[0]
    return services.step(services.about(progress, first), "reminded", *notes, total=first.total)
