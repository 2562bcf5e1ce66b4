"""SIGKILL servers under load, and compare the store with what their clients were told.

python -m benchmarks.serving.crashes slotwise-demo/model
python -m benchmarks.serving.crashes slotwise-demo/model --servers 2 --store URL
"""

import argparse
import json
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.serving.harness import Server, Visit, endless_cabins, new_client
from slotwise.booking.store import Store


def under_fire(servers: list[Server], kills: int, at_once: int) -> list[Visit]:
    visits, numbers, is_over = list[Visit](), count(), threading.Event()

    def keep_talking() -> None:
        with new_client() as client:
            while not is_over.is_set():
                visits.append(visit := Visit(next(numbers)))
                visit.talk(client, [server.url for server in servers], may_retry=True)

    def answered() -> int:
        return sum(len(visit.replies) for visit in visits)

    random = Random(0)
    with ThreadPoolExecutor(at_once) as pool:
        users = [pool.submit(keep_talking) for _ in range(at_once)]
        try:
            for kill in range(kills):
                # Not before the load is back, or a kill would hit an idle server.
                enough = answered() + random.randrange(at_once, 3 * at_once)
                while answered() < enough and not any(user.done() for user in users):
                    time.sleep(0.01)
                time.sleep(random.uniform(0, 0.3))
                servers[kill % len(servers)].kill()
                servers[kill % len(servers)].start()
        finally:
            is_over.set()
    for user in users:
        user.result()
    return visits


def audit(visits: list[Visit], server: Server, store: str) -> dict[str, int]:
    told = Counter(
        (reply["booking"]["reference"], visit.phone)
        for visit in visits
        for reply in visit.replies
        if reply["booking"] and reply["booking"]["status"] == "booked"
    )
    kept = Counter((one.reference, one.details["phone"]) for one in Store(store).bookings())
    differing = 0
    with new_client() as client:
        for visit in visits:
            stored = client.get(f"{server.url}/v1/conversations/{visit.id}").json()["turns"]
            heard = list(zip(visit.texts, visit.replies, strict=True))
            differing += [(turn["user"], turn["reply"]) for turn in stored] != heard
    return {
        "turns_acknowledged": sum(len(visit.replies) for visit in visits),
        "bookings_acknowledged": told.total(),
        "retries": sum(visit.retries for visit in visits),
        "conversations_that_differ": differing,
        "bookings_lost": (told - kept).total(),
        "bookings_extra": (kept - told).total(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the model that `slotwise demo` trains")
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--servers", type=int, default=1)
    parser.add_argument("--at-once", type=int, default=16)
    parser.add_argument("--store", help="an empty database; by default a new SQLite file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store = options.store or f"sqlite:///{folder}/store.sqlite"
        arguments = ["--store", store, "--table", endless_cabins(options.model, Path(folder))]
        servers = [Server(options.model, *arguments) for _ in range(options.servers)]
        try:
            result = audit(under_fire(servers, options.kills, options.at_once), servers[0], store)
        finally:
            for server in servers:
                server.kill()
    print(json.dumps(result, indent=2))
    faults = ("conversations_that_differ", "bookings_lost", "bookings_extra")
    sys.exit(any(result[name] for name in faults))


if __name__ == "__main__":
    main()
