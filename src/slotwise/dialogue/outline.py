"""Putting a reply's points in order. It ends with one question at most."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from slotwise.booking.turn import Step
from slotwise.core import commands as c
from slotwise.core.schema import Schema
from slotwise.dialogue import talk
from slotwise.dialogue.context import Context, Option, Pending
from slotwise.dialogue.facts import Focus
from slotwise.dialogue.points import Note, Offer, Point, WhichWish
from slotwise.dialogue.search import Search
from slotwise.tables.lexicon import Lexicon

QUESTIONS = (c.AskAbout, c.AskValues, c.Count, c.Compare, c.ChooseBy)
BOOKING_QUESTIONS = (c.Recall, c.AskFree, c.AskNextFree, c.AskTotal)
OF_BOOKINGS = (c.Book, c.Amend, c.Adjust, c.Cancel, *BOOKING_QUESTIONS)
_PICKS = (c.Choose, c.ChooseOther)
_OF_SOME_TABLE = (*QUESTIONS, *OF_BOOKINGS, c.Find, c.List, c.Describe, c.Wish, c.Party, c.Give)


@dataclass
class Outline:
    context: Context
    """With the turn's state and booking."""
    commands: c.Commands
    points: list[Point]
    step: Step | None
    focus: dict[str, Focus]
    pending: Pending | None = None

    def add_findings(self, searches: Sequence[Search]) -> None:
        wants_row = self.step is None or self.step.status == "need item"
        if wants_row and (unsure := c.of_kind(c.Unsure, self.commands)):
            self._ask_which(unsure[0])
            return
        if wants_row and self.step and not (self.context.domain or self.step.about.domain):
            self.step = None
            self.points.append(Note("which_kind"))
        asking = next((one for one in reversed(searches) if one.question), None)
        if wants_row and asking:
            self.step = None  # to show the rows is the better way to ask for one
        for search in searches:
            self._add(search)
        progress = self.context.booking
        is_filling_in = progress.domain and progress.waiting_for != "item"
        if self.step and (name := self.step.about.domain or self.context.domain):
            self.focus[name] = self.focus.get(name, Focus()).showing(self.step.rows)
        elif (
            asking
            and asking.question
            and (asking.is_search or asking.has(c.Find) or not is_filling_in)
        ):
            question = asking.question
            if searches[1:] and isinstance(question, Note) and question.sentence == "ask_book":
                question = replace(question, sentence="ask_book_named")
            self.points.append(question)
            self.pending = asking.pending or Pending("offer")

    def close(self, lexicon: Lexicon | None, schema: Schema) -> int:
        """Answer a message that has had no answer. Gives the number of failures in a row."""
        context, remarks = self.context, c.remarks(self.commands)
        is_silent = not (self.points or self.step)
        is_lost = self.points == [Note("off_topic")] or not (self.commands or self.points)
        is_refused = (
            lexicon
            and not lexicon.domain.booking_slots
            and (self._has(*OF_BOOKINGS) or (is_silent and self._has(c.Quantity)))
        )
        if lexicon and is_refused and self.step is None:
            reach = [Note("contact", text) for text in [talk.contact(schema)] if text]
            self.points[:0] = [Note("no_bookings", domain=lexicon.name), *reach]
        elif is_silent:
            is_lost = not self._fill_silence(lexicon, schema)
        elif self.step is None and not self.commands:
            self.points += [Note("ask_other_wish")] * (not context.booking.domain)
        elif "hello" in remarks:
            self.points.insert(0, Note("hello"))
        if remarks & {"repeat", "why"} or (is_lost and is_silent):
            self.pending = self.pending or context.pending
        if not is_lost:
            return 0
        self.points += [Note("not_understood")] * is_silent
        if context.failures and (contact := talk.contact(schema)):
            self.points.append(Note("contact_after_failures", contact))
        elif not context.booking.domain:
            nudge = "ask_again" if is_silent else "on_topic"
            self.points.append(Note("help" if context.failures else nudge))
        return context.failures + 1

    def _fill_silence(self, lexicon: Lexicon | None, schema: Schema) -> bool:
        """Whether the message meant anything."""
        is_filling_in = self.context.booking.domain and not self.context.pending
        if is_filling_in and self.commands and not c.remarks(self.commands):
            return True  # the form asks again
        if lexicon and lexicon.table is None and self._has(c.Find, c.Set, c.Ask, c.Give, c.Name):
            is_bookable = bool(lexicon.domain.booking_slots)
            self.points.append(
                Note("ask_book_unseen" if is_bookable else "no_table", domain=lexicon.name)
            )
            self.pending = Pending("offer", (Option(lexicon.name, action="book"),) * is_bookable)
        elif courtesy := talk.courtesy(self.context, self.commands, schema):
            point, self.pending = courtesy
            self.points.append(point)
        elif lexicon and self._has(*OF_BOOKINGS):
            self.points.append(Note("ask_which_meant", domain=lexicon.name))
            self.pending = Pending("offer", (Option(lexicon.name, action="list"),))
        elif lexicon is None and schema.domains and self._has(*_OF_SOME_TABLE):
            self.points.append(Note("which_kind"))
        elif self._has(c.Give, c.Party, c.Quantity, c.Find, *OF_BOOKINGS):
            self.points.append(Note("invitation"))
        return bool(self.points or "repeat" in c.remarks(self.commands))

    def _add(self, search: Search) -> None:
        """A step of the form says enough of its row, unless something was asked or searched."""
        is_asked = search.is_search or search.requests or search.has(*QUESTIONS, c.Describe)
        is_elsewhere, row = search.domain != self.context.domain, search.facts.settled_row
        if self.step and is_elsewhere and search.has(c.Book) and not (is_asked or search.names):
            pass  # the second of "book both", which has to wait
        elif self.step is None or is_asked or is_elsewhere:
            self.points += search.points
        elif row is None:
            return
        elif search.names[1:] or len({one.domain for one in c.of_kind(c.Book, self.commands)}) > 1:
            self.points.append(Note("one_at_a_time", domain=search.domain, rows=(row,)))
        elif self.step.status.startswith("need") and search.has(*_PICKS):
            self.points.append(Note("chosen", domain=search.domain, rows=(row,)))
        elif self.step.status == "confirm" and _is_timetable(search.lexicon):
            self.points.append(Offer(domain=search.domain, rows=search.facts.rows[:1]))
        self.focus[search.domain] = search.focus

    def _ask_which(self, unsure: c.Unsure) -> None:
        requests = tuple(one.slot for one in c.of_kind(c.Ask, self.commands))
        options = tuple(
            Option(one.domain or unsure.domain or "", {one.slot: one.value}, requests)
            for one in unsure.choices
        )
        self.points.append(WhichWish(options))
        self.step, self.pending = None, Pending("choice", options)

    def _has(self, *kinds: type[c.Command]) -> bool:
        return c.has(self.commands, *kinds)


def _is_timetable(lexicon: Lexicon) -> bool:
    """Whether only the row says when a booking is for, as with a train."""
    slots = lexicon.domain.tracked.values()
    return {one.use for one in slots if one.type in ("time", "date")} == {"search"}
