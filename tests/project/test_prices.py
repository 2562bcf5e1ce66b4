"""Prices that another column qualifies, that were never entered, or that lie within a list."""

import json

import pytest

from slotwise.project.folder import Project
from slotwise.project.starting import start_project
from slotwise.replying.rows import RowWriter
from tests.dialogue.talking import Talker


@pytest.fixture
def start(tmp_path):
    def started(text, name="t.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        started.result = start_project(tmp_path / "p", {"item": str(tmp_path / name)})
        return Project(tmp_path / "p").tables["item"]

    return started


def cells(table, slot, **wishes):
    return [row.values.get(slot) for row in table.find(wishes)]


def test_goods_without_a_price_are_not_the_cheapest(start):
    table = start("Name,SKU,Price,Weight (g)\nMug,M1,0.00,0\nJug,J1,9.00,400\nPot,P1,20.00,900\n")
    assert cells(table, "name", price="10") == cells(table, "name", weight_g="500") == ["Jug"]
    assert "missing price" in str(start.result)


def told(tmp_path, slot="price"):
    lexicon = Talker(Project(tmp_path / "p")).lexicons["item"]
    return [RowWriter(lexicon).tell(row, [slot]) for row in lexicon.table.find({})]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Name,Price\nTalk,0\nTour,12.5\n", ["Talk is free.", "Tour costs 12.50."]),
        ("Name,SKU,Price\nMug,M1,0.00\nJug,J1,9\n", ["Mug has no price.", "Jug costs 9."]),
        ("Name,SKU,Price\nMug,M1,0\nJug,J1,0\n", ["Mug has no price.", "Jug has no price."]),
        ("Name,Price\nTalk,£5\nTour,7.5\n", ["Talk costs £5.", "Tour costs £7.50."]),
        (
            "Name,Price,Price type,Currency\nTint,45.00,From,EUR\nRoom,20,Per hour,EUR\n",
            ["Tint costs from €45.00.", "Room costs €20 per hour."],
        ),
        (
            "Name,Size,Price (£)\nTee,S,9\nTee,L,11\nCap,S,5\n",
            ["Tee costs £9 (S), £11 (L).", "Cap costs £5."],
        ),
    ],
)
def test_how_a_price_is_told(start, tmp_path, text, sentences):
    start(text)
    assert told(tmp_path) == sentences


def test_a_heading_may_scale_its_prices(start, tmp_path):
    table = start("Name,Price_Lakh\nVan,9\nJeep,21.5\n")
    assert told(tmp_path, "price_lakh") == ["Van costs 9 lakh.", "Jeep costs 21.5 lakh."]
    assert cells(table, "name", price_lakh="1000000") == ["Van"]
    assert cells(table, "name", price_lakh="10 lakh") == ["Van"]


def test_cents_are_told_as_whole_units(start, tmp_path):
    start("Name,price_cents\nTea,250\nPie,400\n")
    assert told(tmp_path, "price_cents") == ["Tea costs 2.50.", "Pie costs 4.00."]


def test_a_remark_does_not_spoil_a_price(start):
    table = start('Name,Price\nJig,"£8, lasts 2hrs"\nGala,£40\nBall,£30\n')
    assert cells(table, "name", price="10") == ["Jig"]


def test_a_talk_may_be_free(start):
    table = start("Name,Price\nTalk,0\nTour,12\nGala,40\n")
    assert cells(table, "name", price="5") == ["Talk"]


def test_a_price_says_what_its_type_does(start):
    table = start("Name,Price,Price type\nCut,30,Fixed\nTint,45,From\nRoom,20,Per hour\n")
    assert cells(table, "price") == ["30", "from 45", "20 per hour"]
    assert (list(table.domain.slots), cells(table, "name", price="40")) == (
        ["name", "price"],
        ["Cut", "Room"],
    )


def test_an_unknown_price_type_stays_a_column(start):
    table = start("Name,Price,Price type\nCut,30,Deposit\nTint,45,From\n")
    assert cells(table, "price_type") == ["Deposit", "From"]


@pytest.mark.parametrize(
    ("heading", "price"), [("Discount %", "£180"), ("Discount amount", "£190")]
)
def test_a_plain_discount_is_taken_off(start, heading, price):
    table = start(f"Name,Regular price,{heading}\nHut,£200,10\nYurt,£90,0\n")
    assert cells(table, "price") == [price, "£90"]


@pytest.mark.parametrize("headings", ["Regular price,Discount", "Price,Discount %"])
def test_a_doubtful_discount_is_told_and_noted(start, headings):
    table = start(f"Name,{headings}\nHut,200,10\nYurt,90,0\n")
    assert "discount" in table.domain.shown
    assert "not taken off" in str(start.result)


def test_one_currency_for_all_rows_is_the_prices(start):
    table = start("Name,Price,Currency\nCut,30,EUR\nTint,45,EUR\n")
    assert table.domain.slots["price"].measure == "€"


def test_prices_within_a_list_of_sizes(start):
    sizes = [{"label": "Pint", "price": 5.5, "cost": 1.2}, {"label": "Half", "price": 3.0}]
    beers = [{"name": "Mild", "sizes": sizes}, {"name": "Stout", "sizes": sizes[:1]}]
    table = start(json.dumps(beers), "t.json")
    assert cells(table, "price") == ["3.00 (Half), 5.50 (Pint)", "5.50 (Pint)"]
    assert cells(table, "name", sizes="half") == cells(table, "name", price="4") == ["Mild"]
