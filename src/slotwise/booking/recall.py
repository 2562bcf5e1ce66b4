"""Which of a conversation's bookings the user means, when they give no reference."""

import re
from collections.abc import Mapping

from slotwise.booking.record import Booking
from slotwise.booking.stock import item_of
from slotwise.booking.store import Store
from slotwise.booking.turn import Progress, Request
from slotwise.core.schema import Domain
from slotwise.core.text import locate

_CHANGED_TO = re.compile(r"(?i)\bto (?:the |an? )?$")


def booking_meant(
    progress: Progress, request: Request, store: Store, domains: Mapping[str, Domain]
) -> Booking | None:
    """The latest for the row that they name, or else for the domain, or else of all."""
    made = [booking for one in reversed(progress.references) if (booking := store.get(one))]
    standing_first = sorted(made, key=lambda booking: booking.status != "confirmed")
    text, domain = request.text, domains.get(request.domain or "")
    sought = item_of(domain, request.row) if domain and request.is_search else None
    for booking in standing_first:
        is_sought = request.verb == "cancel" and sought and booking.item == sought
        if is_sought or _is_named(booking.item, text):
            return booking
    if request.verb == "cancel" and _is_named(sought, text):
        return None
    if named := [name for name in domains if locate(name.replace("_", " "), text)]:
        return next((booking for booking in standing_first if booking.domain in named), None)
    return made[0] if made else None


def _is_named(item: str | None, text: str) -> bool:
    """Not so in "change it to the Tandem", which names what a booking is to become."""
    span = locate(item, text) if item else None
    return span is not None and not _CHANGED_TO.search(text[: span[0]])
