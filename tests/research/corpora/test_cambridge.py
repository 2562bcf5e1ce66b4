import json
import shutil
from pathlib import Path

import pytest

from slotwise.core.errors import ProjectError
from slotwise.importers.merging import add_corpus
from slotwise.importers.source import Options
from slotwise.project.folder import Project
from slotwise.research.corpora.importing import import_corpus, read_corpus

DATA = Path(__file__).parents[4] / "shared" / "data"
LABELS = [
    {"act": "inform", "slots": [["food", "thai"]]},
    {"act": "request", "slots": [["slot", "phone"]]},
]
ROW = {"name": "lime leaf", "food": "thai", "area": "north", "pricerange": "cheap"}
CAMREST_TURN = {"usr": {"transcript": "Thai?", "slu": LABELS}, "sys": {"sent": "Try it."}}
WOZ_TURNS = [
    {"system_transcript": "", "transcript": "Thai?", "belief_state": LABELS},
    {"system_transcript": "Try it.", "transcript": "Bye", "belief_state": LABELS[:1]},
]
FILES = {
    "camrest": {
        "CamRest676.json": [{"dialogue_id": n, "dial": [CAMREST_TURN]} for n in range(5)],
        "CamRestOTGY.json": {"informable": {"food": ["thai"]}},
        "CamRestDB.json": [ROW | {"address": "1 Elm Way", "phone": "0100", "postcode": "A1"}],
    },
    "woz": {
        f"woz_{split}_en.json": [{"dialogue_idx": 0, "dialogue": WOZ_TURNS}]
        for split in ("train", "validate", "test")
    },
}


def unpacked(folder, form):
    (folder / form / "inner").mkdir(parents=True)
    for name, content in FILES[form].items():
        (folder / form / "inner" / name).write_text(json.dumps(content, indent=1))
    return folder / form


def zipped(folder, form):
    return Path(shutil.make_archive(folder / form, "zip", unpacked(folder, form)))


def sizes(project):
    return [split["dialogues"] for split in project.check()["splits"].values()]


@pytest.mark.parametrize("packed", [unpacked, zipped])
@pytest.mark.parametrize(("form", "splits"), [("camrest", [3, 1, 1]), ("woz", [1, 1, 1])])
def test_the_published_layouts(tmp_path, packed, form, splits):
    project = import_corpus(form, packed(tmp_path, form), tmp_path / "project", {})
    turn = project.dialogues("train")[0].turns[0]
    assert sizes(project) == splits
    assert (turn.user, turn.system, turn.requests) == ("Thai?", "Try it.", ("phone",))
    assert turn.state == {"restaurant": {"food": "thai"}}


def test_broken_json_names_its_file_and_line(tmp_path):
    source = unpacked(tmp_path, "camrest")
    (source / "inner" / "CamRestDB.json").write_text('[\n{"name": }\n]')
    with pytest.raises(ProjectError, match=r"CamRestDB\.json:2: not valid JSON"):
        import_corpus("camrest", source, tmp_path / "project", {})
    assert not (tmp_path / "project").exists()


def test_a_corpus_brings_its_table_into_a_project(tmp_path):
    path = import_corpus("woz", unpacked(tmp_path, "woz"), tmp_path / "project", {}).path
    corpus = read_corpus("camrest", unpacked(tmp_path, "camrest"), Options())
    assert [add_corpus(corpus, path), add_corpus(corpus, path)] == [5, 0]
    assert Project(path).check()["rows"] == {"restaurant": 1}


@pytest.mark.skipif(not DATA.is_dir(), reason="the public corpora are not beside the checkout")
def test_the_real_corpora(tmp_path):
    camrest = import_corpus("camrest", DATA / "camrest676.zip", tmp_path / "camrest", {})
    assert sizes(camrest) == [405, 135, 136]
    assert (camrest.check()["turns"], camrest.check()["rows"]) == (2744, {"restaurant": 110})
    assert sizes(import_corpus("woz", DATA / "woz2.zip", tmp_path / "woz", {})) == [600, 200, 400]
