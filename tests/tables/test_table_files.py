import re
import sqlite3
import zipfile
from contextlib import closing
from datetime import date, time

import openpyxl
import pytest

from slotwise.core.errors import ProjectError
from slotwise.core.schema import Domain, Slot
from slotwise.tables import workbook
from slotwise.tables.sources import embed
from slotwise.tables.table_files import Sheet, read_sheet, write_sheet

CLEAN = "name,size,phone\nAnn,2,0123\nBo,3,0456\n"


def read(folder, text, name="t.csv"):
    (folder / name).write_bytes(text.encode())
    return read_sheet(folder / name)


def cells(sheet):
    return [list(row) for row in [sheet.header, *sheet.rows]]


def save_workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.tsv", CLEAN.replace(",", "\t")),
        ("t.CSV", "\ufeff" + CLEAN.replace(",", ";").replace("\n", "\r\n")),
        ("t.csv", "sep=|\n" + CLEAN.replace(",", "|")),
        ("t.csv", "Our list, in full\nExported:;today\n\n" + CLEAN.replace(",", ";")),
        ("t.csv", ",Title,,,\n,,,,\n,name,size,,phone\n,Ann,2,,0123\n,,,,\n,Bo,3,,0456\n"),
        ("t.csv", CLEAN.replace(",", " , ") + "Total,5,\n\nSubject to change\n"),
        ("t.csv", "name,size,phone\n,(kg),\nAnn,2,0123\nname,size,phone\nBo,3,0456,\n"),
        (
            "t.json",
            '{"count": 2, "rows": [{"name": "Ann", "size": 2.0, "phone": "0123"},'
            '{"phone": "0456", "name": "Bo", "size": 3}]}',
        ),
        (
            "t.jsonl",
            '{"name": "Ann", "size": 2, "phone": "0123"}\n\n'
            '{"name": "Bo", "size": 3, "phone": "0456"}',
        ),
    ],
)
def test_saved_forms_read_as_the_clean_one(tmp_path, name, text):
    assert cells(read(tmp_path, text, name)) == [line.split(",") for line in CLEAN.split()]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("t.csv", "", "t.csv: the table is empty"),
        ("t.csv", "a,b\nx,1\ny,2,5\n", "t.csv:3: 3 cells under 2 headings"),
        ("t.csv", 'a,b\n"x,1\ny,2\n', "t.csv:2: cannot be split into cells"),
        ("t.csv", "Ann,2\nBo,3\n", "t.csv:1: '2' is no heading"),
        ("t.csv", ",".join(f"c{at}" for at in range(501)), "501 columns, and the limit is 500"),
        ("t.json", "[1]", "t.json:1: a table in JSON is a list"),
        ("t.jsonl", '{"a": 1}\n[]', "t.jsonl:2: a table in JSON Lines"),
        ("t.xlsx", CLEAN, "t.xlsx: cannot be read as a workbook"),
        ("t.db", CLEAN * 9, "t.db: file is not a database"),
        ("t.pdf", CLEAN, "Save it as one of: .csv"),
    ],
)
def test_faults_name_their_place(tmp_path, name, text, message):
    with pytest.raises(ProjectError, match=re.escape(message)):
        read(tmp_path, text, name)


def test_nested_json_becomes_columns(tmp_path):
    sheet = read(tmp_path, '[{"at": {"city": "Ely"}, "tags": ["a", "b"], "new": true}]', "t.json")
    assert cells(sheet) == [["at city", "tags", "new"], ["Ely", "a, b", "yes"]]


def test_excel_values_read_as_they_are_shown(tmp_path):
    rows = [["Title"], [], list("abcdef"), [3.0, 0.1 + 0.2, date(2027, 3, 1), time(17), True, "01"]]
    sheet = read_sheet(save_workbook(tmp_path / "t.xlsx", data=rows, notes=[["Read me"]]))
    assert cells(sheet)[1] == ["3", "0.3", "2027-03-01", "17:00", "yes", "01"]
    assert sheet.place(0).endswith("t.xlsx[data]:4")


def test_choosing_among_sheets(tmp_path):
    path = save_workbook(tmp_path / "t.xlsx", Boats=[["a", "b"]], Staff=[["c", "d"]])
    assert cells(read_sheet(path, domain="boat")) == [["a", "b"]]
    assert cells(read_sheet(path, "staff", "boat")) == [["c", "d"]]
    with pytest.raises(ProjectError, match="several tables: Boats, Staff"):
        read_sheet(path, domain="car")


def test_a_sqlite_file_may_hold_any_value_in_any_column(tmp_path):
    with closing(sqlite3.connect(tmp_path / "t.db")) as database:
        database.executescript(
            "create table one (day date, fee decimal); create table two (x);"
            "insert into one values ('3 March 2027', 9.5), (null, 'n/a')"
        )
    expected = [["day", "fee"], ["3 March 2027", "9.5"], ["", "n/a"]]
    assert cells(read_sheet(tmp_path / "t.db", "one")) == expected


def test_a_workbook_that_unpacks_hugely_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_UNPACKED_BYTES", 1_000_000)
    with zipfile.ZipFile(tmp_path / "t.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 2_000_000)
    with pytest.raises(ProjectError, match="unpacks to 2 MB"):
        read_sheet(tmp_path / "t.xlsx")


def test_a_workbook_with_a_far_cell_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["AZ1000000"] = "x"
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(ProjectError, match="spans 1,000,000 rows and 52 columns"):
        read_sheet(tmp_path / "t.xlsx")


def column(texts, fractions=(), **slot):
    lines = range(2, 2 + len(texts))
    sheet = Sheet("t", ["x"], [[text] for text in texts], lines, fractions=frozenset(fractions))
    return embed(Domain(slots={"x": Slot(use="search", **slot)}), sheet)


@pytest.mark.parametrize(
    ("slot", "rising"),
    [
        ({"type": "price"}, ["12,50 €", "1.200 €"]),
        ({"type": "price"}, ["Free", "$950", "$1,200"]),
        ({"type": "number"}, ["1.234", "2.5"]),
        ({"type": "number", "decimal": ","}, ["5", "1.234"]),
        ({"type": "date"}, ["02/01/2024", "25/01/2024", "01/02/2024"]),
        ({"type": "date", "date_order": "month_first"}, ["01/02/2024", "02/01/2024"]),
    ],
)
def test_one_cell_tells_how_to_read_another(slot, rising):
    rows = column([*rising[::-1], "N/A", "tbc"], **slot).find({}, order=("lowest", "x"))
    assert [row.values["x"] for row in rows] == rising


@pytest.mark.parametrize(
    ("slot", "texts", "message"),
    [
        ({"type": "number"}, ["5", "1.234"], "t:3: x '1.234' can be read in two ways"),
        ({"type": "date"}, ["01/02/2024"], "t:2: x '01/02/2024' can be read in two ways"),
        ({"type": "number", "decimal": ","}, ["1.234", "2.5"], "t:3: x '2.5' does not fit"),
        ({"type": "number"}, ["512 GB", "1 kg"], "t:3: x '1 kg' is not in the unit of '512 GB'"),
        ({"type": "price"}, ["$5", "5 EUR"], "t:3: x '5 EUR' is not in the unit"),
        ({"type": "price"}, ["5", "2 pm"], "t:3: x '2 pm' is not a price"),
    ],
)
def test_a_doubtful_cell_is_not_guessed(slot, texts, message):
    with pytest.raises(ProjectError, match=message):
        column(texts, **slot)


def test_a_snapshot_of_stored_numbers_reads_the_same(tmp_path):
    table = column(["1.234"], fractions=["1.234"], type="number")
    rows = [[row.values["x"]] for row in table.find({})]
    write_sheet(tmp_path / "t.csv", Sheet("t", ["x"], rows, ()))
    again = embed(table.domain, read_sheet(tmp_path / "t.csv"))
    assert again.count({"x": "under 2"}) == 1


def test_a_cell_merged_down_a_column_counts_for_each_row(tmp_path):
    book = openpyxl.Workbook()
    for row in (
        [],
        [None, "room", "floor"],
        [None, "A", "ground"],
        [None, "B"],
        [None, "C", "top"],
    ):
        book.active.append(row)
    book.active.merge_cells("C3:C4")
    book.save(tmp_path / "t.xlsx")
    assert cells(read_sheet(tmp_path / "t.xlsx"))[1:] == [
        ["A", "ground"],
        ["B", "ground"],
        ["C", "top"],
    ]
