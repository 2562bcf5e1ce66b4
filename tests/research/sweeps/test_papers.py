"""The files of benchmarks/papers, each run with a tiny base on a few invented dialogues."""

import json
import re

import pytest

from slotwise import Project
from slotwise.research.study.export import export_study
from slotwise.research.sweeps.file import read_sweep
from slotwise.research.sweeps.sweep import run_sweep
from tests import toy

PAPERS = toy.ROOT / "benchmarks" / "papers"
REPLIES = {"inform", "success", "bleu", "combined"}
# The runs of the whole file, the rows of its toy table, and the scores that the paper prints.
FILES = {
    "pptod-table-2": (12, 12, REPLIES),
    "pptod-table-3": (60, 3, REPLIES),
    "pptod-table-4": (6, 6, {"jga"}),
    "pptod-table-5": (60, 3, {"jga"}),
    "pptod-table-6": (4, 4, REPLIES),
    "pptod-table-7": (45, 9, {"intent_accuracy"}),
    "pptod-table-8": (108, 36, REPLIES | {"jga", "intent_accuracy"}),
    "pptod-table-9": (2, 2, REPLIES),
    "opal-table-2": (20, 4, REPLIES),
    "opal-table-3": (2, 2, REPLIES),
    "opal-table-4": (2, 2, {"jga"}),
    "opal-table-5": (1, 1, {"jga"}),
    "opal-table-6": (40, 8, REPLIES),
    "opal-figure-4": (5, 1, REPLIES),
    "opal-figure-6": (16, 4, REPLIES),
}
TOY_SIZE = {"steps": 1, "seed": 0, "batch_size": 4, "precision": "fp32", "threads": 1}


def write_project(path, scorer):
    """One turn a split, with all that the papers' scorers read."""
    (path / "dialogues").mkdir(parents=True)
    (path / "restaurant.csv").write_text(
        "id,name,food,area,pricerange,phone\n1,Lime Leaf,thai,north,cheap,01000 111111\n"
    )
    (path / "assistant.yaml").write_text(
        f"scorer: {scorer}\n"
        "domains:\n"
        "  restaurant:\n"
        "    table: restaurant.csv\n"
        "    name_slot: name\n"
        "    slots:\n"
        "      food: &searched {type: category, use: search}\n"
        "      area: *searched\n"
        "      pricerange: *searched\n"
        "      id:\n      name:\n      phone:\n"
    )
    turn = {
        "user": "i want thai food",
        "system": "Try Lime Leaf on 01000 111111.",
        "state": {"restaurant": {"food": "thai"}},
        "intent": "find",
        "reference": {"domains": ["restaurant"]},
    }
    goal = {"restaurant": {"info": {"food": "thai"}, "reqt": ["phone"]}}
    for split in ("train", "dev", "test"):
        dialogue = {"id": split, "goal": goal, "turns": [turn]}
        (path / f"dialogues/{split}.jsonl").write_text(json.dumps(dialogue))
    return path


@pytest.fixture(scope="module")
def run(tmp_path_factory, tiny_bases):
    """All files share one folder, and so those runs that become equal at toy size."""
    root = tmp_path_factory.mktemp("papers")
    projects = {scorer: write_project(root / scorer, scorer) for scorer in ("standard", "camrest")}

    def run(name):
        path, use = PAPERS / f"{name}.yaml", {}
        cells = read_sweep(path).cells
        for cell in cells:
            scorer = "camrest" if cell.project.name == "camrest" else "standard"
            use[str(cell.project)] = str(projects[scorer])
            use[cell.base] = str(tiny_bases["bart" if name.startswith("opal") else "t5"])
        only = {"fraction": "0.01"} if "fraction" in cells[0].labels else {}
        with pytest.MonkeyPatch.context() as patch:
            if name != "opal-figure-4":  # drawing takes longer than the runs
                patch.setattr("slotwise.research.sweeps.plots.write_plots", lambda *_: None)
            return run_sweep(read_sweep(path, TOY_SIZE, only, use), root / "out", keep_models=True)

    return run


def test_the_index_lists_every_file_with_its_runs():
    assert {path.stem for path in PAPERS.glob("*.yaml")} == FILES.keys()
    index = (PAPERS / "README.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| \[(\S+)\]\(\1\.yaml\) \|[^|]*\| (\d+) \|", index, re.MULTILINE)
    assert {name: int(runs) for name, runs in listed} == {n: v[0] for n, v in FILES.items()}


@pytest.mark.parametrize("name", FILES)
def test_a_file_runs_at_toy_size(run, name):
    runs, rows, scores = FILES[name]
    assert len(read_sweep(PAPERS / f"{name}.yaml").cells) == runs
    report = run(name)
    assert report.failures == {}
    assert (report.folder / "dev.png").exists() == (name == "opal-figure-4")
    assert [len(row.finished) for row in report.summary.rows] == [1] * rows
    assert scores <= set(report.summary.score_names)
    for row in report.summary.rows:
        has_learnt_dev = row.finished[0][0].cell.settings.train_on_dev
        assert has_learnt_dev or row.scores.keys() & scores & row.dev_curve[0].keys()


def test_table_6_trains_four_kinds_of_model(run):
    signatures = [one for row in run("pptod-table-6").summary.rows for one in row.signatures]
    assert [re.search("recipe:(.*)\\|engine", one)[1] for one in signatures] == [
        "pptod-cascaded|db-token:no",
        "pptod-cascaded",
        "pptod|db-token:no",
        "pptod",
    ]
    assert all("scorer:legacy" in s and "protocol:paper|oracle:domain" in s for s in signatures)


def test_table_9_gives_what_a_study_takes(run, tmp_path):
    report = run("pptod-table-9")
    files = {n: report.folder / f"predictions/{n}/seed-0.json.gz" for n in ("paper", "standard")}
    project = Project(report.summary.rows[0].finished[0][0].cell.project)
    assert export_study(project, files, tmp_path / "study", dialogues=1)["turns"] == 1
