"""Answers to "is it free?", "when is it next free?" and "what is the total?"."""

from dataclasses import replace
from itertools import islice

from slotwise.booking.period import first_slot, when
from slotwise.booking.pricing import party_of
from slotwise.booking.services import Services, with_item
from slotwise.booking.stock import Item
from slotwise.booking.turn import Note, Progress, Request
from slotwise.core import commands as c
from slotwise.dialogue import form_availability as free
from slotwise.dialogue.base_form import Result

QUESTIONS = (c.AskFree, c.AskNextFree, c.AskTotal)
_ROWS_WITH_TIMES = 3


def answer(services: Services, progress: Progress, item: Item | None, request: Request) -> Result:
    """Each ends in an offer to book, or in the question that a booking would ask next."""
    stock, commands = services.stock(progress), request.commands
    on, at = first_slot(stock.domain, "date"), first_slot(stock.domain, "time")
    about, wishes = with_item(progress, item), request.constraints
    is_undated = not services.availability(progress).is_dated(progress.details)
    is_open_ended = c.has(commands, c.AskFree) and is_undated and (item or at)
    if (c.has(commands, c.AskNextFree) and (on or at)) or is_open_ended:
        return free.next_free(services, about, item, wishes)
    if item is None:
        is_for_times = at and at not in progress.details and c.has(commands, c.AskFree)
        return _times_of_rows(services, progress, request) if is_for_times else (progress, None)
    if short := free.shortage(services, about, item, wishes):
        return short
    notes = told(services, about, item, commands)
    if at and at not in progress.details and c.has(commands, c.AskFree):
        asking, step = free.ask(services, about, at)
        return asking, replace(step.after(*notes), status="available")
    status = "total" if c.has(commands, c.AskTotal) else "available"
    is_waiting = any(one.name.startswith("total_needs") for one in notes)
    step = services.step(about, status, *notes, *(() if is_waiting else ("offer",)))
    return replace(about, waiting_for="offer"), step


def told(services: Services, progress: Progress, item: Item, commands: c.Commands) -> list[Note]:
    """What is asked of a row that can be had."""
    domain, notes = services.stock(progress).domain, []
    at = first_slot(domain, "time")
    if c.has(commands, c.AskFree, c.AskNextFree):
        times = (
            free.free_times(services, progress, item) if at and at not in progress.details else None
        )
        notes.append(times or Note("free" if when(domain, progress.details) else "available"))
    return notes + (free.total(services, progress, item) if c.has(commands, c.AskTotal) else [])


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
    notes = [note for one in items if (note := free.free_times(services, progress, one))]
    shown = tuple(one.row for one in items if one.row)
    progress = replace(progress, domain=progress.noted_for, waiting_for="item")
    return progress, services.step(progress, "available", *notes, "need_item", rows=shown)
