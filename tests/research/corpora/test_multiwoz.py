import shutil
from pathlib import Path

import pytest

from slotwise.core.dialogue import Reference
from slotwise.core.errors import ProjectError
from slotwise.importers.source import Options
from slotwise.research.corpora.importing import import_corpus, read_corpus
from slotwise.tables.lexicon import build_lexicons
from tests.research.corpora.invented import DATABASES, write_files

DATA = Path(__file__).parents[4] / "shared" / "data" / "multiwoz"
LISTS = {"valListFile.json": "MUL02.json\n", "testListFile.json": "MUL03.json\n"}
GOAL = {
    "hotel": {"info": {"area": "north"}},
    "taxi": {},
    "topic": {"hotel": False},
    "message": "Go",
}
OFFER = {"Hotel-Inform": [["Name", "Elm Guest House"], ["Price", "cheap"], ["Choice", "2"]]}
BOOK = {"Booking-Book": [["Ref", "AB12CD34"], ["Day", "monday"]], "general-reqmore": []}
REPLIES = ["Of 2, I'd pick Elm Guest House. It's cheap.", "Booked for Monday: AB12CD34."]
TOKENISED = ["Of 2 , I 'd pick Elm Guest House . It 's cheap .", "Booked for Monday : AB12CD34 ."]
SPANS = [
    [
        ["Hotel-Inform", "Price", "cheap", 12, 12],
        ["Hotel-Inform", "Name", "Elm Guest House", 6, 8],
        ["Hotel-Inform", "Type", "guest house", 7, 8],
        ["Hotel-Inform", "Choice", "2", 1, 1],
    ],
    [["Booking-Book", "Ref", "AB12CD34", 4, 4], ["Booking-Book", "Day", "monday", 2, 2]],
]
STATES = [
    {"hotel": {"area": "North", "stars": "dontcare"}, "train": {"leaveat": "after lunch"}},
    {
        "hotel": {"area": "North", "stars": "dontcare", "bookday": "monday"},
        "train": {"leaveat": "after lunch"},
    },
]


def metadata(day="", booked=()):
    semi = {"area": "North ", "stars": "do n't care", "type": "not mentioned", "name": "none"}
    return {
        "hotel": {"semi": semi, "book": {"booked": list(booked), "day": day}},
        "train": {"semi": {"leaveAt": "after lunch"}, "book": {"booked": []}},
        "taxi": {"semi": {}, "book": {"booked": [{"phone": "0700", "type": "red audi"}]}},
        "bus": {"semi": {"day": day}, "book": {"booked": []}},
    }


def entry(replies=REPLIES, annotated=False):
    states = [metadata(), metadata("monday", [{"reference": "AB12CD34"}])]
    log = []
    for at, (user, acts) in enumerate([("In the north . ", OFFER), ("Monday", BOOK)]):
        labels = {"dialog_act": acts, "span_info": SPANS[at]} if annotated else {}
        log += [{"text": user, "metadata": {}}]
        log += [{"text": replies[at], "metadata": states[at], **labels}]
    return {"goal": GOAL, "log": log}


def data(**options):
    return {f"MUL0{number}.json": entry(**options) for number in (1, 2, 3)}


def imported(tmp_path, files, tables=None):
    source = write_files(tmp_path / "source", files)
    return import_corpus("multiwoz", source, tmp_path / "project", tables or {})


def test_2_0_is_read_from_a_zip_with_nested_folders_and_junk(tmp_path):
    acts = {"MUL02": {"1": OFFER, "2": "No Annotation"}}
    files = {"data.json": data(), "dialogue_acts.json": acts, **LISTS, **DATABASES}
    files = {f"MULTIWOZ2 2/{name}": content for name, content in files.items()}
    files |= {"__MACOSX/data.json": "\0", "MULTIWOZ2 2/._data.json": "\0"}
    archive = shutil.make_archive(tmp_path / "2.0", "zip", write_files(tmp_path / "source", files))
    project = import_corpus("multiwoz", Path(archive), tmp_path / "project", {})

    assert [project.dialogues(split)[0].id for split in ("train", "dev", "test")] == [
        *("mul01", "mul02", "mul03")
    ]
    (dialogue,) = project.dialogues("dev")
    offer, booking = dialogue.turns
    assert project.schema.scorer == "standard"
    assert dialogue.goal == {"hotel": {"info": {"area": "north"}}}
    assert [offer.state, booking.state] == STATES
    assert [(a.act, a.domain, a.slots) for a in offer.acts] == [
        ("inform", "hotel", ("name", "pricerange", "count"))
    ]
    assert (booking.acts, booking.spans, booking.booking) == (None, None, None)
    assert booking.reference == Reference(booked=("hotel",), domains=("hotel",))


@pytest.mark.parametrize(
    ("replies", "template"),
    [
        (TOKENISED, "Of [value_choice] , I 'd pick [value_name] . It 's [value_price] ."),
        (REPLIES, "Of [value_choice], I'd pick [value_name]. It's [value_price]."),
    ],
)
def test_spans_count_tokens_whether_or_not_the_text_is_tokenised(tmp_path, replies, template):
    lists = {name.replace(".json", ".txt"): ids for name, ids in LISTS.items()}
    project = imported(tmp_path, {"data.json": data(replies=replies, annotated=True), **lists})
    offer, booking = project.dialogues("test")[0].turns
    assert offer.reference.template == template
    assert [(one.slot, booking.system[one.start : one.end]) for one in booking.spans] == [
        ("bookday", "Monday"),
        ("reference", "AB12CD34"),
    ]
    assert [(a.act, a.domain, a.slots) for a in booking.acts] == [
        ("book", "hotel", ("reference", "bookday")),
        ("reqmore", None, ()),
    ]
    assert (offer.reference.books, booking.reference.books) == (False, True)


def test_convlabs_copy_has_a_zip_for_each_split(tmp_path):
    for name in ("train", "val"):
        files = {f"{name}.json": {name.upper(): entry(TOKENISED, annotated=True)}}
        shutil.make_archive(
            tmp_path / "source" / f"{name}.json", "zip", write_files(tmp_path / name, files)
        )
    corpus = read_corpus("multiwoz", tmp_path / "source", Options())
    assert {split: some[0].id for split, some in corpus.splits.items()} == {
        "train": "train",
        "dev": "val",
    }
    assert corpus.left_out == {"values_of_unused_slots": 2}


def guided():
    values = {"hotel-area": ["north", "the north"], "hotel-bookday": ["monday"]}
    turns = [
        {"turn_id": "0", "utterance": "Book it", "frames": [{"state": {"slot_values": values}}]},
        {"turn_id": "1", "utterance": " Done: AB12CD34, any area.", "frames": []},
    ]
    labels = {
        "dialog_act": {"Booking-Book": [["ref", "AB12CD34"]]},
        "span_info": [
            ["Booking-Book", "ref", "AB12CD34", 7, 15],
            ["Hotel-Inform", "area", "dontcare", 17, 25],
        ],
    }
    return {
        "dev/dialogues_001.json": [
            {"dialogue_id": "SNG1.json", "services": ["hotel"], "turns": turns}
        ],
        "dialog_acts.json": {"SNG1.json": {"1": labels}},
    }


def test_2_2_takes_its_tables_from_the_repository_around_it(tmp_path):
    write_files(tmp_path / "db", DATABASES)
    source = write_files(tmp_path / "data" / "MultiWOZ_2.2", guided())
    project = import_corpus("multiwoz", source, tmp_path / "project", {})
    (dialogue,) = project.dialogues("dev")
    assert (dialogue.id, dialogue.goal, len(project.tables["hotel"])) == ("sng1", None, 2)
    assert dialogue.turns[0].state == {"hotel": {"area": "north", "bookday": "monday"}}
    assert dialogue.turns[0].reference == Reference(
        template="Done: [value_reference], any area.",
        booked=("hotel",),
        domains=("hotel",),
        books=True,
    )


def test_a_shipped_database_can_be_given_as_a_table(tmp_path):
    hospital = write_files(tmp_path / "db", DATABASES) / "hospital_db.json"
    project = imported(tmp_path, guided(), {"hospital": str(hospital)})
    assert list(project.tables) == ["hospital"]
    assert project.tables["hospital"].find({})[0].values["postcode"] == "CB20QQ"


def test_the_schema_reads_what_users_type(tmp_path):
    project = imported(tmp_path, guided() | DATABASES)
    hotel, trains = (
        build_lexicons(project.schema, project.tables, {})["hotel"],
        project.tables["train"],
    )
    for said in ("a B and B", "a b&b", "a bed & breakfast", "a guest house"):
        assert [(one.slot, one.value) for one in hotel.mentions(said)] == [("type", "guesthouse")]
    assert project.tables["hotel"].count({"parking": "free", "stars": "four"}) == 1
    assert [row.values["trainid"] for row in trains.find({"leaveat": "5pm"})] == ["TR2222"]
    assert [row.values["trainid"] for row in trains.find({"arriveby": "9.30"})] == ["TR1111"]
    assert "entrancefee" not in project.tables["attraction"].find({})[1].values


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"notes.txt": ""}, "has neither data.json nor"),
        ({"data.json": data()}, "has no valListFile.json or .txt"),
        ({"data.json": data(), **LISTS, "testListFile.json": ""}, "names no dialogue"),
        ({"data.json": {}, **LISTS}, "holds no dialogues"),
        ({"data.json": '{"a": {"goal": {},\n"log": [}}', **LISTS}, "data.json:2: not valid JSON"),
        ({"data.json": {"a": {"goal": {}}}, **LISTS}, "not in the multiwoz format: no key 'log'"),
        ({"2.0/data.json": {}, "2.1/data.json": {}}, "holds several versions"),
    ],
)
def test_a_faulty_copy_is_refused_and_nothing_is_written(tmp_path, files, message):
    with pytest.raises(ProjectError, match=message):
        imported(tmp_path, files)
    assert not (tmp_path / "project").exists()


@pytest.mark.skipif(not DATA.exists(), reason="needs the shared data")
def test_the_real_2_1_dev_and_test_splits():
    corpus = read_corpus("multiwoz", DATA / "multiwoz-2.1-dev-test.zip", Options())
    turns = {split: [t for one in some for t in one.turns] for split, some in corpus.splits.items()}
    assert {split: len(some) for split, some in corpus.splits.items()} == {"dev": 999, "test": 1000}
    assert {split: len(some) for split, some in turns.items()} == {"dev": 7365, "test": 7372}
    assert sum(not turn.acts for turn in turns["test"]) == 79
    assert corpus.left_out == {"misplaced_spans": 4}
    assert {name: len(sheet.rows) for name, sheet in corpus.sheets.items()} == {
        "restaurant": 110,
        "hotel": 33,
        "attraction": 79,
        "train": 2828,
        "police": 1,
        "hospital": 66,
    }
