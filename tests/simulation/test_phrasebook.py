import re
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
import yaml

import slotwise.simulation
from slotwise import SlotwiseError
from slotwise.core import commands as c
from slotwise.simulation.phrasebook import Phrasebook, Said, check_wordings

FOLDER = Path(slotwise.simulation.__file__).parent


def phrases(*paths):
    found = [yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.BaseLoader) for path in paths]
    return [(kind, re.split(" / |\n", text.strip())) for one in found for kind, text in one.items()]


@pytest.fixture(scope="module")
def bank():
    return phrases(*FOLDER.glob("phrases/*.yaml"))


def test_each_kind_stands_once_and_its_phrases_are_well_formed(bank):
    kinds = [kind for kind, _ in bank]
    assert len(kinds) == len(set(kinds))
    for phrase in (phrase for _, some in bank for phrase in some):
        assert phrase.count("(") == phrase.count(")"), phrase
        assert set(re.findall(r"<([a-z][a-z_0-9 ]*)>", phrase)) <= set(kinds), phrase


def test_no_phrase_knows_the_demo_and_none_held_out_is_trained_on(bank):
    assert not re.search(r"(?i)\b(cabin|bike|sauna|laptop|hotel)", str(bank))
    for kind, some in phrases(FOLDER / "held_out.yaml"):
        assert not set(some) & set(dict(bank)[kind])


def test_an_owners_wording_has_choices_and_fields_and_no_other_signs():
    phrasebook = Phrasebook((), {"own": ["(a|a) <b> [yes] (c) {what}"]})
    said = phrasebook.say("own", Random(0), {"what": Said("red", (c.Find(),))}, Said)
    assert said == Said("a <b> [yes] (c) red", (c.Find(),))


def check(project, wordings):
    schema = project.schema.model_copy(update={"wordings": wordings})
    check_wordings(SimpleNamespace(path=project.path, schema=schema))


def test_the_documented_kinds_are_taken(toy_project):
    fields = {
        "search": ("{thing}", "{things}", "{what}"),
        **dict.fromkeys(("refine", "change", "also", "answer"), ("{what}",)),
        "indifferent about": ("{slot}",),
        "ask": ("{slots}",),
        "ask of": ("{slots} {name}",),
        "name": ("{name}",),
        "pick": ("{ordinal}",),
        "book": ("{it} {details}",),
    }
    plain = ("indifferent", "another", "list", "greet", "thanks", "yes", "no", "decline")
    check(toy_project, fields | dict.fromkeys((*plain, "off topic", "ask phone"), ("x",)))


@pytest.mark.parametrize(
    ("wordings", "message"),
    [
        ({"serch": ("x",)}, "Did you mean 'search'"),
        ({"search": ("gimme",)}, "must hold .*{thing}"),
        ({"ask phone": ("ring {them}",)}, "no {field}"),
    ],
)
def test_a_faulty_wording_is_explained(toy_project, wordings, message):
    with pytest.raises(SlotwiseError, match=message):
        check(toy_project, wordings)
