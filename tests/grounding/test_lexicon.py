import pytest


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
