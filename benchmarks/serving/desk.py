"""How long each view of the desk takes to open in Chromium, on a large store.

    python -m benchmarks.serving.desk [--conversations 100000] [--store URL]

Eight real conversations on the demo's park are copied over the last 30 days, and one in eight has
a booking within 90 days either way. No view runs the model, so written commands stand in for it.
"""

import argparse
import json
import shutil
import statistics
import tempfile
import time
from datetime import timedelta
from itertools import cycle
from pathlib import Path

import sqlalchemy as sql
from playwright.sync_api import Browser

import slotwise
from benchmarks.hardware import hardware
from slotwise.assistant.definition import open_definition
from slotwise.storage.database import Database
from slotwise.storage.tables import BOOKINGS, CONVERSATIONS, EVENTS
from tests.browser import chromium
from tests.server.park import TO_READ_BACK, Commands
from tests.server.scripted import Server

TALKS = [
    (*TO_READ_BACK, "Yes"),
    ("I need a cabin", "Are dogs allowed?", "Which is the cheapest?"),
    ("a tandem bike", "a road bike"),
    ("a cabin by the lake for 4 people", "Show me a list", "Can I talk to a person?"),
    ("I need a bike", "a road bike", "Show me a list"),
    ("When are you open?",),
    ("a cargo bike", "How much is the Packhorse?"),
    ("I need a cabin", "Which is the cheapest?", "When are you open?"),
]
# The address's fragment, and what shows that the view is open.
VIEWS = {
    "chat": "#suggestions button",
    "overview": ".counts",
    "conversations": "a.item",
    "conversations&mark=needs_attention": "a.item",
    "conversations&search=nowhere": ".list > .note",
    "conversation=copy-3": "#trace dd",
    "bookings": ".inline",
    "bookings&search=example": ".inline",
}
# In the page, since Playwright's own waiting looks only every so often.
_STOPWATCH = """window.opened = new Promise((resolve, reject) => {
  setTimeout(reject, 60000, "the view did not open");
  const look = () => document.querySelector(SELECTOR)
    ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});"""
_MONTH_SECONDS = 30 * 86_400
_AT_ONCE = 2000
_RUNS = 3


def fill(database: Database, count: int) -> None:
    with database.reading() as connection:
        talks, events, (booking,) = (
            [dict(row) for row in connection.execute(sql.select(table)).mappings()]
            for table in (CONVERSATIONS, EVENTS, BOOKINGS)
        )
    del booking["id"]
    now = time.time()
    for first in range(0, count, _AT_ONCE):
        rows: dict[sql.Table, list[dict]] = {CONVERSATIONS: [], EVENTS: [], BOOKINGS: []}
        for number, talk in zip(range(first, min(first + _AT_ONCE, count)), cycle(talks)):
            uid, then = f"{number:032x}", now - _MONTH_SECONDS * (1 - number / count)
            own = {"uid": uid, "id": f"copy-{number}", "created": then, "updated": then}
            rows[CONVERSATIONS].append(talk | own)
            for event in (one for one in events if one["conversation"] == talk["uid"]):
                # No two unanswered questions are alike, which is the overview's worst case.
                asked = event["request"]["text"].replace("dogs", f"{number} dogs")
                copy = {"conversation": uid, "created": then, "request": {"text": asked}}
                rows[EVENTS].append(event | copy)
            if number % len(talks) == 0:
                shift = timedelta(days=number // len(talks) % 180 - 90)
                days = {end: booking[end] + shift for end in ("starts", "ends")}
                rows[BOOKINGS].append(booking | days | {"key": uid, "reference": f"{number:010}"})
        with database.writing() as connection:
            for table, some in rows.items():
                connection.execute(table.insert(), some)


def milliseconds_to_open(browser: Browser, url: str, shown: str) -> int:
    """From the start of navigation, in a browser context that has nothing cached."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(_STOPWATCH.replace("SELECTOR", json.dumps(shown)))
        page.goto(url, wait_until="commit")
        return round(page.evaluate("opened"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=100_000)
    parser.add_argument("--store", help="an empty database; by default a temporary SQLite file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        demo = Path(slotwise.__file__).parent / "cli/demo_project"
        park = open_definition(shutil.copytree(demo, Path(folder) / "park"))
        server = Server(park, Commands(), store=options.store or f"sqlite:///{folder}/store.sqlite")
        try:
            for number, texts in enumerate(TALKS):
                server.say(f"talk-{number}", *texts)
            fill(server.service.database, options.conversations)
            print(json.dumps(hardware() | {"conversations": options.conversations}))
            for view, shown in VIEWS.items():
                url = f"{server.url}/#{view}"
                runs = [milliseconds_to_open(browser, url, shown) for _ in range(_RUNS)]
                print(f"{view:36} median {statistics.median(runs):5} ms, first {runs[0]:5} ms")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
