"""Race for the last units, SIGKILL servers under load, and check the store and the owner's inbox.

    python -m benchmarks.ledger
    python -m benchmarks.ledger --only sqlite --races 5 --kills 5

It starts its own servers, PostgreSQL and mail server, on loopback. Any fault gives exit status 1.
"""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from typing import Any

import httpx

from benchmarks.hardware import hardware
from benchmarks.ledger.audit import audit
from benchmarks.ledger.shop import Server, write_project
from benchmarks.ledger.trials import Outcome, kill, race
from slotwise.booking.outbox import Outbox
from slotwise.booking.store import Store
from slotwise.storage.database import Database
from slotwise.storage.default_store import sqlite_url
from tests.inbox import Inbox
from tests.postgres import Cluster

SERVERS = {"sqlite": 1, "postgresql": 2}
_SHARE_PUT_OFF = 0.1
_SECONDS_FOR_EMAIL = 180


def measure(trial: Callable[..., Outcome], times: int, backend: str) -> dict[str, Any]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        write_project(folder)
        url = sqlite_url(folder / "store.sqlite")
        if backend == "postgresql":
            stack.callback((cluster := Cluster()).remove)
            url = cluster.new_database()
        inbox, random = Inbox(), Random(0)
        inbox.answer = lambda _: "451 Try later" if random.random() < _SHARE_PUT_OFF else "250 OK"
        inbox.start()
        stack.callback(inbox.stop)
        servers = [
            stack.enter_context(closing(Server(folder, url, inbox.environment)))
            for _ in range(SERVERS[backend])
        ]
        database = stack.enter_context(closing(Database(url)))
        # With no connection kept, a request is cut off only by a kill that falls within it.
        limits = httpx.Limits(max_keepalive_connections=0)
        client = stack.enter_context(httpx.Client(timeout=120, limits=limits, trust_env=False))
        customers, own_faults = trial(servers, client, Store(database), times)
        deadline = time.monotonic() + _SECONDS_FOR_EMAIL
        while Outbox(database).waiting() and time.monotonic() < deadline:
            time.sleep(0.5)
        counts, faults = audit(customers, Store(database), inbox.messages)
    setup = {f"{trial.__name__}s": times, "store": backend, "servers": len(servers)}
    return setup | counts | {"faults": faults | own_faults}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=100)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--only", choices=SERVERS)
    options, has_faults = parser.parse_args(), False
    print(json.dumps(hardware()))
    for backend in [options.only] if options.only else SERVERS:
        for trial, times in ((race, options.races), (kill, options.kills)):
            if times:
                result = measure(trial, times, backend)
                print(json.dumps(result), flush=True)
                has_faults |= any(result["faults"].values())
    sys.exit(has_faults)


if __name__ == "__main__":
    main()
