import pytest

from slotwise import SlotwiseError
from slotwise.core.schema import Answer, Domain, Schema
from slotwise.meaning import acts, passages, vector_cache
from slotwise.meaning.answers import FixedAnswers
from slotwise.project.answers_file import with_file_answers
from slotwise.tables.sources import embed
from slotwise.tables.table_files import sheet_of_records

ROOMS = {
    "Attic": "A lively room above the bar. There is no parking on site.",
    "Tower": "Peaceful and far from the road. The windows look out over the bay.",
    "Cellar": "A plain room with a double bed. Breakfast is served from seven.",
}


@pytest.fixture
def table_of(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def table(rooms):
        records = [{"name": name, "about": about} for name, about in rooms.items()]
        domain = Domain(name_slot="name", slots={"name": {}, "about": {}})
        return embed(domain, sheet_of_records("room", records))

    return table


@pytest.fixture
def rooms(table_of):
    return table_of(ROOMS)


def test_one_example_question_is_enough():
    answers = FixedAnswers(
        {
            "hours": Answer(text="9 to 5", questions="When are you open?"),
            "dogs": Answer(text="Yes", questions="Can I bring a dog?"),
        }
    )
    assert answers.match("what time do you close").name == "hours"
    assert answers.match("are pets welcome").name == "dogs"
    assert answers.match("who won the cup in 1998").likeness < 0.3


def test_no_example_stands_for_two_acts():
    texts = [text.lower() for text, _ in acts.examples()]
    assert sorted(texts) == sorted(set(texts))


def test_a_wish_ranks_the_rows_that_other_wishes_leave(rooms):
    assert passages.rank(rooms, "somewhere quiet with a view", {})[0].row.values["name"] == "Tower"
    assert passages.rank(rooms, "somewhere quiet", {"name": "Cellar"}) == []


def test_a_row_that_denies_a_wish_comes_last(table_of):
    table = table_of(ROOMS | {"Stable": "A long room on the yard, where guests can park a car."})
    ranked = [one.row.values["name"] for one in passages.rank(table, "parking", {})]
    assert (ranked[0], ranked[-1]) == ("Stable", "Attic")


def test_only_new_sentences_are_read_again(table_of, monkeypatch):
    passages.prepare(table_of(ROOMS))
    read, embed_one = [], vector_cache.embed_one
    monkeypatch.setattr(
        vector_cache, "embed_one", lambda text: read.append(text) or embed_one(text)
    )
    changed = table_of(ROOMS | {"Cellar": "A plain room with a double bed. It has a piano."})
    assert passages.rank(changed, "a piano", {})[0].passage == "It has a piano."
    assert read == ["It has a piano."]


@pytest.mark.parametrize("spoilt", ["file", "folder"])
def test_a_cache_that_cannot_be_used_changes_no_result(table_of, tmp_path, spoilt):
    expected = passages.rank(table_of(ROOMS), "a view", {})
    (file,) = (tmp_path / "slotwise").iterdir()
    file.write_text("not a database " * 100)
    if spoilt == "folder":
        file.unlink()
        file.parent.rmdir()
        file.parent.write_text("")
    assert expected
    assert passages.rank(table_of(ROOMS), "a view", {}) == expected


def test_a_large_table_has_longer_passages_and_still_quotes_one_sentence(table_of, monkeypatch):
    monkeypatch.setattr(passages, "MOST_PASSAGES", len(ROOMS))
    (found, *_) = passages.rank(table_of(ROOMS), "breakfast", {})
    assert found.passage == ROOMS["Cellar"]
    assert passages.sentence_of(found.passage, "breakfast") == "Breakfast is served from seven."


@pytest.mark.parametrize(
    ("topic", "quoted"), [("parking", "There is no parking on site."), ("a swimming pool", None)]
)
def test_the_sentence_on_a_topic_is_quoted(rooms, topic, quoted):
    assert passages.quote(rooms, rooms.find({"name": "Attic"})[0], topic) == quoted


@pytest.mark.parametrize(
    "text",
    [
        "question,answer\nWhen are you open?,Always.\nWhat are your hours?,Always.\n",
        "Answer;Question\r\nAlways.;When are you open?\r\nAlways.;What are your hours?\r\n",
        "When are you open?,Always.\nWhat are your hours?,Always.\n",
        "id,Our answer,Q\n1,Always.,When are you open?\n2,Always.,What are your hours?",
    ],
)
def test_answers_from_a_file(tmp_path, text):
    (tmp_path / "faq.csv").write_text(text)
    (answer,) = with_file_answers(Schema(answers_file="faq.csv"), tmp_path).answers.values()
    assert answer == Answer(
        text="Always.", questions=("When are you open?", "What are your hours?")
    )


def test_a_short_first_row_is_not_taken_for_headings(tmp_path):
    (tmp_path / "faq.csv").write_text("Parking?,Yes\nAre dogs allowed?,No\n")
    answers = with_file_answers(Schema(answers_file="faq.csv"), tmp_path).answers
    assert [one.text for one in answers.values()] == ["Yes", "No"]


def test_a_question_with_no_answer_is_refused_by_its_line(tmp_path):
    (tmp_path / "faq.csv").write_text("question,answer\nOpen?,Always.\nDogs?,\n")
    with pytest.raises(SlotwiseError, match=r"faq.csv:3: has no answer"):
        with_file_answers(Schema(answers_file="faq.csv"), tmp_path)
