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


SHOP = [
    ("Pine Acoustic Guitar", "Instruments > Strings", "M", "MWF", "2"),
    ("Comet Electric Guitar", "Instruments > Strings", "L", "TuTh", "3"),
    ("Student Violin", "Instruments > Strings", "S", "Sat", "2"),
    ("HOT TUB - GREAT VIEWS", "Holidays", "L", "", "4"),
    ("The Woods Retreat", "Holidays", "L", "", "4"),
    ("Hoodie", "Clothing > Hoodies", "S", "", "1"),
    ("Zip Hoodie", "Clothing > Hoodies, Sale Items", "M", "", "1"),
    ("Quiet Cheap House", "House, Books, Accessories", "M", "", "1"),
]


@pytest.fixture(scope="module")
def shop():
    slots = {
        "name": {"use": "search"},
        "category": {"type": "list", "use": "search"},
        "size": {"type": "category", "use": "search"},
        "days": {"type": "list", "use": "search", "split": "days"},
        "band": {"type": "category", "use": "search", "label": "price range"},
    }
    schema = Schema(domains={"product": {"name_slot": "name", "slots": slots}})
    sheet = sheet_of_records("t", [dict(zip(slots, row, strict=True)) for row in SHOP])
    return build_lexicons(schema, {"product": embed(schema.domains["product"], sheet)}, {})[
        "product"
    ]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("do you sell guitars?", ["name ~ guitars"]),
        ("an electric guitar please", ["name ~ Comet Electric Guitar"]),
        ("a guitar, electric", ["name ~ guitar", "name ~ Comet Electric Guitar"]),
        ("any gutiar", ["name ~ guitar"]),
        ("how much is the violin", ["name ~ Student Violin"]),
        ("the student violin", ["name = Student Violin"]),
        ("does it have a hot tub?", []),
        ("great views near the woods", []),
        ("something quiet and cheap", []),
        ("woods retreat", ["name = The Woods Retreat"]),
        ("i want a hoodie", ["category = Hoodies"]),
        ("tell me about the Hoodie", ["name = Hoodie"]),
        ("the zip hoodie", ["name = Zip Hoodie"]),
        ("clothing or an accessory", ["category = Clothing", "category = Accessories"]),
        ("instrumnets", ["category ~ Instruments"]),
        ("a horse", []),
        ("book it", []),
        ("on mondays or Thursday", ["days = Monday", "days = Thursday"]),
        ("in size m", ["size = M"]),
        ("I'm after an M", ["size = M"]),
        ("for 2 people", []),
        ("price range 2", ["band = 2"]),
    ],
)
def test_a_users_words_are_read_freely(shop, text, found):
    mentions = shop.mentions(text, freely=True)
    assert [f"{m.slot} {'=' if m.is_exact else '~'} {m.value}" for m in mentions] == found


def test_one_word_of_a_name_is_no_claim_in_a_reply(shop):
    assert shop.mentions("Every guitar comes tuned.") == []


def test_a_word_of_a_name_finds_every_row_with_it(shop):
    assert [row.id for row in shop.table.find({"name": "guitars"})] == [1, 2]


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("Comet Bass Guitar", ["Comet Electric Guitar"]),
        ("studnet violine", ["Student Violin"]),
        ("trombone", []),
    ],
)
def test_nearest_names(shop, text, nearest):
    assert shop.nearest_names(text, 2) == nearest
