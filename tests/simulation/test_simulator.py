import re
from itertools import islice

import pytest

from slotwise.core.state import Comparison
from slotwise.project.dialogue_files import read_dialogues, write_dialogues
from slotwise.simulation.dialogues import Simulator


@pytest.fixture(scope="module")
def simulator(demo_project):
    return Simulator(demo_project.schema, demo_project.tables)


@pytest.fixture(scope="module")
def games(simulator):
    return [simulator.dialogue(str(number)) for number in range(50)]


@pytest.fixture(scope="module")
def turns(games):
    return [turn for dialogue, _ in games for turn in dialogue.turns]


def test_a_system_that_understands_perfectly_satisfies_every_user_at_once(games):
    assert {(speaker.failure, speaker.repeats) for _, speaker in games} == {(None, 0)}


def test_dialogues_are_valid_for_their_project(games, turns, demo_project, tmp_path):
    dialogues = [dialogue for dialogue, _ in games]
    write_dialogues(tmp_path / "train.jsonl", dialogues)
    assert read_dialogues(tmp_path / "train.jsonl", demo_project.schema) == dialogues
    assert not any(re.search(r"[{|}\[~¿]", turn.user + turn.system) for turn in turns)


def test_each_turn_has_its_commands_and_scene_and_no_reply_to_learn(turns):
    assert all(turn.commands and turn.scene and turn.template == "" for turn in turns)
    assert {turn.commands for turn in turns if turn.booking == "booked"} == {"yes"}
    assert {turn.scene.question for turn in turns if turn.booking == "booked"} == {"confirm"}


def test_users_search_browse_and_book(turns):
    values = [v for turn in turns for slots in turn.state.values() for v in slots.values()]
    ops = {value.op for value in values if isinstance(value, Comparison)}
    assert ops >= {"not", "any_of", "at_most", "at_least", "under", "over"}
    assert "dontcare" in values
    assert {turn.action.split()[0] for turn in turns if turn.action} >= {
        *("yes", "another", "list", "pick", "lowest", "highest", "book", "amend", "cancel"),
        *("greet", "thanks", "off_topic", "answer"),
    }
    assert {"confirm", "booked", "declined", "amended", "cancelled"} <= {t.booking for t in turns}
    assert any(len(turn.requests) > 1 for turn in turns)
    assert any(len(turn.state) > 1 for turn in turns)


def test_a_seed_gives_the_same_dialogues(simulator):
    first, again, other = (list(islice(simulator.dialogues(seed), 3)) for seed in (1, 1, 2))
    assert first == again
    assert [one.turns for one in first] != [one.turns for one in other]


def test_an_owners_wordings_are_used(toy_project):
    schema = toy_project.schema.model_copy(update={"wordings": {"search": ("oi, {thing}",)}})
    dialogues = islice(Simulator(schema, toy_project.tables).dialogues(0), 20)
    assert any(turn.user.lower().startswith("oi") for one in dialogues for turn in one.turns)
