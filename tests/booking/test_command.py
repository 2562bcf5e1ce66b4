import csv
import json
import shutil
import stat
import sys
from datetime import UTC, date, datetime
from types import SimpleNamespace

import pytest
import typer
from icalendar import Calendar
from typer.testing import CliRunner

from slotwise.assistant import definition
from slotwise.booking.diary import Diary
from slotwise.booking.orphans import check_rows
from slotwise.booking.store import Store
from slotwise.cli.bookings import command
from slotwise.core import commands as c
from slotwise.core.errors import ProjectError, SlotwiseError
from slotwise.storage.default_store import sqlite_url
from tests.booking.customer import APPOINTMENT, ROWS, YES, Customer

NOW = datetime(2090, 3, 1, 9, tzinfo=UTC)  # the command reads the real clock


def run(*arguments):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


class Shop:
    def __init__(self, url, monkeypatch):
        self.url, self.settings = url, {}
        monkeypatch.setattr(definition, "open_definition", lambda *_, **__: self._opened())

    def customer(self, item="Tandem"):
        return Customer(Store(self.url), item, now=NOW, **self.settings)

    def book(self, item, day, *commands, **details):
        user = self.customer(item)
        assert user.book(day, "2 days", *commands, **details) == "booked"
        return user.reference

    def run(self, *options):
        return run("shop", *options)

    def references(self, *options):
        return [one["reference"] for one in json.loads(self.run(*options, "--json"))]

    def _opened(self):
        user = self.customer()
        return SimpleNamespace(
            schema=user.schema,
            tables=lambda _: {"bike": user.table},
            default_store=lambda: self.url,
            check_handlers_allowed=lambda: None,
        )


@pytest.fixture
def shop(tmp_path, monkeypatch):
    return Shop(sqlite_url(tmp_path / "store.sqlite"), monkeypatch)


def test_a_list_shows_quantities_and_totals(shop):
    assert shop.run() == "No bookings.\n"
    reference = shop.book("Roadster", "2090-03-10", c.Quantity(2))
    assert shop.run() == (
        f"{reference}  confirmed  bike: 2 × Roadster  (date: 2090-03-10, length: 2 days, "
        "customer: Ada Example, phone: 07700 900123)  £50.00\n"
    )
    (record,) = json.loads(shop.run("--json"))
    assert (record["quantity"], float(record["total"])) == (2, 50)


def test_filters(store_url, monkeypatch):
    shop = Shop(store_url, monkeypatch)
    late = shop.book("Tandem", "2090-03-20", customer="Zoë Example", phone="07700 900456")
    early, other = shop.book("Tandem", "2090-03-10"), shop.book("Roadster", "2090-03-11")
    shop.run("--cancel", other)
    expected = {
        ("--day", "2090-03-09"): [],
        ("--day", "2090-03-11"): [early, other],
        ("--day", "2090-03-12"): [other],
        ("--day", "2090-03-01..2090-03-20"): [early, other, late],
        ("--row", "tandem"): [late, early],
        ("--row", "Unicycle"): [],
        ("--status", "cancelled"): [other],
        ("--day", "2090-03-11", "--status", "confirmed", "--domain", "bike"): [early],
        ("--search", "zoe"): [late],
        ("--search", "07700900456"): [late],
        ("--search", early.lower()): [early],
    }
    assert {options: shop.references(*options) for options in expected} == expected


def test_a_page_is_cut_after_ordering_and_searching(store_url, monkeypatch):
    shop = Shop(store_url, monkeypatch)
    late = shop.book("Tandem", "2090-03-20", customer="Zoë Example")
    early, middle = shop.book("Tandem", "2090-03-10"), shop.book("Tandem", "2090-03-15")
    user = shop.customer()
    diary = Diary(user.schema, {"bike": user.table}, user.store)

    def page(**filters):
        return [one.reference for one in diary.find(latest_first=True, most=2, **filters)]

    assert page() == [middle, early]
    assert page(during=diary.span("2090-03-01..2090-03-31")) == [early, middle]
    assert page(search="zoe") == [late]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--day", "3/4"], "is not a day, such as"),
        (["--day", "9999-12-31"], "is not a day, such as"),
        (["--day", "2090-03-10.."], "is not a day, such as"),
        (["--block", "2090-03-10..2090-03-08"], "must end after it starts"),
        (["--block", "2020-03-10"], "is past"),
        (["--row", "Tandum"], "Did you mean 'Tandem'"),
        (["--block", "2090-03-10", "--row", "Tandum"], "Did you mean 'Tandem'"),
        (["--block", "2090-03-10", "--row", ""], "unknown row"),
        (["--status", "canceled"], "Did you mean 'cancelled'"),
        (["--domain", "route"], "Available: bike"),
        (["--unblock", "7"], "no block 7"),
        (["--cancel", "X"], "no booking with the reference 'X'"),
        (["--cancel", "X", "--export", "a.csv"], "not both"),
        (["--cancel", "X", "--day", "today"], "--day does not go with --cancel"),
        (["--export", "a.pdf"], r"ends in \.csv or \.ics"),
        (["--rename", "Tandem", "Roadster"], "has both"),
        (["--test-email"], "email is off"),
    ],
)
def test_mistakes_are_explained(shop, options, message):
    with pytest.raises(SlotwiseError, match=message):
        shop.run(*options)


def test_a_sheet_keeps_text_as_text_and_has_the_total(shop, tmp_path):
    shop.book("Tandem", "2090-03-10", customer="=1+1", phone="07700900123")
    shop.run("--export", file := tmp_path / "out.csv")
    (row,) = csv.DictReader(file.read_text("utf-8-sig").splitlines())
    assert (row["phone"], row["customer"], row["item"]) == ("'07700900123", "'=1+1", "Tandem")
    assert (row["quantity"], float(row["total"]), row["total_text"]) == ("1", 60, "£60")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def events(shop, file):
    shop.run("--export", file)
    return Calendar.from_ical(file.read_bytes()).walk("VEVENT")


def test_a_calendar_follows_a_booking_through_its_changes(shop, tmp_path):
    name = "Zoë; Example,\r\nEND:VEVENT"
    reference = shop.book("Tandem", "2090-03-10", customer=name)
    (first,) = events(shop, tmp_path / "out.ics")
    assert (first.start, first.end) == (date(2090, 3, 10), date(2090, 3, 12))
    assert first["summary"] == "Tandem for Zoë; Example, END:VEVENT"
    assert "Total: £60" in first["description"]
    shop.run("--cancel", reference)
    (second,) = events(shop, tmp_path / "out.ics")
    assert (second["uid"], second["status"], second["sequence"]) == (first["uid"], "CANCELLED", 1)


def test_an_appointment_is_in_the_calendar_at_the_owners_time(shop, tmp_path):
    shop.settings = {"slots": APPOINTMENT, "schema": {"timezone": "Europe/London"}}
    user = shop.customer()
    user.say(c.Book(), date="2090-07-03", time="10:00", customer="Ada Example")
    assert user.say(*YES) == "booked"
    (event,) = events(shop, tmp_path / "out.ics")
    assert (event.start, event.end.hour) == (datetime(2090, 7, 3, 9, tzinfo=UTC), 10)


def test_cancel_tells_the_handler_once(shop, monkeypatch):
    heard = []
    monkeypatch.setitem(sys.modules, "owners_module", SimpleNamespace(handle=heard.append))
    shop.settings = {"function": "owners_module:handle"}
    reference = shop.book("Tandem", "2090-03-10")
    for _ in range(2):
        assert shop.run("--cancel", reference.lower()) == f"Cancelled {reference}.\n"
    assert [(one["action"], one["total_text"]) for one in heard] == [
        ("book", "£60"),
        ("cancel", "£60"),
    ]


def test_a_block_stops_bookings_until_it_is_lifted(store_url, monkeypatch):
    shop = Shop(store_url, monkeypatch)
    earlier = shop.book("Roadster", "2090-03-09")
    line = "Block 1  2090-03-10..2090-03-12  bike: Roadster  (service)\n"
    for _ in range(2):
        said = shop.run("--block", "2090-03-10..2090-03-12", "--row=roadster", "--reason=service")
        assert said.startswith(f"{line}Already booked then, and not cancelled:\n{earlier}")
    assert (shop.run("--blocks"), shop.run("--blocks", "--row", "Tandem")) == (line, "No blocks.\n")
    user = shop.customer("Roadster")
    assert (user.book("2090-03-12"), "service" in user.reply) == ("unavailable", False)
    shop.book("Roadster", "2090-03-13")
    shop.book("Tandem", "2090-03-12")
    assert shop.run("--unblock", 1) == f"Lifted: {line}"
    shop.book("Roadster", "2090-03-12")


def test_a_block_of_some_hours_and_every_row(shop):
    shop.settings = {"slots": APPOINTMENT}
    said = shop.run("--block", "2090-03-10T09:00..12:00")
    assert said == "Block 1  2090-03-10T09:00..2090-03-10T12:00  bike: every row\n"
    asked = {"date": "2090-03-10", "customer": "Ada Example"}
    statuses = [shop.customer().say(c.Book(), time=one, **asked) for one in ("11:00", "12:00")]
    assert statuses == ["unavailable", "confirm"]


def test_a_renamed_row_keeps_its_bookings(shop):
    reference = shop.book("Tandem", "2090-03-10")
    shop.settings = {"rows": (("Twosome", "1", "£30"), *ROWS[1:])}
    user = shop.customer("Twosome")
    with pytest.raises(ProjectError, match="--rename OLD NEW"):
        check_rows(user.schema, "bike", user.table, user.store)
    assert (
        shop.run("--rename", "Tandem", "Twosome") == "Tandem is now Twosome, with its 1 booking.\n"
    )
    check_rows(user.schema, "bike", user.table, user.store)
    assert user.book("2090-03-10") == "unavailable"
    assert shop.references("--row", "Twosome") == [reference]
    assert "bike: Twosome" in shop.run()


def test_a_broken_table_does_not_hide_the_bookings(demo_project, tmp_path):
    park = shutil.copytree(demo_project.path, tmp_path / "park")
    Customer(Store(url := sqlite_url(tmp_path / "store.sqlite"))).book()
    (park / "tables/bike.csv").unlink()
    assert "bike: Tandem" in run(park, "--store", url)
