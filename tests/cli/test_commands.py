import json
import os
import shutil
import subprocess
import sys

import pytest
from huggingface_hub.constants import HF_HUB_CACHE
from typer.testing import CliRunner

from slotwise.cli.main import app
from tests import toy

KEYS = {
    "text",
    "state",
    "intent",
    "intent_ranking",
    "domain",
    "matches",
    "rows",
    "cards",
    "suggestions",
    "booking",
    "template",
    "fallback",
    "ms",
}


def lines(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_check_and_evaluate_print_json_alone(toy_model, toy_project):
    (counts,) = lines(toy.run("check", toy_project.path, "--json"))
    assert (counts["dialogues"], counts["rows"]) == (84, {"restaurant": 8, "hotel": 3})
    (scores,) = lines(toy.run("evaluate", toy_model, toy_project.path, "--json"))
    assert {
        "jga",
        "inform",
        "success",
        "bleu",
        "combined",
        "intent_accuracy",
        "signature",
    } <= scores.keys()


def test_chat_prints_one_object_a_line(toy_model):
    typed = f"i want thai food\n\nin the north please\n/undo\n{'a' * 2000}\n/reset\n"
    first, blank, second, undone, too_long, reset = lines(
        toy.run("chat", toy_model, "--json", typed=typed)
    )
    assert first.keys() == KEYS
    assert first["state"] == blank["state"] == undone["state"] == {"restaurant": {"food": "thai"}}
    assert (second["text"], second["matches"]) == ("Try Lime Leaf.", 1)
    assert "limit" in too_long["error"]
    assert reset["state"] == {}


def test_chat_shows_newer_rows_exactly_and_a_trace(toy_model, tmp_path):
    name = "[bold]Bar {One} [Two] & <b> [row.phone]"
    (tmp_path / "new.csv").write_text(toy.RESTAURANTS.replace("Lime Leaf", name), encoding="utf-8")
    table, typed = (
        f"restaurant={tmp_path / 'new.csv'}",
        "i want thai food\nin the north please\n/state\n",
    )
    result = toy.run("chat", toy_model, "--table", table, typed=typed)
    state = '{"restaurant": {"food": "thai", "area": "north"}}'
    assert result.stdout.splitlines()[1:] == [f"Try {name}.", state]
    assert 'query    restaurant {"food": "thai", "area": "north"}\n  matches  1' in result.stderr


def without_the_train_extra(*arguments, typed="", **variables):
    absent = "torch transformers accelerate datasets scipy tensorboard matplotlib"
    code = (
        f"import sys; sys.modules.update(dict.fromkeys({absent.split()})); import slotwise.__main__"
    )
    command = [sys.executable, "-c", code, *map(str, arguments)]
    options = {"capture_output": True, "text": True, "env": os.environ | variables}
    return subprocess.run(command, input=typed, check=False, **options)


def test_chat_needs_no_torch_and_training_says_what_it_needs(toy_model, toy_project, tmp_path):
    chatted = without_the_train_extra("chat", toy_model, typed="i want thai food\n")
    assert chatted.stdout == "Which area would you like?\n"
    refused = without_the_train_extra("train", toy_project.path, "--out", tmp_path / "model")
    assert (refused.returncode, "train extra" in refused.stderr) == (2, True)


def test_the_first_chat_builds_the_engine_without_torch(tiny_base, toy_project, tmp_path):
    variables = {"SLOTWISE_BASE": str(tiny_base), "XDG_CACHE_HOME": str(tmp_path)}
    variables["HF_HUB_CACHE"] = HF_HUB_CACHE
    first, second = (
        without_the_train_extra("chat", toy_project.path, "--json", typed="hi\n", **variables)
        for _ in range(2)
    )
    assert lines(first)[0]["text"] == lines(second)[0]["text"]
    assert ["Building the engine" in one.stderr for one in (first, second)] == [True, False]


def test_a_first_chat_offline_says_what_it_needs(tmp_path):
    variables = {"HF_HUB_CACHE": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    table = toy.ROOT / "examples/cabins.xlsx"
    refused = without_the_train_extra("chat", table, HF_HUB_OFFLINE="1", **variables)
    assert refused.returncode == 2
    assert "google-t5/t5-small: could not be downloaded" in refused.stderr


def test_mistakes_exit_2_with_one_message(toy_model, toy_project, tmp_path):
    newer = shutil.copytree(toy_model, tmp_path / "newer")
    (newer / "card.json").write_text('{"format": 99}')
    damaged = shutil.copytree(toy_model, tmp_path / "damaged")
    (damaged / "engine/decoder.onnx").write_text("half")
    (tmp_path / "rows.json").write_text('[\n{"name": "A",}\n]')
    for arguments, message in [
        (["chat", tmp_path], "not a model"),
        (["chat", newer], "Upgrade slotwise"),
        (["chat", damaged], "missing or damaged"),
        (["chat", toy_model, "--table", "hotel"], "DOMAIN=FILE_OR_URL"),
        (
            ["chat", toy_model, "--table", f"hotel={tmp_path / 'rows.json'}"],
            "rows.json:2: not valid JSON",
        ),
        (["train", toy_project.path, "--out", tmp_path / "m", "--minuts", "1"], "No such option"),
        (["simulate", toy_project.path, "--out", tmp_path / "rows.json"], "already exists"),
    ]:
        result = toy.run(*arguments)
        assert (result.returncode, result.stdout) == (2, "")
        assert message in result.stderr
        assert "Traceback" not in result.stderr


def test_simulate_writes_as_many_dialogues_as_asked(toy_project, tmp_path):
    toy.run("simulate", toy_project.path, "--dialogues", 7, "--out", tmp_path / "made.jsonl")
    assert len((tmp_path / "made.jsonl").read_text(encoding="utf-8").splitlines()) == 7


def test_the_demo_chats_at_once_and_keeps_its_projects_edits(tmp_path):
    def demo(typed):
        result = CliRunner().invoke(app, ["demo", "--folder", str(tmp_path)], input=typed)
        assert result.exit_code == 0
        return result.stdout

    shown = demo("/state\n")
    assert "Your reference is" in shown and "from 8 am to 8 pm" in shown
    assert shown.endswith("{}\n")
    schema = tmp_path / "project/assistant.yaml"
    schema.write_text(schema.read_text("utf-8").replace("8 am", "7 am"), "utf-8")
    assert "from 7 am to 8 pm" in demo("")
    assert [path.name for path in tmp_path.iterdir()] == ["project"]


@pytest.mark.skipif(not toy.SHARED_DATA.exists(), reason="needs the corpora")
def test_camrest_from_import_to_chat(tiny_bases, tmp_path):
    project, model = tmp_path / "camrest", tmp_path / "model"
    lines(
        toy.run("import", "camrest", toy.SHARED_DATA / "camrest676.zip", "--out", project, "--json")
    )
    options = toy.as_options(toy.QUICK | {"evaluations": 0})
    toy.run("train", project, "--out", model, "--base", tiny_bases["t5"], "--steps", 5, *options)
    typed = "cheap korean food in the north\npizza hut cherry hinton\nphone\n"
    none, named, _ = lines(toy.run("chat", model, "--json", typed=typed))
    assert none["matches"] == 0
    assert none["text"].startswith("Sorry, I have no")
    assert named["state"]["restaurant"]["name"] == "pizza hut cherry hinton"
