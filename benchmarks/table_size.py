"""How the time of a query, and of a whole turn, grows with the table.

    python benchmarks/table_size.py
    python benchmarks/table_size.py --model MODEL --domain NAME

The first form invents a table and needs no model. The second grows the model's own table, and
times the same conversation on both sizes.
"""

import argparse
import csv
import resource
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path
from random import Random

import slotwise
from slotwise.core.schema import Domain, Schema
from slotwise.core.state import Comparison
from slotwise.core.text import key
from slotwise.model_folder.folder import ModelFolder
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.sources import open_tables
from slotwise.tables.table import Table

SYLLABLES = ["".join(pair) for pair in product("bdfgklmnprstvz", "aeiou")]
INVENTED = Domain.model_validate(
    {
        "table": "table.csv",
        "name_slot": "name",
        "slots": {
            "name": {"use": "search"},
            "kind": {"type": "category", "use": "search"},
            "area": {"type": "category", "use": "search"},
            "parking": {"type": "yesno", "use": "search"},
            "price": {"type": "price", "use": "search", "comparison": "at_most"},
            "rating": {"type": "number", "use": "search", "comparison": "at_least"},
            "opens": {"type": "time", "use": "search"},
            "phone": {},
            "tags": {"type": "list", "use": "search"},
        },
    }
)


def invented_name(number: int) -> str:
    """Different for each number. A seventieth of the names share each first word."""
    parts = [SYLLABLES[number // len(SYLLABLES) ** at % len(SYLLABLES)] for at in range(4)]
    return f"{parts[0]}lden {''.join(parts[1:])}".title()


def invented_rows(count: int) -> Iterator[list[str]]:
    random = Random(0)
    for number in range(count):
        kind = random.randrange(6)
        # Each value is common, but an even kind is never in the south: the worst zero-match query.
        area = random.choice(["north", "east", "west", "south"][: 3 + kind % 2])
        yield [
            *(invented_name(number), f"kind {kind}", area, random.choice(["yes", "no"])),
            *(f"{random.uniform(5, 500):.2f}", str(random.randint(1, 5))),
            *(f"{random.randint(6, 11)}:00", f"01{number:09}"),
            ", ".join(f"tag {tag}" for tag in random.sample(range(40), random.randint(1, 3))),
        ]


def grown_rows(table: Table, count: int) -> Iterator[list[str]]:
    """Rows that mix the cells of `table`. Only their names are new."""
    random, rows = Random(0), table.find({}, limit=1000)
    for number in range(count):
        yield [
            invented_name(number)
            if slot == table.domain.name_slot
            else random.choice(rows).values.get(slot, "")
            for slot in table.domain.columns
        ]


def write_table(path: Path, domain: Domain, rows: Iterable[Sequence[str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(slot.column or name for name, slot in domain.columns.items())
        writer.writerows(rows)


def queries(table: Table, lexicon: Lexicon) -> dict[str, Callable[[], object]]:
    name, names = invented_name(77), table.spellings("name")
    several = {"kind": "kind 1", "area": "north", "parking": "yes", "price": "400"}
    none = {"kind": "kind 2", "area": "south", "parking": "yes", "rating": "2"}
    unlike = {"area": Comparison(op="not", value=("north",)), "opens": "before 9am"}
    bounds = {"price": Comparison(op="between", value=("490", "500")), "rating": "5"}
    shown = table.find(several, limit=5)

    def tags(op: str) -> Comparison:
        return Comparison(op=op, value=("tag 1", "tag 2"))

    def turn(state: dict, text: str) -> None:
        lexicon.mentions(text)
        state = dict(table.effective(state))
        table.count(state)
        table.find(state, among=shown)
        table.find(state, limit=5, order=("lowest", "price"), excluding=shown)
        lexicon.mentions(f"{name} is a kind 1 place in the north, and costs 40.")

    return {
        "count, four constraints": lambda: table.count(several),
        "count, a category": lambda: table.count({"kind": "kind 1"}),
        "count, a list has": lambda: table.count({"tags": "tag 1"}),
        "count, a list has all of": lambda: table.count({"tags": tags("all_of")}),
        "count, a list has any of": lambda: table.count({"tags": tags("any_of")}),
        "count, a list lacks": lambda: table.count({"tags": tags("not")}),
        "count, no match": lambda: table.count(none),
        "find, no match": lambda: table.find(none, limit=5),
        "find, not": lambda: table.find(unlike, limit=5),
        "find, excluding": lambda: table.find(several, limit=5, excluding=shown),
        "find, lowest, all at the far end": lambda: table.find(
            bounds, limit=5, order=("lowest", "price")
        ),
        "find, highest, many ties": lambda: table.find({}, limit=5, order=("highest", "rating")),
        "find, name": lambda: table.find({"name": name}, limit=5),
        "find, start of many names": lambda: table.find({"name": name.split()[0]}, limit=5),
        "effective": lambda: table.effective(none | {"name": name}),
        "nearest name": lambda: names.nearest(key(name)[:-1]),
        "a turn's work, search": lambda: turn(several, "kind 1 in the north under 400 please"),
        "a turn's work, no match": lambda: turn(none, "any kind 2 in the south with parking?"),
        "a turn's work, partial name": lambda: turn(several | {"name": "Balden"}, "at Balden"),
    }


def time_queries(folder: Path, count: int, clock: Callable[[], float]) -> dict[str, float]:
    schema = Schema(domains={"place": INVENTED})
    write_table(folder / "table.csv", INVENTED, invented_rows(count))
    started = clock()
    table = open_tables(schema, folder)["place"]
    figures = {"load, s": clock() - started}
    for label, query in queries(table, Lexicon(schema, "place", table, {})).items():
        times = []
        for _ in range(5):
            started = clock()
            query()
            times.append((clock() - started) * 1000)
        figures[f"{label}, worst ms"] = max(times)
    return figures


def utterances(table: Table, label: str) -> list[str]:
    domain, (row,) = table.domain, table.find({}, limit=1)
    wanted = [
        f"{domain.slot_label(slot)} {row.values[slot]}"
        for slot in domain.searchable
        if slot != domain.name_slot and slot in row.values
    ]
    asked = domain.slot_label(list(domain.columns)[-1])
    return [
        f"I am looking for a {label} with {' and '.join(wanted[:1])}",
        *(f"with {one} please" for one in wanted[1:3]),
        "is there another one?",
        f"what is the {asked}?",
        f"tell me about {invented_name(77)}",
        "thank you, goodbye",
    ]


def time_turns(
    folder: Path, count: int, clock: Callable[[], float], path: Path, name: str
) -> dict[str, float]:
    model = ModelFolder.read(path)
    own = open_tables(model.schema, model.path)[name]
    write_table(folder / "table.csv", own.domain, grown_rows(own, count))
    started = clock()
    assistant = slotwise.Assistant.load(path, tables={name: folder / "table.csv"})
    loading, times = clock() - started, []
    for _ in range(10):
        conversation = assistant.conversation()
        for text in utterances(own, model.schema.domain_label(name)):
            started = clock()
            conversation.send(text)
            times.append((clock() - started) * 1000)
    return {
        "load, s": loading,
        "first turn, ms": times[0],
        "median turn, ms": statistics.median(times),
        "mean turn, ms": statistics.mean(times),
        "slowest turn, ms": max(times),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, nargs="+", default=[100, 1_000_000])
    parser.add_argument("--model", type=Path)
    parser.add_argument("--domain")
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine")
    given = parser.parse_args()
    if bool(given.model) != bool(given.domain):
        parser.error("give --model and --domain together")
    clock = time.process_time if given.cpu_time else time.perf_counter
    results = []
    for count in given.rows:
        with tempfile.TemporaryDirectory() as folder:
            if given.model:
                figures = time_turns(Path(folder), count, clock, given.model, given.domain)
            else:
                figures = time_queries(Path(folder), count, clock)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024  # Linux counts in KiB
        results.append(figures | {"peak memory, MiB": peak})
    print(f"{'rows':48}" + "".join(f"{count:12,}" for count in given.rows))
    for label in results[0]:
        print(f"{label:48}" + "".join(f"{figures[label]:12.1f}" for figures in results))


if __name__ == "__main__":
    main()
