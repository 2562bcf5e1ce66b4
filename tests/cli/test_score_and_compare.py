import json

import pytest
from typer.testing import CliRunner

from slotwise import SlotwiseError
from slotwise.cli.main import app
from tests.research.multiwoz import town
from tests.research.multiwoz.town import write_json

NORTH = {"restaurant": {"food": "thai", "area": "north"}}
OFFER = "you could try [restaurant_name] tonight ."
NAMES = [f"sng{number}" for number in range(4)]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    goal = {"restaurant": {"info": NORTH["restaurant"], "reqt": ["phone"]}}
    turns = [{"template": "You could try [value_name] tonight."}, {"template": "[value_phone]"}]
    dialogues = [town.dialogue(goal, *turns, name=name, state=NORTH) for name in NAMES]
    return town.write_project(tmp_path_factory.mktemp("town"), dialogues)


def system(right, **more):
    """Predictions with the right state in the first `right` dialogues."""
    states = [NORTH if at < right else {"restaurant": {"food": "thai"}} for at in range(4)]
    return {
        name: [{"response": text, "state": state} | more for text in (OFFER, "[restaurant_phone]")]
        for name, state in zip(NAMES, states, strict=True)
    }


def run(*arguments):
    words = list(map(str, arguments))
    return CliRunner().invoke(app, words, catch_exceptions=False, env={"COLUMNS": "400"}).stdout


def result(*arguments):
    return json.loads(run(*arguments, "--json"))


def test_score_gives_intervals_the_human_score_and_verdicts(project, tmp_path):
    said = write_json(tmp_path / "said.json", system(3))
    found = result("score", said, project, "--verdicts", tmp_path / "verdicts.json")
    assert [found[name] for name in ("jga", "inform", "bleu", "combined")] == [75, 75, 100, 175]
    assert found["intervals"]["success"] == [25, 100]
    assert found["human"] == {"inform": 100, "success": 100}
    assert "fallback" not in found
    assert found["signature"].startswith("scorer:standard|split:test|data:")
    assert "|references:spans|domains:state|oracle:unknown|" in found["signature"]
    assert json.loads((tmp_path / "verdicts.json").read_text()) == {
        name: {"inform": name != "sng3", "success": name != "sng3"} for name in NAMES
    }
    line = "Inform                75.00  (95%: 25.00 to 100.00)  (human replies: 100.00)"
    assert line in run("score", said, project).splitlines()


def test_what_a_file_lacks_or_adds_is_reported(project, tmp_path, caplog):
    turns = system(4)["sng0"]
    said = {"SNG0.json": [*turns, {"response": ""}], "sng1": turns[:1], "sng2": turns * 2, "x": []}
    found = result("score", write_json(tmp_path / "said.json", said), project)
    assert (found["inform"], found["success"], found["turns"]) == (100, 66.67, 5)
    assert found["missing"] == {"dialogues": 1, "turns": 3}
    assert "|dialogues:3/4|" in found["signature"]
    assert [message.rpartition("(")[2] for message in caplog.messages] == [
        f"'{name}')" for name in ("x", "sng3", "sng1", "sng2")
    ]


def test_gold_states_stand_in_openly(project, tmp_path, caplog):
    said = system(0)
    del said["sng0"][0]["state"]
    found = result("score", write_json(tmp_path / "said.json", said), project)
    assert found["inform"] == 100
    assert "jga" not in found
    assert "|oracle:state|" in found["signature"]
    assert "the gold states stand in" in caplog.text


@pytest.mark.parametrize(
    ("source", "inform"), [("given", 0), ("state", 100), ("placeholders", 100)]
)
def test_the_source_of_domains_can_be_chosen(project, tmp_path, source, inform):
    said = write_json(tmp_path / "said.json", system(4, active_domains=["hotel"]))
    found = result("score", said, project, "--domains", source)
    assert found["inform"] == inform
    assert f"|domains:{source}|" in found["signature"]


def test_two_files_are_compared_on_the_dialogues_they_share(project, tmp_path):
    first = write_json(tmp_path / "a.json", system(1))
    second = write_json(tmp_path / "b.json", {n: system(4)[n] for n in NAMES[:3]})
    found = result("compare", first, second, project)
    success = found["scores"]["success"]
    assert (success["first"], success["second"], success["difference"]) == (33.33, 100, 66.67)
    assert success["p"] == pytest.approx(0.5, abs=0.02)  # two dialogues differ, both one way
    assert found["succeeds_only_in"] == {"first": [], "second": ["sng1", "sng2"]}
    assert "Only the second succeeds in 2 (sng1, sng2)" in run("compare", first, second, project)


def test_sets_of_seeds_get_a_paired_t_test(project, tmp_path):
    files = [write_json(tmp_path / f"{n}.json", system(n)) for n in (0, 1, 1, 1, 3, 4)]
    arguments = ("compare", *files[:3], "vs", *files[3:], project)
    # Gains of 25, 50 and 75: t = 2 * sqrt(3), on 2 degrees of freedom.
    assert result(*arguments)["scores"]["inform"] == {
        "first": 16.67,
        "second": 66.67,
        "deviations": [14.43, 38.19],
        "runs": [[0, 25, 25], [25, 75, 100]],
        "difference": 50,
        "interval": [-12.1, 112.1],
        "p": 0.0742,
    }
    assert "16.67 ± 14.43  66.67 ± 38.19  +50.00" in run(*arguments)


def test_one_dialogue_is_shown_side_by_side(project, tmp_path):
    files = [write_json(tmp_path / f"{n}.json", system(n)) for n in (0, 4)]
    arguments = ("compare", *files, project, "--dialogue", "SNG1")
    first, second = result(*arguments)["systems"]
    assert first["turns"][0]["wrong_slots"] == [["restaurant", "area"]]
    assert (first["verdict"]["turn"], second["verdict"]["success"]) == (0, True)
    shown = run(*arguments)
    assert shown.count(OFFER) == 2
    assert "restaurant area: none (gold: north)" in shown


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("score said.json P --split dev", "no dialogues to score against"),
        ("score other.json P", "such as 'x', is in the project's test split"),
        ("score twice.json P", "'sng0' is in the file twice"),
        ("score intents.json P", "the test split has no labels"),
        ("score said.json P --verdicts said.json", "would overwrite the predictions"),
        ("score said.json P --domains states", "Did you mean 'state'"),
        ("score absent.json P", "absent.json: No such file"),
        ("compare said.json said.json said.json P", "put `vs` between"),
        ("compare said.json said.json vs said.json P", "the first has 2 and the second 1"),
        ("compare said.json said.json P --dialogue sng11", "Did you mean 'sng1'"),
    ],
)
def test_mistakes_are_explained(project, tmp_path, monkeypatch, line, message):
    monkeypatch.chdir(tmp_path)
    for name, content in {
        "said": system(4),
        "other": {"x": ["hi"]},
        "twice": {"sng0": ["hi"], "SNG0": ["hi"]},
        "intents": {"sng0": [{"intent": "ask"}]},
    }.items():
        write_json(tmp_path / f"{name}.json", content)
    with pytest.raises(SlotwiseError, match=message):
        run(*(project if word == "P" else word for word in line.split()))
