"""Hidden columns, in new projects and in what release 0.1.0 wrote."""

import json
import re
import tarfile

import pytest

from slotwise.assistant.definition import open_definition
from slotwise.core.privacy import internal_headings
from slotwise.project.folder import Project
from slotwise.project.starting import start_project
from tests import toy
from tests.dialogue.talking import Talker, project_of
from tests.server.scripted import Server

INTERNAL = """
Cost price, Cost per item, costPrice, unitcost, Margin %, Markup, COGS, Wholesale, Buy price,
Invoice, Instructor rate, Supplier, supplier_email, Vendor SKU, Reorder level, Units sold, Salary,
Hourly wage, Customer name, Borrower, Landlord phone, Foster email, Surrendered by, Current guest,
DOB, Internal notes, Staff comments, Medical notes, Income account, Download 1 URL, Key safe code
"""
PUBLIC = """
Sale price, Shipping cost, Brand, Author, Instructor, Directed by, Use by, Phone, Email,
Booking email, Notes, Tasting notes, Allergy notes, Seller type, Customer rating, Non-profit,
Internal memory, Guests, Venue phone, Cell phone
"""


def listed(text):
    return re.split(r",\s", text.strip())


@pytest.mark.parametrize("heading", listed(INTERNAL))
def test_an_internal_heading(heading):
    assert list(internal_headings(["Name", "Price", heading])) == [heading]


@pytest.mark.parametrize("heading", listed(PUBLIC))
def test_a_public_heading(heading):
    assert not internal_headings(["Name", "Price", heading])


def test_a_cost_with_no_price_beside_it_is_the_price():
    assert not internal_headings(["Name", "Cost"])


def started(folder, text):
    (folder / "t.csv").write_text(text, encoding="utf-8")
    start_project(folder / "p", {"item": str(folder / "t.csv")})
    return Project(folder / "p")


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Kosten", ["21", "48", "205"]),
        ("Notes", ["", "slow seller", ""]),
        ("Who", ["a@example.org", "b@example.org", ""]),
        ("File", ["https://example.org/a.zip", "", ""]),
        ("Stock", ["3", "Unlimited", "12"]),
    ],
)
def test_cells_give_a_column_away(tmp_path, heading, cells):
    rows = map(",".join, zip("ABC", ["40", "90", "400"], cells, strict=True))
    table = started(tmp_path, "\n".join([f"Name,Price,{heading}", *rows])).tables["item"]
    assert list(table.domain.columns) == ["name", "price"]


def test_an_internal_tag_is_left_out_of_its_list(tmp_path):
    table = started(tmp_path, 'Name,Tags\nA,"wool, supplier:acme"\nB,wool\n').tables["item"]
    assert table.tally("tags", {}) == {"wool": 2}


def test_removing_the_comment_lets_a_column_in(tmp_path):
    path = started(tmp_path, "Name,Price,Supplier\nOak,£40,Acme\n").path / "assistant.yaml"
    path.write_text(path.read_text("utf-8").replace("# supplier:", "supplier:"), "utf-8")
    assert Project(path.parent).tables["item"].find({})[0].values["supplier"] == "Acme"


def test_a_project_that_names_internal_columns_hides_them_and_says_so(tmp_path):
    number = {"type": "price", "use": "search"}
    slots = {"price": number, "cost_price": number, "stock": {"type": "number"}}
    text = "name,price,cost_price,stock\nOak,£40,£18,77\nAsh,£30,£29,66\n"
    project = project_of(tmp_path / "p", "item", text, slots)
    table, talker = project.tables["item"], Talker(project)
    said = [talker.say(one) for one in ("find", "describe", "list", "compare")]
    assert "£40" in said[1] and not re.search("18|29|77|66", " ".join(said))
    # A search or an order would give the values away too.
    assert table.find({"cost_price": "20"}, order=("highest", "cost_price")) == table.find({})
    assert "hidden from visitors: cost_price (costs and margins), stock (stock counts)" in (
        toy.run("check", project.path).stderr
    )


@pytest.mark.parametrize("is_public", [False, True])
def test_a_released_model_that_tells_an_internal_column_does_so_only_if_it_is_marked(
    tmp_path, is_public
):
    with tarfile.open(toy.ROOT / "tests/released/0.1.0.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    path = tmp_path / "model/schema.json"
    schema = json.loads(path.read_text("utf-8"))
    for name, domain in schema["domains"].items():
        domain["slots"]["phone"] |= {"column": "supplier phone", "public": is_public or None}
        table = tmp_path / f"model/tables/{name}.csv"
        table.write_text(table.read_text("utf-8").replace("phone", "supplier phone"), "utf-8")
    path.write_text(json.dumps(schema), "utf-8")
    definition = open_definition(tmp_path / "model")
    server = Server(definition, definition.engine())
    try:
        talks = {
            "new": ["i want thai food", "in the north please", "what is the phone number?"],
            "booked": ["what is the phone number?"],  # its rows were stored with their phones
        }
        replies = [server.say(name, text) for name, texts in talks.items() for text in texts]
    finally:
        server.stop()
    assert "Lime Leaf" in replies[1]["text"]
    assert ("01000" in json.dumps(replies)) == is_public
