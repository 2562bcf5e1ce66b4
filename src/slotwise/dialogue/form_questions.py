"""Answers to "is it free?", "when is it next free?" and "what is the total?"."""

from dataclasses import replace
from itertools import islice

from slotwise.booking.period import first_slot, length_slot, when
from slotwise.booking.pricing import party_of, quote
from slotwise.booking.services import Services, with_item
from slotwise.booking.stock import Item
from slotwise.booking.turn import Note, Progress, Request
from slotwise.core import commands as c
from slotwise.dialogue import form_availability as free
from slotwise.dialogue.base_form import Result

_ROWS_WITH_TIMES = 3


def answer(services: Services, progress: Progress, item: Item | None, request: Request) -> Result:
    """Each ends in an offer to book, or in the question that a booking would ask next."""
    stock, commands = services.stock(progress), request.commands
    on, at = first_slot(stock.domain, "date"), first_slot(stock.domain, "time")
    about, wishes = with_item(progress, item), request.constraints
    is_undated = not services.availability(progress).can_look(progress.details)
    is_open_ended = c.has(commands, c.AskFree) and is_undated and (item or at)
    if (c.has(commands, c.AskNextFree) and (on or at)) or is_open_ended:
        return free.next_free(services, about, item, wishes)
    open_slot = free.open_slot(services, progress)
    if item is None:
        is_for_times = at and open_slot and c.has(commands, c.AskFree)
        return _times_of_rows(services, progress, request) if is_for_times else (progress, None)
    if short := free.shortage(services, about, item, wishes):
        return short
    is_free_asked, is_total_asked = (
        c.has(commands, c.AskFree, c.AskNextFree),
        c.has(commands, c.AskTotal),
    )
    about, notes = told(services, about, item, is_free_asked, is_total_asked)
    if c.has(commands, c.Count) and is_free_asked and not open_slot:
        notes[:1] = _count(services, about, item) or notes[:1]
    price = quote(stock, item, about, services.clock.wall()) if is_total_asked else None
    missing = open_slot if is_free_asked else None
    missing = missing or (
        length_slot(stock.domain) if price and price.missing == "length" else None
    )
    status = "total" if is_total_asked else "available"
    if missing:
        asking, step = free.ask(services, about, missing)
        return replace(asking, wants_total=is_total_asked), replace(
            step.after(*notes), status=status
        )
    question = "ask_party" if price and price.missing else "offer"
    offering = replace(about, waiting_for="offer", wants_total=question != "offer")
    return offering, services.step(about, status, *notes, question, priced=price)


def told(
    services: Services, progress: Progress, item: Item, if_free: bool, total: bool
) -> tuple[Progress, list[Note]]:
    """Of a row that can be had: that it is free, or when, and what it would cost."""
    stock, notes = services.stock(progress), []
    if if_free and (choices := free.free_choices(services, progress, item)):
        only = {} if choices.values[1:] else {choices.slot: choices.values[0]}
        progress, notes = replace(progress, choices=choices.values, proposal=only), [choices.note]
    elif if_free:
        notes.append(Note("free" if when(stock.domain, progress.details) else "available"))
    if total:
        price = quote(stock, item, progress, services.clock.wall())
        notes.append(free.price_note(price) if price else Note("no_price"))
    return progress, notes


def _count(services: Services, progress: Progress, item: Item) -> list[Note]:
    """The stock itself is the owner's business, so no more is told than could be booked."""
    left = services.availability(progress).left(item, progress.details)
    most = services.stock(progress).domain.booking.limits.quantity
    count = f"At least {most}" if left > most else f"{left:g}"
    return [Note("count_free", {"count": count})] if left > 1 else []


def _times_of_rows(services: Services, progress: Progress, request: Request) -> Result:
    party = party_of(services.stock(progress), progress) or 0
    rows = services.availability(progress).rows(
        progress.details, progress.quantity, party, request.constraints
    )
    items = list(islice(rows, _ROWS_WITH_TIMES))
    if len(items) == 1:
        progress, step = answer(services, progress, items[0], request)
        return progress, step and replace(step, rows=tuple(filter(None, [items[0].row])))
    if not items:
        progress, step = free.next_free(services, progress, None, request.constraints)
        return progress, step.after(Note("nothing_free"))
    notes = [found.note for one in items if (found := free.free_choices(services, progress, one))]
    shown = tuple(one.row for one in items if one.row)
    progress = replace(progress, domain=progress.noted_for, waiting_for="item")
    return progress, services.step(progress, "available", *notes, "need_item", rows=shown)
