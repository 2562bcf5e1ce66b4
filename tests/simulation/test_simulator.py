import re
from itertools import islice
from pathlib import Path

import pytest
import yaml

import slotwise.simulation
from slotwise import SlotwiseError
from slotwise.core.state import Comparison
from slotwise.core.template import placeholders
from slotwise.project.dialogue_files import read_dialogues, write_dialogues
from slotwise.simulation.dialogues import Simulator
from slotwise.simulation.phrasebook import Phrasebook

FOLDER = Path(slotwise.simulation.__file__).parent


@pytest.fixture(scope="module")
def games(demo_project):
    simulator = Simulator(demo_project.schema, demo_project.tables)
    return [simulator.dialogue(str(number)) for number in range(150)]


@pytest.fixture(scope="module")
def turns(games):
    return [turn for dialogue, _ in games for turn in dialogue.turns]


def test_a_system_that_understands_perfectly_satisfies_every_user(games):
    assert [user.speaker.failure for _, user in games] == [None] * len(games)


def test_dialogues_are_valid_for_their_project(games, turns, demo_project, tmp_path):
    dialogues = [dialogue for dialogue, _ in games]
    write_dialogues(tmp_path / "train.jsonl", dialogues)
    assert read_dialogues(tmp_path / "train.jsonl", demo_project.schema) == dialogues
    assert not any(placeholders(t.system) or re.search(r"[{|}]", t.user + t.system) for t in turns)


def test_users_do_all_that_real_ones_do(turns, demo_project):
    values = [v for turn in turns for slots in turn.state.values() for v in slots.values()]
    ops = {value.op for value in values if isinstance(value, Comparison)}
    assert ops == {"not", "any_of", "at_most", "at_least", "between"}
    assert "dontcare" in values
    assert {turn.action.split()[0] for turn in turns if turn.action} == {
        *("yes", "no", "another", "list", "pick", "lowest", "highest", "book", "amend", "cancel"),
        *("greet", "thanks", "off_topic", "answer"),
    }
    assert {"confirm", "booked", "declined", "amended", "cancelled"} <= {t.booking for t in turns}
    assert any(len(turn.requests) > 1 for turn in turns)
    assert any(len(turn.state) > 1 for turn in turns)
    types = {turn.state.get("bike", {}).get("type", "road") for turn in turns} - {"dontcare"}
    assert any(
        isinstance(t, str) and not demo_project.tables["bike"].count({"type": t}) for t in types
    )


def test_a_seed_gives_the_same_dialogues(demo_project):
    simulator = Simulator(demo_project.schema, demo_project.tables)
    first, again, other = (list(islice(simulator.dialogues(seed), 10)) for seed in (1, 1, 2))
    assert first == again
    assert [one.turns for one in first] != [one.turns for one in other]


def test_no_phrase_knows_a_domain_and_none_held_out_is_trained_on():
    texts = [(FOLDER / name).read_text() for name in ("phrases.yaml", "held_out.yaml")]
    assert not re.search(
        r"(?i)\b(restaurant|food|cuisine|hotel|bike|cabin|town|eat)", "".join(texts)
    )
    trained, held_out = map(yaml.safe_load, texts)
    for kind, phrases in held_out.items():
        assert not set(phrases) & set(trained[kind])


def test_an_owners_wordings_are_used(toy_project):
    schema = toy_project.schema.model_copy(update={"wordings": {"search": ("gimme {thing}",)}})
    dialogues = islice(Simulator(schema, toy_project.tables).dialogues(0), 30)
    assert any("gimme" in turn.user.lower() for dialogue in dialogues for turn in dialogue.turns)


@pytest.mark.parametrize(
    ("wordings", "message"),
    [
        ({"serch": ("x",)}, "Did you mean 'search'"),
        ({"search": ("gimme",)}, "must hold {things} or {thing}"),
        ({"ask phone": ("ring {them}",)}, "no {field}"),
    ],
)
def test_a_faulty_wording_is_explained(toy_project, wordings, message):
    with pytest.raises(SlotwiseError, match=message):
        Phrasebook(toy_project.schema.model_copy(update={"wordings": wordings}))
