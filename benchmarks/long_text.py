"""Search in long text: how often it is right, and how long it takes on a large table.

    python -m benchmarks.long_text [--rows 10000]

The first part plays the wishes and questions of long_text.yaml, on which the thresholds were
chosen. The second invents a table with four sentences to a row, builds its index in an empty
cache, opens it again, and times whole turns of the base, with and without a wish for the texts.
"""

import argparse
import csv
import json
import os
import resource
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import yaml

from benchmarks.hardware import hardware
from slotwise.assistant.conversation import Conversation
from slotwise.assistant.definition import open_definition
from slotwise.assistant.reply import Reply
from slotwise.dialogue.base_form import Form
from slotwise.engines.decoding import Decoder
from slotwise.english.words import sentences
from slotwise.meaning import passages
from slotwise.tables.table import Table

CASES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
TOWNS = ("Alder", "Brinley", "Corby", "Dunmow", "Elton", "Fenby", "Garth", "Hythe")


def write_table(path: Path, descriptions: dict[str, str]) -> Path:
    random = Random(0)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Name", "Town", "Bedrooms", "Price", "Description"])
        for name, text in descriptions.items():
            price = f"£{random.randrange(50, 400)}"
            writer.writerow([name, random.choice(TOWNS), random.randrange(1, 6), price, text])
    return path


def table_of(path: Path) -> Table:
    return next(iter(open_definition(path).tables().values()))


def accuracy(folder: Path) -> dict[str, str]:
    table = table_of(write_table(folder / "cottages.csv", CASES["rows"]))
    rows = {row.values["name"]: row for row in table.find({})}
    results: dict[str, list[bool]] = {}
    for wish, right in CASES["wishes"].items():
        first = [one.row.values["name"] for one in passages.rank(table, wish, {})[:1]]
        is_right = bool(set(first) & set(right)) if right else not first
        results.setdefault("a right row first" if right else "no row", []).append(is_right)
    for name, topic, *word in CASES["questions"]:
        quoted = passages.quote(table, rows[name], topic)
        is_right = word[0] in (quoted or "") if word else quoted is None
        results.setdefault("the right sentence" if word else "no sentence", []).append(is_right)
    return {name: f"{sum(some)} of {len(some)}" for name, some in results.items()}


def speed(folder: Path, rows: int, engine: Decoder) -> dict[str, Any]:
    random = Random(0)
    said = [one for text in CASES["rows"].values() for one in sentences(text)]
    # A year in each sentence makes them all differ, so that each has to be read.
    descriptions = {
        f"Cottage {at}": " ".join(
            f"{one[:-1]} ({random.randrange(10_000)})." for one in random.sample(said, 4)
        )
        for at in range(rows)
    }
    path, seconds = write_table(folder / "cottages.csv", descriptions), []
    for _ in range(2):
        tables, started = open_definition(path).tables(), time.perf_counter()
        passages.prepare(*tables.values())
        seconds.append(round(time.perf_counter() - started, 1))
    responder = open_definition(path).responder(engine, tables)
    responder.prepare()

    def reply_to(text: str) -> Reply:
        return Conversation(responder, Form()).send(text)

    reply_to("somewhere cosy with a fireplace")
    plain, searched = [], []
    for wish in CASES["wishes"]:
        town, price = random.choice(TOWNS), random.randrange(100, 400)
        plain.append(reply_to(f"a cottage in {town} under £{price}").ms)
        reply = reply_to(f"a cottage in {town}, {wish}")
        searched += [reply.ms] * any(one.startswith("Wish(") for one in reply.trace.commands)
    return {
        "rows": rows,
        "seconds to build the index": seconds[0],
        "seconds to open it again": seconds[1],
        "median ms, plain turn": round(median(plain), 1),
        "median ms, turn that searches the texts": round(median(searched), 1),
        "such turns": len(searched),
        "peak megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000,
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.long_text", description=__doc__)
    parser.add_argument("--rows", type=int, default=10_000, help="0 leaves the second part out")
    rows = parser.parse_args().rows
    with tempfile.TemporaryDirectory() as scratch:
        small = write_table(Path(scratch, "cottages.csv"), CASES["rows"])
        engine = open_definition(small).engine() if rows else None
        os.environ["XDG_CACHE_HOME"] = scratch  # once the base's engine is found
        result = {"hardware": hardware(), "accuracy": accuracy(Path(scratch))}
        print(json.dumps(result | (speed(Path(scratch), rows, engine) if engine else {}), indent=1))


if __name__ == "__main__":
    main()
