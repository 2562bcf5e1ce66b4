"""What release 0.1.0 wrote must open whole. `released/make.py` had it write these files."""

import json

import pytest

import slotwise
from slotwise.assistant.definition import open_definition
from tests import toy
from tests.server.scripted import Server


@pytest.fixture
def released(tmp_path):
    toy.unpack_release(tmp_path)
    return tmp_path


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_the_project_opens_and_needs_no_training(released):
    counts = slotwise.Project(released / "project").check()
    assert (counts["dialogues"], counts["rows"]) == (74, {"restaurant": 8, "hotel": 3})
    with pytest.raises(slotwise.SlotwiseError, match="--use-store"):  # its model has bookings
        slotwise.Assistant.load(released / "project")
    toy.run("bookings", released / "project", "--use-store", released / "model.bookings.sqlite")
    assert "Heron Lodge" in toy.run("bookings", released / "project").stdout
    reply = slotwise.Assistant.load(released / "project").conversation().send("i want thai food")
    assert (reply.state, reply.matches) == ({"restaurant": {"food": "thai"}}, 2)


def test_the_model_says_what_it_said(released):
    now = released / "now.json"
    slotwise.evaluate(released / "model", released / "project", protocol="paper", predictions=now)

    def said(path):
        turns = [turn for dialogue in read(path).values() for turn in dialogue]
        return [(turn["state"], turn["response"], turn["intent"]) for turn in turns]

    assert said(now) == said(released / "said.json")


def test_its_store_is_found_and_its_conversations_go_on(released):
    definition = open_definition(released / "model")
    server = Server(definition, definition.engine())
    try:
        assert server.said("searching") == ["i want thai food"]
        found = server.client.get("/v1/desk/conversations?mark=booked&search=heron").json()
        assert [one["id"] for one in found] == ["booked"]
        shown = server.client.get("/v1/desk/conversations/booked").json()["turns"][-1]["said"]
        assert shown["booking"]["item"] == "Heron Lodge"
        assert server.say("searching", "in the north please")["text"] == "Try Lime Leaf."
        # Its read-back was for a day further ahead than bookings are now taken.
        booked = server.say("read back", "yes", "tomorrow", "yes")["booking"]
        assert (booked["status"], booked["details"]["customer"]) == ("booked", "Test Guest")
    finally:
        server.stop()
    earlier = read(released / "last_replies.json")["booked"]["booking"]
    listed = json.loads(toy.run("bookings", released / "model", "--json").stdout)
    assert [(one["reference"], one["item"]) for one in listed] == [
        (earlier["reference"], "Heron Lodge"),
        (booked["reference"], "Station Rooms"),
    ]


def test_retraining_goes_on_from_the_model_and_gives_its_store_to_the_project(released):
    model, settings = released / "model", toy.QUICK | {"evaluations": 0}
    before = open_definition(model).default_store()
    slotwise.train(
        released / "project", model, base=model, steps=1, settings=settings, overwrite=True
    )
    card = read(model / "card.json")
    assert (card["format"], card["recipe"], len(card["trained_on"])) == (6, "compact-fixed", 2)
    for path in (released / "project", model.rename(released / "renamed")):
        assert open_definition(path).default_store() == before


def test_a_format_that_was_never_released_is_refused(released):
    card = released / "model/card.json"
    card.write_text(json.dumps(read(card) | {"format": 4}))
    with pytest.raises(slotwise.SlotwiseError, match="format 4 was never released"):
        open_definition(released / "model")
