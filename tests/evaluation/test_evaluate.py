import gzip
import json
import shutil

import pytest

import slotwise


def test_no_label_and_no_turns_own_reply_reaches_a_prediction(toy_model, toy_project, tmp_path):
    """Each dialogue is cut after each turn, whose reply is hidden; every label is blanked."""
    slotwise.evaluate(toy_model, toy_project, predictions=tmp_path / "whole.json.gz")
    whole = json.loads(gzip.decompress((tmp_path / "whole.json.gz").read_bytes()))

    blanked = shutil.copytree(toy_project.path, tmp_path / "blanked")
    lines, expected = [], {}
    for dialogue in toy_project.dialogues("test"):
        for at, turn in enumerate(dialogue.turns):
            earlier = [{"user": one.user, "system": one.system} for one in dialogue.turns[:at]]
            name = f"{dialogue.id}/{at}"
            lines.append(json.dumps({"id": name, "turns": [*earlier, {"user": turn.user}]}))
            expected[name] = whole[dialogue.id][: at + 1]
    (blanked / "dialogues/test.jsonl").write_text("\n".join(lines))
    slotwise.evaluate(toy_model, blanked, predictions=tmp_path / "blanked.json")
    assert json.loads((tmp_path / "blanked.json").read_text()) == expected


def test_a_result_names_its_scorer_and_the_human_score(toy_model, toy_project):
    result = slotwise.evaluate(toy_model, toy_project.path, split="dev")
    assert result["signature"].startswith("scorer:generic|split:dev|")
    assert "engine:onnx-int8" in result["signature"]
    assert result["human"] == {"inform": 100, "success": 100}


def test_self_play_is_labelled_repeatable_and_can_fail(toy_model, toy_project):
    result = slotwise.evaluate(toy_model, toy_project, simulate=12)
    assert result == slotwise.evaluate(toy_model, toy_project, simulate=12)
    assert "users:simulated" in result["signature"]
    # The toy dialogues teach neither prices nor addresses.
    assert result["task_success"] < 100
    assert sum(result["failures"].values()) == round(12 * (1 - result["task_success"] / 100))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"scorer": "generik"}, "Did you mean 'generic'"),
        ({"scorer": "camrest"}, "needs CamRest676"),
        ({"split": "valid"}, "unknown split"),
        ({"engine": "jax"}, "Available: onnx, torch"),
    ],
)
def test_mistakes_are_explained(toy_model, toy_project, options, message):
    with pytest.raises(slotwise.SlotwiseError, match=message):
        slotwise.evaluate(toy_model, toy_project, **options)
