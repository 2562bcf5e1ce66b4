"""A server in its own process is killed at the worst moment: after booking, before replying."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from slotwise.booking.store import Store
from tests import toy
from tests.server.scripted import TO_READ_BACK, post


def handle(event):
    """The owner's booking function, which takes the booking and, in the doomed server, dies."""
    with Path(os.environ["HANDLED"]).open("a") as handled:
        handled.write(json.dumps(event) + "\n")
    if os.environ.get("DOOMED"):
        os.kill(os.getpid(), signal.SIGKILL)


@pytest.fixture
def after_the_crash(serve, park, store_url, tmp_path, monkeypatch):
    """Sends a yes to a server that dies on it, and gives another on the same store."""
    schema = park / "assistant.yaml"
    rules = "quantity: stock, function: 'tests.server.test_crashes:handle'"
    schema.write_text(schema.read_text("utf-8").replace("quantity: stock", rules), "utf-8")
    monkeypatch.setenv("HANDLED", str(tmp_path / "handled"))

    def crash(key):
        command = [sys.executable, "-m", "tests.server.scripted", park, store_url]
        environment = os.environ | {"DOOMED": "1"}
        with subprocess.Popen(
            command, cwd=toy.ROOT, env=environment, stdout=subprocess.PIPE, text=True
        ) as doomed:
            try:
                client = httpx.Client(base_url=doomed.stdout.readline().strip(), trust_env=False)
                for text in TO_READ_BACK:
                    post(client, "ada", text).raise_for_status()
                with pytest.raises(httpx.TransportError):
                    post(client, "ada", "yes", key)
                assert doomed.wait(30) == -signal.SIGKILL
            finally:
                doomed.kill()
        return serve(store=store_url)

    return crash


@pytest.mark.parametrize(
    ("key", "next_text", "turns_after"),
    [("key", "yes", ["yes"]), (None, "yes", ["yes"]), (None, "list them", ["yes", "list them"])],
    ids=["a retry", "a retry without a key", "another message"],
)
def test_the_booking_and_its_turn_are_there_once(
    after_the_crash, store_url, tmp_path, key, next_text, turns_after
):
    server = after_the_crash(key)
    reply = server.post("ada", next_text, key).json()
    (booking,) = Store(store_url).bookings()
    assert (booking.status, server.said("ada")) == ("confirmed", [*TO_READ_BACK, *turns_after])
    assert (booking.reference in reply["text"]) == (next_text == "yes")
    events = map(json.loads, (tmp_path / "handled").read_text().splitlines())
    assert [(one["key"], one["reference"]) for one in events] == [
        (booking.key, booking.reference)
    ] * 2
