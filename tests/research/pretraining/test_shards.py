import shutil
from itertools import islice

import pytest
from datasets import Dataset

import slotwise
from slotwise.recipes.base import Example
from slotwise.research.pretraining.settings import Pretraining
from slotwise.research.pretraining.shards import Shards
from slotwise.research.pretraining.shuffling import Shuffled
from tests.research.pretraining.corpora import QUICK, write_corpus


@pytest.fixture
def prepare(toy_project):
    def run(folder, source=toy_project.path, workers=1, **options):
        options |= {"examples": folder, "prepare_only": True, "workers": workers}
        return slotwise.pretrain("pptod", source, settings={"shard_size": 5000}, **options)

    return run


def records(folder):
    return [part.to_list() for part in Shards(folder).open()]


def test_parts_from_two_machines_are_the_whole(prepare, tiny_bases, tmp_path):
    whole = prepare(tmp_path / "whole", workers=2)
    first, second = (prepare(tmp_path / name, part=f"{name}/2") for name in "12")
    assert 0 < first["examples"] == whole["examples"] - second["examples"] < whole["examples"]

    options = {"base": tiny_bases["t5"], "steps": 1, "settings": QUICK}
    with pytest.raises(slotwise.SlotwiseError, match=r"lacks \d+ of its \d+ shards \(1, 3"):
        slotwise.pretrain("pptod", tmp_path / "1", tmp_path / "base", **options)
    shutil.copytree(tmp_path / "2", tmp_path / "1", dirs_exist_ok=True)
    assert records(tmp_path / "1") == records(tmp_path / "whole")
    trained = slotwise.pretrain("pptod", tmp_path / "1", tmp_path / "base", **options)
    assert whole.items() <= trained.items()


def test_preparing_goes_on_where_it_stopped(prepare, tmp_path, monkeypatch):
    write, written = Shards.write, []

    def until_stopped(self, number, *rest):
        written.append(number)
        if len(written) == 4:
            raise KeyboardInterrupt
        write(self, number, *rest)

    whole = prepare(tmp_path / "whole")
    monkeypatch.setattr(Shards, "write", until_stopped)
    with pytest.raises(KeyboardInterrupt):
        prepare(tmp_path / "stopped")
    assert prepare(tmp_path / "stopped") == prepare(tmp_path / "stopped") == whole
    assert written == [0, 1, 2, 3, *range(3, whole["shards"])]
    assert records(tmp_path / "stopped") == records(tmp_path / "whole")


def test_other_examples_and_other_files_are_left_alone(prepare, tmp_path):
    project = write_corpus(tmp_path / "p", "format: 1", train=[[{"user": "Hi", "system": "Hello"}]])
    prepare(tmp_path / "examples", project)
    with pytest.raises(slotwise.SlotwiseError, match="prepared with recipe=compact-fixed"):
        prepare(tmp_path / "examples", project, recipe="pptod", overwrite=True)
    with pytest.raises(slotwise.SlotwiseError, match="prepared from other inputs"):
        prepare(tmp_path / "examples")
    with pytest.raises(slotwise.SlotwiseError, match="holds other files"):
        prepare(project)
    assert Shards(tmp_path / "examples").sizes()["examples"] == 1


def test_a_bad_dialogue_is_named_and_can_be_mended(prepare, tmp_path):
    good = [{"user": "Hi", "system": "Hello"}]
    project = write_corpus(tmp_path / "p", "format: 1", train=[good, [{"usr": "Hi"}]])
    with pytest.raises(slotwise.SlotwiseError, match=r"train.jsonl:2: .*Did you mean 'user'"):
        prepare(tmp_path / "examples", project)
    file = project / "dialogues/train.jsonl"
    file.write_text(file.read_text().replace("usr", "user"))
    assert prepare(tmp_path / "examples", project)["corpora"]["p"]["dialogues"] == 2


class Sources:
    """Stands in for the collator, and leaves a step as its sources."""

    step = staticmethod(list)

    @staticmethod
    def row(example):
        return example.source


@pytest.mark.parametrize(("fraction", "examples"), [(1, 103), (0.5, 52)])
def test_an_epoch_has_each_example_once_and_resumes_anywhere(fraction, examples):
    dataset = Dataset.from_dict({"text": [str(n) for n in range(103)]})
    settings = Pretraining(batch_size=3, fraction=fraction)
    steps = Shuffled(dataset, lambda record: Example(record["text"], ()), Sources, settings)
    epoch = steps.steps_an_epoch
    run = list(islice(steps.starting_at(0), 3 * epoch))
    first, second = ([one for step in run[at : at + epoch] for one in step] for at in (0, epoch))
    assert len(set(first)) == len(first) == examples
    assert first != second and sorted(first) == sorted(second)
    for at in range(2 * epoch):
        assert list(islice(steps.starting_at(at), 3)) == run[at : at + 3]
