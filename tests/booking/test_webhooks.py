import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

from slotwise.booking.handlers import HandlerError, tell
from slotwise.core import commands as c
from slotwise.core.booking_rules import BookingRules
from tests.booking.customer import Customer

EVENT = {"action": "book", "key": "k"}


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        event = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.heard.append((self.path, self.headers["Idempotency-Key"], event))
        status, body = self.server.answer
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        try:
            for part in [body] if isinstance(body, str) else body:
                self.wfile.write(part.encode())
        except OSError:
            self.server.was_hung_up_on.set()

    def log_message(self, *_):
        pass


@pytest.fixture
def webhook(monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), Hook)
    server.heard, server.answer, server.was_hung_up_on = [], (204, ""), threading.Event()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("HOOK", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield server
    server.shutdown()
    server.server_close()


def outcome(action="book"):
    try:
        return tell(BookingRules(webhook="${HOOK}"), EVENT | {"action": action}).is_accepted
    except HandlerError:
        return "in doubt"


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
def test_the_status_and_the_event(webhook, code, body, status):
    webhook.answer = code, body
    user = Customer(item="Roadster", webhook="${HOOK}/book")
    assert user.book("2026-12-26", "2 days", c.Quantity(2)) == status
    ((_, key, event),) = webhook.heard
    assert (event["key"], event["item"], event["ends"]) == (key, "Roadster", "2026-12-28T00:00")
    assert (event["quantity"], event["total"]) == (2, "50.00")


@pytest.mark.parametrize(
    "body",
    [
        "OK",
        "true",
        "{}",
        '\ufeff{"ok": true, "reason": "There is room."}',
        '{"success": true}',
        '{"status": "success", "id": "a1"}',
        '{"data": {"id": 7}, "error": null}',
        '{"errors": []}',
        '[{"ok": true}]',
        '{"message": "Workflow was started"}',
    ],
)
def test_a_clear_acceptance_confirms(webhook, body):
    webhook.answer = 200, body
    assert outcome() is True


@pytest.mark.parametrize(
    "body",
    [
        '{"success": false}',
        '{"ok": true, "success": false}',
        '{"ok": true, "errors": ["no such room"]}',
        '{"ok": "false"}',
        '{"ok": 0}',
        '[{"ok": false}]',
        '[{"ok": true}, {"ok": false}]',
        "[]",
        '{"ok": tr',
        "<html><title>Sign in</title></html>",
        '{"status": "error", "id": 7}',
        '{"status": "cancelled"}',
        '{"id": 7, "error": "full"}',
        '{"data": {"id": 7, "status": "waitlisted"}, "error": null}',
        '{"message": "No room", "error": null}',
        pytest.param("[" * 100_000, id="deep"),
        pytest.param(" " * 2_000_000, id="long"),
    ],
)
def test_anything_else_is_in_doubt(webhook, body):
    webhook.answer = 200, body
    assert outcome() == "in doubt"


def test_cancelled_answers_a_cancellation(webhook):
    webhook.answer = 200, '{"status": "cancelled"}'
    assert outcome("cancel") is True


def test_an_answer_that_drips_is_hung_up_on(webhook):
    def drip():
        for _ in range(600):
            time.sleep(0.05)
            yield " "

    webhook.answer, before = (200, drip()), set(threading.enumerate())
    with pytest.raises(HandlerError, match="no answer in 2 seconds"):
        tell(BookingRules(webhook="${HOOK}", timeout=2), EVENT)
    assert webhook.was_hung_up_on.wait(20)
    for thread in set(threading.enumerate()) - before:
        thread.join(10)
        assert not thread.is_alive()


def test_a_variable_arrives_whole_and_is_not_shown(webhook, monkeypatch, caplog):
    monkeypatch.setenv("TOKEN", token := "s3cret+/&admin=1#%41 é")
    webhook.answer = 500, ""
    assert Customer(webhook="${HOOK}/book?token=${TOKEN}&shop=1").book() == "failed"
    assert parse_qs(urlsplit(webhook.heard[0][0]).query) == {"token": [token], "shop": ["1"]}
    assert "status 500" in caplog.text
    assert "s3cret" not in caplog.text


def test_an_unset_variable_is_named(monkeypatch):
    monkeypatch.delenv("HOOK", raising=False)
    with pytest.raises(HandlerError, match="HOOK is not set"):
        tell(BookingRules(webhook="${HOOK}"), EVENT)
