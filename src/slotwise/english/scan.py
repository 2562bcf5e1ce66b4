"""Every value that a message holds, found once."""

from collections.abc import Iterable
from datetime import date, datetime

from slotwise.core.schema import SlotType
from slotwise.core.values import DateOrder
from slotwise.english.amounts import find_amounts
from slotwise.english.codes import find_codes
from slotwise.english.contacts import find_emails, find_phones
from slotwise.english.dates import find_dates
from slotwise.english.days import Calendar
from slotwise.english.durations import find_durations, find_times_from_now
from slotwise.english.message import Message
from slotwise.english.names import find_names
from slotwise.english.parties import find_parties
from slotwise.english.spans import Span
from slotwise.english.times import find_times


def scan(
    text: str,
    today: date,
    *,
    date_order: DateOrder | None = None,
    near: date | None = None,
    after: date | None = None,
    expecting: SlotType | None = None,
    masked: Iterable[tuple[int, int]] = (),
) -> list[Span]:
    """The spans of `text`, in order and not overlapping.

    If `today` has a time of day, "in an hour" is read too. `near` is the date of the booking under
    discussion: "the 12th" is then in its month. `after` is the first day of a stay whose last day
    was asked for. `expecting` is the type of the slot just asked for, and settles a bare "7" or a
    bare name. Nothing is found inside the `masked` ranges.
    """
    hidden = list(masked)
    spans: list[Span] = [*find_names(text, expecting == "person", hidden)]
    message = Message(text, [*hidden, *((name.start, name.end) for name in spans)])
    # Each reader takes its words out of the message, so the surer ones go first.
    spans += find_emails(message, expecting)
    spans += find_codes(message)
    spans += find_phones(message, expecting)
    if isinstance(today, datetime):
        spans += find_times_from_now(message, today, expecting)
        today = today.date()
    spans += find_dates(message, Calendar(today, date_order, near, after), expecting)
    spans += find_times(message, expecting)
    spans += find_durations(message)
    spans += find_parties(message, expecting)
    spans += find_amounts(message)
    return sorted(spans, key=lambda span: span.start)
