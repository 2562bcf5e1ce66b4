"""The time to the first reply from a table file, and a turn's time and memory on the demo.

    python -m benchmarks.first_reply
    python -m benchmarks.first_reply --fresh --against CHECKOUT --model MODEL

`--fresh` also times `make demo` in a new clone with empty caches, which needs the network.

CHECKOUT is another version's source, and MODEL a model of the demo that it trained. The two take
turns, each in a process of its own, so that a change in the machine's speed falls on both.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import psutil

from benchmarks.hardware import hardware

SOURCE = Path(__file__).resolve().parents[1] / "src"
WARMING_UP = ("a cabin with six beds", "a cargo bike")
CONVERSATIONS = (
    (
        "Hi, I need a cabin by the lake with a sauna",
        "Which is the cheapest?",
        "Book it for Saturday, two nights",
        "My name is Test Guest",
        "07700 900123",
        "No",
    ),
    ("Do you have an electric bike under 40?", "What is the weight?", "When is reception open?"),
    ("something in the forest for four people", "anything else?", "how much is it?", "thanks"),
    ("I'd like a small road bike", "list them", "the first one", "is it electric?", "bye"),
)


class Chat:
    def __init__(self, source: Path, assistant: Path) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", "slotwise", "chat", assistant, "--json", "--store", "sqlite://"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            env=os.environ | {"PYTHONPATH": str(source)},
        )

    def say(self, text: str) -> Any:
        assert self._process.stdin and self._process.stdout
        print(text, file=self._process.stdin, flush=True)
        if not (line := self._process.stdout.readline()):
            sys.exit(f"This failed: {self._process.args}")
        return json.loads(line)

    def close(self) -> int:
        """Gives its memory, in MB."""
        megabytes = psutil.Process(self._process.pid).memory_info().rss // 10**6
        self._process.communicate("")
        return megabytes


def write_table(path: Path, rows: int) -> None:
    random = Random(0)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Name", "Colour", "Material", "Waterproof", "Weight (kg)", "Price"])
        for number in range(rows):
            name = f"{random.choice(['Ridge', 'Dome', 'Trail', 'Summit'])} {number + 1}"
            kinds = (["red", "blue", "green"], ["nylon", "canvas"], ["yes", "no"])
            sizes = [random.randrange(10, 90) / 10, f"£{random.randrange(30, 600)}"]
            writer.writerow([name, *map(random.choice, kinds), *sizes])


def first_reply(rows: int, rounds: int) -> dict[str, Any]:
    """From the start of the process. The first round fills the caches, and does not count."""
    seconds = []
    with tempfile.TemporaryDirectory() as folder:
        write_table(table := Path(folder, "tents.csv"), rows)
        for _ in range(rounds + 1):
            started, chat = time.perf_counter(), Chat(SOURCE, table)
            chat.say("a red one under 100")
            seconds.append(time.perf_counter() - started)
            chat.close()
    return {"rows": rows, "median_seconds": round(median(seconds[1:]), 2)}


def fresh_demo() -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        clone = Path(folder, "clone")
        subprocess.run(["git", "clone", "--quiet", SOURCE.parent, clone], check=True)
        homes = ("XDG_CACHE_HOME", "XDG_DATA_HOME", "HF_HOME", "HF_HUB_CACHE", "PIP_CACHE_DIR")
        variables = os.environ | {name: str(Path(folder, name)) for name in homes}
        started = time.perf_counter()
        with subprocess.Popen(
            ["make", "demo"],
            cwd=clone,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=variables | {"PYTHONPATH": ""},
        ) as make:
            lines = [(line, time.perf_counter() - started) for line in make.stdout or ()]
        if make.returncode:
            sys.exit("make demo failed")
    installed = next(at for line, at in lines if line.startswith(".venv-demo/bin/slotwise"))
    replied = next(at for (before, _), (_, at) in pairwise(lines) if before.startswith("> "))
    return {"seconds_to_install": round(installed, 1), "seconds_to_reply": round(replied, 1)}


def turns(assistants: dict[str, tuple[Path, Path]], rounds: int) -> dict[str, Any]:
    """Each round has new processes, so that no cache answers for a message."""
    times: dict[str, list[float]] = {name: [] for name in assistants}
    megabytes = {}
    for _ in range(rounds):
        chats = {name: Chat(*assistant) for name, assistant in assistants.items()}
        for conversation in (WARMING_UP, *CONVERSATIONS):
            for name, chat in chats.items():
                chat.say("/reset")
                taken = [chat.say(text)["ms"] for text in conversation]
                times[name] += [] if conversation is WARMING_UP else taken
        megabytes = {name: chat.close() for name, chat in chats.items()}
    return {
        name: {"median_ms": round(median(times[name]), 1), "megabytes": megabytes[name]}
        for name in assistants
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.first_reply", description=__doc__)
    parser.add_argument("--fresh", action="store_true")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--rows", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    if bool(given.against) != bool(given.model):
        parser.error("--against and --model go together")
    result = {"hardware": hardware(), "first_reply": first_reply(given.rows, given.rounds)}
    if given.fresh:
        result["make_demo"] = fresh_demo()
    both = {"this": (SOURCE, SOURCE / "slotwise/cli/demo_project")}
    if given.against:
        both["other"] = (given.against.resolve() / "src", given.model)
    print(json.dumps(result | {"demo_turn": turns(both, given.rounds)}, indent=1))


if __name__ == "__main__":
    main()
