import gzip
import json

import pytest

from slotwise import SlotwiseError
from slotwise.evaluation.predictions import Predicted, read_predictions, write_predictions


@pytest.mark.parametrize("name", ["said.json", "said.json.gz"])
def test_a_written_file_reads_back(tmp_path, name):
    state = {"bike": {"price": {"op": "between", "value": ["1", "2"]}, "name": "Señor"}}
    said = {"A": [Predicted(response="[name]", state=state, intent="ask", confidence=0.5)]}
    write_predictions(tmp_path / name, said)
    assert read_predictions(tmp_path / name) == said


def test_a_written_state_holds_only_strings(tmp_path):
    bound = {"op": "not", "value": "hotel"}
    said = {"A": [Predicted(response="", state={"hotel": {"type": bound, "area": "east"}})]}
    write_predictions(tmp_path / "said.json", said)
    (turn,) = json.loads((tmp_path / "said.json").read_bytes())["A"]
    assert turn["state"] == {"hotel": {"area": "east"}}
    assert turn["comparisons"]["hotel"]["type"]["op"] == "not"


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("hello", {"response": "hello"}),
        ({"response": "hi", "act": "greet", "state": None}, {"response": "hi"}),
        (
            {"intent": "ask", "active_domains": "taxi"},
            {"intent": "ask", "active_domains": ("taxi",)},
        ),
        (
            {"state": {"hotel": {"a": 4, "b": 2.0, "c": True, "d": ["x", "y"], "e": None}}},
            {"state": {"hotel": {"a": "4", "b": "2", "c": "yes", "d": "x"}}},
        ),
        ({"state": {"hotel": None}}, {"state": {"hotel": {}}}),
    ],
)
def test_other_systems_turns_are_read(tmp_path, written, read):
    (tmp_path / "said").write_text(json.dumps({"d": [written]}), encoding="utf-8-sig")
    (turn,) = read_predictions(tmp_path / "said")["d"]
    assert turn.model_dump(exclude_unset=True) == {"response": ""} | read


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"[]", "said: expected a JSON object from dialogue id"),
        (b'{\n"d": [}', "said:2: not valid JSON"),
        (b'{"d": {"inform": true}}', "said: d: expected a list"),
        (b'{"d": ["hi", {"reply": "hi"}]}', "said: d, turn 2: expected an object with a response"),
        (b'{"d": [{"state": "[hotel] stars 4"}]}', "d, turn 1: state: expected keys with values"),
        (gzip.compress(b'{"d": []}', mtime=0)[:-9], "said: the gzip file is damaged"),
    ],
)
def test_faults_are_placed(tmp_path, content, message):
    (tmp_path / "said").write_bytes(content)
    with pytest.raises(SlotwiseError, match=message):
        read_predictions(tmp_path / "said")
