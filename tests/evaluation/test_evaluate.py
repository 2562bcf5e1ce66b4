import pytest

import slotwise
from slotwise.evaluation.score import score
from tests import toy


@pytest.mark.parametrize("protocol", ["checked", "paper"])
def test_no_label_reaches_a_prediction(toy_model, toy_project, tmp_path, protocol):
    whole, blanked = toy.with_and_without_labels(
        toy_model, toy_project, tmp_path, protocol=protocol
    )
    assert blanked == whole


def test_without_replies_the_states_score_the_same(toy_model, toy_project, tmp_path):
    whole, file = slotwise.evaluate(toy_model, toy_project), tmp_path / "states.json"
    states = slotwise.evaluate(toy_model, toy_project, replies=False, predictions=file)
    for result in (states, score(file, toy_project)):
        assert (result["jga"], "bleu" in whole, "bleu" in result) == (whole["jga"], True, False)


def test_a_part_of_the_split_is_called_that(toy_model, toy_project):
    whole, result = (
        len(toy_project.dialogues("test")),
        slotwise.evaluate(toy_model, toy_project, every=2),
    )
    assert result["dialogues"] == whole // 2
    assert f"dialogues:{result['dialogues']}/{whole}" in result["signature"]


def test_a_report_is_one_page(toy_model, toy_project, tmp_path):
    result = slotwise.evaluate(toy_model, toy_project, report=tmp_path / "report.html")
    assert result["signature"] in (tmp_path / "report.html").read_text(encoding="utf-8")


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
        ({"protocol": "papers"}, "Did you mean 'paper'"),
        ({"oracle": "state"}, "Available: none, domain"),
        ({"history": "delexicalized"}, "Did you mean 'delexicalised'"),
        ({"every": 0}, "1 or more"),
        ({"intent_threshold": 50}, "from 0 to 1"),
        ({"simulate": 2, "protocol": "paper"}, "need a split"),
        ({"split": "valid"}, "unknown split"),
        ({"engine": "jax"}, "Available: onnx, torch"),
    ],
)
def test_mistakes_are_explained(toy_model, toy_project, options, message):
    with pytest.raises(slotwise.SlotwiseError, match=message):
        slotwise.evaluate(toy_model, toy_project, **options)


@pytest.mark.parametrize("output", ["predictions", "report"])
def test_an_output_that_cannot_be_written_is_refused(toy_model, toy_project, tmp_path, output):
    (tmp_path / "notes").write_text("kept")
    for path, message in ((tmp_path, "is a folder"), (tmp_path / "notes/a/b", "notes is a file")):
        with pytest.raises(slotwise.SlotwiseError, match=message):
            slotwise.evaluate(toy_model, toy_project, **{output: path})
