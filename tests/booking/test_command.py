import csv
import json
import sys
from types import SimpleNamespace

import pytest
import typer
from typer.testing import CliRunner

from slotwise.assistant import definition
from slotwise.booking.store import Store
from slotwise.cli.bookings import command
from slotwise.core import commands as c
from slotwise.core.errors import SlotwiseError
from slotwise.storage.default_store import sqlite_url
from tests.booking.customer import YES, Customer


@pytest.fixture
def shop(tmp_path, monkeypatch):
    events = []
    monkeypatch.setitem(sys.modules, "owners_module", SimpleNamespace(handle=events.append))
    slots = {"phone": {"type": "phone"}, "note": {"type": "text"}}
    url = sqlite_url(tmp_path / "store.sqlite")
    store = Store(url)
    user = Customer(store, slots=slots, function="owners_module:handle")
    user.say(c.Book(), phone="07700900123", note="=1+1")
    user.say(*YES)
    opened = SimpleNamespace(schema=user.schema, default_store=lambda: url)
    monkeypatch.setattr(definition, "open_definition", lambda *_: opened)
    app = typer.Typer()
    app.command()(command)

    def run(*options):
        arguments = [str(tmp_path / "model"), *map(str, options)]
        return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout

    return SimpleNamespace(run=run, events=events, reference=user.step.values["reference"])


def test_list(shop):
    assert shop.run() == (
        f"{shop.reference}  confirmed  bike: Tandem  (phone: 07700900123, note: =1+1)\n"
    )
    assert json.loads(shop.run("--json"))[0]["details"]["phone"] == "07700900123"
    assert shop.run("--store", "sqlite://") == "No bookings.\n"


def test_export_keeps_text_as_text(shop, tmp_path):
    shop.run("--export", tmp_path / "out.csv")
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["phone"], row["note"], row["item"]) == ("'07700900123", "'=1+1", "Tandem")


def test_cancel_tells_the_handler_once(shop):
    for _ in range(2):
        assert shop.run("--cancel", shop.reference.lower()) == f"Cancelled {shop.reference}.\n"
    assert [event["action"] for event in shop.events] == ["book", "cancel"]
    with pytest.raises(SlotwiseError, match="no booking with the reference 'X'"):
        shop.run("--cancel", "X")
