import shutil
from pathlib import Path

import pytest

from slotwise.core.state import Comparison
from slotwise.importers.source import Options
from slotwise.research.corpora.importing import import_corpus, read_corpus, write_corpus
from tests.research.corpora.invented import DATABASES, write_files

SAMPLE = Path(__file__).parents[4] / "shared" / "data" / "convlab3-camrest.zip"


def message(speaker, text, *acts, **labels):
    keys = ("intent", "domain", "slot", "value", "start", "end")
    shipped = [dict(zip(keys, act, strict=False)) for act in acts]
    return {"speaker": speaker, "utterance": text, "dialogue_acts": {"binary": shipped}, **labels}


def corpus_files(domains, state, turns, dataset="bikes"):
    ontology = {
        "domains": {name: {"slots": slots} for name, slots in domains.items()},
        "state": state,
        "dialogue_acts": {"binary": ["some"]},
    }
    dialogues = [
        {"dataset": dataset, "data_split": split, "dialogue_id": split, "turns": turns}
        for split in ("validation", "extra")
    ]
    return {"data/ontology.json": ontology, "data/dialogues.json": dialogues}


def read(tmp_path, files):
    shutil.make_archive(tmp_path / "set" / "data", "zip", write_files(tmp_path / "files", files))
    corpus = read_corpus("convlab", tmp_path / "set", Options())
    return write_corpus(corpus, tmp_path / "project"), corpus.left_out


def test_states_acts_spans_and_the_table(tmp_path):
    colours = {"is_categorical": True, "possible_values": ["red", "blue", "dontcare"]}
    slots = {"name": {}, "frame.colour": colours, "pickup time": {}, "count": {}, "weight": {}}
    state = {"Bikes_1": {"frame.colour": "red|blue", "pickup time": "6 pm|18:00", "name": ""}}
    asked = [("inform_intent", "Bikes_1", "intent", "HireBike"), ("request", "Bikes_1", "name")]
    turns = [
        message("system", "Welcome"),
        message("user", "Red or blue, at 6 pm", *asked, state=state),
        message("system", "I have 2. ", ("inform_count", "Bikes_1", "count", "2", 7, 8)),
        message("system", " Try Swift.", ("offer", "Bikes_1", "name", "Swift", 5, 10)),
        message("user", "Bye", ("goodbye", "", ""), state={}),
    ]
    files = corpus_files({"Bikes_1": slots, "general": {}}, state, turns)
    files["data/BikesDB.json"] = [{"name": "Swift", "frame colour": "red"}]
    project, left_out = read(tmp_path, files)

    assert left_out == {"opening_agent_messages": 1, "dialogues_of_the_split_extra": 1}
    assert {name: slot.use for name, slot in project.schema.domains["bikes_1"].slots.items()} == {
        "frame_colour": "search",
        "pickup_time": "book",
        "name": "search",
    }
    first, last = project.dialogues("dev")[0].turns
    either = Comparison(op="any_of", value=("red", "blue"))
    assert first.state == {"bikes_1": {"frame_colour": either, "pickup_time": "6 pm"}}
    assert project.tables["bikes_1"].count(first.state["bikes_1"]) == 1
    assert (first.intent, first.requests) == ("HireBike", ("name",))
    assert [(act.act, *act.slots) for act in first.acts] == [
        ("inform_count", "count"),
        ("offer", "name"),
    ]
    assert [first.system[span.start : span.end] for span in first.spans] == ["2", "Swift"]
    assert (last.system, last.state, last.intent) == (None, {}, None)


def test_without_states_the_users_one_act_is_the_intent(tmp_path):
    turns = [message("user", "Is it raining?", ("question", "", ""), state={})]
    project, _ = read(tmp_path, corpus_files({}, {}, turns))
    (turn,) = project.dialogues("dev")[0].turns
    assert (turn.intent, turn.state) == ("question", None)


def test_names_in_another_script_are_numbered(tmp_path):
    state = {"酒店": {"价格": "100"}}
    files = corpus_files({"酒店": {"价格": {}}}, state, [message("user", "100", state=state)])
    project, _ = read(tmp_path, files | {"data/酒店_db.json": [["甲", {"价格": 100}]]})
    assert project.dialogues("dev")[0].turns[0].state == {"domain_1": {"slot_1": "100"}}
    assert project.schema.domains["domain_1"].slot_label("slot_1") == "价格"
    assert project.tables["domain_1"].count({"slot_1": "100"}) == 1


def test_multiwoz_gets_its_own_schema(tmp_path):
    state = {"train": {"leave at": "17:00", "book people": "2"}}
    domains = {"train": {"leave at": {}, "book people": {}}}
    files = corpus_files(domains, state, [message("user", "After 5", state=state)], "multiwoz21")
    project, _ = read(tmp_path, files | DATABASES)
    wanted = project.dialogues("dev")[0].turns[0].state["train"]
    assert (wanted, project.schema.scorer) == ({"leaveat": "17:00", "bookpeople": "2"}, None)
    assert [row.values["trainid"] for row in project.tables["train"].find(wanted)] == ["TR2222"]


@pytest.mark.skipif(not SAMPLE.exists(), reason="needs the shared data")
def test_the_real_camrest(tmp_path):
    counts = import_corpus("convlab", SAMPLE, tmp_path / "project", {}).check()
    assert [one["dialogues"] for one in counts["splits"].values()] == [406, 135, 135]
    assert (counts["turns"], counts["rows"]) == (2744, {"restaurant": 110})
