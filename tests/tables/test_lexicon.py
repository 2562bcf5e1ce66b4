import pytest

from slotwise.core.schema import Schema
from slotwise.tables.lexicon import build_lexicons
from slotwise.tables.sources import embed
from slotwise.tables.table_files import sheet_of_records


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("pizza barn old wharf please", [("name", "Pizza Barn Old Wharf")]),
        ("any Pizza Barn in the center?", [("name", "Pizza Barn"), ("area", "centre")]),
        ("is goldn bowl open", [("name", "Golden Bowl")]),
        ("can I ask for thai", [("food", "thai")]),
        ("the number of Ask", [("name", "Ask")]),
        ("northern lights", []),
    ],
)
def test_mentions(toy_lexicons, text, found):
    assert [(m.slot, m.value) for m in toy_lexicons["restaurant"].mentions(text)] == found


@pytest.mark.parametrize(
    ("slot", "tracked", "said", "kept"),
    [
        ("area", "center", "", "centre"),
        ("food", "itallian", "", "italian"),
        ("food", "austrian", "", "austrian"),
        ("food", "australian", "Australian food", "Australian"),
        ("food", "quebecois", "some Québécois food", "Québécois"),
    ],
)
def test_a_value_takes_the_databases_spelling_or_keeps_the_users(
    toy_lexicons, slot, tracked, said, kept
):
    assert toy_lexicons["restaurant"].spelling(slot, tracked, said) == kept


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("in the city centre", [("area", "centre")]),
        ("the City Centre Lodge", [("name", "City Centre Lodge and Spa")]),
        ("between the places", []),
    ],
)
def test_everyday_words_are_not_taken_for_a_name_that_resembles_them(text, found):
    slots = {"name": {}, "area": {"type": "category", "use": "search"}}
    schema = Schema(domains={"hotel": {"name_slot": "name", "slots": slots}})
    rows = [{"name": name, "area": "centre"} for name in ("City Centre Lodge and Spa", "The Place")]
    tables = {"hotel": embed(schema.domains["hotel"], sheet_of_records("hotel", rows))}
    mentions = build_lexicons(schema, tables, {})["hotel"].mentions(text)
    assert [(m.slot, m.value) for m in mentions] == found
