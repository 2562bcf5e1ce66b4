"""A model folder that came from somebody else. Nothing here is ever connected to."""

import json
import sys

import pytest

import slotwise
from slotwise import SlotwiseError
from slotwise.assistant.definition import open_definition
from tests import toy
from tests.server.scripted import Server, until

FUNCTION = {"booking": {"function": "owners_module:take"}}


@pytest.fixture
def model(tmp_path, monkeypatch):
    toy.unpack_release(tmp_path)
    (tmp_path / "owners_module.py").write_text("taken = []\ntake = taken.append\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delenv("SLOTWISE_TRUST", raising=False)
    yield tmp_path / "model"
    sys.modules.pop("owners_module", None)


def edit(model, hotel, **top):
    schema = json.loads((model / "schema.json").read_text("utf-8"))
    schema["domains"]["hotel"] |= hotel
    (model / "schema.json").write_text(json.dumps(schema | top), "utf-8")


@pytest.mark.parametrize(
    ("hotel", "top", "told"),
    [
        (FUNCTION, {}, "import and call the function owners_module:take"),
        ({"booking": {"webhook": "https://x.invalid/${HOME}"}}, {}, "send the value of HOME to"),
        ({"table": "postgresql://a:${HOME}@x.invalid/db"}, {}, "connect to 'postgresql://a:"),
        ({"table": "postgresql://x.invalid/db"}, {}, "credentials in your environment"),
        ({"table": "../project/tables/hotel.csv"}, {}, "hotel.csv', which is outside its folder"),
        ({}, {"answers_file": "../project/tables/hotel.csv"}, "outside its folder"),
    ],
)
def test_what_reaches_beyond_the_folder_is_refused_and_named(model, hotel, top, told):
    edit(model, hotel, **top)
    with pytest.raises(SlotwiseError, match=f"{told}.*pass --trust"):
        slotwise.Assistant.load(model)
    assert "owners_module" not in sys.modules


def test_a_link_out_of_the_folder_is_refused(model):
    (model / "tables/hotel.csv").unlink()
    (model / "tables/hotel.csv").symlink_to(model.parent / "project/tables/hotel.csv")
    with pytest.raises(SlotwiseError, match="outside its folder"):
        slotwise.Assistant.load(model)
    assert slotwise.Assistant.load(model, trust=True).conversation().send("hello").text


def test_a_checkpoint_cannot_name_code_on_the_hub(model, monkeypatch):
    import transformers

    monkeypatch.setattr(transformers.AutoModelForSeq2SeqLM, "from_pretrained", pytest.fail)
    config = json.loads((model / "config.json").read_text("utf-8"))
    (model / "config.json").write_text(json.dumps(config | {"attn_implementation": "a/b"}))
    with pytest.raises(SlotwiseError, match="asks for attention code"):
        slotwise.Assistant.load(model, engine="torch")


def test_what_is_not_used_needs_no_leave(model):
    project = model.parent / "project"
    edit(model, FUNCTION | {"table": "postgresql://x.invalid/db"})
    assert slotwise.Assistant.load(model, project=project).conversation().send("hello").text
    assert len(open_definition(model).tables({"hotel": project / "tables/hotel.csv"})["hotel"]) == 3
    assert "Heron Lodge" in toy.run("bookings", model).stdout


def test_with_leave_the_function_is_called(model, monkeypatch):
    edit(model, FUNCTION)
    (booking,) = json.loads(toy.run("bookings", model, "--json").stdout)
    cancel = ("bookings", model, "--cancel", booking["reference"])
    for command in (cancel, ("chat", model), ("serve", model, "--port", 0)):
        assert "pass --trust" in toy.run(*command).stderr
    (model.parent / "owners_module.py").write_text("def take(event): print(event['action'])")
    monkeypatch.chdir(model.parent)
    monkeypatch.setenv("SLOTWISE_TRUST", "1")
    assert toy.run(*cancel).stdout == f"cancel\nCancelled {booking['reference']}.\n"


@pytest.mark.parametrize("hotel", [FUNCTION, {"table": "../project/tables/hotel.csv"}])
def test_a_running_server_does_not_take_it_from_an_edited_schema(model, hotel):
    definition = open_definition(model)
    server = Server(definition, definition.engine())
    try:
        edit(model, hotel)
        until(lambda: "--trust" in (server.client.get("/ready").json()["schema_fault"] or ""))
    finally:
        server.stop()
