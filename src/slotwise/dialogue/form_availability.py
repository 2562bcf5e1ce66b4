"""What the form says of what is free and what it costs, and what it puts forward instead."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import NamedTuple

from slotwise.booking.availability import Availability, Opening
from slotwise.booking.display import day_text, days_text, minutes_of, times_text
from slotwise.booking.period import first_slot, slots_of, when
from slotwise.booking.pricing import Quote, party_of
from slotwise.booking.services import Services, with_item
from slotwise.booking.stock import Item
from slotwise.booking.turn import Note, Progress, Said
from slotwise.core.roles import capacity_slot
from slotwise.core.state import Value
from slotwise.core.text import listing

_ROWS_PUT_FORWARD = 3
_ROWS_COMPARED = 30

Wishes = Mapping[str, Value]


class Choices(NamedTuple):
    note: Note
    slot: str
    values: tuple[str, ...]


def ask(services: Services, progress: Progress, slot: str, wrong: Note | None = None) -> Said:
    status, notes = ("invalid", [wrong]) if wrong else ("need", [])
    question = Note("question", {"slot": slot})
    return progress.asking(slot), services.step(progress, f"{status} {slot}", *notes, question)


def shortage(services: Services, progress: Progress, item: Item, wishes: Wishes) -> Said | None:
    """Why the row cannot be had as it is wanted, with what can."""
    stock, availability = services.stock(progress), services.availability(progress)
    party, wanted = party_of(stock, progress) or 0, progress.quantity
    if item.capacity is not None and party > item.capacity * wanted:
        note = Note("too_many_people", {"capacity": str(item.capacity), "party": str(party)})
        return _other_rows(services, progress, item, wishes, note)
    can_look = availability.can_look(progress.details)
    left = availability.left(item, progress.details) if can_look else item.quantity
    most = stock.domain.booking.limits.quantity
    if wanted <= most and (left is None or left >= wanted):
        return None
    if left is None or left > 0:
        fewer = int(min(most, left or most))
        name = "limit_quantity" if fewer != left else "left_one" if fewer == 1 else "left"
        progress = replace(progress, waiting_for="offer", proposed_quantity=fewer)
        facts = {"count": str(fewer)}
        return progress, services.step(
            progress, "unavailable", Note(name, facts), Note("offer_fewer", facts)
        )
    slot = first_slot(stock.domain, "time") or first_slot(stock.domain, "date")
    if item.quantity == 0 or slot is None:
        return _other_rows(services, progress, item, wishes, Note("none_left"))
    if days := availability.days(progress.details):
        progress, step = next_free(services, replace(progress, windows={}), item, wishes, days[0])
        return progress, replace(step.after(Note("taken_then")), status="unavailable")
    why = Note("taken_then" if progress.windows else "taken")
    progress, step = instead(services, progress, item, slot, "unavailable", why, wishes)
    return replace(progress, windows={}), step


def instead(
    services: Services,
    progress: Progress,
    item: Item,
    slot: str,
    status: str,
    why: Note,
    wishes: Wishes | None = None,
) -> Said:
    """After `why`: the free times of that day, or else the nearest free days, and other rows."""
    stock = services.stock(progress)
    availability = services.availability(replace(progress, windows={}))
    on, at = first_slot(stock.domain, "date"), first_slot(stock.domain, "time")
    details, notes, found = _any_time(availability, progress), [why], list[Opening]()
    if at and availability.is_dated(details):
        found = list(availability.free(item, [details], progress.quantity))
        notes += [_times(availability, item, found, "other_times")] if found else []
    if on and on in details and not found:
        slot, day = on, date.fromisoformat(details[on])
        found = availability.nearest(item, details, progress.quantity, day)
        days = [
            day_text(stock.schema, d := one.period.starts.date(), with_year=d.year != day.year)
            for one in found
        ]
        name = "other_days" if len(days) > 1 else "other_day"
        notes += [Note(name, {"days": listing(days)})] if found else []
    others = [] if wishes is None else _free_rows(services, progress, item, wishes)
    notes += [_naming("other_rows", others)] if others else []
    choices = () if others else tuple(one.details[slot] for one in found if slot in one.details)
    proposal = {slot: choices[0]} if len(choices) == 1 else {}
    question = Note("which_instead") if others else Note("question", {"slot": slot})
    rows = tuple(one.row for one in others if one.row)
    step = services.step(progress, status, *notes, question, rows=rows)
    return replace(progress, proposal=proposal, choices=choices).asking(slot), step


def open_slot(services: Services, progress: Progress) -> str | None:
    """The day that is known only roughly, or else the time that is left to choose on a day."""
    domain, availability = services.stock(progress).domain, services.availability(progress)
    if availability.days(progress.details):
        return first_slot(domain, "date")
    at = first_slot(domain, "time")
    return at if at not in progress.details and availability.is_dated(progress.details) else None


def free_choices(services: Services, progress: Progress, item: Item) -> Choices | None:
    """What is free for the open slot, if there is one."""
    slot, availability = open_slot(services, progress), services.availability(progress)
    found = list(availability.free(item, [progress.details], progress.quantity)) if slot else []
    if not (slot and found):
        return None
    values = tuple(dict.fromkeys(one.details[slot] for one in found))
    if availability.days(progress.details):
        days = days_text(services.schema, [date.fromisoformat(one) for one in values])
        note = Note("free_days", {"days": days})
    else:
        note = _times(availability, item, found, "free_times")
    return Choices(note._replace(about=with_item(progress, item)), slot, values)


def next_free(
    services: Services,
    progress: Progress,
    item: Item | None,
    wishes: Wishes,
    first: date = date.min,
) -> Said:
    """Of the row, or else of whichever of those that meet the wishes is free first."""
    stock, availability = services.stock(progress), services.availability(progress)
    on, party = first_slot(stock.domain, "date"), party_of(stock, progress) or 0
    if on and on in progress.details:
        first = date.fromisoformat(progress.details[on])
    first = next(iter(availability.days(progress.details)), first)
    items = (
        [item]
        if item
        else islice(availability.rows({}, progress.quantity, party, wishes), _ROWS_COMPARED)
    )
    details = _any_time(availability, progress)
    found = [
        (o, one)
        for one in items
        if (o := availability.next_free(one, details, progress.quantity, first))
    ]
    if not found:
        return replace(progress, waiting_for=None), services.step(
            progress, "unavailable", "never_free"
        )
    opening, item = min(found, key=lambda pair: pair[0].period.starts)
    progress = with_item(
        replace(progress, waiting_for="offer", proposal=when(stock.domain, opening.details)), item
    )
    about, rows = replace(progress, details=progress.proposal), (item.row,) if item.row else ()
    return progress, services.step(about, "available", "next_free", "offer", rows=rows)


def price_note(price: Quote) -> Note:
    facts = {
        "price": price.price,
        "total": price.total_text or "",
        "counts": " × ".join(price.counts),
    }
    if not price.price:
        return Note("same_total", facts)
    if price.total and price.counts:
        unit = price.counts[0].isdigit() and len(price.counts) == 1
        return Note("sum_of_units" if unit else "sum", facts)
    per = " per ".join(one for one in price.per if one != "item")
    is_bare = per and not any(mark in price.price for mark in ("/", " per ", " a "))
    return Note("price_per" if is_bare else "price", facts | {"per": per})


def _any_time(availability: Availability, progress: Progress) -> dict[str, str]:
    times = slots_of(availability.stock.domain, "time")
    return {name: value for name, value in progress.details.items() if name not in times}


def _times(availability: Availability, item: Item, found: list[Opening], name: str) -> Note:
    slot = first_slot(availability.stock.domain, "time") or ""
    starts = [minutes_of(one.details[slot]) for one in found]
    return Note(name, {"times": times_text(starts, item.terms.step)})


def _free_rows(services: Services, progress: Progress, item: Item, wishes: Wishes) -> list[Item]:
    """Those that meet the wishes, if any do. With no party known, they hold as many as it does."""
    stock, availability = services.stock(progress), services.availability(progress)
    party = party_of(stock, progress) or (item.capacity or 0) * progress.quantity
    loose = (stock.domain.name_slot, stock.domain.id_slot, capacity_slot(stock.domain))
    wanted = {slot: value for slot, value in wishes.items() if slot not in loose}
    # With no wish, the nearest thing to one is the kind of the row that was asked for.
    kinds = [n for n, slot in stock.domain.searchable.items() if slot.type == "category"]
    alike = {n: item.row.values[n] for n in kinds[:1] if item.row and n in item.row.values}
    for constraints in (alike | wanted, wanted, {}) if item.capacity else (alike | wanted,):
        rows = availability.rows(progress.details, progress.quantity, party, constraints)
        others = (one for one in rows if one.identity != item.identity)
        if stock.domain.name_slot and (found := list(islice(others, _ROWS_PUT_FORWARD))):
            return found
    return []


def _other_rows(
    services: Services, progress: Progress, item: Item, wishes: Wishes, why: Note
) -> Said:
    others = _free_rows(services, progress, item, wishes)
    name = "fitting_rows" if why.name == "too_many_people" else "available_rows"
    notes = [_naming(name, others), Note("which_instead" if others[1:] else "offer_instead")]
    rows = tuple(one.row for one in others if one.row)
    step = services.step(
        progress, "unavailable", why, *(notes if others else ["need_change"]), rows=rows
    )
    return replace(progress, waiting_for="item" if others else "change"), step


def _naming(name: str, items: list[Item]) -> Note:
    """The note `name`, or its singular."""
    titles = [one.title or "" for one in items]
    return Note(name if titles[1:] else name.removesuffix("s"), {"rows": listing(titles)})
