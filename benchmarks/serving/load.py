"""Turns a second, latency and memory of one server: one conversation at a time, then several.

python -m benchmarks.serving.load slotwise-demo/model
"""

import argparse
import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from benchmarks.serving.harness import PHONE, SEARCHES, Server, Visit, endless_cabins, new_client

MEMORY_SAMPLES = 10


def run(server: Server, first: int, turns: int, at_once: int) -> tuple[list[Visit], dict[str, Any]]:
    visits = [Visit(first + n) for n in range(turns // len(Visit(0).texts))]
    process, memory = psutil.Process(server.process.pid), []
    started = time.perf_counter()
    with new_client() as client, ThreadPoolExecutor(at_once) as pool:
        for _ in pool.map(lambda visit: visit.talk(client, [server.url]), visits):
            memory.append(process.memory_info().rss / 1e6)
    seconds = [one for visit in visits for one in visit.seconds]
    tenths = np.array_split(memory, min(MEMORY_SAMPLES, len(memory)))
    return visits, {
        "at_once": at_once,
        "turns": len(seconds),
        "turns_a_second": round(len(seconds) / (time.perf_counter() - started), 2),
        "p50_ms": round(np.percentile(seconds, 50) * 1000),
        "p99_ms": round(np.percentile(seconds, 99) * 1000),
        "peak_mb_by_tenth": [round(max(some)) for some in tenths],
    }


def states(visit: Visit) -> str:
    return json.dumps([reply["state"] for reply in visit.replies]).replace(visit.phone, "PHONE")


def changed_by_company(server: Server, singly: list[Visit], together: list[Visit]) -> int:
    """How many conversations had other states than they have alone."""
    usual = {(one.number % len(SEARCHES), states(one)) for one in singly}
    odd = [one for one in together if (one.number % len(SEARCHES), states(one)) not in usual]
    # The model may misread one phone number, but then it does so alone too.
    return sum(
        states(one) != states(run(server, one.number, len(one.texts), 1)[0][0]) for one in odd
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the model that `slotwise demo` trains")
    parser.add_argument("--turns", type=int, default=10_000)
    parser.add_argument("--turns-alone", type=int, default=400)
    parser.add_argument("--at-once", type=int, default=16)
    parser.add_argument("--store", help="by default a new SQLite file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store = options.store or f"sqlite:///{folder}/store.sqlite"
        table = endless_cabins(options.model, Path(folder))
        server = Server(options.model, "--store", store, "--table", table)
        try:
            with new_client() as client:
                Visit(0).talk(client, [server.url])  # warms the server up
            singly, alone = run(server, 0, options.turns_alone, 1)
            together, loaded = run(server, len(singly), options.turns, options.at_once)
            changed = changed_by_company(server, singly, together)
        finally:
            server.kill()
    said = {one.phone: json.dumps(one.replies) for one in together}
    result = {
        "alone": alone,
        "together": loaded,
        "ratio": round(loaded["turns_a_second"] / alone["turns_a_second"], 2),
        "conversations": len(together),
        "booked": sum('"status": "booked"' in text for text in said.values()),
        "with_anothers_phone": sum(bool({*PHONE.findall(t)} - {own}) for own, t in said.items()),
        "with_other_states_than_alone": changed,
    }
    print(json.dumps(result, indent=2))


if __name__ == "__main__":
    main()
