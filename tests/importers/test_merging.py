"""Adding to a project and labelling it, which both change an owner's files."""

import json

import pytest
from typer.testing import CliRunner

from slotwise.cli.main import app
from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.errors import ProjectError
from slotwise.core.schema import Schema
from slotwise.importers.merging import add_corpus
from slotwise.importers.source import Corpus
from slotwise.project.folder import Project

SCHEMA = """\
# My shop
domains:
  bike:
    slots:
      style:  # what kind
        use: search
        values: [road, no, 007, TRUE, 17:00]
        synonyms:
          road: racer
      colour:
"""
OWN = '{"id": "1",  "turns": [{"user": "A road bike", "state": {}, "intent": "buy"}]}'


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "shop" / "dialogues").mkdir(parents=True)
    (tmp_path / "shop" / "assistant.yaml").write_text(SCHEMA)
    (tmp_path / "shop" / "dialogues" / "train.jsonl").write_text(OWN)
    return tmp_path / "shop"


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def run(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments), "--json"], catch_exceptions=False)
    return json.loads(result.stdout)


def corpus(schema, **turn):
    return Corpus(Schema(**schema), {"train": [Dialogue(id="1", turns=[Turn(user="Hi", **turn)])]})


def test_logs_are_added_once_and_labelled(shop, tmp_path):
    log = tmp_path / "log.csv"
    log.write_text("chat,role,text\n1,user,A racer\n1,bot,Sure\n2,user,A racer\n2,bot,Sure\n")
    assert run("import", "csv", log, "--into", shop)["added"] == 2
    assert (shop / "dialogues" / "train.jsonl").read_text().startswith(OWN + "\n")
    counts = run("label", shop)
    assert (counts["proposed"], counts["kept"]) == (2, 1)
    assert [
        (one.id, one.turns[0].state, one.turns[0].automatic)
        for one in Project(shop).dialogues("train")[:2]
    ] == [("1", {}, ()), ("1~2", {"bike": {"style": "road"}}, ("state",))]

    before = files(shop)
    assert run("import", "csv", log, "--into", shop)["added"] == 0
    assert run("import", "csv", log, "--into", shop, "--split", "dev")["added"] == 0
    assert run("label", shop) == counts
    assert files(shop) == before
    assert (shop / "assistant.yaml").read_text() == SCHEMA


def test_the_schema_grows_and_keeps_what_the_owner_wrote(shop):
    style = {"values": ["Road", "null"], "synonyms": {"Road": ["racer", "yes"]}}
    slots = {"style": style, "colour": {"values": ["red"]}, "size": {"use": "search"}}
    new = corpus({"domains": {"bike": {"slots": slots}, "tour": {"slots": {"day": {}}}}})
    add_corpus(new, shop)
    text, domains = (shop / "assistant.yaml").read_text(), Project(shop).schema.domains
    assert text.startswith(SCHEMA.partition("]")[0])
    assert domains["bike"].slots["style"].values[-1] == "null"
    assert domains["bike"].slots["style"].synonyms == {"road": ("racer", "yes")}
    assert domains["bike"].slots["colour"].values == ("red",)
    assert list(domains) == ["bike", "tour"]
    add_corpus(new, shop)
    assert (shop / "assistant.yaml").read_text() == text


@pytest.mark.parametrize(
    ("listed", "declared", "expected"),
    [
        ("", ["greet"], ()),
        ("", ["greet", "unused"], ("buy", "greet", "unused")),
        ("intents: buy\n", ["greet"], ("buy", "greet")),
    ],
)
def test_the_list_of_intents(shop, listed, declared, expected):
    (shop / "assistant.yaml").write_text(SCHEMA + listed)
    add_corpus(corpus({"intents": declared}, intent="greet"), shop)
    assert Project(shop).schema.intents == expected


def test_what_does_not_fit_changes_nothing(shop):
    before = files(shop)
    misfit = corpus({"intents": ["unused"]}, state={"bike": {"colour": "red"}})
    with pytest.raises(ProjectError, match=r"nothing was added.*use: search"):
        add_corpus(misfit, shop)
    assert files(shop) == before


def test_labelling_needs_values_to_match(shop):
    (shop / "assistant.yaml").write_text("format: 1\n")
    with pytest.raises(ProjectError, match="no values to match"):
        run("label", shop)
