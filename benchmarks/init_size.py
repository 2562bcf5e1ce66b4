"""The time and memory of `slotwise init` on an invented catalogue of 50 columns.

python benchmarks/init_size.py --rows 10000 100000
"""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from random import Random

COLUMNS = 50
WORDS = [a + b + c for a in ("ba", "ke", "mo", "ti") for b in "lnrsv" for c in ("a", "en", "ow")]


def columns(random: Random) -> dict[str, Callable[[int], object]]:
    """Heading → the cell of a row. Six columns differ in every row."""

    def words(count: int, between: str = " ") -> str:
        return between.join(random.sample(WORDS, count))

    found: dict[str, Callable[[int], object]] = {
        "SKU": lambda row: f"K-{row:07}",
        "Name": lambda row: f"{words(2).title()} {row}",
        "Description": lambda _: f"<p>{words(12).capitalize()}.</p>",
        "Link": lambda row: f"https://example.org/p/{row}",
        "Image": lambda row: f"https://example.org/i/{row}.jpg",
        "Barcode": lambda row: 5_000_000_000_000 + row,
        "Price": lambda _: f"£{random.uniform(5, 900):.2f}",
        "Cost price": lambda _: f"£{random.uniform(1, 5):.2f}",
        "Stock": lambda _: random.randrange(200),
        "Status": lambda _: random.choice(["active"] * 9 + ["archived"]),
        "Tags": lambda _: words(random.randint(1, 3), ", "),
    }
    kinds: list[Callable[[int], object]] = [
        lambda _: random.choice(WORDS),
        lambda _: random.randrange(1000),
        lambda _: random.choice(["yes", "no"]),
        lambda _: f"{random.uniform(0, 50):.1f} kg",
        lambda _: date(2020, 1, 1) + timedelta(random.randrange(2000)),
        lambda _: f"{random.uniform(0, 1000):.2f}",
    ]
    return found | {f"Field {at}": kinds[at % len(kinds)] for at in range(COLUMNS - len(found))}


def measure(rows: int, folder: Path) -> str:
    cells, path = columns(Random(0)), folder / "table.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(cells)
        writer.writerows([cell(row) for cell in cells.values()] for row in range(rows))
    command = [sys.executable, "-m", "slotwise", "init", folder / "p", "--table", f"item={path}"]
    started = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit("init failed")
    return (
        f"{rows:>9,} rows, {path.stat().st_size / 1e6:.0f} MB: "
        f"{time.perf_counter() - started:.1f} s, {usage.ru_utime + usage.ru_stime:.1f} s of CPU, "
        f"{usage.ru_maxrss / 1024:.0f} MiB"  # Linux counts in KiB
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, nargs="+", default=[10_000, 100_000])
    for rows in parser.parse_args().rows:
        with tempfile.TemporaryDirectory() as folder:
            print(measure(rows, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
