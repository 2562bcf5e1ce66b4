"""`benchmarks/row.py`, on the toy project."""

import json

import pytest
import yaml

from benchmarks import row
from slotwise import SlotwiseError
from slotwise.training.settings import choose_settings
from tests import toy


def test_every_row_has_settings_that_train_takes():
    rows = yaml.safe_load((row.HERE / "rows.yaml").read_bytes())
    for name, one in rows.items():
        assert choose_settings(row.Row(**one).settings).minutes is None
        assert one["settings"] == rows[one.get("model_of", name)]["settings"]


def test_a_rows_predictions_score_again_to_its_result(toy_project, toy_model, tmp_path, capsys):
    def run(steps, *options):
        settings = toy.QUICK | {"base": str(toy_model), "steps": steps, "evaluations": 0}
        name = toy_project.path.name
        one = {"project": name, "settings": settings, "replies_against": name}
        rows = tmp_path / "rows.yaml"
        rows.write_text(yaml.safe_dump({"toy": one | {"scorers": ["generic"]}}))
        folders = ["--projects", toy_project.path.parent, "--models", tmp_path / "models"]
        row.main([*map(str, ["toy", "--rows", rows, "--results", tmp_path, *folders]), *options])
        return json.loads(capsys.readouterr().out)

    result = run(1, "--seed", "2")
    assert result == json.loads((tmp_path / "toy-seed2.json").read_text())
    assert result["seed"] == 2
    assert run(1, "--seed", "2", "--rescore") == {"scores": result["scores"]}
    checked, unchecked = (result["scores"][one] for one in ("generic", "generic_unchecked"))
    assert checked["bleu"] != unchecked["bleu"]
    with pytest.raises(SlotwiseError, match="was trained with other steps"):
        run(2, "--seed", "2")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["camrst"], "there is no row 'camrst'"),
        (["woz"], "woz is missing. Import it"),
        (["camrest", "--seed", "9"], "camrest-seed9.predictions.json.gz is missing"),
    ],
)
def test_what_cannot_be_scored_is_named(arguments, said, tmp_path, capsys):
    (tmp_path / "camrest").mkdir()
    with pytest.raises(SystemExit):
        row.main([*arguments, "--rescore", "--projects", str(tmp_path)])
    assert said in capsys.readouterr().err
