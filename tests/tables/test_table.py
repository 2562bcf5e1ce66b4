import sqlite3
from contextlib import closing
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise.core.errors import ProjectError
from slotwise.core.schema import Domain, Schema, Slot
from slotwise.core.state import Comparison
from slotwise.tables.sources import embed, open_tables
from slotwise.tables.spellings import Spellings
from slotwise.tables.table import MATCH_CAP
from slotwise.tables.table_files import Sheet

INJECTION = "x'); DROP TABLE rows; --"
DOMAIN = Domain(
    name_slot="name",
    slots={
        "name": Slot(use="search"),
        "kind": Slot(type="category", use="search", synonyms={"guest house": ("B and B",)}),
        "price": Slot(type="price", use="search", comparison="at_most"),
        "opens": Slot(type="time", use="search"),
        "parking": Slot(type="yesno", use="search"),
        "phone": Slot(),
    },
)
ROWS = [
    ("Acorn Lodge", "Guest House", "40", "09:00", "Yes", "0123"),
    ("Acorn Villa", "guesthouse", "75", "5pm", "TRUE", "0456"),
    ("Café Royal", "hotel", "120", "9.30", "no", ""),
    (INJECTION, "", "n/a", "18:15", "n/a", "0789"),
]


def embedded(rows):
    return embed(DOMAIN, Sheet("t", list(DOMAIN.slots), rows, range(len(rows))))


def live(folder, rows):
    with closing(sqlite3.connect(folder / "t.db")) as database, database:
        database.execute(
            "create table stays (id integer primary key, name text, kind text, price numeric,"
            " opens text, parking boolean, phone text)"
        )
        database.executemany("insert into stays values (null, ?, ?, ?, ?, ?, ?)", rows)
    schema = Schema(domains={"stay": DOMAIN.model_copy(update={"table": "sqlite:///t.db"})})
    return open_tables(schema, folder)["stay"]


@pytest.fixture(params=["embedded", "live"])
def table(request, tmp_path):
    return embedded(ROWS) if request.param == "embedded" else live(tmp_path, ROWS)


def compared(op, *values):
    return Comparison(op=op, value=values)


def ids(rows):
    return [row.id for row in rows]


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        ({}, [1, 2, 3, 4]),
        ({"kind": "dontcare", "customer": "no column"}, [1, 2, 3, 4]),
        ({"kind": "guest house"}, [1, 2]),
        ({"kind": "GUESTHOUSE"}, [1, 2]),
        ({"kind": "B & B"}, [1, 2]),
        ({"kind": "castle"}, []),
        ({"kind": compared("not", "hotel")}, [1, 2, 4]),
        ({"kind": compared("any_of", "hotel", "castle")}, [3]),
        ({"kind": compared("at_most", "hotel")}, []),
        ({"price": "$75"}, [1, 2]),
        ({"price": "cheap"}, []),
        ({"price": compared("at_least", "75")}, [2, 3]),
        ({"price": compared("at_most", "74.99")}, [1]),
        ({"price": compared("between", "120", "75")}, [2, 3]),
        ({"price": compared("not", "75")}, [1, 3]),
        ({"price": compared("any_of", "40", "120")}, [1, 3]),
        ({"opens": "17:00"}, [2]),
        ({"opens": "after 5pm"}, [2, 4]),
        ({"opens": "by 9.30"}, [1, 3]),
        ({"parking": "yes", "price": "50"}, [1]),
        ({"name": "cafe royal"}, [3]),
        ({"name": "acorn"}, [1, 2]),
        ({"name": "aco"}, []),
        ({"name": INJECTION}, [4]),
        ({"kind": "' OR 1=1 --"}, []),
        ({"phone": "0456", "price": "100"}, [2]),
    ],
)
def test_queries(table, state, expected):
    assert ids(table.find(state)) == expected
    assert table.count(state) == len(expected)


def test_order_leaves_out_rows_without_the_value(table):
    assert ids(table.find({}, order=("highest", "price"))) == [3, 2, 1]
    assert ids(table.find({}, order=("lowest", "opens"), limit=3)) == [1, 3, 2]


def test_among_and_excluding(table):
    first, second, *_ = table.find({})
    assert ids(table.find({"parking": "yes"}, excluding=[first])) == [2]
    assert ids(table.find({"price": "50"}, among=[first, second])) == [1]
    assert table.find({}, among=[]) == []


def test_cells_are_shown_as_written_except_answers_and_blanks(table):
    rows = table.find({})
    assert list(rows[1].values.values()) == [*ROWS[1][:4], "yes", "0456"]
    assert rows[3].values == {"name": INJECTION, "opens": "18:15", "phone": "0789"}


def test_a_named_row_is_not_hidden_by_other_constraints(table):
    assert table.effective({"name": "Café Royal", "price": "50"}) == {"name": "Café Royal"}
    unknown = {"name": "Nowhere", "price": "50"}
    assert table.effective(unknown) == unknown


def test_a_live_table_sees_changes(tmp_path):
    table = live(tmp_path, ROWS)
    with closing(sqlite3.connect(tmp_path / "t.db")) as database, database:
        database.execute("update stays set price = 10 where id = 3")
    assert ids(table.find({"price": "20"})) == [3]


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("sqlite:///missing.db", "No such file"),
        ("sqlite:///${SLOTWISE_UNSET}", "needs the environment variable SLOTWISE_UNSET"),
        ("nosuchdialect://me:hunter2@db.invalid/d?password=hunter2", "nosuchdialect"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(tmp_path, url, message):
    with pytest.raises(ProjectError, match=message) as caught:
        open_tables(Schema(domains={"stay": DOMAIN.model_copy(update={"table": url})}), tmp_path)
    assert "hunter2" not in str(caught.value)
    assert not list(tmp_path.iterdir())


def test_a_long_table():
    table = embedded([(f"Inn {at}", "inn", str(at), "", "", "") for at in range(70_000)])
    assert (len(table), table.count({}), table.count({"name": "inn"})) == (70_000, *[MATCH_CAP] * 2)
    assert ids(table.find({"price": "1"}, order=("highest", "price"))) == [2, 1]
    assert ids(table.find({"price": "over 50000"})) == list(range(50_002, 70_001))


def test_nearest_takes_slips_but_not_other_values():
    names = Spellings(Slot(), {text: text for text in ("Australian", "Italian", "Model 8")})
    found = map(names.nearest, ["itlaian", "austrian", "model7", ""])
    assert list(found) == ["Italian", None, None, None]


def test_nearest_reaches_the_end_of_a_long_column():
    texts = [*(f"aa {at}" for at in range(21_000)), "Azure Bay"]
    assert Spellings(Slot(), {text: text for text in texts}).nearest("azurebya") == "Azure Bay"


RANDOM = Random(0)
MANY = [
    (f"n{at}", RANDOM.choice(["a", "b", "c", ""]), RANDOM.choice([*"12345", ""]), "", "", "")
    for at in range(60)
]
PLAIN = {
    "any_of": lambda cell, values: cell in values,
    "not": lambda cell, values: cell not in values,
    "at_most": lambda cell, values: cell <= values[0],
    "at_least": lambda cell, values: cell >= values[0],
    "between": lambda cell, values: min(values) <= cell <= max(values),
}


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    return embedded(MANY), live(tmp_path_factory.mktemp("live"), MANY)


@settings(derandomize=True, deadline=None, database=None)
@given(
    kind_op=st.sampled_from(["any_of", "not"]),
    kinds=st.lists(st.sampled_from("abcd"), min_size=1, max_size=3),
    price_op=st.sampled_from(list(PLAIN)),
    prices=st.lists(st.sampled_from("0123456"), min_size=2, max_size=2),
    end=st.sampled_from([None, "lowest", "highest"]),
    limit=st.none() | st.integers(0, 8),
)
def test_queries_agree_with_a_plain_filter(both, kind_op, kinds, price_op, prices, end, limit):
    prices = prices[:1] if price_op.startswith("at_") else prices
    expected = [
        at
        for at, (_, kind, price, *_) in enumerate(MANY, start=1)
        if PLAIN[kind_op](kind, kinds) and price and PLAIN[price_op](price, prices)
    ]
    if end:
        expected.sort(key=lambda at: MANY[at - 1][2], reverse=end == "highest")
    state = {"kind": compared(kind_op, *kinds), "price": compared(price_op, *prices)}
    for table in both:
        assert ids(table.find(state, order=end and (end, "price"), limit=limit)) == expected[:limit]
        assert table.count(state) == len(expected)


@pytest.mark.parametrize(
    ("split", "cell", "expected"),
    [
        (None, "Thai, Japanese", ["Thai", "Japanese"]),
        (None, "Washer, dryer; Wifi", ["Washer, dryer", "Wifi"]),
        (None, "Lift | Bike store", ["Lift", "Bike store"]),
        (None, "Pool (heated, indoor), Gym", ["Pool (heated, indoor)", "Gym"]),
        (None, '["Hot tub", "Washer, dryer"]', ["Hot tub", "Washer, dryer"]),
        (None, "['French', 'Dutch']", ["French", "Dutch"]),
        (None, "Clothing > Hoodies, Sale", ["Clothing", "Hoodies", "Sale"]),
        (None, "one\ntwo", ["one", "two"]),
        ("/", "Syrah/Grenache", ["Syrah", "Grenache"]),
        ("days", "MWF", ["Monday", "Wednesday", "Friday"]),
        ("days", "TuTh", ["Tuesday", "Thursday"]),
        ("days", "Fri-Sun", ["Friday", "Saturday", "Sunday"]),
    ],
)
def test_the_items_of_a_list(split, cell, expected):
    domain = Domain(slots={"x": Slot(type="list", use="search", split=split)})
    table = embed(domain, Sheet("t", ["x"], [[cell], [""]], ()))
    assert table.items(table.find({})[0], "x") == expected
    assert ids(table.find({"x": compared("all_of", *expected)})) == [1]
    assert ids(table.find({"x": compared("any_of", expected[-1], "other")})) == [1]
    assert ids(table.find({"x": compared("not", expected[0])})) == [2]


def test_a_domain_states_its_order():
    domain = DOMAIN.changed(order="highest price")
    table = embed(domain, Sheet("t", list(DOMAIN.slots), ROWS, ()))
    assert ids(table.find({})) == [3, 2, 1, 4]
