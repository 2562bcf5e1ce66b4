"""What people tell of themselves is heard where it bears on the table, and nowhere else."""

import pytest

from slotwise.project.folder import Project
from tests.understanding.written import Written

SCHEMA = """\
format: 1
domains:
  clinic:
    table: clinics.csv
    name_slot: name
    slots:
      name: {type: text, use: search}
      field: {type: category, use: search}
      membership: {type: text, use: search}
      price: {type: price, use: search}
      notes: {type: text, use: fact}
"""
TABLE = """\
name,field,membership,price,notes
Ash House,dermatology,1 year,£40,Treats eczema and moles.
Bay House,cardiology,2 years,£90,Runs a treadmill test on site.
Elm House,dentistry,3 years,£60,Gentle with nervous patients.
Fir House,dentistry,1 year,£70,Fits braces for teenagers.
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clinics")
    (folder / "assistant.yaml").write_text(SCHEMA)
    (folder / "clinics.csv").write_text(TABLE, "utf-8")
    return Project(folder)


@pytest.fixture
def say(project):
    return Written(project)


def test_a_need_gets_the_one_value_of_its_field(say):
    reply = say("my skin is sore", "off topic")
    assert reply.state == {"clinic": {"field": "dermatology"}}
    assert "nearest thing to “skin”" in reply.text


def test_a_word_of_a_description_is_on_topic(say):
    assert "Fir House" in say("my daughter wears braces", "off topic").text


@pytest.mark.parametrize("text", ["who won the football", "what is the capital of Peru"])
def test_what_bears_on_nothing_is_still_turned_away(say, text):
    reply = say(text, "off topic")
    assert (reply.state, reply.rows) == ({}, [])


def test_a_length_of_time_is_a_wish_only_on_its_columns_scale(say):
    assert say("I'm in town for 3 days and need a clinic", "find").state == {}
    assert "membership" in say("a clinic for at least 2 years", "find").state["clinic"]


def test_the_cheapest_of_those_looks_back_over_every_offer(say):
    say("show me a clinic", "find")
    say("another", "another")
    say("another", "another")
    assert "Ash House" in say("which of those was cheapest?", "which lowest price").text
