"""Starting a booking, and going on with one that is being made or amended."""

from dataclasses import replace

from slotwise.booking.period import first_slot, when
from slotwise.booking.services import Services, substance, with_item
from slotwise.booking.stock import Item
from slotwise.booking.turn import Note, Progress, Said
from slotwise.core import commands as c
from slotwise.dialogue.base_form import Result
from slotwise.dialogue.form_availability import ask, open_slot
from slotwise.dialogue.form_commit import CONTACTS, give_up
from slotwise.dialogue.form_details import Asked, is_answered_by_yes_or_no, take
from slotwise.dialogue.form_message import (
    CHOICES,
    DETAILS,
    FORM_QUESTIONS,
    ROW_QUESTIONS,
    FormMessage,
)
from slotwise.dialogue.form_questions import answer, told
from slotwise.dialogue.form_steps import fault, need_change, next_step

_OWN_WORDS = ("person", "text", "category")
_WHILE_BROWSING = (None, "item", "offer")
"""What the form waits for while the user may be looking at other rows."""


def start(services: Services, before: Progress, said: FormMessage) -> Result:
    """With no booking under way: note the details, answer a question, or begin one."""
    stock, request = said.stock, said.request
    if stock is None:
        is_unplaced = said.has(c.Book) and request.domain is None
        step = services.step(before.idle(), "need item", "need_item") if is_unplaced else None
        return replace(before, waiting_for=None), step
    if before.noted_for != stock.name:
        before = replace(before.idle(), noted_for=stock.name, party=before.party)
    if before.wants_total and said.has(*DETAILS):
        request = replace(request, commands=(*request.commands, c.AskTotal()))
        said = FormMessage(request, stock)
    item, is_reply = said.item, before.waiting_for is not None
    if is_reply and not (said.has(*CHOICES) or said.is_search):
        item = services.item(before) or item
    noted, asked = _taken(services, _turned_to(before, item), said)
    noted = with_item(replace(noted, waiting_for=None, wants_total=False), None)

    takes_it_up = said.has(c.Give, c.Quantity, c.Adjust) or (
        is_reply and said.has(c.Affirm, c.Party)
    )
    only_looks = said.is_search or said.has(*ROW_QUESTIONS, *FORM_QUESTIONS)
    if (said.has(c.Book) and not said.has(c.Deny)) or (item and takes_it_up and not only_looks):
        contacts = {
            name: before.contacts[kind]
            for kind in CONTACTS
            if kind in before.contacts and (name := first_slot(stock.domain, kind))
        }
        begun = replace(noted, domain=stock.name, details={**contacts, **noted.details})
        is_new_day = when(stock.domain, noted.details) != when(stock.domain, before.details)
        is_new_day &= is_reply or not said.has(c.Book)  # "Otter Holt on Friday?" asks as much
        return _step(services, with_item(begun, item), said, asked, is_new_day and said.has(c.Give))
    item = None if said.is_search and not said.has(c.Name) else item
    if said.has(*DETAILS, *FORM_QUESTIONS):
        if wrong := fault(services, with_item(noted, item), item, asked):
            return wrong
        if said.has(*FORM_QUESTIONS):
            return answer(services, noted, item, request)
    is_empty = substance(noted) == substance(Progress()) and not noted.windows
    return (noted.idle() if is_empty else noted), None


def go_on(
    services: Services, before: Progress, said: FormMessage, *, is_new: bool = False
) -> Result:
    """`is_new` if the user has yet to hear of the booking."""
    stock, slot = services.stock(before), before.asked_slot
    is_here = said.stock is stock or said.request.domain is None
    # The surname Woods, given when a name is asked for, neither names a row nor searches.
    is_own_words = said.gives(slot) and stock.domain.slots[slot or ""].type in _OWN_WORDS
    is_search = said.is_search and not is_own_words
    row = said.item if is_here and not is_own_words else None
    is_chosen = bool(row) and (said.has(c.Name) if said.gives(slot) else said.has(*CHOICES))
    is_chosen &= said.has(c.Book, c.Amend) or not said.has(*ROW_QUESTIONS, *FORM_QUESTIONS)
    is_browsing = is_search or before.waiting_for in _WHILE_BROWSING
    goes_on = is_chosen or (is_here and said.has(c.Book, c.Amend, c.Adjust))
    goes_on |= is_here and not is_search and said.has(c.Affirm, c.Consent, *DETAILS)

    progress = before
    if is_chosen or (goes_on and is_browsing and (row or (is_search and before.action == "book"))):
        progress = _turned_to(before, row)
    progress, asked = _taken(services, progress, said)
    is_new = is_new or bool(asked) or substance(progress) != substance(before)

    if is_here and said.has(*FORM_QUESTIONS) and not said.has(c.Book):
        item = row if is_browsing or said.has(*CHOICES) else services.item(progress)
        if not _is_told_on_the_way(services, progress, item, said):
            paused = replace(progress, waiting_for=None)
            wrong = fault(services, paused, item, asked)
            return wrong or answer(services, paused, item, said.request)
    elif is_search and not goes_on:
        return replace(progress, waiting_for=None), None
    elif said.has(c.Deny) and not (
        is_new or is_answered_by_yes_or_no(stock, before, said.request.commands)
    ):
        return _denied(services, progress, said)
    elif said.has(c.Amend) and not is_new:
        return need_change(services, progress)
    elif not (is_new or goes_on):
        if said.request.commands or before.waiting_for is None:
            return progress, None
        asked = {slot: Note("unclear")} if slot else {}
    was, now = (when(stock.domain, one.details) for one in (before, progress))
    # A change of day or of row in mid-form is acknowledged, by saying that it is free.
    is_new_day = (slot in was and said.gives(slot)) or any(was[x] != now.get(x) for x in was)
    is_new_day |= bool(before.identity) and progress.identity != before.identity
    return _step(services, progress, said, asked, is_new_day)


def _turned_to(progress: Progress, item: Item | None) -> Progress:
    """What was put forward for one row does not hold for another."""
    if progress.identity == (item and item.identity):
        return progress
    return replace(with_item(progress, item), proposal={}, proposed_quantity=None, choices=())


def _taken(services: Services, progress: Progress, said: FormMessage) -> tuple[Progress, Asked]:
    stock = services.stock(progress)
    terms = (services.item(progress) or stock.general).terms
    return take(stock, terms, progress, said.request.commands, services.clock.wall())


def _denied(services: Services, progress: Progress, said: FormMessage) -> Result:
    if progress.waiting_for in (None, "item") or said.has(*ROW_QUESTIONS):
        return progress, None  # the no is to a row that was offered
    slot = services.stock(progress).domain.booking_slots.get(progress.asked_slot or "")
    if slot and slot.type in CONTACTS and progress.asked_slot not in progress.details:
        return ask(services, progress, progress.asked_slot or "", Note("needed"))
    if progress.waiting_for == "change":
        return give_up(services, progress)
    return need_change(services, progress, question=f"change_or_drop_{progress.action}")


def _is_told_on_the_way(
    services: Services, progress: Progress, item: Item | None, said: FormMessage
) -> bool:
    """Whether a question is about this very booking, which then goes on."""
    can_look = services.availability(progress).can_look(progress.details)
    is_searching = said.has(c.AskNextFree) or (said.has(c.AskFree) and not can_look)
    return item is not None and item.identity == progress.identity and not is_searching


def _step(
    services: Services, progress: Progress, said: FormMessage, asked: Asked, is_new_day: bool
) -> Said:
    """The next step, after what the user has asked, or would now like to know, of the row."""
    progress, step = next_step(services, progress, said.request, asked)
    item = services.item(progress) if progress.domain else None
    if item is None or not step.status.startswith(("need", "confirm")):
        return progress, step
    domain, slot = services.stock(progress).domain, progress.asked_slot
    is_read_back = step.status == "confirm"
    has_choices = (
        slot
        and slot == open_slot(services, progress)
        and (item.terms.hours or domain.slots[slot].values or domain.slots[slot].type == "date")
    )
    is_free_told = said.has(c.AskFree) or bool(has_choices) or (is_new_day and not is_read_back)
    is_free_told &= services.availability(progress).can_look(progress.details)
    is_total_told = said.has(c.AskTotal) and not (is_read_back and progress.quoted)
    progress, notes = told(services, progress, item, is_free_told, is_total_told)
    return progress, step.after(*notes)
