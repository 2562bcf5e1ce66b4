"""Turns a second, latency and memory of a server: one conversation at a time, then several.

    python -m benchmarks.serving.load
    python -m benchmarks.serving.load --earlier CHECKOUT/src CHECKOUT/slotwise-demo/model

With `--earlier`, that release serves its own demo too, and the two take turns.
"""

import argparse
import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import Path
from typing import Any

import numpy as np
import psutil

import slotwise
from benchmarks.hardware import hardware
from benchmarks.serving.harness import PHONE, SEARCHES, Server, Visit, endless_cabins, new_client

DEMO = Path(slotwise.__file__).parent / "cli" / "demo_project"
ROUNDS = 5
TURNS_A_VISIT = len(Visit(0).texts)


@dataclass
class Load:
    """Conversations with one server, `at_once` at a time, in any number of rounds."""

    server: Server
    at_once: int
    visits: list[Visit] = field(default_factory=list)
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    peaks: list[int] = field(default_factory=list)

    def play(self, visits: list[Visit]) -> None:
        process, memory = psutil.Process(self.server.process.pid), []
        with new_client() as client, ThreadPoolExecutor(self.at_once) as pool:
            started, cpu = time.perf_counter(), sum(process.cpu_times()[:2])
            for _ in pool.map(lambda visit: visit.talk(client, [self.server.url]), visits):
                memory.append(process.memory_info().rss / 1e6)
            self.seconds += time.perf_counter() - started
        self.cpu_seconds += sum(process.cpu_times()[:2]) - cpu
        self.peaks.append(round(max(memory)))
        self.visits += visits

    def figures(self) -> dict[str, Any]:
        waits = [one for visit in self.visits for one in visit.seconds]
        said = {one.phone: json.dumps(one.replies) for one in self.visits}
        return {
            "at_once": self.at_once,
            "turns": len(waits),
            "turns_a_second": round(len(waits) / self.seconds, 2),
            "cpu_ms_a_turn": round(1000 * self.cpu_seconds / len(waits), 1),
            "p50_ms": round(np.percentile(waits, 50) * 1000),
            "p99_ms": round(np.percentile(waits, 99) * 1000),
            "peak_mb_by_round": self.peaks,
            "conversations": len(said),
            "booked": sum('"status": "booked"' in text for text in said.values()),
            "with_anothers_phone": sum(bool({*PHONE.findall(t)} - {p}) for p, t in said.items()),
        }


def states(visit: Visit) -> str:
    return json.dumps([reply["state"] for reply in visit.replies]).replace(visit.phone, "PHONE")


def changed_by_company(alone: Load, together: Load) -> int:
    """How many conversations had other states than they have alone."""
    usual = {(one.number % len(SEARCHES), states(one)) for one in alone.visits}
    odd = [one for one in together.visits if (one.number % len(SEARCHES), states(one)) not in usual]
    # The model may misread one phone number, but then it does so alone too.
    again = [Visit(one.number) for one in odd]
    if again:
        Load(alone.server, 1).play(again)
    return sum(states(one) != states(other) for one, other in zip(odd, again, strict=True))


def measure(servers: dict[str, Server], options: argparse.Namespace) -> dict[str, Any]:
    kinds = {"alone": (1, options.turns_alone), "together": (options.at_once, options.turns)}
    loads = {
        name: {kind: Load(server, at_once) for kind, (at_once, _) in kinds.items()}
        for name, server in servers.items()
    }
    numbers = count()
    for server in servers.values():
        Load(server, 1).play([Visit(next(numbers))])  # warms it up
    for kind, (_, turns) in kinds.items():
        size = max(turns // (ROUNDS * TURNS_A_VISIT), 1)
        for _ in range(ROUNDS):
            for own in loads.values():
                own[kind].play([Visit(one) for one in islice(numbers, size)])
    return {
        name: {kind: load.figures() for kind, load in own.items()}
        | {"with_other_states_than_alone": changed_by_company(own["alone"], own["together"])}
        for name, own in loads.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assistant", nargs="?", type=Path, default=DEMO, help="the demo's park")
    parser.add_argument("--earlier", nargs=2, type=Path, metavar=("SOURCE", "MODEL"))
    parser.add_argument("--turns", type=int, default=3200)
    parser.add_argument("--turns-alone", type=int, default=200)
    parser.add_argument("--at-once", type=int, default=16)
    parser.add_argument("--store", help="by default a new SQLite file")
    options = parser.parse_args()
    with ExitStack() as held:

        def serve(assistant: Path, store: str | None, source: Path | None = None) -> Server:
            folder = Path(held.enter_context(tempfile.TemporaryDirectory()))
            store = store or f"sqlite:///{folder}/store.sqlite"
            table = endless_cabins(assistant, folder)
            server = Server(assistant, "--store", store, "--table", table, source=source)
            held.callback(server.kill)
            return server

        servers = {"now": serve(options.assistant, options.store)}
        if options.earlier:
            source, model = options.earlier
            servers["earlier"] = serve(model, None, source)
        result = measure(servers, options)
    if options.earlier:
        now, earlier = result["now"], result["earlier"]
        result["times_earlier"] = {
            kind: round(now[kind]["turns_a_second"] / earlier[kind]["turns_a_second"], 2)
            for kind in ("alone", "together")
        }
    print(json.dumps(result | {"hardware": hardware()}, indent=2))


if __name__ == "__main__":
    main()
