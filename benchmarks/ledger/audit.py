"""Comparing the store and the owner's inbox with what customers were told."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from email.message import EmailMessage

from benchmarks.ledger.customers import Customer
from benchmarks.ledger.shop import STOCK
from slotwise.booking.store import Store

_SUBJECTS = {"booked": "New", "amended": "Changed", "cancelled": "Cancelled"}


def units_out(store: Store) -> Counter[tuple[str | None, date]]:
    """By row and day, counted from the details as they were given."""
    out = Counter[tuple[str | None, date]]()
    for one in store.bookings():
        first, days = date.fromisoformat(one.details["date"]), int(one.details["hire"].split()[0])
        for day in range(days) if one.status == "confirmed" else ():
            out[one.item, first + timedelta(day)] += one.quantity
    return out


def oversold(store: Store) -> set[tuple[str | None, date]]:
    return {when for when, units in units_out(store).items() if units > STOCK}


def audit(
    customers: Sequence[Customer], store: Store, emails: Sequence[EmailMessage]
) -> tuple[dict[str, int], dict[str, int]]:
    """What happened, and then the faults."""
    exchanges = [one for customer in customers for one in customer.exchanges]
    done = [one.booking for one in exchanges if one.booking["status"] in _SUBJECTS]
    told = Counter(
        _essence(one["status"], one["item"], one.get("quantity", 1), one["details"], reference)
        for reference, one in {one["reference"]: one for one in done}.items()
    )
    kept = Counter(
        _essence(one.status, one.item, one.quantity, one.details, one.reference)
        for one in store.bookings()
    )
    due = Counter(f"{_SUBJECTS[one['status']]} booking {one['reference']}" for one in done)
    distinct = {one["Message-ID"]: one["Subject"].partition(":")[0] for one in emails}
    sent, statuses = Counter(distinct.values()), Counter(one["status"] for one in done)
    yeses = [one for one in exchanges if one.text == "Yes"]
    counts = {
        "turns": len(exchanges),
        **{status: statuses[status] for status in _SUBJECTS},
        "units_booked": sum(one.get("quantity", 1) for one in done if one["status"] == "booked"),
        "refused_at_the_yes": sum(one.booking["status"] == "refused" for one in yeses),
        "days_sold_out": sum(units == STOCK for units in units_out(store).values()),
        "yeses_cut_off": sum(one.cut_off_at is not None for one in yeses),
        "bookings_written_and_then_cut_off": sum(
            written.created < one.cut_off_at
            for one in yeses
            if one.cut_off_at and one.booking["status"] == "booked"
            if (written := store.get(one.booking["reference"], revision=0))
        ),
        "emails": len(distinct),
        "emails_repeated_under_one_id": len(emails) - len(distinct),
    }
    return counts, {
        "bookings_lost_or_changed": (told - kept).total(),
        "bookings_doubled_or_untold": (kept - told).total(),
        "yeses_that_failed": sum(one.booking["status"] == "failed" for one in yeses),
        "conversations_that_differ": sum(map(_differs, customers)),
        "emails_lost": (due - sent).total(),
        "emails_for_nothing": (sent - due).total(),
    }


def _essence(
    status: str, item: str | None, quantity: int, details: Mapping[str, str], reference: str
) -> tuple[object, ...]:
    standing = "confirmed" if status in ("booked", "amended") else status
    return reference, standing, item, quantity, *sorted(details.items())


def _differs(customer: Customer) -> bool:
    stored = customer.client.get(customer.urls[0] + customer.path).raise_for_status().json()
    heard = [(one.text, one.reply) for one in customer.exchanges]
    return [(turn["user"], turn["reply"]) for turn in stored["turns"]] != heard
