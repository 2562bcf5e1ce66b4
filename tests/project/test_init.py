import json
import re
import sqlite3
from contextlib import closing

import pytest
import typer
from typer.testing import CliRunner

from slotwise.cli import init
from slotwise.core.errors import ProjectError
from slotwise.core.values import value_key
from slotwise.project.folder import Project
from slotwise.project.inference import infer_domain
from slotwise.project.starting import start_project
from slotwise.tables.connecting import with_variables
from slotwise.tables.table_files import Sheet

CLEAN = """\
ID,Name,Type,Price per day,Weight (kg),Has motor,Opens,Phone,Stock
1,Swift,road,25.50,9.5,no,09:00,01223456789,3
2,Café,hybrid,1200,12.25,yes,17:00,01223456780,2
3,Volt,hybrid,,21,yes,09:30,01223456781,1
"""
SAVED = """\ufeffsep=;
Our range;;;;;;;;

ID;Name;Type;Price per day;Weight (kg);Has motor;Opens;Phone;Stock;
1;Swift ;road;25,50 €;9,5;No;9am;'01223456789;3;
;;;;;;;;;
2;Café;Hybrid;1.200 €;12,25;TRUE;5pm;01223456780;2;
3;Volt;hybrid;n/a;21;yes ;9.30;01223456781;1;
"""


def start(folder, text, **options):
    folder.mkdir(exist_ok=True)
    (folder / "t.csv").write_text(text, encoding="utf-8")
    start_project(folder / "project", {"bikes": str(folder / "t.csv")}, **options)
    return Project(folder / "project")


def inferred(heading, *texts):
    rows = [[f"Row {chr(65 + at)}", text] for at, text in enumerate(texts)]
    return infer_domain("thing", Sheet("t", ["name", heading], rows, range(2, 2 + len(rows))))


def run(*arguments):
    app = typer.Typer()
    app.command()(init.command)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def test_what_is_inferred(tmp_path):
    domain = start(tmp_path, CLEAN, bookable=["bikes"]).schema.domains["bikes"]
    assert (domain.label, domain.name_slot, domain.booking.quantity) == ("bike", "name", "stock")
    assert {name: f"{slot.type} {slot.use}" for name, slot in domain.slots.items()} == {
        "id": "text fact",
        "name": "text search",
        "type": "category search",
        "price_per_day": "price search",
        "weight_kg": "number search",
        "has_motor": "yesno search",
        "opens": "time search",
        "phone": "text fact",
        "stock": "number fact",
        "date": "date book",
        "duration": "duration book",
        "customer": "person book",
        "customer_phone": "phone book",
    }
    assert domain.slots["price_per_day"].comparison == "at_most"
    assert domain.slots["duration"].unit == "days"
    assert domain.slot_wordings("weight_kg") == ["weight in kg", "weight kg", "weight"]
    assert domain.slot_label("has_motor") == "motor"


def test_a_table_as_people_save_it_gives_the_same_assistant(tmp_path):
    def meaning(project):
        slots = project.schema.domains["bikes"].slots
        rows = [row.values for row in project.tables["bikes"].find({})]
        return (
            {name: slot.model_dump(exclude={"decimal"}) for name, slot in slots.items()},
            [{name: value_key(slots[name], text) for name, text in row.items()} for row in rows],
        )

    assert meaning(start(tmp_path / "a", SAVED)) == meaning(start(tmp_path / "b", CLEAN))


@pytest.mark.parametrize(
    ("heading", "texts", "kind"),
    [
        ("contact", ["a@example.org", "b@example.org"], "text"),
        ("page", ["https://example.org/a", "www.example.org"], "link"),
        ("contact", ["555-123-4567", "555-123-4568"], "text"),
        ("postcode", ["10115", "80331"], "text"),
        ("office", ["01234", "12345"], "text"),
        ("room number", ["101", "102"], "text"),
        ("address", ["1 Mill Road", "2 High Street"], "text"),
        ("ram_gb", ["8", "16"], "number"),
        ("ram", ["8 GB", "16GB"], "number"),
        ("stock", ["0", "1"], "number"),
        ("garden", ["0", "1"], "yesno"),
        ("size", ["S", "M", "52"], "category"),
        ("grade", ["A1", "B2"], "category"),
        ("price range", ["cheap", "moderate"], "category"),
        ("weekly", ["£5", "£7.50"], "price"),
        ("start time", ["9.30", "17.00"], "time"),
        ("built", ["3 March 2027", "2027-04-01"], "date"),
        ("built", ["12/25/2027", "01/02/2027"], "date"),
        ("1st floor?", ["Y", "N"], "yesno"),
    ],
)
def test_column_types(heading, texts, kind):
    _, slot = inferred(heading, *texts).domain.slots.values()
    assert slot.type == kind


def test_a_stray_cell_is_pointed_out():
    (note,) = inferred("price", "5", "6", "£15o", "7").notes
    assert note.startswith("t:4: price '£15o' is not a price")


def test_awkward_headings_survive_the_yaml(tmp_path):
    headings = ["name", "no", "null", "a: b # c", "価格", "Size", "size!", "two\nlines"]
    text = ",".join(f'"{heading}"' for heading in headings) + "\n" + ",".join("abcdeghi")
    slots = start(tmp_path, text).schema.domains["bikes"].slots
    assert [slot.column or name for name, slot in slots.items()] == headings


def test_the_commented_examples_are_valid(tmp_path):
    path = start(tmp_path, CLEAN).path / "assistant.yaml"
    examples = (
        r"(?m)^( *)# (?=(timezone|answers|contact|order|synonyms|aliases):|  +[\w ]+: *(\[|$|We))"
    )
    head, body = path.read_text(encoding="utf-8").split("format:")
    path.write_text(head + "format:" + re.sub(examples, r"\1", body), encoding="utf-8")
    schema = Project(path.parent).schema
    assert schema.contact and schema.domains["bikes"].order == "lowest price_per_day"
    assert schema.timezone and schema.answers and schema.domains["bikes"].slots["type"].synonyms


def test_ambiguity_writes_nothing_until_it_is_settled(tmp_path):
    text = "name;size;built\nAnn;1.234;01/02/2024\n"
    with pytest.raises(ProjectError, match=r"t\.csv:2: size '1\.234' .* --decimal"):
        start(tmp_path, text)
    assert [path.name for path in tmp_path.iterdir()] == ["t.csv"]
    options = ("--decimal", ",", "--date-order", "day_first", "--json")
    printed = json.loads(run(tmp_path / "p", "--table", f"x={tmp_path / 't.csv'}", *options))
    assert printed["rows"] == {"x": 1}
    assert Project(tmp_path / "p").tables["x"].count({"size": "1234", "built": "2024-02-01"}) == 1


def test_an_existing_project_is_kept(tmp_path):
    project = start(tmp_path, CLEAN)
    with pytest.raises(ProjectError, match="already exists"):
        start(tmp_path, "name\nOther\n")
    assert project.check()["rows"] == {"bikes": 3}


def test_a_url_stays_a_url(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect("t.db")) as database:
        database.executescript(
            "create table a (title, fee real); create table b (x); insert into a values ('One', 5)"
        )
    printed = run("p", "--table", "book=sqlite:///t.db", "--sheet", "book=a")
    assert re.search(r"Named by: +title", printed)
    assert Project("p").tables["book"].live
    assert [path.name for path in (tmp_path / "p").iterdir()] == ["assistant.yaml"]


@pytest.mark.parametrize(
    ("url", "written"),
    [
        ("x://me:p@ss/w@db.invalid:1/d", "x://me:${A_DB_PASSWORD}@db.invalid:1/d"),
        ("x://db.invalid/d?ssl=1&pwd=s", "x://db.invalid/d?ssl=1&pwd=${A_DB_PWD}"),
        ("x://me:${MINE}@db.invalid/d", "x://me:${MINE}@db.invalid/d"),
        ("x://me@db.invalid:1/d", "x://me@db.invalid:1/d"),
    ],
)
def test_secrets_become_variables(url, written):
    assert with_variables(url, "a")[0] == written
