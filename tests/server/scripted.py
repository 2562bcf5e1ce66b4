"""The real server on the demo's project, around a model that follows a script.

As a program, it serves until it is killed: `python -m tests.server.scripted PROJECT STORE`.
"""

import sys
import threading
import time
from dataclasses import replace
from types import SimpleNamespace

import httpx
import uvicorn

import slotwise.conversations.store
from slotwise.assistant.definition import open_definition
from slotwise.engines.decoding import Output
from slotwise.model_folder.card import Learnt
from slotwise.model_folder.folder import ModelFolder
from slotwise.server.app import create_app
from slotwise.server.service import Service
from slotwise.server.serving import listening
from slotwise.server.settings import Settings

KEY = "a-key-for-the-tests"
OWNER = {"Authorization": f"Bearer {KEY}"}
TO_READ_BACK = ("a cargo bike", "book it for tomorrow", "2 days", "Zoë O'Test")
_HEARS = {
    "a cargo bike": "bike; type = cargo",
    "a road bike": "bike; type = road",
    "an mtb under 30": "bike; type = mountain; price: at most 30",
    "a mountain under 30": "bike; type = mountain; price: at most 30",
    "a small one": "bike; size = small",
    "list them": "bike; do list",
    "the third one": "bike; do pick 3",
    "how heavy is it?": "bike; ask weight",
    "book it for tomorrow": "bike; date = tomorrow; do book",
    "2 days": "bike; hire = 2 days",
    "zoe o'test": "bike; customer = zoe o'test",
    "yes": "bike; do yes",
    "no": "bike; do no",
    "something for the shopping": "general; do off topic",
}


class Script:
    name = "script"

    def __init__(self):
        self.batches, self.open = [], threading.Event()
        self.open.set()

    def decode(self, requests, memories):
        self.batches.append(len(requests))
        assert self.open.wait(30)
        memories.update(dict.fromkeys(one.source for one in requests))
        return [Output(self._answer(one), True) for one in requests]

    def _answer(self, request):
        user = request.source.rpartition("user: ")[2]
        if user.startswith("crash"):
            raise RuntimeError(f"cannot decode\n{user}")
        return _HEARS.get(user, "bike") if request.prefix == "state:" else "Try [name]."


def scripted_model(project):
    opened = open_definition(project)
    learnt = Learnt(tasks=("state", "response"), has_actions=True)
    card = SimpleNamespace(recipe="compact-fixed")
    return replace(opened, model=ModelFolder(opened.path, card, opened.schema, learnt, None))


class Server:
    """On a thread of this process, and a free port."""

    def __init__(self, model, engine, **settings):
        # Nothing is remembered, so that a test can hold up any message in the engine.
        settings = replace(Settings(model.path, port=0), **settings)
        self.engine, self.service = engine, Service(settings, model, engine)
        listener = listening(settings)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.client = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        config = uvicorn.Config(create_app(self.service), log_config=None, access_log=False)
        self._uvicorn = uvicorn.Server(config)
        self.thread = threading.Thread(target=self._uvicorn.run, args=([listener],), daemon=True)
        self.thread.start()

    def post(self, name, text, key=None):
        return post(self.client, name, text, key)

    def say(self, name, *texts):
        return [self.post(name, text).raise_for_status().json() for text in texts][-1]

    def said(self, name):
        return said(self.client, name)

    def stop(self):
        self.client.close()
        self._uvicorn.should_exit = True
        self.thread.join(30)


def post(client, name, text, key=None):
    headers = {"Idempotency-Key": key} if key else {}
    return client.post(f"/v1/conversations/{name}/messages", json={"text": text}, headers=headers)


def said(client, name):
    stored = client.get(f"/v1/conversations/{name}").raise_for_status().json()
    return [turn["user"] for turn in stored["turns"]]


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "the condition never came to hold"
        time.sleep(0.02)


if __name__ == "__main__":
    slotwise.conversations.store.LEASE_SECONDS = 0.5
    server = Server(scripted_model(sys.argv[1]), Script(), store=sys.argv[2])
    print(server.url, flush=True)  # noqa: T201
    server.thread.join()
