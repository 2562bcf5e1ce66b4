"""Training on from a base that reads the schema."""

import json
import shutil

import pytest

import slotwise
from slotwise.core.dialogue import Dialogue
from slotwise.model_folder.folder import ModelFolder
from slotwise.recipes.compact import Compact
from slotwise.training.data import prepare
from slotwise.training.rehearsal import RehearsedBatches
from slotwise.training.settings import Settings, choose_settings

QUICK = {"threads": 1, "precision": "fp32", "evaluations": 0}
CORRECTED = {
    "user": "i want copper food",
    "system": "Which area would you like?",
    "state": {"restaurant": {"food": "indian"}},
    "corrected": ["state"],
}


class AsText:
    def row(self, example):
        return example

    def step(self, rows):
        return rows


def steps_of(project, turns, start=0):
    dialogues = [Dialogue(id=str(at), turns=[turn]) for at, turn in enumerate(turns)]
    settings = Settings()
    data = prepare(dialogues, [], project.schema, project.tables, settings.tasks, is_rehearsed=True)
    batches = RehearsedBatches(data, Compact(project.schema, data.learnt), AsText(), settings)
    upcoming = batches.starting_at(start)
    return data.learnt, [next(upcoming) for _ in range(start, batches.steps_an_epoch)]


def test_a_correction_is_in_many_steps_and_lessons_fill_the_rest(toy_project):
    learnt, steps = steps_of(toy_project, [CORRECTED])
    assert (len(steps), learnt.tasks) == (80, ("state",))
    assert [(one.slot, one.value, "copper" in one.words) for one in learnt.taught] == [
        ("food", "indian", True)
    ]
    assert 25 < sum(any("i want copper" in one.source for one in step) for step in steps) < 45
    written = [one.targets[0].text for step in steps for one in step]
    assert written.count("restaurant; food = indian") >= 43
    assert all(any(word in text for text in written) for word in ("count", "compare", "ask "))
    assert steps_of(toy_project, [CORRECTED], start=70)[1] == steps[70:]


@pytest.mark.parametrize(("replies", "words_replies"), [(99, False), (100, True)])
def test_replies_are_learnt_only_from_enough_of_peoples(toy_project, replies, words_replies):
    turn = CORRECTED | {"corrected": [], "user": "thai", "state": {"restaurant": {"food": "thai"}}}
    by_code = [turn | {"template": ""}] * 5
    dialogues = [Dialogue(id="d", turns=[one]) for one in [turn] * replies + by_code]
    given = (toy_project.schema, toy_project.tables, Settings().tasks)
    data = prepare(dialogues, [], *given, is_rehearsed=True)
    assert ("response" in data.learnt.tasks) == words_replies


def test_the_recipe_follows_the_base(tiny_base, tiny_bases):
    bases = [None, str(tiny_base), str(tiny_bases["t5"]), "facebook/bart-base"]
    recipes = [choose_settings({"base": base}).recipe for base in bases]
    assert recipes == ["compact", "compact", "compact-fixed", "compact-fixed"]
    assert choose_settings({"base": "facebook/bart-base", "recipe": "compact"}).recipe == "compact"


def test_train_starts_from_the_base_and_its_model_is_a_base_again(
    toy_project, tiny_base, tmp_path, monkeypatch
):
    monkeypatch.setenv("SLOTWISE_BASE", str(tiny_base))
    project = shutil.copytree(toy_project.path, tmp_path / "project")
    (project / "dialogues/train.jsonl").write_text(json.dumps({"id": "a", "turns": [CORRECTED]}))
    (project / "faq.csv").write_text("question,answer\nDo you deliver?,Only on Fridays.\n")
    with (project / "assistant.yaml").open("a") as schema:
        schema.write("answers_file: faq.csv\n")
    first = slotwise.train(project, tmp_path / "first", steps=2, settings=QUICK)
    second = slotwise.train(project, tmp_path / "second", base=first, steps=2, settings=QUICK)
    shutil.rmtree(project)

    first, second = ModelFolder.read(first), ModelFolder.read(second)
    assert first.card.base.startswith("slotwise base ")
    assert (first.card.format, second.card.recipe, second.learnt.tasks) == (
        6,
        "compact",
        ("state",),
    )
    assert second.card.store == first.card.store
    assert second.tokens.copies_words
    assert set(json.loads((tiny_base / "tokens.json").read_text())["head"]) < set(
        second.tokens.head
    )
    reply = slotwise.Assistant.load(second.path).conversation().send("Do you deliver?")
    assert "Only on Fridays." in reply.text
