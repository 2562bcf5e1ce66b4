import csv
import json
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from typer.testing import CliRunner

from slotwise import SlotwiseError
from slotwise.cli.main import app
from slotwise.evaluation.predictions import read_predictions
from slotwise.research.sweeps import sweep as sweeping
from slotwise.research.sweeps.file import read_sweep
from slotwise.training.learner import Learner
from tests import toy

QUICK = toy.QUICK | {"steps": 2, "evaluations": 0, "tasks": "intent", "batch_size": 2}


@pytest.fixture
def folder(tmp_path, tiny_bases, monkeypatch):
    """The current folder, with a project `shop` and a base `tiny`."""
    toy.write_project(tmp_path / "shop", sizes=(6, 1, 1))
    shutil.copytree(tiny_bases["t5"], tmp_path / "tiny")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("slotwise.research.sweeps.plots.write_plots", lambda *_: None)
    return tmp_path


@pytest.fixture
def trainings(monkeypatch):
    """The seed of each training that starts."""
    seeds, train = [], sweeping.train

    def recording(*arguments, settings, **options):
        seeds.append(int(settings.get("seed", 0)))
        return train(*arguments, settings=settings, **options)

    monkeypatch.setattr(sweeping, "train", recording)
    return seeds


def write(cross="", **settings):
    shared = {"project": "shop", "base": "./tiny"} | QUICK | settings
    lines = "".join(f"  {key}: {value}\n" for key, value in shared.items())
    Path("try.yaml").write_text(f"cross: {{{cross}}}\nsettings:\n{lines}")
    return Path("try.yaml")


def sweep(cross="", out="out", keep_models=None, **settings):
    file = write(cross, **settings)
    return sweeping.run_sweep(read_sweep(file), Path(out), keep_models=keep_models)


def states(cross="", **settings):
    listed = sweeping.list_runs(read_sweep(write(cross, **settings)), Path("out"))
    return [state for _, state in listed]


def slotwise(*arguments):
    return CliRunner().invoke(app, ["sweep", *map(str, arguments)])


def test_only_new_cells_run_and_scoring_twice_trains_once(folder, trainings):
    sweep("seed: [1]")
    report = sweep("split: [test, dev], seed: [1, 2]")
    assert trainings == [1, 2]
    assert [len(row.finished) for row in report.summary.rows] == [2, 2]
    assert list(read_predictions(folder / "out/try/predictions/dev/seed-2.json.gz")) == ["dev-0"]

    sweep("seed: [2]")
    assert trainings == [1, 2]
    predictions = folder / "out/try/predictions"
    assert [path.relative_to(predictions) for path in sorted(predictions.rglob("*"))] == [
        Path("all"),
        Path("all/seed-2.json.gz"),
    ]


def test_a_result_is_reused_only_for_what_made_it(folder, tiny_bases):
    sweep()
    shutil.copytree("shop", "moved")
    assert states(project="moved", base=tiny_bases["t5"], threads=2, steps="02") == ["done"]
    assert states(scorer="generic", seed=0) == ["done"]
    assert states("learning_rate: [0.004, 0.005]") == ["done", "to do"]
    assert states("engine: [onnx, torch]") == ["done", "trained"]
    assert states(intent_threshold=0.5) == ["trained"]
    assert states(base=tiny_bases["flan"]) == ["to do"]
    assert states(project="nowhere", base="./none") == ["needs nowhere, none"]

    for file, old, new, state in [
        ("shop/dialogues/train.jsonl", "thanks", "ta", "to do"),
        ("shop/dialogues/dev.jsonl", "thanks", "ta", "to do"),
        ("shop/dialogues/test.jsonl", "thanks", "ta", "trained"),
        ("shop/tables/hotel.csv", "£80", "£81", "to do"),
        ("shop/assistant.yaml", "cuisine", "cooking", "to do"),
        ("tiny/config.json", '"dropout_rate": 0.1', '"dropout_rate": 0.2', "to do"),
    ]:
        before = (folder / file).read_bytes()
        (folder / file).write_bytes(before.replace(old.encode(), new.encode()))
        assert states() == [state], file
        (folder / file).write_bytes(before)


def test_an_interrupted_sweep_goes_on_from_the_checkpoint(folder, trainings, monkeypatch):
    steps, step = [], Learner.step

    def counting(*arguments):
        steps.append(trainings[-1])
        if len(steps) == 7:
            raise KeyboardInterrupt
        return step(*arguments)

    monkeypatch.setattr(Learner, "step", counting)
    settings = {"steps": 4, "checkpoint_seconds": 0}
    with pytest.raises(KeyboardInterrupt):
        sweep("seed: [1, 2]", **settings)
    assert states("seed: [1, 2, 3]", **settings) == ["done", "begun", "to do"]
    assert "| 1 of 2 |" in (folder / "out/try/table.md").read_text(encoding="utf-8")

    sweep("seed: [1, 2]", **settings)
    assert steps == [1] * 4 + [2] * 5  # only the step that was cut short is taken twice
    sweep("seed: [2]", out="unbroken", **settings)
    resumed, unbroken = (next(folder.glob(f"{o}/runs/seed2*/model")) for o in ("out", "unbroken"))
    assert (resumed / "model.safetensors").read_bytes() == (
        unbroken / "model.safetensors"
    ).read_bytes()


def test_models_are_discarded_but_never_one_that_was_kept(folder, trainings):
    sweep("seed: [1]")
    report = sweep("split: [test, dev], seed: [1, 2]", keep_models=False, evaluations=0)
    kept, discarded = sorted((folder / "out/runs").iterdir())
    assert (kept / "model/card.json").is_file()
    assert [path.name.partition(".")[2] for path in sorted(discarded.iterdir())] == [
        "predictions.json.gz",
        "result.json",
    ] * 2
    assert report.summary.rows[0].finished[1][1].card.seed == 2
    assert states("seed: [1, 2]") == ["done", "done"]


def test_the_command_goes_past_a_failed_run_and_names_it(folder):
    done = slotwise(write("learning_rate: [1e30, 0.004]", steps=4), "--out", "out", "--json")
    assert "1 of 2 runs failed" in str(done.exception)
    printed = json.loads(done.stdout)
    assert "lower learning_rate" in printed["failures"]["learning_rate=1e30, seed=0"]
    failed, finished = printed["rows"]
    assert (failed["scores"], failed["runs"], failed["planned"]) == ({}, [], 1)
    accuracy = finished["runs"][0]["result"]["intent_accuracy"]
    assert finished["scores"] == {"intent_accuracy": {"mean": accuracy, "deviation": None}}
    with (folder / "out/try/table.csv").open(encoding="utf-8-sig") as file:
        assert [row["runs"] for row in csv.DictReader(file)] == ["0", "1"]

    listed = slotwise("try.yaml", "--out", "out", "--list")
    assert listed.stdout.splitlines() == [
        "learning_rate=1e30, seed=0   to do",
        "learning_rate=0.004, seed=0  done",
        "1 of 2 done",
    ]
    shown = slotwise("try.yaml", "--out", "out", "--only", "learning_rate=0.004")
    assert shown.exit_code == 0
    assert "Run with --only learning_rate=0.004" in shown.stdout


def test_listing_writes_nothing(folder):
    listed = slotwise(write("seed: [3, 4]"), "--list", "--json", "--out", "out", "--set", "steps=9")
    cells = json.loads(listed.stdout)
    assert [(c["settings"]["seed"], c["settings"]["steps"], c["state"]) for c in cells] == [
        (3, 9, "to do"),
        (4, 9, "to do"),
    ]
    assert not (folder / "out").exists()


@pytest.mark.parametrize(
    ("cross", "message"),
    [
        ("project: [shop, lost]", r"project: there is no folder lost.*--use lost=FOLDER"),
        ("base: [./tiny, ./lost]", r"base: there is no folder lost.*--use lost=FOLDER"),
        ("score_on: [shop, tiny]", "tiny: not a project"),
        ("base: [./tiny, ./shop]", r"\./shop: cannot load this model"),
        ("project: [shop, bare]", r"bare.dialogues.train.jsonl: no dialogues to train on"),
        ("score_on: [shop, bare]", r"bare.dialogues.test.jsonl: no dialogues to evaluate on"),
        ("project: [shop, plain]", r"plain.dialogues.train.jsonl: no turn has a label for intent"),
        ("score_on: [shop, plain]", r"plain.dialogues.test.jsonl: no turn has a label for intent"),
        ("score_on: [shop, plain], oracle: [domain]", ".*the domain oracle needs turns with"),
        ("score_on: [shop, plain], scorer: [legacy]", ".*need a MultiWOZ project"),
    ],
)
def test_a_fault_in_the_last_cell_is_refused_before_the_first(folder, trainings, cross, message):
    shutil.rmtree(shutil.copytree("shop", folder / "bare") / "dialogues")
    (folder / "plain/dialogues").mkdir(parents=True)
    (folder / "plain/assistant.yaml").write_text("format: 1")
    for split in ("train", "test"):
        (folder / f"plain/dialogues/{split}.jsonl").write_text('{"id":"a","turns":[{"user":"hi"}]}')
    with pytest.raises(SlotwiseError, match=f"^try.yaml:1: {message}"):
        sweep(cross)
    assert not trainings
    assert not (folder / "out").exists()


def test_a_folder_of_other_work_or_of_a_running_sweep_is_refused(folder, trainings):
    with pytest.raises(SlotwiseError, match="shop: exists and is not a sweep's folder"):
        sweep(out="shop")
    (folder / "out").mkdir()
    (folder / "out/.slotwise-sweep").touch()
    with FileLock("out/.slotwise-sweep.lock"), pytest.raises(SlotwiseError, match="another sweep"):
        sweep()
    assert not trainings
