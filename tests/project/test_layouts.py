"""What `init` makes of each kind of heading, cell and layout."""

import json

import pytest

from slotwise.booking.stock import Stock
from slotwise.core.calendar_text import read_hours
from slotwise.core.errors import ProjectError
from slotwise.core.roles import capacity_slot
from slotwise.project.folder import Project
from slotwise.project.starting import start_project
from slotwise.project.summary import summary


@pytest.fixture
def start(tmp_path):
    def started(text, name="t.csv", noun="item", **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        started.result = start_project(tmp_path / "p", {noun: str(tmp_path / name)}, **options)
        started.project = Project(tmp_path / "p")
        return started.project.tables[noun]

    return started


def names(table, **wishes):
    return [row.values[table.domain.name_slot] for row in table.find(wishes)]


def values(table):
    return [row.values for row in table.find({})]


def test_worded_cells_leave_a_column_a_price(start):
    table = start("Name,Price\nA,80000\nB,425000\nC,Ask For Price\nD,£12 (concessions £10)\n")
    assert names(table, price="100000") == ["A", "D"]
    assert values(table)[2]["price"] == "Ask For Price"


def test_section_headings_become_a_column(start):
    table = start("Dish,Price\nSOUPS,\nTomato,4.50\nBroth,5\nNOODLES,Price\nPlain,6\nPrawn,8.50\n")
    assert (len(table), names(table, section="noodles", price="7")) == (4, ["Plain"])


def test_a_section_heading_may_stand_in_any_column(start):
    table = start("Price,Dish\n,SOUPS\n4,Tomato\n5,Broth\nPrice,NOODLES\n6,Plain\n")
    assert names(table, section="noodles") == ["Plain"]


def test_a_count_tells_visitors_only_whether_there_is_any(start):
    table = start("Name,Stock,Status\nA,12.0,active\nB,0.0,Active.\n")
    assert values(table) == [{"name": "A", "in_stock": "yes"}, {"name": "B", "in_stock": "no"}]


def test_a_section_may_have_other_headings(start):
    table = start(
        "Wings,,,\nItem,Notes,Small,Large\nHot,Spicy,$8,$14\nMild,Sweet,$7,$12\n"
        "Plates,,,\nItem,Notes,Price,\nBurger,With fries,$15,\n"
    )
    assert values(table)[-1].items() >= {"item": "Burger", "price": "$15"}.items()
    assert names(table, small="20") == ["Hot", "Mild"]


def test_prices_by_size_are_all_told(start):
    domain = start("Name,Price (S),Price (M)\nA,8,10\nB,9,12\n").domain
    assert list(map(domain.slot_label, domain.shown)) == ["small price", "medium price"]


def test_days_and_times_in_one_cell(start):
    table = start("Name,Meeting Times\nA,MW 10:00-11:15\nB,TTh 1:00-2:15PM\nC,MWF 2pm\nD,TBA\n")
    assert names(table, days="monday") == ["A", "C"]
    assert names(table, start_time="after 12:00") == ["B", "C"]
    assert values(table)[0]["meeting_times"] == "MW 10:00-11:15"


def test_columns_that_are_lined_up(start):
    table = start('Title, Author        , Price\nDune , "Herbert, Frank" , 9\n')
    assert values(table) == [{"title": "Dune", "author": "Herbert, Frank", "price": "9"}]


def test_rows_without_a_name_are_variants_of_the_one_above(start):
    table = start("name,optionValues,price\nTablet,32GB,329\n,128GB,445\nMouse,,18\n")
    assert [row["price"] for row in values(table)] == ["329 (32GB), 445 (128GB)", "18"]


def test_a_handle_is_the_same_in_any_case(start):
    table = start("Handle,Title,Option1 Name,Option1 Value\ntee,Tee,Size,S\nTEE,,,M\n")
    assert values(table) == [{"title": "Tee", "size": "S, M"}]


SOUP, STEW = {"name": "Soup", "price": 4}, {"name": "Stew", "price": 9}


@pytest.mark.parametrize(
    ("document", "wishes", "found"),
    [
        ({"data": {"rows": [SOUP, STEW]}}, {"price": "5"}, ["Soup"]),
        ({"a1": SOUP, "a2": STEW}, {"id": "a2"}, ["Stew"]),
        ({"Starters": [SOUP], "Mains": [STEW]}, {"section": "mains"}, ["Stew"]),
        ({"items": [SOUP], "staff": [STEW]}, {}, ["Soup"]),
        ([{"name": "Hot", "items": [SOUP, STEW]}], {"section": "hot"}, ["Soup", "Stew"]),
    ],
)
def test_rows_within_json(start, document, wishes, found):
    assert names(start(json.dumps(document), "t.json"), **wishes) == found


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"a": 1},]', "remove the comma before ]"),
        ('[// rows\n{"a": 1}]', "JSON allows no comments"),
        ("", "the file is empty"),
        ('{"a": [{"x": 1}], "b": [{"y": 1}]}', "several tables: a, b"),
    ],
)
def test_json_that_is_no_table_names_the_cause(start, text, cause):
    with pytest.raises(ProjectError, match=cause):
        start(text, "t.json")


@pytest.mark.parametrize(
    ("heading", "cells", "kind", "wish", "found"),
    [
        ("Days", ["MWF", "TR", "Sa"], "list", "monday", "A"),
        ("Path", ["Clothing > Hoodies", "Clothing > Caps", "Music"], "list", "hoodie", "A"),
        ("Level", ["Beginner Level", "Expert Level", "All Levels"], "category", "beginner", "A"),
        ("Diet", ["Dairy free", "Non dairy", "Full dairy"], "category", "dairy", "C"),
        ("ZIP", ["04101", "10115", "80331"], "text", "04101", "A"),
        ("Price range", ["1", "4", "2"], "category", "moderate", "C"),
        ("FINAL RATE", ["95", "60", "28"], "price", "60", "BC"),
        ("Price inc VAT", ["12.00", "24.00", "36.00"], "price", "12", "A"),
        ("Fee", ["1.2E+03", "2.5E+01", "70"], "price", "100", "BC"),
        ("Full", ["Rs. 120/-", '"Rs. 1,100/-"', "Rs. 90/-"], "price", "120", "AC"),
        ("Mileage", ['"54,000"', '"61,000"', '"9,500"'], "number", "55000", "AC"),
        ("Distance", ['"54,000"', '"1,234"', "980"], "number", "2000", "BC"),
        ("Check in", ["3 pm", "11 am", "4 pm"], "time", "after 14:00", "AC"),
        ("Length", ["1 hr", "45 mins", "1h 30min"], "number", "over 50", "AC"),
        ("Salary", ["£29k", '"£32,000 - £38,000"', "Competitive"], "price", "30000", "B"),
        ("Students", ["5.3k", "17k", "1.3m", "20k"], "number", "under 6000", "A"),
        ("Body", ["Sedan", "Truck", "Sedan"], "category", "truck", "B"),
    ],
)
def test_a_column_is_read_as_it_is_meant(start, heading, cells, kind, wish, found):
    rows = [f"{name},{cell},2031-01-01" for name, cell in zip("ABCD", cells, strict=False)]
    table = start("\n".join([f"Name,{heading},Closing date", *rows]))
    slot = list(table.domain.columns)[1]
    assert table.domain.slots[slot].type == kind
    assert "".join(names(table, **{slot: wish})) == found


def test_times_among_words_are_no_measure(start):
    table = start("Name,Check in\nA,2 pm\nB,after lunch\nC,3 pm\nD,whenever\nE,late\n")
    assert table.measure("check_in") == ""


@pytest.mark.parametrize(
    ("heading", "cells", "offered"),
    [
        ("Status", ["active", "draft", "archived"], "A"),
        ("Status", ["Available", "Medical hold", "Reserved"], "AC"),
        ("Status", ["Open", "Ticking over", "Ticking over"], "ABC"),
        ("Published", ["1", "0", "-1"], "A"),
        ("Active (0/1)", ["1", "0", "1"], "AC"),
        ("Product Visible?", ["Y", "N", "Y"], "AC"),
        ("Item Type", ["Product", "SKU", "Product"], "AC"),
        ("Discontinued", ["", "TRUE", "FALSE"], "AC"),
        ("Availability", ["In stock", "Unavailable", "Discontinued"], "AB"),
        ("State", ["Ohio", "Texas", "Maine"], "ABC"),
    ],
)
def test_rows_on_offer(start, heading, cells, offered):
    rows = [f"{name},5,{cell}" for name, cell in zip("ABC", cells, strict=True)]
    assert "".join(names(start("\n".join([f"Name,Price,{heading}", *rows])))) == offered


def test_the_summary_says_what_visitors_get(start):
    start(
        'Name,Price,Tags,Phone,Cost,Status\nOak,£40,"wood, new",0123,£18,active\n'
        "Ash,£50,wood,0456,£20,draft\n"
    )
    assert dict(summary(start.result.inferred["item"])) == {
        "Named by": "Name",
        "On offer": "rows whose Status is active; 1 left out (draft)",
        "Search by": "name, price (at most), tags (a list)",
        "Ask about": "all of those, and phone",
        "Hidden": "Cost",
        "Not used": "Status",
    }


@pytest.mark.parametrize(
    ("headings", "cells", "hours"),
    [
        ("Speciality", "Skin", "Mon-Fri 9:00-17:00"),
        ("Hours", "Tue-Sat 10-6", "Tue-Sat 10:00-18:00"),
        ("Timings", "12noon to 12 Midnight (Mon-Fri)", "Mon-Fri 12:00-24:00"),
        ("Opens,Closes", "8.30,4pm", "08:30-16:00"),
        ("Mon,Tue,Wed,Thu,Fri,Sat", "9-5,9-5,Closed,,,9-1", "Mon-Tue 9:00-17:00; Sat 9:00-13:00"),
    ],
)
def test_bookable_rows_get_their_opening_hours(start, headings, cells, hours):
    table = start(f"Name,{headings}\nDr Ash,{cells}\n", noun="doctor", bookable=["doctor"])
    item = Stock(start.project.schema, "doctor", table).item(table.find({})[0])
    assert (item.terms.hours, item.quantity) == (read_hours(hours), 1)


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Name,Sleeps,Price\nA,4,£90", "date duration"),
        ("Name,Price per hour\nA,£9", "date time duration"),
        ("Name,Cuisine\nA,Thai", "date time people"),
        ("Name,Date,Seats left\nA,2031-03-01,9", ""),
        ("Name,Credits,Days,Seats left\nA,3,TBA,9", ""),
        ("Name,Days,Time,Spaces\nA,MWF,6pm,9", "date"),
    ],
)
def test_what_a_booking_asks_for(start, text, asked):
    slots = start(text, bookable=["item"]).domain.booking_slots
    assert list(slots) == [*asked.split(), "customer", "phone"]


def test_hours_that_cannot_be_read_are_pointed_out(start):
    start("Name,Hours\nAsh,9-5\nElm,By appointment\n", bookable=["item"])
    assert "its Hours 'By appointment' cannot be read" in start.result.notes[0]


def test_stock_of_noughts_and_ones_is_a_hidden_quantity(start):
    table = start("Name,Price per day,Stock\nA,5,0\nB,6,1\n", bookable=["item"])
    stock = Stock(start.project.schema, "item", table)
    assert [stock.item(row).quantity for row in table.find({})] == [0, 1]
    assert "stock" not in values(table)[0]


def test_rows_with_one_name_are_told_apart(start):
    table = start("Class,Day,Time\nYoga,Monday,18:30\nYoga,Thursday,18:30\nSpin,Monday,07:00\n")
    rows = table.find({})
    assert [table.title(row) for row in rows] == ["Yoga (Monday)", "Yoga (Thursday)", "Spin"]
    assert table.identified(table.identity(rows[1])) == [rows[1]]


def test_a_translated_woocommerce_export_keeps_its_drafts_back(start):
    table = start(
        "ID,Тип,Имя,Опубликован,Избранный,Видимость,Цена\n1,simple,Чашка,1,0,visible,200\n"
        "2,simple,Ваза,'-1,0,visible,300\n3,simple,Миска,1,1,hidden,150\n"
    )
    assert names(table) == names(table, price="500") == ["Чашка"]


def test_other_flags_before_a_visibility_are_no_states(start):
    table = start("Name,Vegan,Spicy,Visibility\nDal,1,0,visible\nKorma,0,0,visible\n")
    assert names(table) == ["Dal", "Korma"]


@pytest.mark.parametrize(
    ("heading", "slot"),
    [
        ("Battery capacity", None),
        ("Engine capacity", None),
        ("Capacity (people)", "capacity_people"),
    ],
)
def test_not_every_capacity_counts_people(start, heading, slot):
    assert capacity_slot(start(f"Name,{heading}\nAlpha,40\nBeta,62\n").domain) == slot


def test_a_model_that_makes_share_is_searchable(start):
    table = start("Make,Model\nKia,Van\nFord,Van\nKia,SUV\nFord,SUV\n")
    assert names(table, model="suv") == ["Kia SUV", "Ford SUV"]


def test_firsts_of_months_settle_the_order_of_dates(start):
    table = start(
        'Name,Built,Year\nA,11/1/2025,"2,025"\nB,4/1/2026,"2,026"\nC,5/1/2026,\nD,7/1/2026,\n'
    )
    assert table.domain.slots["built"].date_order == "month_first"
    assert values(table)[0]["year"] == "2025"


def test_a_word_that_opens_every_heading_is_dropped(start):
    table = start(
        "classTitle,classPrice,classDate,classCTALabel\nGlaze,20,2027-03-01,Book now\n"
        "Throw,35,2027-03-08,Join us\n",
        noun="class",
    )
    assert list(table.domain.slots) == ["title", "price", "date"]
