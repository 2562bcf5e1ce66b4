"""`slotwise serve` and `slotwise conversations` as processes, on a trained model."""

import json
import re
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import httpx
import pytest

from slotwise import SlotwiseError
from slotwise.server.serving import serve
from slotwise.server.settings import Settings
from tests import toy
from tests.server.scripted import KEY, post


def test_serve_answers_as_chat_does_and_its_conversations_export(toy_model, toy_project, tmp_path):
    model = shutil.copytree(toy_model, tmp_path / "model")
    command = toy.command("serve", model, "--port", 0, "--key", KEY, "--teach", toy_project.path)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            opening = ""
            while "Serving on" not in opening and server.poll() is None:
                opening += server.stderr.readline()
            url = re.search(r"http://[\d.:]+", opening)
            client = httpx.Client(base_url=url[0], params={"token": KEY}, trust_env=False)
            served = post(client, "ada", "i want thai food").json()
        finally:
            server.send_signal(signal.SIGINT)
        log = server.stderr.read()
    assert url[0].startswith("http://127.0.0.1:")
    assert f"Table hotel: {toy_project.path}" in opening
    assert re.fullmatch(r"POST /v1/conversations/\{id\}/messages 200 \d+ ms\n", log)
    chatted = json.loads(toy.run("chat", model, "--json", typed="i want thai food").stdout)
    assert served | {"ms": 0} == chatted | {"ms": 0}

    exported = tmp_path / "served.jsonl"
    assert toy.run("conversations", model, "--export", exported).stdout.endswith("1 dialogue\n")
    assert json.loads(exported.read_text())["turns"][0]["state"] == served["state"]
    assert "already exists" in toy.run("conversations", model, "--export", exported).stderr
    assert toy.run("conversations", model, "--delete", "ada").stdout == "Deleted ada.\n"
    assert b"thai" not in Path(re.search("Store: (.*)", opening)[1]).read_bytes()


def test_what_cannot_work_is_refused_at_the_start(toy_model, demo_project, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for settings, message in [
            ({"port": taken.getsockname()[1]}, "cannot listen on 127.0.0.1, port .* in use"),
            ({"teach": demo_project.path}, "is not this model's project"),
            ({"store": f"sqlite:///{tmp_path}/absent/store"}, "absent/store: .*No such file"),
            ({"store": "mysql://host/db"}, "must be SQLite or PostgreSQL"),
            ({"tables": {"hotel": "absent.csv"}}, "absent.csv: No such file"),
        ]:
            with pytest.raises(SlotwiseError, match=message):
                serve(Settings(toy_model, **{"port": 0} | settings))
