"""What is free, how many, at what price, and within which rules."""

from datetime import datetime
from decimal import Decimal

import pytest

from slotwise.booking.orphans import check_rows, rename
from slotwise.booking.period import Clock
from slotwise.booking.pricing import money
from slotwise.booking.record import Block
from slotwise.booking.stock import check_rules
from slotwise.booking.store import Store
from slotwise.booking.turn import Progress
from slotwise.core import commands as c
from slotwise.core.errors import ProjectError
from slotwise.storage.database import StoreError
from tests.booking.customer import APPOINTMENT, COLUMNS, NOW, ROWS, SLOTS, YES, Customer, given

CABINS = {
    "columns": {"name": {"use": "search"}, "beds": {"type": "number", "use": "search"}},
    "rows": [("Wren", "2"), ("Lark", "4"), ("Heron", "6"), ("Crane", "8")],
}
CLINIC = {
    "slots": APPOINTMENT,
    "columns": {"name": {"use": "search"}},
    "rows": [("Dr Ash",), ("Dr Elm",)],
    "hours": "Mon-Fri 9-12, 2pm-5pm",
    "minutes": 30,
}


def test_a_clash_is_told_before_the_name_with_what_would_do():
    first = Customer(item="Heron", **CABINS)
    first.book("2027-03-10")
    for command in (c.AskFree(), c.Book()):
        user = Customer(first.store, "Heron", **CABINS)
        assert user.say(command, date="2027-03-10") == "unavailable"
        assert user.reply == (
            "Sorry, Heron isn't free on Wednesday 10 March 2027. The nearest free days are Tuesday "
            "9 March and Friday 12 March. Crane is free then. Which would you like?"
        )
    assert user.say(c.Name("Crane")) == "need length"
    user.say(c.Name("Heron"))
    user.say(date="2027-03-09")
    assert user.reply == "Heron is free on Tuesday 9 March 2027. For how many days?"
    assert user.say(length="2 days") == "unavailable"


def test_a_free_row_is_offered_and_a_yes_goes_on():
    user = Customer()
    assert user.say(c.AskFree(), date="2027-03-10") == "available"
    assert user.reply == "Tandem is free on Wednesday 10 March 2027. Would you like to book that?"
    assert user.hear_the_question_again() is None
    assert user.say(c.Affirm()) == "need length"


def test_when_it_is_next_free():
    user = Customer()
    Customer(user.store).book("2026-12-25", "20 days")
    user.say(c.AskNextFree())
    assert user.reply.startswith("Tandem is next free on Thursday 14 January 2027.")
    user.say(c.Affirm())
    assert user.progress.details == {"date": "2027-01-14"}


def test_dates_leave_only_the_rows_that_are_free():
    user = Customer()
    user.book("2027-03-10")

    def taken(*commands, **details):
        ids = user.form.unavailable(user.progress, "bike", (*commands, *given(**details)))
        return ids and [row.values["name"] for row in user.table.find({}) if row.id in ids]

    assert taken() is taken(date="2020-01-01") is None
    assert taken(date="2027-03-11") == taken(date="2027-03-09", length="2 days")
    assert taken(date="2027-03-11") == ["Tandem", "Unicycle"]
    assert taken(date="2027-03-12") == ["Unicycle"]
    assert taken(c.Quantity(3), date="2027-03-12") == ["Tandem", "Roadster", "Unicycle"]


def test_a_search_goes_on_when_the_store_fails(monkeypatch, caplog):
    def fail(*_):
        raise StoreError("the disk is full")

    user = Customer()
    monkeypatch.setattr(Store, "under", fail)
    retrying = Progress(noted_for="bike", attempt="first")
    assert user.form.unavailable(retrying, "bike", tuple(given(date="2027-03-11"))) is None
    assert "the disk is full" in caplog.text


def test_stock_is_counted_by_its_peak():
    store = Store("sqlite://")
    for when in (["2027-01-01"], ["2027-01-03"], ["2027-01-01", "4 days"]):
        assert Customer(store, "Roadster").book(*when) == "booked"
    assert Customer(store, "Roadster", rows=ROWS[::-1]).book("2027-01-04") == "unavailable"


def test_a_quantity_is_all_or_none():
    user = Customer(item="Roadster")
    assert user.ask_for("2027-01-01", "2 days", c.Quantity(3)) == "unavailable"
    assert user.reply == (
        "Sorry, only 2 of Roadster are free on Friday 1 January 2027 for 2 days. Would 2 do?"
    )
    assert user.say(c.Affirm()) == "confirm"
    assert "Shall I book 2 × Roadster on" in user.reply
    Customer(user.store, "Roadster").book("2027-01-02")
    assert (user.say(*YES), user.statuses) == ("refused", ["confirmed"])
    assert [user.say(c.Affirm()), user.say(*YES)] == ["confirm", "booked"]


@pytest.mark.parametrize(
    ("quantity", "booked"), [(None, 1), (2, 2), ("stock", 2), ("unlimited", 3)]
)
def test_a_row_holds_one_booking_unless_the_owner_says_more(quantity, booked):
    store = Store("sqlite://")
    statuses = [Customer(store, "Roadster", quantity=quantity).book() for _ in range(3)]
    assert statuses.count("booked") == booked


def test_a_row_with_no_stock_is_refused_at_once():
    user = Customer(item="Unicycle")
    assert user.say(c.Book()) == "unavailable"
    assert user.reply.startswith("Sorry, Unicycle isn't available.")


def test_a_party_is_held_against_the_row():
    user = Customer(item="Wren", **CABINS)
    assert user.say(c.Book(), c.Party(6), c.Set("beds", "6"), search=True) == "unavailable"
    assert user.reply == (
        "Sorry, Wren is for up to 2, not 6 people. Heron and Crane have room for you. "
        "Which would you like?"
    )
    assert user.ask_for("2027-01-01", "2 days", c.Name("Heron")) == "confirm"
    assert "for 2 days for 6 people in the name" in user.reply


@pytest.mark.parametrize(
    ("slots", "per", "details", "said"),
    [
        (SLOTS, None, {"length": "3 days"}, "The total is £90 (3 days at £30)."),
        (SLOTS, "item", {"length": "3 days"}, "The price is £30."),
        (SLOTS, "week", {"length": "14 days"}, "The total is £60 (2 weeks at £30)."),
        (SLOTS, "week", {"length": "3 days"}, "The price is £30 per week."),
        (SLOTS, None, {}, "The price is £30 per day. For how many days?"),
        ({"guests": {"type": "number"}}, None, {"guests": "4"}, "The total is £120 (4 people at"),
        (SLOTS | {"guests": {"type": "number"}}, None, {"length": "3 days"}, "The price is £30."),
        (
            SLOTS | {"guests": {"type": "number"}},
            "guests per day",
            {"length": "3 days", "guests": "2"},
            "The total is £180 (2 people × 3 days at £30).",
        ),
        (
            {"length": {"type": "duration", "unit": "hours"}},
            None,
            {"length": "90 minutes"},
            "The total is £45 (90 minutes at £30",
        ),
    ],
)
def test_totals(slots, per, details, said):
    user = Customer(slots=slots, price_per=per)
    user.say(c.AskTotal(), **details)
    assert user.reply.startswith(said)


@pytest.mark.parametrize(
    ("amount", "like", "text"),
    [
        ("0.30", "£0.10", "£0.30"),
        ("1250.00", "$125", "$1,250"),
        ("37.50", "$25", "$37.50"),
        ("1700.00", "85,00 €", "1.700,00 €"),
        ("20.20", "10.10 pounds", "20.20 pounds"),
        ("240.00", "£120 per night", "£240"),
        ("240.00", "120 per night", "240"),
        ("40.00", "20 EUR/hr", "40 EUR"),
        ("2400.00", "Rs. 1,200", "Rs. 2,400"),
    ],
)
def test_a_total_is_written_like_its_price(amount, like, text):
    assert money(Decimal(amount), like) == text


@pytest.mark.parametrize(
    ("rules", "date", "length", "said"),
    [
        ({}, "2027-01-01", "3660 days", "The longest booking is 30 days."),
        ({}, "2036-01-01", "2 days", "We take bookings up to 2 years ahead, which is until"),
        ({}, "9999-12-31", "2 days", "We take bookings up to 2 years ahead"),
        ({"shortest": 3}, "2027-01-01", "2 days", "The shortest booking is 3 days."),
        ({"longest": "stock"}, "2027-01-01", "2 days", "The longest booking is 1 day."),
        (
            {"notice": "48 hours"},
            "2026-12-26",
            "2 days",
            "We need at least 48 hours of notice. The nearest free day is Sunday 27 December.",
        ),
        (
            {"closed": ["1 January", "2027-01-02 to 2027-01-04"]},
            "2026-12-31",
            "2 days",
            "We are closed on Friday 1 January 2027. The nearest free days are Wednesday 30 "
            "December and Tuesday 5 January 2027.",
        ),
        (
            {"days": "Sat"},
            "2027-01-01",
            "7 days",
            "Tandem can't be booked for a Friday, only for Saturday. The nearest free days are",
        ),
    ],
)
def test_a_refusal_names_its_rule(rules, date, length, said):
    user = Customer(**rules)
    assert user.ask_for(date, length).startswith("invalid")
    assert user.reply.startswith(said)


@pytest.mark.parametrize(
    ("time", "said"),
    [
        ("03:00", "That is outside the hours, which are 9 am to 12 pm and 2 pm to 5 pm. The free"),
        ("16:45", "That would run past closing, at 5 pm."),
        ("09:10", "Bookings start every 30 minutes."),
        (["03:00", "15:00"], "What name"),
        (["21:00", "09:00"], "What name"),
    ],
)
def test_opening_hours(time, said):
    user = Customer(item="Dr Ash", **CLINIC)
    user.say(c.Book(), date="2027-01-05", time=time)
    assert user.reply.startswith(said)


def test_one_doctor_has_one_patient_at_a_time():
    first = Customer(item="Dr Ash", **CLINIC)
    first.say(c.Book(), date="2027-01-05", time="10:00", customer="Ada Example")
    first.say(*YES)
    user = Customer(first.store, "Dr Ash", **CLINIC)
    times = "9 am to 9:30 am, 10:30 am to 11:30 am or 2 pm to 4:30 pm, every 30 minutes"
    user.say(c.AskFree(), date="2027-01-05")
    assert user.reply == (
        f"Dr Ash is free on Tuesday 5 January 2027 at these times: {times}. "
        "What time would you like?"
    )
    assert user.say(time="10:00") == "unavailable"
    assert user.reply == (
        "Sorry, Dr Ash isn't free on Tuesday 5 January 2027 at 10 am. The free times that day are "
        f"{times}. Dr Elm is free then. Which would you like?"
    )
    nobody = Customer(first.store, None, **CLINIC)
    nobody.say(c.AskNextFree())
    assert nobody.reply.startswith("Dr Ash is next free on Friday 25 December 2026 at 3 pm.")
    assert nobody.say(c.Affirm()) == "need customer"


def test_a_rule_cell_that_cannot_be_read_is_named_and_its_row_is_not_sold():
    columns = COLUMNS | {"open": {}}
    user = Customer(columns=columns, rows=[("Tandem", "1", "£30", "ask us")], days="open")
    with pytest.raises(ProjectError, match="Tandem: open: 'ask us' is not days and hours"):
        check_rules(user.schema, "bike", user.table)
    assert user.book() == "unavailable"


@pytest.mark.parametrize("limit", ["conversation", "contact", "address"])
def test_open_bookings_are_limited(limit):
    store, statuses = Store("sqlite://"), []
    user = Customer(store, limits={limit: 2})
    for at in range(3):
        if limit != "conversation":
            user = Customer(store, limits={limit: 2}, address="192.0.2.1" * (limit == "address"))
        phone = ["07700 900123", "+44 7700 900123"][at % 2] if limit == "contact" else f"90012{at}"
        statuses.append(user.book(f"2027-0{at + 1}-01", phone=phone))
    assert statuses == ["booked", "booked", "refused"]
    assert "more than 2 open bookings" in user.reply
    user.now = NOW.replace(2027, 1, 10)
    assert user.book("2027-05-01") == "booked"


def test_a_block_takes_every_unit_but_leaves_what_is_booked():
    user = Customer(quantity="unlimited")
    user.book("2027-01-01", "3 days")
    block = user.store.block(Block("bike", datetime(2027, 1, 2), datetime(2027, 1, 9)))
    assert Customer(user.store, quantity="unlimited").book("2027-01-01") == "unavailable"
    assert [user.say(c.Adjust("shorter", "1 day")), user.say(*YES)] == ["confirm", "amended"]
    assert user.store.unblock(block.id) and not user.store.blocks()
    assert Customer(user.store, quantity="unlimited").book("2027-01-01") == "booked"


def test_a_renamed_row_keeps_its_bookings_once_the_rename_is_stated():
    user, clock = Customer(), Clock("UTC", lambda: NOW)
    user.book()
    user.reload(rows=[("Twin", "1", "£30")])
    with pytest.raises(ProjectError, match=r"no row for 'Tandem' \(booking .* --rename OLD NEW"):
        check_rows(user.schema, "bike", user.table, user.store, clock)
    check_rows(user.schema, "bike", user.table, user.store, Clock("UTC", lambda: NOW.replace(2027)))
    assert rename(user.schema, user.store, "tandem", "Twin") == 1
    check_rows(user.schema, "bike", user.table, user.store, clock)
    assert Customer(user.store, "Twin", rows=[("Twin", "1", "£30")]).book() == "unavailable"
    assert [user.say(c.Adjust("longer", "1 day")), user.say(*YES)] == ["confirm", "amended"]
    assert Customer(user.store).book() == "unavailable"  # a server with the old table


def test_with_an_id_column_names_may_change_and_earlier_bookings_still_count():
    def shop(name):
        return {
            "columns": COLUMNS | {"code": {}},
            "rows": [(name, "1", "£30", "T1")],
            "id_slot": "code",
        }

    store = Store("sqlite://")
    Customer(store).book("2027-01-01")
    assert Customer(store, **shop("Tandem")).book("2027-01-01") == "unavailable"
    assert Customer(store, **shop("Tandem")).book("2027-02-01") == "booked"
    assert Customer(store, "Twin", **shop("Twin")).book("2027-02-01") == "unavailable"


def test_a_party_takes_a_place_each_where_places_are_sold():
    tours = {
        "columns": {"name": {"use": "search"}, "places": {"type": "number"}},
        "slots": {"date": {"type": "date"}, "customer": {"type": "person"}},
        "rows": [("Tandem", "6")],
        "quantity": "places",
    }
    customer = Customer(**tours)
    assert customer.say(c.Book(), c.Party(9), date="2027-01-10") == "unavailable"
    customer.say(c.Party(4), customer="Ada Example")
    assert customer.say(*YES) == "booked"
    other = Customer(customer.store, **tours)
    assert other.say(c.Book(), c.Party(3), date="2027-01-10") == "unavailable"
    assert "only 2" in other.reply


def test_the_days_of_the_last_booking_can_be_taken_again():
    customer = Customer()
    customer.say(c.Book(), date="2027-01-10", length="3 days", customer="Ada", phone="07700 900123")
    assert customer.say(*YES) == "booked"
    given = customer.form.with_days_as_before(customer.progress, (c.AsBefore(domain="bike"),))
    assert {one.slot: one.values for one in given} == {
        "date": ("2027-01-10",),
        "length": ("3 days",),
    }
