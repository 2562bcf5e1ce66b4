"""A corrected turn holds, whatever the model and the rules would make of it."""

import pytest

from slotwise.assistant.conversation import Conversation
from slotwise.assistant.responder import Responder
from slotwise.core.dialogue import Dialogue
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.model_folder.card import Learnt
from slotwise.recipes.compact import Compact
from slotwise.training.data import prepare
from tests.assistant.test_turn import Script

ROAD = {"user": "a road bike", "state": {"bike": {"type": "road"}}}
ASIDE = "My sister has a cabin by the lake, and I want one with a sauna"


def taught(project, *turns):
    """A function that says a message, and has the model write what it is told to."""
    dialogues = [Dialogue(id="taught", turns=turns)]
    data = prepare(dialogues, [], project.schema, project.tables, ["state"], is_rehearsed=True)
    learnt, script = Learnt.model_validate_json(data.learnt.model_dump_json()), Script()
    responder = Responder(Compact(project.schema, learnt), script, project.tables)
    conversation = Conversation(responder, rehearsal(project.schema, project.tables))

    def say(text, written):
        script.state = written
        return conversation.send(text)

    say.learnt = learnt
    return say


@pytest.mark.parametrize(
    ("user", "written", "state"),
    [
        (ASIDE, "cabin; sauna = yes", {"cabin": {"sauna": "yes"}}),
        (ASIDE, "cabin; setting = lake", {"cabin": {"sauna": "yes"}}),
        ("something for the shopping", "off topic", {"bike": {"type": "cargo"}}),
        ("a bike for 30", "bike; price = 30", {"bike": {"price": {"op": "over", "value": "30"}}}),
        ("the bird cabin", "cabin; find", {"cabin": {"name": "Kingfisher"}}),
        ("a cabin to watch a kingfisher from", "cabin; called kingfisher", {}),
    ],
)
def test_a_corrected_state_holds(demo_project, user, written, state):
    assert taught(demo_project, ROAD)(user, written).state != state
    say = taught(demo_project, {"user": user, "state": state, "corrected": ["state"]})
    assert say(user.upper() + "!", written).state == state


def test_corrected_requests_and_actions_hold(demo_project):
    asks = ROAD | {"user": "can I lift it", "requests": ["weight"], "corrected": ["requests"]}
    acts = ROAD | {"user": "meh", "action": "another", "corrected": ["action"]}
    say = taught(demo_project, ROAD, asks, acts)
    first = say("a road bike", "bike; type = road").rows[0]
    assert list(say("can I lift it", "bike; ask price").trace.requests) == ["weight"]
    assert say("meh", "off topic").rows[0] != first


def test_it_is_for_that_turn_alone(demo_project):
    turn = {"user": "the usual", "state": {"bike": {"type": "road", "size": "large"}}}
    say = taught(demo_project, ROAD, turn | {"corrected": ["state"]})
    say("a cargo bike", "bike; type = cargo")
    assert say("the usual", "none").state == {"bike": {"type": "cargo"}}


def test_a_correction_books_nothing_and_keeps_no_detail(demo_project):
    state = {"bike": {"type": "road", "customer": "Ada Example"}}
    turn = {"user": "road, Ada Example", "state": state, "action": "yes"}
    say = taught(demo_project, turn | {"corrected": ["state", "action"]})
    assert "ada" not in say.learnt.model_dump_json().lower()
    reply = say("road, Ada Example", "none")
    assert (reply.state["bike"]["type"], reply.booking) == ("road", None)
