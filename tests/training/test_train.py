import json
import shutil
import signal
import subprocess
import time

import pytest

import slotwise
from slotwise.model_folder.folder import ModelFolder
from slotwise.model_folder.provenance import Provenance
from slotwise.training.checkpoint import read_run_state
from tests import toy

VARIED = toy.QUICK | {"swap_values": 0.5, "typos": 0.2, "dropout": 0.1, "dev_dialogues": 3}


def weights(model):
    return (model / "model.safetensors").read_bytes()


@pytest.fixture
def train(toy_project, tiny_bases):
    def train(out, project=toy_project, settings=None, **options):
        options = {"base": tiny_bases["t5"], "steps": 3} | options
        return slotwise.train(project, out, settings=VARIED | (settings or {}), **options)

    return train


@pytest.mark.parametrize("kind", ["t5", "bart"])
def test_a_tiny_model_learns_all_four_tasks_on_both_engines(trained, toy_project, kind):
    model = trained(kind)
    for engine in ("onnx", "torch"):
        scores = slotwise.evaluate(model, toy_project, engine=engine)
        assert min(scores[name] for name in ("jga", "intent_accuracy", "inform", "success")) >= 90
        # The check refuses the corpus's "Which area?" when one row matches, so BLEU is unchecked.
        assert slotwise.evaluate(model, toy_project, engine=engine, protocol="paper")["bleu"] >= 85
    reply = slotwise.Assistant.load(model).conversation().send("i want thai food")
    assert (reply.text, reply.intent) == ("Which area would you like?", "find")
    assert reply.trace.acts == ("request(area)",)


def test_the_same_seed_gives_the_same_model_and_another_seed_another(train, tmp_path):
    first, again = train(tmp_path / "a", seed=1), train(tmp_path / "b", seed=1)
    assert weights(first) == weights(again) != weights(train(tmp_path / "c", seed=2))


def test_a_timed_run_ends_with_its_time_and_scores_its_last_step(train, tmp_path, monkeypatch):
    from slotwise.training.run_folder import Run

    monkeypatch.setattr(Run, "seconds", property(lambda run: 2.0 * run.state.step))
    card = ModelFolder.read(train(tmp_path / "timed", steps=None, minutes=3)).card
    assert 45 < card.steps < 90
    assert card.dev_scores[-1]["step"] == card.steps


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_run_resumes_to_the_same_model(train, toy_project, tiny_bases, tmp_path, stop):
    out, work = tmp_path / "model", tmp_path / "model.training"
    # Ctrl-C has to write its own checkpoint; a kill can only leave the last one.
    seconds = 0 if stop == signal.SIGKILL else 9999
    sign = "checkpoint.safetensors" if stop == signal.SIGKILL else "logs/events*"
    options = toy.as_options(VARIED | {"checkpoint_seconds": seconds})
    base = tiny_bases["t5"]
    command = toy.command("train", toy_project.path, "--out", out, "--base", base, "--steps", 80)
    with subprocess.Popen([*command, *options], stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not any(f.stat().st_size > 100 for f in work.glob(sign)):
            time.sleep(0.01)
        process.send_signal(stop)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode != 0
    assert 0 < read_run_state(work / "checkpoint.safetensors").step < 80
    assert not out.exists()

    with pytest.raises(slotwise.SlotwiseError, match="--resume"):
        train(out, steps=80)
    with pytest.raises(slotwise.SlotwiseError, match="began with steps=80"):
        train(out, steps=81, resume=True)
    slotwise.train(toy_project, out, resume=True, settings={"checkpoint_seconds": 99})
    assert weights(out) == weights(train(tmp_path / "unbroken", steps=80))
    assert not work.exists()


def test_nothing_is_overwritten_unasked(train, tmp_path):
    out = train(tmp_path / "model")
    (out / "notes.txt").write_text("mine")
    before = weights(out)
    for options in ({}, {"resume": True}):
        with pytest.raises(slotwise.SlotwiseError, match="holds a"):
            train(out, seed=5, **options)
    with pytest.raises(slotwise.SlotwiseError, match="cannot load"):
        train(out, overwrite=True, base=tmp_path)
    with pytest.raises(slotwise.SlotwiseError, match="is not a model"):
        train(tmp_path, overwrite=True)
    assert weights(out) == before
    assert weights(train(out, seed=5, overwrite=True)) != before
    assert (out / "notes.txt").read_text() == "mine"


def test_a_model_works_when_moved_and_can_be_a_base(train, toy_model, toy_project, tmp_path):
    moved = shutil.copytree(toy_model, tmp_path / "elsewhere")
    assert slotwise.Assistant.load(moved).conversation().send("i want thai food").matches == 2
    kinds = {path.suffix for path in moved.rglob("*.*") if "logs" not in path.parts}
    assert kinds == {".json", ".safetensors", ".onnx", ".npy", ".csv"}
    assert not any(str(toy_project.path) in path.read_text() for path in moved.glob("*.json"))
    assert len({path.stat().st_mode for path in moved.glob("*.*")}) == 1
    assert any((moved / "logs").glob("events.out.tfevents*"))
    further = train(tmp_path / "further", base=moved, settings={"learning_rate": 1e-5})
    assert slotwise.evaluate(further, toy_project)["jga"] >= 90


def test_the_best_model_on_dev_is_kept(train, tmp_path, monkeypatch):
    from slotwise.training import run

    exported, export, scores = [], run.write_engine, iter([50.0, 90.0, 70.0])

    def recording(backbone, *rest):
        exported.append(backbone.encoder.norm.weight.tolist())
        export(backbone, *rest)

    monkeypatch.setattr(run, "write_engine", recording)
    monkeypatch.setattr(run.Scoring, "scores", lambda *_: {"jga": next(scores)})
    model = train(tmp_path / "model", steps=12, settings={"evaluations": 3})
    assert json.loads((model / "card.json").read_text())["selected_step"] == 10
    assert exported[3] == exported[1] != exported[2]


def test_a_model_that_trains_on_dev_is_not_chosen_on_it(train, toy_project, tmp_path):
    model = train(tmp_path / "model", settings={"train_on_dev": True, "evaluations": 2})
    card, dev = json.loads((model / "card.json").read_text()), toy_project.dialogues("dev")
    assert card["data"]["dialogues"] == len(toy_project.dialogues("train")) + len(dev)
    assert card["dev_scores"] == []
    assert len(Provenance.read(model).seen(dev)) == len(dev)


def test_a_table_alone_is_enough(train, toy_project, tmp_path):
    project = shutil.copytree(toy_project.path, tmp_path / "project")
    shutil.rmtree(project / "dialogues")
    with pytest.raises(slotwise.SlotwiseError, match="no dialogues"):
        train(tmp_path / "model", project)
    model = train(tmp_path / "model", project, simulated=20)
    data = json.loads((model / "card.json").read_text())["data"]
    assert (data["dialogues"], data["simulated_dialogues"]) == (0, 20)
    assert ModelFolder.read(model).learnt.tasks == ("state",)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"settings": {"learning_rte": 1}}, "Did you mean 'learning_rate'"),
        ({"settings": {"batch_size": "many"}}, "batch_size"),
        ({"minutes": 1}, "not both"),
        ({"recipe": "compac"}, "Did you mean 'compact'"),
    ],
)
def test_mistakes_are_refused_before_any_work(train, tmp_path, options, message):
    with pytest.raises(slotwise.SlotwiseError, match=message):
        train(tmp_path / "model", **options)
    assert not any(tmp_path.iterdir())
