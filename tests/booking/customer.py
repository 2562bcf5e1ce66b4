"""A small hire shop, and a customer who gives its booking form commands."""

import itertools
from datetime import UTC, datetime

from slotwise.booking.store import Store
from slotwise.booking.turn import Progress, Request
from slotwise.core import commands as c
from slotwise.core.schema import Schema
from slotwise.core.template import substitute
from slotwise.dialogue.form import BookingForm
from slotwise.replying.booking import word
from slotwise.tables.loading import embed
from slotwise.tables.sheet import Sheet

NOW = datetime(2026, 12, 25, 15, 0, tzinfo=UTC)  # a Friday
SLOTS = {
    "date": {"type": "date"},
    "length": {"type": "duration", "unit": "days"},
    "customer": {"type": "person"},
    "phone": {"type": "phone"},
}
APPOINTMENT = {"date": {"type": "date"}, "time": {"type": "time"}, "customer": {"type": "person"}}
COLUMNS = {"name": {"use": "search"}, "stock": {"type": "number"}, "price": {"type": "price"}}
ROWS = (("Tandem", "1", "£30"), ("Roadster", "2", "£12.50"), ("Unicycle", "", "£5"))
YES = (c.Affirm(), c.Consent())
_KEYS = itertools.count()


def given(**details):
    """A list of values stands for an ambiguous time, and `None` for what could not be read."""
    return [
        c.Give(slot, "", tuple([value] if isinstance(value, str) else value or ()))
        for slot, value in details.items()
    ]


class Customer:
    def __init__(self, store=None, item="Tandem", *, now=NOW, address=None, **shop):
        self.store = store or Store("sqlite://")
        self.item, self.now, self.address = item, now, address
        self.progress, self.reply, self._shop = Progress(), "", {}
        self.reload(**shop)

    def reload(self, **shop):
        self._shop |= shop
        self._open(**self._shop)
        self.form = BookingForm(self.schema, {"bike": self.table}, self.store, lambda: self.now)

    def _open(self, slots=SLOTS, columns=COLUMNS, rows=ROWS, schema=None, id_slot=None, **rules):
        booked = {name: {"use": "book", **slot} for name, slot in slots.items()}
        rules = {"quantity": "stock" if "stock" in columns else None, **rules}
        bike = {
            "name_slot": "name",
            "id_slot": id_slot,
            "slots": columns | booked,
            "booking": rules,
        }
        domains = {"bike": bike, "route": {"slots": {"area": {"use": "search"}}}}
        self.schema = Schema.model_validate(
            {"timezone": "UTC", "domains": domains, **(schema or {})}
        )
        self.table = embed(self.schema.domains["bike"], Sheet("bikes", list(columns), rows, ()))

    def say(self, *commands, search=False, domain="bike", key=None, **details):
        """The status of the form's step. A `Name` moves the focus, as it does in a dialogue."""
        for one in c.of_kind(c.Name, commands):
            self.item = one.name
        row = next(iter(self.table.find({"name": self.item})), None) if self.item else None
        commands, key = (*commands, *given(**details)), key or f"turn {next(_KEYS)}"
        request = Request(commands, domain, row, search, key, self.address)
        return self._hear(*self.form.advance(self.progress, request))

    def hear_the_question_again(self):
        return self._hear(*self.form.pending(self.progress))

    def _hear(self, progress, step):
        self.progress, self.step, self.reply = progress, step, ""
        if step is None:
            return None
        template, values = word(step, self.schema)
        self.reply = substitute(template, lambda one: values[one.slot])
        return step.status

    def ask_for(self, date="2026-12-26", length="2 days", *commands, **details):
        details = {"customer": "Ada Example", "phone": "07700 900123", **details}
        return self.say(c.Book(), *commands, date=date, length=length, **details)

    def book(self, *when, **details):
        status = self.ask_for(*when, **details)
        return self.say(*YES) if status == "confirm" else status

    @property
    def reference(self):
        return self.progress.last_reference

    @property
    def statuses(self):
        return [booking.status for booking in self.store.bookings()]
