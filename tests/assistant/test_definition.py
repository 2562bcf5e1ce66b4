"""Opening a table file, a project or a model, and which store each of them has."""

import shutil
from pathlib import Path

import pytest

import slotwise
from slotwise.assistant.definition import open_definition
from tests import toy

ANSWER = "answers:\n  delivery: {text: Only on Fridays., questions: ['Do you deliver?']}\n"


@pytest.fixture
def shop(toy_project, tmp_path):
    return shutil.copytree(toy_project.path, tmp_path / "shop")


def store(path):
    return Path(open_definition(path).default_store().removeprefix("sqlite:///"))


def test_each_kind_of_path_opens(shop, toy_model):
    paths = [shop / "tables/hotel.csv", shop, shop / "assistant.yaml", toy_model]
    opened = [open_definition(path) for path in paths]
    assert [one.recipe for one in opened] == ["compact"] * 3 + ["compact-fixed"]
    assert [len(one.tables()["hotel"]) for one in opened] == [3] * 4


@pytest.mark.parametrize(
    ("path", "project", "message"),
    [
        ("absent", None, "no such model, project or table file"),
        ("shop/tables", None, "not a model or a project"),
        ("shop", "shop/tables", "is not a model, so it cannot take"),
        ("unfinished", None, "see train --resume"),
    ],
)
def test_what_is_no_assistant_is_refused(shop, tmp_path, path, project, message):
    (tmp_path / "unfinished.training").mkdir()
    with pytest.raises(slotwise.SlotwiseError, match=message):
        open_definition(tmp_path / path, project and tmp_path / project)


def test_a_model_takes_its_projects_new_settings_without_training(shop, toy_model):
    (shop / "assistant.yaml").write_text(toy.SCHEMA + ANSWER, encoding="utf-8")
    said = [
        slotwise.Assistant.load(toy_model, project=project).conversation().send("Do you deliver?")
        for project in (None, shop)
    ]
    assert ["Only on Fridays." in one.text for one in said] == [False, True]


def test_a_store_follows_a_move_and_never_a_copy(shop, tmp_path, data_folder):
    files, first = sorted(shop.rglob("*")), store(shop)
    assert first.is_relative_to(data_folder) and sorted(shop.rglob("*")) == files
    assert store(shutil.copytree(shop, tmp_path / "copy")) != first
    (shop / "assistant.yaml").write_text(toy.SCHEMA + ANSWER, encoding="utf-8")
    moved = shop.rename(tmp_path / "moved")
    assert store(moved) == first
    assert store(shutil.copytree(moved, shop)) != first


def test_a_project_and_its_models_have_one_store(shop, tiny_bases, tmp_path):
    options = {"base": tiny_bases["t5"], "steps": 1, "settings": toy.QUICK | {"evaluations": 0}}
    model = slotwise.train(shop, tmp_path / "model", **options)
    assert store(model) == store(shop) == store(model.rename(tmp_path / "renamed"))
