from datetime import timedelta
from pathlib import Path

import openpyxl
import pytest

from slotwise.project.starting import open_bare_table
from slotwise.tables.table_files import read_sheet


def save(path, rows, formats, hidden=""):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for row in book.active.iter_rows(min_row=2):
        for cell, code in zip(row, formats, strict=True):
            cell.number_format = code
    for letter in hidden:
        book.active.column_dimensions[letter].hidden = True
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("stored", "code", "shown"),
    [
        (1200.5, '"£"#,##0.00', "£1,200.50"),
        (1200.5, "[$€-2]\\ #,##0.00", "€ 1,200.50"),
        (9, "#,##0.00\\ [$€-407];[Red]-#,##0.00", "9.00 €"),
        (9, '_-"£"* #,##0.00_-;\\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-', "£9.00"),
        (9, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$9.00"),
        (12.345, '"$"0', "$12.345"),
        (0.135, "0.0%", "13.5%"),
        (4101, "00000", "04101"),
        (8.9, '0.0" kg"', "8.9 kg"),
        (54000, "#,##0", "54000"),
        (timedelta(hours=3, minutes=25), "[h]:mm:ss", "3:25:00"),
        (timedelta(minutes=3, seconds=25), "mm:ss", "03:25"),
        (1, "hh:mm", "24:00"),
    ],
)
def test_a_number_is_read_as_its_format_shows_it(tmp_path, stored, code, shown):
    path = save(tmp_path / "t.xlsx", [["name", "x"], ["A", stored]], ["General", code])
    assert read_sheet(path).rows[0][1] == shown


@pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])
def test_each_kind_of_workbook_keeps_its_formats_and_its_hidden_columns(tmp_path, suffix):
    path = Path(__file__).with_name(f"hire{suffix}")
    if suffix == ".xlsx":
        rows = [
            ["Name", "Per day", "Discount", "From", "Nine", "ZIP"],
            ["Canoe", 24.5, 0.1, 47908, 9, 4101],
            ["Punt", 1200, 0.125, 47940, 3, 4210],
        ]
        formats = ["General", '"£"#,##0.00', "0%", "DD/MM/YYYY", "General", "00000"]
        path = save(tmp_path / path.name, rows, formats, hidden="E")
    assert len(read_sheet(path).concealed) == 1
    (row,) = open_bare_table(path)[1]["hire"].find({"per_day": "over 1000"})
    assert list(row.values.values()) == ["Punt", "£1,200.00", "12.5%", "2031-04-02", "04210"]
