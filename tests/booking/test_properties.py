"""The form and the store against a plain model of a shop, and against any commands at all."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
import sqlalchemy as sql

from slotwise.booking.orphans import rename
from slotwise.booking.outbox import HOST_VARIABLE
from slotwise.booking.period import midnight
from slotwise.booking.record import Block
from slotwise.booking.store import Store
from slotwise.core import commands as c
from slotwise.core.state import DONTCARE
from slotwise.core.text import key
from slotwise.storage.database import Database
from slotwise.storage.tables import OUTBOX
from tests.booking.customer import APPOINTMENT, SLOTS, YES, Customer, given

FIRST_DAY = date(2027, 1, 1)
ROWS, DAYS = 3, 10
ROUGH_DAYS = [
    ("2027-01-04", "2027-01-10"),
    ("0001-01-01", "2026-12-26"),
    ("9999-01-01", "9999-12-31"),
]


class Shop:
    """The model: a set of days for each booking and block, and a count for each row."""

    def __init__(self, random, url):
        self.random, self.database = random, Database(url, is_busy=True)
        self.user = Customer(Store(self.database), limits={"contact": 999, "conversation": 999})
        self.names = [f"Bike {letter}" for letter in "ABC"]
        self.stock = [1, 2, 4]
        self.bookings, self.blocks, self.told, self.seen = {}, {}, [], Counter()
        self.reload()

    def fits(self, row, days, count, own=None):
        before = self.bookings.get(own)
        if before and before[0] == row and set(days) <= set(before[1]) and count <= before[2]:
            return True
        others = [one for ref, one in self.bookings.items() if ref != own and one[0] == row]
        return all(
            count + sum(n for _, held, n in others if day in held) <= self.stock[row]
            and not any(at in (None, row) and day in shut for at, shut in self.blocks.values())
            for day in days
        )

    def wish(self):
        first = self.random.randrange(DAYS)
        days = range(first, first + self.random.randint(1, 3))
        return self.random.randrange(ROWS), days, self.random.choice([1, 1, 1, 2, 3])

    def ask(self, row, days, count, *commands):
        self.user.progress = self.user.progress.idle()
        when = given(date=f"{FIRST_DAY + timedelta(days[0])}", length=f"{len(days)} days")
        return self.user.say(c.Name(self.names[row]), c.Quantity(count), *when, *commands)

    def book(self):
        _, days, count = wish = self.wish()
        user, fits = self.user, self.fits(*wish)
        assert self.ask(*wish, c.AskFree()) == ("available" if fits else "unavailable")
        taken = user.form.unavailable(user.progress, "bike")
        assert [user.table.identified(name)[0].id not in taken for name in self.names] == [
            self.fits(one, days, count) for one in range(ROWS)
        ]
        self.settle(wish, None, c.Book(), *given(customer="Ada", phone="07700 900123"))

    def amend(self):
        if self.bookings:
            reference, wish = self.random.choice(list(self.bookings)), self.wish()
            row, days, count = self.bookings[reference]
            wish = self.random.choice([wish, (row, *wish[1:]), (row, days[:1], 1)])
            if wish != (row, days, count):
                self.settle(wish, reference, c.Amend(), c.Cite(reference))

    def settle(self, wish, reference, *commands):
        """Now and then something else happens between the read-back and the yes."""
        user, status = self.user, self.ask(*wish, *commands)
        assert status == ("confirm" if self.fits(*wish, reference) else "unavailable")
        if status == "confirm":
            if self.random.random() < 0.4:
                read_back = user.progress
                self.random.choice([self.book, self.block, self.restock])()
                user.progress = read_back
            done = "amended" if reference else "booked"
            status = user.say(*YES)
            assert status == (done if self.fits(*wish, reference) else "refused")
            if status == done:
                self.bookings[user.reference] = wish
                self.told.append(("amend" if reference else "book", user.reference))
        self.seen[status] += 1

    def cancel(self):
        if self.bookings:
            reference = self.random.choice(list(self.bookings))
            self.user.progress = self.user.progress.idle()
            self.user.say(c.Cancel(), c.Cite(reference))
            assert self.user.say(*YES) == "cancelled"
            del self.bookings[reference]
            self.told.append(("cancel", reference))

    def block(self):
        row, days, _ = self.wish()
        if len(self.blocks) > 1:
            assert self.user.store.unblock(self.blocks.popitem()[0])
            return
        row = self.random.choice([row, row, None])
        starts, ends = (midnight(FIRST_DAY + timedelta(at)) for at in (days.start, days.stop))
        name = None if row is None else self.names[row]
        block = self.user.store.block(Block("bike", starts, ends, name, name and key(name)))
        self.blocks[block.id] = row, days

    def restock(self):
        self.stock[self.random.randrange(ROWS)] = self.random.randint(1, 4)
        self.reload()

    def rename(self):
        for row, _, _ in list(self.bookings.values())[:1]:
            old, self.names[row] = self.names[row], f"{self.names[row]}x"
            rename(self.user.schema, self.user.store, old, self.names[row])
            self.reload()

    def reload(self):
        rows = [(name, str(n), "£10") for name, n in zip(self.names, self.stock, strict=True)]
        self.user.reload(rows=self.random.sample(rows, ROWS))


def run_shop(seed, url, steps):
    shop = Shop(Random(seed), url)
    acts = [*[shop.book] * 5, *[shop.amend] * 3, shop.cancel, shop.block, shop.restock, shop.rename]
    for _ in range(steps):
        shop.random.choice(acts)()
    stored = {
        one.reference: ((one.starts.date() - FIRST_DAY).days, one.quantity, one.total)
        for one in shop.user.store.bookings()
        if one.status == "confirmed"
    }
    assert stored == {
        reference: (days[0], count, f"{10 * count * len(days)}.00")
        for reference, (_, days, count) in shop.bookings.items()
    }
    with shop.database.reading() as connection:
        events = connection.scalars(sql.select(OUTBOX.c.event).order_by(OUTBOX.c.id)).all()
    assert [(one["action"], one["reference"]) for one in events] == shop.told
    shop.database.close()
    return shop.seen


def test_stock_is_never_exceeded_and_availability_is_what_booking_then_does(store_url, monkeypatch):
    monkeypatch.setenv(HOST_VARIABLE, "localhost")  # so that emails are queued; none is sent
    assert run_shop(0, store_url, 80).keys() == {"booked", "amended", "unavailable", "refused"}


def any_command(random, user):
    ways = ["later", "earlier", "longer", "shorter"]
    details = {
        "date": ["2026-12-26", "2027-01-05", "2020-01-01", "9999-12-31", None],
        "until": ["2027-01-06", "2026-12-25", "9999-12-31"],
        "time": ["09:00", "23:30", ["03:00", "15:00"]],
        "end": ["10:00", "00:00"],
        "length": ["2 days", "0 days", "90 minutes", "36000 days"],
        "guests": ["2", "0", "2.5", "many"],
        "customer": ["Ada"],
        "phone": ["07700 900123"],
    }
    slot = random.choice(list(details))
    return random.choice(
        [
            *given(**{slot: random.choice(details[slot])}) * 6,
            *[c.Book(), c.Affirm(), c.Consent()] * 2,
            *[c.Deny(), c.Cancel(), c.Recall(), c.Amend(), c.Amend(slot), c.Clear(slot)],
            *[c.AskFree(), c.AskNextFree(), c.AskTotal(), c.Ask("price"), c.Find(), c.Talk("wait")],
            c.Adjust(random.choice(ways), random.choice(["", "1 day", "2 hours", "30000 days"])),
            c.Give("date", "", within=random.choice(ROUGH_DAYS)),
            c.Give("time", "", within=random.choice([("12:00", "17:59"), ("00:00", "00:00")])),
            c.Give(slot, DONTCARE),
            c.Give(
                "length", "", (random.choice(["2027-01-07", "2020-01-01", "17:00"]),), is_end=True
            ),
            c.Party(random.choice([0, 2, 99])),
            c.Quantity(random.choice([0, 1, 2, 99])),
            c.Name(random.choice(["Tandem", "Roadster", "Unicycle", "Nothing"])),
            c.Cite(random.choice([user.reference or "x", "BBBB2-CCCC3"])),
        ]
    )


SHAPES = [
    {"slots": SLOTS},
    {"slots": APPOINTMENT, "hours": "Mon-Sat 9-17", "ahead": "20 days"},
    {"slots": {"date": {"type": "date"}, "until": {"type": "date"}}, "closed": "1 January"},
    {"slots": {"time": {"type": "time"}, "end": {"type": "time"}}, "hours": "18:00-02:00"},
    {"slots": {"length": {"type": "duration", "unit": "hours"}, "guests": {"type": "number"}}},
    {"slots": {"customer": {"type": "person"}}, "capacity": 2},
]


def talk_at_random(seed, shape, turns):
    random, user = Random(seed), Customer(**shape)
    usual = {
        "date": "2027-01-05",
        "until": "2027-01-06",
        "time": "19:00" if "end" in shape["slots"] else "09:00",
        "end": "20:00",
        "length": "1 day",
        "guests": "2",
        "customer": "Ada",
        "phone": "900123",
    }
    writes, booked = 0, []
    for _ in range(turns):
        is_asked = user.reply.removesuffix(" Please say yes or no.").rpartition("Shall I ")[2]
        is_asked = "Shall I " in user.reply and is_asked.endswith("?")
        commands = [any_command(random, user) for _ in range(random.randrange(4))]
        if random.random() < (0.5 if is_asked else 0.15):
            commands = YES if is_asked else [c.Book(), *given(**usual)]
        user.say(*commands, search=random.random() < 0.1)
        if user.step is None and random.random() < 0.5:
            user.hear_the_question_again()
        before, booked = booked, user.store.bookings()
        if booked != before:
            writes += 1
            assert is_asked and c.Consent() in commands
            assert user.step.status in ("booked", "amended", "cancelled")
    return writes


@pytest.mark.parametrize("shape", SHAPES)
def test_whatever_the_commands_only_consent_to_the_last_question_writes(shape):
    assert talk_at_random(0, shape, 150) > 0
