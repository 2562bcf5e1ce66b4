"""Real `slotwise serve` processes on loopback, and users who search and book at the demo's park."""

import csv
import os
import re
import socket
import subprocess
import sys
import time
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx

SEARCHES = ("by the lake", "in the forest", "by the lake with a sauna", "under 150")
PHONE = re.compile(r"07700 9\d{5}")


class Server:
    def __init__(self, model: Path, *options: object, source: Path | None = None) -> None:
        """`source` is the `src` folder of another release, to run in place of this one."""
        self._environment = os.environ | ({"PYTHONPATH": str(source)} if source else {})
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        arguments = ["serve", model, "--port", port, *options]
        self._command = [sys.executable, "-m", "slotwise", *map(str, arguments)]
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen(
            self._command, env=self._environment, stderr=subprocess.DEVNULL
        )
        while self.process.poll() is None:
            try:
                httpx.get(f"{self.url}/ready", trust_env=False).raise_for_status()
            except httpx.TransportError:
                time.sleep(0.2)
            else:
                return
        sys.exit(f"This did not start: {' '.join(self._command)}")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


def endless_cabins(model: Path, folder: Path) -> str:
    """The value of `--table` for cabins that never run out."""
    with (model / "tables/cabin.csv").open(encoding="utf-8", newline="") as file:
        rows = [row | {"units": "1000000"} for row in csv.DictReader(file)]
    with (folder / "cabin.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return f"cabin={folder / 'cabin.csv'}"


@dataclass
class Visit:
    """One conversation of eight turns. Its phone number is its own, so a mix-up shows."""

    number: int
    id: str = field(default_factory=lambda: f"load-{uuid.uuid4().hex}")
    replies: list[dict[str, Any]] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    retries: int = 0

    @property
    def phone(self) -> str:
        return f"07700 9{self.number:05}"

    @property
    def texts(self) -> list[str]:
        wishes = SEARCHES[self.number % len(SEARCHES)]
        return [
            f"I need a cabin {wishes}",
            "Which is the cheapest?",
            "When can I check in?",
            "Book it for tomorrow, two nights",
            "My name is Test Guest",
            self.phone,
            "Yes",
            "Thanks",
        ]

    def talk(self, client: httpx.Client, urls: Sequence[str], *, may_retry: bool = False) -> None:
        """Each request goes to the next of `urls`. Without `may_retry`, any error ends the run."""
        for turn, text in enumerate(self.texts):
            started = time.perf_counter()
            while True:
                url = urls[(self.number + turn + self.retries) % len(urls)]
                try:
                    answer = client.post(
                        f"{url}/v1/conversations/{self.id}/messages",
                        json={"text": text},
                        headers={"Idempotency-Key": f"turn {turn}"},
                    )
                    break
                except httpx.TransportError:
                    if not may_retry:
                        raise
                    self.retries += 1
                    time.sleep(0.2)
            self.replies.append(answer.raise_for_status().json())
            self.seconds.append(time.perf_counter() - started)


def new_client() -> httpx.Client:
    return httpx.Client(timeout=120, trust_env=False)
