"""Prices that another column qualifies, that were never entered, or that lie within a list."""

import json

import pytest

from slotwise.project.folder import Project
from slotwise.project.starting import start_project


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
