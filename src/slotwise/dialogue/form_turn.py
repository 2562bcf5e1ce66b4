"""What the commands of one turn mean to the booking form."""

from dataclasses import replace
from typing import Any

from slotwise.booking.period import first_slot, when
from slotwise.booking.record import Booking
from slotwise.booking.references import as_reference
from slotwise.booking.services import Services, substance, with_item
from slotwise.booking.stock import Item
from slotwise.booking.turn import Note, Progress, Request, Step
from slotwise.core import commands as c
from slotwise.core.roles import capacity_slot
from slotwise.dialogue import form_lookup as lookup
from slotwise.dialogue.base_form import Result
from slotwise.dialogue.form_commit import CONTACTS, commit, give_up, withdraw
from slotwise.dialogue.form_details import DETAILS, Asked, is_answered_by_yes_or_no, take
from slotwise.dialogue.form_questions import QUESTIONS, answer, told
from slotwise.dialogue.form_steps import Said, fault, need_change, next_step

_ABOUT_ROWS = (c.Ask, c.AskAbout, c.AskValues, c.Count, c.Describe, c.Compare)
_CHOICES = (c.Name, c.Choose, c.ChooseOther, c.ChooseBy)
_SEARCHES = (c.Set, c.Clear, c.Wish, c.List, c.Extreme, c.Beyond, c.Another)
_FREE_TEXT = ("person", "text", "category")
_NOT_SETTLED = (None, "item", "offer")
"""What the form waits for while the user may be looking at other rows."""


class FormTurn:
    def __init__(self, services: Services, progress: Progress, request: Request) -> None:
        self.services, self.request, self.before = services, request, progress
        self.progress = replace(progress, read_back_at=None)
        self.stock = services.stocks.get(request.domain or "")
        if request.domain is None and len(services.stocks) == 1:
            (self.stock,) = services.stocks.values()
        self.code = next((one.reference for one in c.of_kind(c.Cite, request.commands)), None)

    def run(self) -> Result:
        progress, remarks = self.progress, c.remarks(self.request.commands)
        if "restart" in remarks:
            progress, step = give_up(self.services, progress)
            return progress, step if self.progress.attempt else None
        if self.before.read_back_at is not None and self._is_consent():
            return commit(self.services, self.before, self.request)
        if result := self._about_a_stored_booking():
            return result
        if progress.domain and self._is_for_another_booking():
            withdraw(self.services, progress)
            progress = progress.idle()
        if progress.domain is None:
            return self._start(progress)
        if progress.waiting_for == "reference" or progress.action == "cancel":
            return self._await_answer(progress)
        return self._continue(progress)

    def _has(self, *kinds: type[c.Command]) -> bool:
        return c.has(self.request.commands, *kinds)

    def _is_consent(self) -> bool:
        deed = {"book": c.Book, "amend": c.Amend, "cancel": c.Cancel}[self.progress.action]
        return self._has(c.Consent) and all(
            one in (c.Talk("thanks"), c.Talk("bye"), deed())
            or isinstance(one, c.Consent | c.Affirm)
            for one in (replace(one, domain=None) for one in self.request.commands)
        )

    def _is_search(self) -> bool:
        """A party's size narrows the search too, but is no reason to leave the row."""
        size = capacity_slot(self.stock.domain) if self.stock and self._has(c.Party) else None
        wishes = [one for one in self.request.commands if isinstance(one, _SEARCHES)]
        is_party = bool(wishes) and all(
            isinstance(one, c.Set) and one.slot == size for one in wishes
        )
        return self._has(c.Find) or (self.request.is_search and not is_party)

    def _row(self) -> Item | None:
        stock, row = self.stock, self.request.row
        return stock and (stock.general if stock.table is None else row and stock.item(row))

    def _take(self, progress: Progress, item: Item | None) -> tuple[Progress, Asked]:
        stock, now = self.services.stock(progress), self.services.clock.wall()
        return take(stock, (item or stock.general).terms, progress, self.request.commands, now)

    def _has_changes(self, progress: Progress) -> bool:
        amended = self.services.amended(progress)
        return not amended or substance(progress) != substance(
            self.services.about(progress, amended)
        )

    # A booking that has been made

    def _about_a_stored_booking(self) -> Result | None:
        progress, services = self.progress, self.services
        action = self._action()
        if action is None or (
            self.stock is None and self.request.domain and not (self.code or progress.references)
        ):
            return None
        is_open = progress.domain is not None and progress.waiting_for != "reference"
        is_another = bool(self.code) and as_reference(self.code or "") != progress.reference
        if is_open and action == "cancel" and self._has(c.Name) and not is_another:
            named = lookup.of_the_row(services, progress, self.request)
            is_another = bool(named) and named[0].item != progress.item
        if is_open and action == "recall" and not self.code:
            return self._recall_meanwhile(progress)
        if is_open and not is_another:
            if action == "cancel" and progress.action != "cancel" and self._has_changes(progress):
                return give_up(services, progress)
            if action == progress.action or progress.action == "book":
                return None
        withdraw(services, progress)
        return self._look_up(progress, action, progress.reference if not is_another else None)

    def _action(self) -> str | None:
        progress = self.progress
        if self._has(c.Cancel):
            return "cancel"
        if self._has(c.Amend, c.Adjust):
            # With nothing booked, "the 12th instead" changes the dates of a search.
            is_noted = (
                progress.details
                or self._is_search()
                or (self._row() and self._has(c.Give) and progress.waiting_for)
            )
            is_new = progress.domain is None and not (progress.references or self.code)
            return None if is_new and is_noted and self._has(*DETAILS) else "amend"
        if self._has(c.Recall):
            return "recall"
        if progress.waiting_for == "reference":
            return progress.action if self.code else None
        if progress.domain or self._has(c.Book):
            return None
        if as_reference(self.code or ""):
            return "recall"
        is_bare = not (progress.details or progress.waiting_for or self._is_search())
        if (
            is_bare
            and self._has(*DETAILS, c.AskTotal)
            and not self._has(*_ABOUT_ROWS, *_CHOICES, *QUESTIONS[:2])
        ):
            latest = [
                one for one in self.services.bookings(progress)[:1] if one.status == "confirmed"
            ]
            is_its_row = (
                self.request.row is None
                or latest == lookup.of_the_row(self.services, progress, self.request)[:1]
            )
            if latest and latest[0].domain == self.request.domain and is_its_row:
                return "amend" if self._has(*DETAILS) else "recall"
        return None

    def _look_up(self, before: Progress, action: str, reference: str | None) -> Result:
        services, request = self.services, self.request
        is_carried = before.waiting_for == "reference" or (
            before.waiting_for == "offer" and not before.domain
        )
        name = before.noted_for if is_carried else self.stock.name if self.stock else None
        progress = replace(
            before.idle(),
            domain=name or next(iter(services.stocks)),
            noted_for=name,
            action=action,
            waiting_for="reference",
            details={**before.details, **before.proposal} if is_carried else {},
            adjustment=before.adjustment,
        )
        found: list[Booking]
        if reference or self.code:
            known = services.store.get(reference) if reference else None
            booking = known or lookup.cited(
                services, self._noted(progress), request, self.code or ""
            )
            if not isinstance(booking, Booking):
                return booking
            found = [booking]
        elif not (found := lookup.meant(services, progress, request)):
            notes = ["nothing_booked"] * (action == "recall" and not progress.references)
            return self._noted(progress), services.step(
                progress, "need reference", *notes, "need_reference"
            )
        progress = progress.knowing(found[0].reference)
        if action == "recall":
            return progress.idle(), lookup.recall(services, progress, found)
        about = services.about(replace(progress, waiting_for="change"), found[0])
        if action == "cancel":
            return next_step(services, about, request)
        stock = services.stock(about)
        noted = [c.Give(name, value, (value,)) for name, value in progress.details.items()]
        adjustment: list[Any] = [*(progress.adjustment or ())]
        earlier = (*noted, *([c.Adjust(*adjustment)] if adjustment else ()))
        # The domain in focus need not be that of the booking.
        own = tuple(
            replace(one, domain=None) if isinstance(one, (*DETAILS, c.Amend)) else one
            for one in request.commands
        )
        self.request = replace(
            request,
            commands=(*earlier, *own),
            is_search=False,
            domain=stock.name,
            row=request.row if request.domain == stock.name else None,
        )
        self.stock = stock
        return self._continue(replace(about, adjustment=None), is_new=True)

    def _noted(self, progress: Progress) -> Progress:
        """With the change that is asked for, to be made once the reference is known."""
        adjust = next(
            ((one.way, one.amount) for one in c.of_kind(c.Adjust, self.request.commands)), None
        )
        return replace(self._take(progress, None)[0], adjustment=adjust or progress.adjustment)

    def _recall_meanwhile(self, progress: Progress) -> Said:
        found = lookup.meant(self.services, progress, self.request)
        notes = (
            lookup.recall(self.services, progress, found).notes
            if found
            else [Note("not_yet_booked")]
        )
        progress, step = next_step(self.services, progress, self.request)
        return progress, self._nudged(progress, step.after(*notes))

    def _await_answer(self, progress: Progress) -> Result:
        """To "what is your reference?" or "shall I cancel?"."""
        if self._has(c.Deny):
            return give_up(self.services, progress)
        if self.request.commands and not self._has(c.Affirm, c.Consent, c.Cancel, c.Cite):
            return progress, None
        if progress.waiting_for == "reference":
            return progress, self.services.step(progress, "need reference", "need_reference")
        progress, step = next_step(self.services, progress, self.request)
        return progress, self._nudged(progress, step)

    # A booking that is being made

    def _is_for_another_booking(self) -> bool:
        progress = self.progress
        if progress.waiting_for == "reference" or progress.action == "cancel":
            return self._has(c.Book) or self._is_search()
        if not self._has(c.Book) or self._has(c.Amend, c.Adjust) or self.stock is None:
            return False
        is_elsewhere = self.stock.name != progress.domain
        if progress.action == "book":
            return is_elsewhere
        return is_elsewhere or self._has(c.Name, c.Find) or not self._has_changes(progress)

    def _start(self, before: Progress) -> Result:
        services, stock, request = self.services, self.stock, self.request
        if stock is None:
            is_unplaced = self._has(c.Book) and request.domain is None
            progress = replace(before, waiting_for=None)
            return progress, services.step(
                progress, "need item", "need_item"
            ) if is_unplaced else None
        if before.noted_for != stock.name:
            before = replace(before.idle(), party=before.party)
        item, is_answer = self._row(), before.waiting_for is not None
        if (
            is_answer
            and not (self._has(*_CHOICES) or self._is_search())
            and before.waiting_for != "item"
        ):
            item = services.item(before) or item
        if self._has(*_CHOICES) and before.item != (item and item.title):
            before = replace(before, proposal={}, proposed_quantity=None)
        noted, asked = self._take(replace(before, noted_for=stock.name), item)
        noted = with_item(replace(noted, waiting_for=None), None)
        if substance(noted) == substance(Progress()) and not (
            asked or self._has(c.Book, *QUESTIONS) or is_answer
        ):
            return noted.idle(), None
        is_offered = self._has(c.Give, c.Quantity, c.Adjust) or (
            is_answer and self._has(c.Affirm, c.Party)
        )
        is_going_on = (
            item and is_offered and not (self._is_search() or self._has(*_ABOUT_ROWS, *QUESTIONS))
        )
        if not ((self._has(c.Book) and not self._has(c.Deny)) or is_going_on):
            is_dated = self._has(*DETAILS, *QUESTIONS)
            row = None if self._is_search() and not self._has(c.Name) else item
            wrong = fault(services, with_item(noted, row), row, asked) if is_dated else None
            return wrong or (
                answer(services, noted, row, request) if self._has(*QUESTIONS) else (noted, None)
            )
        contacts = {
            name: before.contacts[kind]
            for kind in CONTACTS
            if kind in before.contacts and (name := first_slot(stock.domain, kind))
        }
        progress = replace(
            with_item(noted, item), domain=stock.name, details={**contacts, **noted.details}
        )
        is_new_day = when(stock.domain, noted.details) != when(stock.domain, before.details)
        return self._step(
            progress, asked, tells_if_free=is_answer and is_new_day and self._has(c.Give)
        )

    def _continue(self, before: Progress, *, is_new: bool = False) -> Result:
        services, request, stock = self.services, self.request, self.services.stock(before)
        is_here, slot = stock is self.stock or request.domain is None, before.asked_slot
        is_yes_or_no = is_answered_by_yes_or_no(stock, before, request.commands)
        is_answer = any(one.slot == slot for one in c.of_kind(c.Give, request.commands))
        is_own_words = is_answer and stock.domain.slots[slot or ""].type in _FREE_TEXT
        is_search = self._is_search() and not is_own_words
        goes_on = self._has(c.Book, c.Amend, c.Adjust) or (
            not is_search and self._has(c.Affirm, c.Consent, *DETAILS)
        )
        is_chosen = self._has(c.Name) if is_answer else self._has(*_CHOICES)
        is_chosen &= not is_own_words and (
            self._has(c.Book, c.Amend) or not self._has(*_ABOUT_ROWS, *QUESTIONS)
        )
        row = self._row() if is_here else None
        is_following = is_chosen or (
            goes_on and (is_search or before.waiting_for in _NOT_SETTLED) and is_here
        )
        is_proposed = bool(before.proposal or before.proposed_quantity) and not is_chosen
        progress = before
        if is_following and not is_proposed and (row or (is_search and before.action == "book")):
            progress = replace(with_item(before, row), proposal={}, proposed_quantity=None)
        item = services.item(progress)
        progress, asked = self._take(progress, item)
        is_new = is_new or bool(asked) or substance(progress) != substance(before)
        if self._has(*QUESTIONS) and is_here and not self._has(c.Book):
            other = (
                row
                if self._has(*_CHOICES) or is_search or before.waiting_for in _NOT_SETTLED
                else item
            )
            is_dated = services.availability(progress).is_dated(progress.details)
            is_own = (
                other and item and other.identity == item.identity and not self._has(c.AskNextFree)
            )
            if not (is_own and (is_dated or not self._has(c.AskFree))):
                asking = replace(progress, waiting_for=None)
                return fault(services, asking, other, asked) or answer(
                    services, asking, other, request
                )
        elif is_search and not (goes_on or (is_chosen and row)):
            return replace(progress, waiting_for=None), None
        elif self._has(c.Deny) and not (is_new or is_yes_or_no):
            if before.waiting_for in (None, "item") or self._has(*_ABOUT_ROWS):
                return progress, None
            if before.waiting_for == "change":
                return give_up(services, progress)
            return need_change(services, progress, question=f"change_or_drop_{before.action}")
        elif self._has(c.Amend) and not is_new:
            return need_change(services, progress)
        elif not (is_new or goes_on or (is_chosen and row)):
            if request.commands or before.waiting_for is None:
                return progress, None
            asked = {slot: Note("unclear")} if slot else {}
        is_cleared = slot is not None and before.details.get(slot) not in (
            None,
            progress.details.get(slot),
        )
        progress, step = self._step(
            progress, asked, tells_if_free=is_cleared and slot in when(stock.domain, before.details)
        )
        return progress, step if is_new else self._nudged(progress, step)

    def _step(self, progress: Progress, asked: Asked, *, tells_if_free: bool) -> Said:
        """The next step, after the answer to what was asked on the way."""
        services = self.services
        progress, step = next_step(services, progress, self.request, asked)
        item = services.item(progress) if progress.domain else None
        if item is None or not step.status.startswith(("need", "confirm")):
            return progress, step
        stock, is_read_back = services.stock(progress), step.status == "confirm"
        is_time_asked = progress.asked_slot == first_slot(stock.domain, "time") is not None
        has_hours = (
            bool(item.terms.hours or stock.domain.slots[progress.asked_slot or ""].values)
            if is_time_asked
            else False
        )
        is_told = self._has(c.AskFree) or has_hours or (tells_if_free and not is_read_back)
        questions = [
            *(
                [c.AskFree()]
                if is_told and services.availability(progress).is_dated(progress.details)
                else ()
            ),
            *(
                [c.AskTotal()]
                if self._has(c.AskTotal) and not (is_read_back and progress.quoted)
                else ()
            ),
        ]
        notes = told(services, progress, item, tuple(questions))
        return progress, step.after(
            *(one for one in notes if not one.name.startswith("total_needs"))
        )

    def _nudged(self, progress: Progress, step: Step) -> Step:
        """A read-back that was just put, and not answered, is put with a word on how to."""
        is_again = None not in (self.before.read_back_at, progress.read_back_at)
        return step.asking_yes_or_no() if is_again else step
