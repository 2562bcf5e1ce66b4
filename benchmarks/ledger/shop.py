"""A hire shop on real servers. A script stands in for the model, so the store gets the load."""

import multiprocessing
import os
import re
import socket
from collections.abc import Mapping, Sequence
from pathlib import Path

import httpx
import uvicorn

from slotwise.assistant.definition import open_definition
from slotwise.booking import outbox
from slotwise.conversations import store as conversation_store
from slotwise.engines.decoding import Decode, Memories, Output
from slotwise.server.app import create_app
from slotwise.server.service import Service
from slotwise.server.settings import Settings

ROWS, STOCK = ("Tandem", "Roadster"), 5
_SCHEMA = """\
domains:
  bike:
    table: bikes.csv
    name_slot: name
    slots:
      name: {use: search}
      price: {type: price, per: day}
      stock: {type: number}
      date: {type: date, use: book}
      hire: {type: duration, use: book, unit: days}
      email: {type: email, use: book}
    booking: {quantity: stock, ahead: 3650 days}
"""
_SCRIPT = {
    r"book (\d) (\w+) on (\S+) for (\d days?)": r"called \2; take \1; date = \3; hire = \4; book",
    r"(\S+@\S+)": r"email = \1",
    r"one more day": "longer by 1 day",
    r"cancel": "cancel",
    r"yes": "yes",
}
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload([__name__, "slotwise.storage.migrating"])  # for quick restarts


def write_project(folder: Path) -> None:
    (folder / "assistant.yaml").write_text(_SCHEMA, "utf-8")
    rows = [f"{name},£20,{STOCK}" for name in ROWS]
    (folder / "bikes.csv").write_text("\n".join(["name,price,stock", *rows]), "utf-8")


class Script:
    name = "script"

    def decode(self, requests: Sequence[Decode], memories: Memories) -> list[Output]:
        memories.update(dict.fromkeys(one.source for one in requests))
        return [Output(self._commands(one.source), True) for one in requests]

    def _commands(self, source: str) -> str:
        message = re.sub(r" ?\[.*?\]", "", source.rpartition("user: ")[2])
        for pattern, commands in _SCRIPT.items():
            if found := re.match(pattern, message):
                return found.expand(commands)
        raise ValueError(f"the script has no line for {message!r}")


class Server:
    """Its socket outlives its process, so a request waits while it starts again."""

    def __init__(self, project: Path, store: str, environment: Mapping[str, str]) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._arguments = (Settings(project, store=store), self._listener, environment)
        self.start()

    def start(self) -> None:
        self._process = _PROCESSES.Process(target=_serve, args=self._arguments, daemon=True)
        self._process.start()
        httpx.get(f"{self.url}/ready", timeout=120, trust_env=False).raise_for_status()

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    def close(self) -> None:
        self.kill()
        self._listener.close()


def _serve(settings: Settings, listener: socket.socket, environment: Mapping[str, str]) -> None:
    os.environ.update(environment)
    # Less waiting after each kill. It can only make two servers do the same work more often.
    conversation_store.LEASE_SECONDS, outbox.LEASE_SECONDS = 1.0, 5
    app = create_app(Service(settings, open_definition(settings.path), Script()))
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
