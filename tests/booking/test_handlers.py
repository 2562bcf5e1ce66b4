import json
import sys
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from slotwise.booking.handlers import HandlerError, tell
from slotwise.core import commands as c
from slotwise.core.booking_rules import BookingRules
from tests.booking.customer import NOW, YES, Customer

FUNCTION = "owners_module:handle"


@pytest.fixture
def owner(monkeypatch):
    def handle(event):
        module.events.append(event)
        return module.answer(event)

    module = SimpleNamespace(events=[], answer=lambda event: None, handle=handle)
    monkeypatch.setitem(sys.modules, "owners_module", module)
    return module


def crash(event):
    raise RuntimeError("the diary is locked")


def test_the_handler_hears_everything_with_no_lock_held(owner):
    user, seen = Customer(function=FUNCTION), []
    owner.answer = lambda event: seen.append(user.statuses)
    user.book()
    user.say(c.Amend(), date="2026-12-27")
    assert user.say(*YES) == "amended"
    user.say(c.Cancel())
    assert user.say(*YES) == "cancelled"
    assert [event["action"] for event in owner.events] == ["book", "amend", "cancel"]
    assert len({event["key"] for event in owner.events}) == 3
    assert seen == [["pending"], ["confirmed"], ["confirmed"]]


def test_the_user_hears_a_refusal_and_the_stock_is_freed(owner):
    owner.answer = lambda event: {"ok": False, "reason": "we are closed that day"}
    user = Customer(function=FUNCTION)
    assert user.book() == "refused"
    assert "We are closed that day." in user.reply
    assert Customer(user.store).book() == "booked"


def test_refused_changes_leave_the_booking(owner):
    user = Customer(function=FUNCTION)
    user.book()
    before, owner.answer = user.store.bookings(), lambda event: False
    user.say(c.Amend(), date="2026-12-27")
    assert user.say(*YES) == "refused"
    user.say(c.Cancel())
    assert user.say(*YES) == "refused"
    assert user.store.bookings() == before


@pytest.mark.parametrize("answer", [crash, lambda event: "full", lambda event: {"error": "x"}])
def test_a_second_yes_reconciles_under_the_same_key(owner, answer):
    user, owner.answer = Customer(function=FUNCTION), answer
    assert user.book() == "failed"
    assert user.step.is_committed
    owner.answer = lambda event: {"ok": True}
    assert user.say(*YES) == "booked"
    assert owner.events[0] == owner.events[1]
    assert user.statuses == ["confirmed"]


def test_a_handler_that_hangs_holds_stock_only_for_a_while(owner):
    release = threading.Event()
    owner.answer = lambda event: release.wait()
    user = Customer(function=FUNCTION, timeout=0.05)
    assert user.book() == "failed"
    release.set()
    assert Customer(user.store).book() == "unavailable"
    assert Customer(user.store, now=NOW + timedelta(hours=1)).book() == "booked"


def test_a_lapsed_hold_is_not_confirmed_over_another_booking(owner):
    user, owner.answer = Customer(function=FUNCTION), crash
    user.book()
    user.now, owner.answer = NOW + timedelta(hours=1), lambda event: None
    Customer(user.store, now=user.now).book()
    assert user.say(*YES) == "refused"
    assert (owner.events[-1]["action"], user.statuses) == ("cancel", ["cancelled", "confirmed"])


def test_an_attempt_in_doubt_is_taken_back_before_another_is_made(owner):
    user, owner.answer = Customer(function=FUNCTION), crash
    user.book()
    user.say(date="2026-12-28")
    assert user.say(*YES) == "failed"
    owner.answer = lambda event: None
    assert user.say(*YES) == "booked"
    assert [event["action"] for event in owner.events] == ["book", "cancel", "cancel", "book"]
    assert user.statuses == ["cancelled", "confirmed"]


def test_giving_up_admits_the_doubt(owner):
    user, owner.answer = Customer(function=FUNCTION), crash
    user.book()
    assert user.say(c.Cancel()) == "declined"
    assert "can't be sure" in user.reply


@pytest.fixture
def webhook(monkeypatch):
    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            event = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.heard.append((self.headers["Idempotency-Key"], event))
            status, body = server.answer
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(body.encode())

    server = HTTPServer(("127.0.0.1", 0), Hook)
    server.heard = []
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("HOOK", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield server
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize(
    ("code", "body", "status"),
    [
        (200, '{"ok": true}', "booked"),
        (204, "", "booked"),
        (200, '{"ok": false, "reason": "Closed."}', "refused"),
        (409, '{"ok": false, "reason": "Closed."}', "refused"),
        (409, "", "failed"),
        (307, "", "failed"),
        (500, '{"ok": true}', "failed"),
    ],
)
def test_webhook(webhook, code, body, status):
    webhook.answer = code, body
    assert Customer(webhook="${HOOK}/book").book() == status
    ((key, event),) = webhook.heard
    assert (event["key"], event["item"], event["ends"]) == (key, "Tandem", "2026-12-28T00:00")


def test_an_unset_variable_is_named(monkeypatch):
    monkeypatch.delenv("HOOK", raising=False)
    with pytest.raises(HandlerError, match="HOOK is not set"):
        tell(BookingRules(webhook="${HOOK}"), {"key": "k"})
