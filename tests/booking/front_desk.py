"""A small hire shop, and a user who talks to its desk."""

import itertools
from datetime import UTC, datetime

import sqlalchemy as sql

from slotwise.booking.flow import Desk, Progress, Request
from slotwise.booking.store import Store
from slotwise.core.schema import Schema
from slotwise.core.template import substitute
from slotwise.tables.table import Layout, Table

NOW = datetime(2026, 12, 25, 15, 0, tzinfo=UTC)  # a Friday
SLOTS = {
    "date": {"type": "date"},
    "length": {"type": "duration", "unit": "days"},
    "customer": {"type": "person"},
    "phone": {"type": "phone"},
}
STOCK = (("Tandem", "1"), ("Roadster", "2"), ("Unicycle", ""))
_KEYS = itertools.count()


def make_schema(slots=SLOTS, timezone="UTC", **rules):
    columns = {"name": {"use": "search"}, "stock": {"type": "number"}}
    booked = {name: {"use": "book", **slot} for name, slot in slots.items()}
    bike = {
        "name_slot": "name",
        "slots": columns | booked,
        "booking": {"quantity": "stock", **rules},
    }
    domains = {"bike": bike, "route": {"slots": {"area": {"use": "search"}}}}
    return Schema.model_validate({"timezone": timezone, "domains": domains})


def make_table(domain, stock):
    cells = {name: sql.Column(name, sql.Text) for name in ("name", "stock")}
    row_id = sql.Column("id", sql.Integer, primary_key=True)
    table = sql.Table("rows", sql.MetaData(), row_id, *cells.values())
    engine = sql.create_engine(
        "sqlite://", poolclass=sql.StaticPool, connect_args={"check_same_thread": False}
    )
    with engine.begin() as connection:
        table.create(connection)
        connection.execute(table.insert(), [dict(zip(cells, r, strict=True)) for r in stock])
    return Table(domain, engine, Layout(table, row_id, cells, {}), live=False)


class User:
    def __init__(self, store=None, item="Tandem", stock=STOCK, now=NOW, **settings):
        self.store = store or Store("sqlite://")
        self.schema = make_schema(**settings)
        self.table = make_table(self.schema.domains["bike"], stock)
        self.now = now
        self.desk = Desk(self.schema, {"bike": self.table}, self.store, lambda: self.now)
        self.progress, self.item = Progress(), item

    def say(self, text, verb="", *, search=False, domain="bike", key=None, **given):
        row = self.table.find({"name": self.item})[0] if self.item else None
        request = Request(domain, verb, given, text, row, search, key or f"turn {next(_KEYS)}")
        self.progress, self.step = self.desk.advance(self.progress, request)
        if self.step is None:
            return None
        self.reply = substitute(self.step.template, lambda one: self.step.values[one.slot])
        return self.step.status

    def ask_for(self, date="tomorrow", length="2 days"):
        text = f"book it {date} for {length}, I'm Ada Example, 07700 900123"
        return self.say(text, "book", date=date, length=length, customer="ada example")

    def book(self, *when):
        assert self.ask_for(*when) == "confirm"
        return self.say("yes", "yes")

    @property
    def statuses(self):
        return [booking.status for booking in self.store.bookings()]
