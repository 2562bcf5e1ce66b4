"""How long a search by dates takes over many rows and bookings, beside a plain search.

    python -m benchmarks.availability
    python -m benchmarks.availability --store postgresql://localhost/empty
    python -m benchmarks.availability --no-model

It invents a table of cabins, and stays of 1 to 14 nights that are spread over two years.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from random import Random

import slotwise
from benchmarks.hardware import hardware
from slotwise.booking.period import midnight
from slotwise.booking.store import Store
from slotwise.booking.turn import Progress
from slotwise.core.commands import Give
from slotwise.core.text import key
from slotwise.dialogue.form import BookingForm
from slotwise.storage.database import Database
from slotwise.storage.default_store import sqlite_url
from slotwise.storage.tables import BOOKINGS

SCHEMA = """\
domains:
  cabin:
    table: cabins.csv
    name_slot: name
    slots:
      name: {use: search}
      setting: {type: category, use: search}
      price: {type: price, use: search, comparison: at_most}
      date: {type: date, use: book}
      stay: {type: duration, use: book, unit: nights}
      customer: {type: person, use: book}
"""
SETTINGS = ("lake", "forest", "meadow", "hilltop")
PLAIN = "a cabin by the lake"
DAYS = 700
TRIES = 100


def fill(folder: Path, database: Database, rows: int, bookings: int) -> None:
    random, names = Random(0), [f"Cabin {at}" for at in range(rows)]
    lines = [f"{name},{random.choice(SETTINGS)},£{random.randint(50, 300)}" for name in names]
    (folder / "cabins.csv").write_text("\n".join(["name,setting,price", *lines]), "utf-8")
    (folder / "assistant.yaml").write_text(SCHEMA, "utf-8")
    share, records = DAYS * rows // bookings, []
    for at in range(bookings):  # each in its own share of its row's days, so that none overlap
        nights, name = random.randint(1, min(14, share)), names[at % rows]
        first = at // rows * share + random.randint(0, share - nights)
        starts = midnight(date.today() + timedelta(first))
        records.append(
            {"key": str(at), "reference": str(at), "revision": 0, "status": "confirmed"}
            | {"domain": "cabin", "item": name, "item_key": key(name), "details": {}, "created": 0}
            | {"starts": starts, "ends": starts + timedelta(nights), "minutes": nights * 1440}
        )
    with database.writing() as connection:
        connection.execute(BOOKINGS.insert(), records)


def report(name: str, work: Callable[[date], object]) -> None:
    random, times = Random(1), []
    for _ in range(1 + TRIES):
        day, started = date.today() + timedelta(random.randrange(1, DAYS)), time.perf_counter()
        work(day)
        times.append((time.perf_counter() - started) * 1000)
    median, slow = statistics.median(times[1:]), statistics.quantiles(times[1:], n=20)[-1]
    print(f"{name:<28} median {median:6.1f} ms   p95 {slow:6.1f} ms   first {times[0]:6.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=10_000)
    parser.add_argument("--bookings", type=int, default=100_000)
    parser.add_argument("--store", help="an empty database; by default a SQLite file")
    parser.add_argument("--no-model", action="store_true", help="time only the look at the store")
    options = parser.parse_args()
    print(hardware())
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        url = options.store or sqlite_url(folder / "store.sqlite")
        database = Database(url, is_busy=True)
        fill(folder, database, options.rows, options.bookings)
        project = slotwise.Project(folder)
        form = BookingForm(project.schema, project.tables, Store(database))

        def taken(day: date) -> object:
            details = Give("date", "", (day.isoformat(),)), Give("stay", "", ("3 nights",))
            return form.unavailable(Progress(), "cabin", details)

        report("which rows are taken", taken)
        if options.no_model:
            return
        full, empty = (slotwise.Assistant.load(folder, store=one) for one in (url, "sqlite://"))

        def dated(day: date) -> str:
            return f"{PLAIN} on {day.day} {day:%B %Y} for 3 nights"

        report("a plain turn", lambda _: full.conversation().send(PLAIN))
        report("a turn with dates", lambda day: full.conversation().send(dated(day)))
        # The model writes three commands for one, which takes time whatever the store holds.
        report("the same, with no bookings", lambda day: empty.conversation().send(dated(day)))


if __name__ == "__main__":
    main()
