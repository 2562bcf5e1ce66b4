"""Headings and values are found in other words than the table's, and only where they are meant."""

from datetime import date

import pytest

from slotwise.project.folder import Project
from slotwise.tables.lexicon import build_lexicons
from slotwise.understanding.reading import SlotSpan, ValueSpan, read
from tests.understanding.written import Written

SCHEMA = """\
format: 1
domains:
  flat:
    table: flats.csv
    name_slot: name
    slots:
      name: {column: name, type: text, use: fact}
      town: {column: town, type: category, use: search}
      style: {column: style, type: category, use: search}
      size: {column: size, type: category, use: search}
      bathrooms: {column: bathrooms, type: number, use: search}
      furnished: {column: furnished, type: yesno, use: search}
      free_parking: {column: free parking, type: yesno, use: search}
      good_for_kids: {column: good for kids, type: yesno, use: search}
      garden_room: {column: garden room, type: yesno, use: search}
      phone: {column: phone, type: text, use: fact}
"""
TABLE = """\
name,town,style,size,bathrooms,furnished,free parking,good for kids,garden room,phone
Alder Court,Milton Keynes,loft,small,1,yes,yes,yes,no,01000 100100
Birch House,Leamington Spa,garden,large,2,no,no,no,yes,01000 200200
Cedar Row,Lytham Sands,loft,large,2,yes,yes,no,no,01000 300300
Dover Mews,Edinburgh,studio,medium,1,no,no,yes,no,01000 400400
"""
AT_LEAST_TWO = {"op": "at_least", "value": "2"}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flats")
    (folder / "assistant.yaml").write_text(SCHEMA)
    (folder / "flats.csv").write_text(TABLE)
    return Project(folder)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("somewhere child-friendly", {"good_for_kids": "child-friendly"}),
        ("2 adults and 3 kids", {}),
        ("two baths", {"bathrooms": "baths"}),
        ("2 bath rooms", {"bathrooms": "bath rooms"}),
        ("what's their number?", {"phone": "their number"}),
        ("a number of things", {}),
        ("with a garden room", {"garden_room": "garden room"}),
        ("in MK", {"town": "MK"}),
        ("leam spa please", {"town": "leam spa"}),
        ("near EDI", {"town": "EDI"}),
        ("in LS", {}),
        ("over in edinb", {"town": "edinb"}),
        ("a tiny one", {"size": "tiny"}),
        ("an affordable one", {}),
    ],
)
def test_spans(project, text, found):
    reading = read(text, build_lexicons(project.schema, project.tables, {}), date(2030, 3, 6))
    spans = [one for one in reading.spans if isinstance(one, SlotSpan | ValueSpan)]
    assert {one.slot: reading.said(one) for one in spans} == found


@pytest.mark.parametrize(
    ("text", "written", "state"),
    [
        ("an unfurnished one", "furnished = yes", {"furnished": "no"}),
        ("one without a parking fee", "free parking = no", {"free_parking": "yes"}),
        ("it has to suit children", "", {"good_for_kids": "yes"}),
        ("in Edinburgh, Scotland", "town = edinburgh; style = scotland", {"town": "Edinburgh"}),
        ("a loft, or if there is none, a studio", "style = studio", {"style": "loft"}),
        ("a loft, any size", "any style; any size", {"style": "loft", "size": "dontcare"}),
        ("I want one that suits kids", "ask good for kids", {"good_for_kids": "yes"}),
        ("2 baths at a minimum", "bathrooms: at most 2", {"bathrooms": AT_LEAST_TWO}),
        ("a barn in Edinburgh", "style = barn", {"town": "Edinburgh", "style": "barn"}),
    ],
)
def test_wishes(project, text, written, state):
    assert Written(project)(text, written).state == {"flat": state}


def test_a_feature_that_did_not_come_up_is_not_answered(project):
    talk = Written(project)
    talk("a studio", "style = studio")
    reply = talk("how do I ring them?", "ask furnished")
    assert "01000 400400" in reply.text
    assert "not furnished" not in reply.text


def test_the_nearest_value_is_not_taken_in_silence(project):
    reply = Written(project)("in the Scottish capital", "town = scottish capital")
    assert reply.state == {"flat": {"town": "Edinburgh"}}
    assert "nearest thing to “Scottish capital”" in reply.text
