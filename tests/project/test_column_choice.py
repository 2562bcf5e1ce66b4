"""Columns that only look useful, or only look useless, and variations that look on offer."""

import pytest

from slotwise.project.folder import Project
from slotwise.project.starting import start_project


@pytest.fixture
def start(tmp_path):
    def started(text):
        (tmp_path / "t.csv").write_text(text, encoding="utf-8")
        start_project(tmp_path / "p", {"item": str(tmp_path / "t.csv")})
        return Project(tmp_path / "p").tables["item"]

    return started


def names(table):
    return [row.values[table.domain.name_slot] for row in table.find({})]


def test_a_slug_of_the_name_is_not_searched(start):
    domain = start("SKU,Key,Name\nTEA-POT,tea-pot,Tea Pot\nJUG,jug,Jug\n").domain
    assert (list(domain.slots), list(domain.searchable)) == (["sku", "name"], ["name"])


def test_row_numbers_picture_flags_and_defaults_are_not_used(start):
    rows = "".join(f"{at},Van {at},{at % 2 == 0},0\n" for at in range(1, 12))
    assert list(start(f"VanID,Name,Image,Heat\n{rows}").domain.slots) == ["name"]


def test_what_is_included_is_kept_unless_it_is_a_market(start):
    table = start("Name,included_lunch,Included / Norway\nHike,Yes,true\nSail,No,true\n")
    assert list(table.domain.slots) == ["name", "included_lunch"]


def test_a_year_and_a_make_name_a_car_without_a_model(start):
    table = start(
        "Car_ID,Brand,Year,Engine_CC\n1,Ardo,2018,1500\n2,Ardo,2020,900\n3,Bex,2018,1200\n"
    )
    assert names(table) == ["2018 Ardo", "2020 Ardo", "2018 Bex"]
    assert list(table.domain.searchable) == ["name", "brand", "year", "engine_cc"]
    assert table.domain.slots["engine_cc"].measure == "cc"


def test_vendors_name_the_days_of_a_calendar(start):
    table = start("date,vendor\n2027-03-01,Taco Cart\n2027-03-02,Quiz Night\n")
    assert names(table) == ["Taco Cart", "Quiz Night"]


def test_vendors_beside_prices_stay_hidden(start):
    table = start("date,vendor,price\n2027-03-01,Acme,40\n2027-03-02,Bolt Ltd,55\n")
    assert "vendor" not in table.domain.slots


def test_grams_made_from_pounds_are_whole(start):
    table = start("Title,Variant Grams\nPot,1360.77711\nPin,2.5\n")
    assert [row.values["weight"] for row in table.find({})] == ["1361", "2.5"]


@pytest.mark.parametrize(
    ("header", "parent", "variation"),
    [
        ("ID,Type,SKU,Name,Published,Is featured?,Visibility in catalog,Parent", "id:2", "Red tee"),
        ("ID,Typ,SKU,Name,Aktiv,Empfohlen,Sichtbarkeit,Oberprodukt", "id:2", "Red tee"),
        ("ID,Typ,SKU,Name,Aktiv,Empfohlen,Sichtbarkeit,Oberprodukt", "T1", "Red tee"),
        ("ID,Type,SKU,Name,Published,Is featured?,Visibility in catalog,Tags", "", "Tee - Red"),
    ],
)
def test_a_variation_of_a_draft_is_not_offered(start, header, parent, variation):
    table = start(
        f"{header}\n1,simple,M1,Mug,1,0,visible,\n2,variable,T1,Tee,-1,0,visible,\n"
        f"3,simple,J1,Jug,1,0,visible,\n4,variation,T2,{variation},1,0,visible,{parent}\n"
    )
    assert names(table) == ["Mug", "Jug"]
