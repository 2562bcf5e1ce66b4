import bz2
import json
import shlex
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO

import pytest
import typer
from typer.testing import CliRunner

from slotwise.cli import download, import_
from slotwise.core.errors import SlotwiseError
from slotwise.research.corpora.catalogue import CATALOGUE
from slotwise.research.corpora.importing import READERS

app = typer.Typer()
app.command("download")(download.command)
app.command("import")(import_.command)

TABLE = b"text,category\nWhere is my card?,card_arrival\n"
DUMP = bz2.compress(b"<mediawiki></mediawiki>")
DUMP_FILE = "wikipedia/enwiki-latest-pages-articles.xml.bz2"


def archive(files):
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return data.getvalue()


def answer(body, status=200, **headers):
    """No length is stated unless one is given."""
    return status, {name.replace("_", "-"): value for name, value in headers.items()}, body


def whole(body):
    return answer(body, Content_Length=len(body))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path[1:])
        status, headers, body = self.server.answers.get(self.path[1:], answer(b"", 404))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch, tmp_path):
    """The mirror of every test, so that none can reach an owner's address."""
    with HTTPServer(("127.0.0.1", 0), Handler) as local:
        local.answers, local.asked = {}, []
        monkeypatch.setenv("SLOTWISE_MIRROR", f"http://127.0.0.1:{local.server_port}/")
        monkeypatch.setenv("SLOTWISE_CACHE", str(tmp_path / "my cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=local.serve_forever, args=(0.01,), daemon=True).start()
        yield local
        local.shutdown()


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def test_a_download_is_cached_and_its_next_command_imports_it(server, tmp_path, monkeypatch):
    server.answers = {
        "banking77/train.csv": answer(b"", 302, Location="/moved.csv"),
        "moved.csv": whole(TABLE),
        "banking77/test.csv": answer(TABLE),
    }
    first = run("download", "banking77")
    assert "Licence: CC BY 4.0" in first
    assert f"Saved: {tmp_path / 'my cache/banking77'}" in first
    second = json.loads(run("download", "banking77", "--json"))
    assert (second["cached"], second["licence"], len(server.asked)) == (True, "CC BY 4.0", 3)
    monkeypatch.chdir(tmp_path)
    assert json.loads(run(*shlex.split(second["next"])[1:], "--json"))["dialogues"] == 2


def test_camrest_imports_with_its_owners_copyright_banner(server, tmp_path):
    turn = {"usr": {"transcript": "Thai", "slu": []}, "sys": {"sent": "Try Lime Leaf."}}
    row = dict.fromkeys(["name", "food", "area", "pricerange", "address", "phone", "postcode"], "x")
    files = {
        "CamRest676.json": [{"dialogue_id": 0, "dial": [turn]}],
        "CamRestDB.json": [row],
        "CamRestOTGY.json": {"informable": {}},
    }
    bannered = {name: "###\n# Copyright #\n" + json.dumps(one) for name, one in files.items()}
    server.answers = {"camrest/CamRest676.zip": whole(archive(bannered))}
    path = json.loads(run("download", "camrest", "--json"))["path"]
    counts = json.loads(run("import", "camrest", path, "--out", str(tmp_path / "new"), "--json"))
    assert (counts["dialogues"], counts["rows"]) == (1, {"restaurant": 1})


def test_the_dump_goes_to_the_cache_that_the_option_names(server, tmp_path):
    server.answers = {DUMP_FILE: whole(DUMP)}
    got = json.loads(run("download", "wikipedia", "--cache", str(tmp_path / "other"), "--json"))
    assert (tmp_path / "other" / DUMP_FILE).read_bytes() == DUMP
    assert got["next"].startswith(f"slotwise pretrain opal-text {got['path']}")


ZIP = archive({"a.json": "[1, 2, 3]"})


@pytest.mark.parametrize(
    ("file", "given", "message"),
    [
        ("sgd/sgd.zip", answer(b"", 404), "answered 404 Not Found.* from https://github.com"),
        ("sgd/sgd.zip", answer(ZIP[:20], Content_Length=len(ZIP)), "broke off after 20 bytes"),
        ("sgd/sgd.zip", answer(ZIP[:-20]), r"not a whole \.zip file"),
        ("sgd/sgd.zip", whole(ZIP.replace(b"1, 2", b"7, 2")), r"not a whole \.zip file"),
        ("sgd/sgd.zip", whole(b""), "sent nothing"),
        ("banking77/train.csv", whole(b"\n<!DOCTYPE html>Log in, please"), "a web page"),
        ("banking77/train.csv", whole(b"Quota exceeded\n"), r"not a whole \.csv file"),
        ("banking77/train.csv", answer(TABLE[:-5]), r"not a whole \.csv file"),
        ("clinc/data_full.json", whole(b'{"train": [['), r"not a whole \.json file"),
        (DUMP_FILE, answer(DUMP[:-8]), r"not a whole \.bz2 file"),
    ],
)
def test_a_bad_download_leaves_nothing(server, tmp_path, file, given, message):
    server.answers = {file: given}
    with pytest.raises(SlotwiseError, match=message):
        run("download", file.partition("/")[0])
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_half_a_corpus_is_not_offered_and_not_fetched_twice(server, tmp_path):
    server.answers = {"banking77/train.csv": whole(TABLE)}
    with pytest.raises(SlotwiseError, match=r"test\.csv: the server answered 404"):
        run("download", "banking77")
    assert not (tmp_path / "my cache/banking77").exists()
    server.answers["banking77/test.csv"] = whole(TABLE)
    assert json.loads(run("download", "banking77", "--json"))["cached"] is False
    assert server.asked.count("banking77/train.csv") == 1
    assert [path.name for path in (tmp_path / "my cache").iterdir()] == ["banking77"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["frames"], r"(?s)no stable address.*frames-dataset.*slotwise import frames PATH"),
        (["atis"], "no stable address"),
        (["clink"], "Did you mean 'clinc'"),
        (["sgd", "--mirror", "folder"], "folder/sgd/sgd.zip: .*protocol"),
    ],
)
def test_what_cannot_be_fetched_is_explained(server, arguments, message):
    with pytest.raises(SlotwiseError, match=message):
        run("download", *arguments)
    assert server.asked == []


def test_the_list_covers_every_published_format():
    names = [one["name"] for one in json.loads(run("download", "--json"))["corpora"]]
    assert set(names) == READERS.keys() - {"csv", "rasa", "convlab"} | {"wikipedia"}
    assert [line.split()[0] for line in run("download").splitlines()] == names
    addresses = [address for one in CATALOGUE.values() for address in one.files.values()]
    assert all(one.startswith("https://") and "//" not in one[8:] for one in addresses)
