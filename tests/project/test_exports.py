"""Invented tables in the layouts of real exports, used as `init` infers them."""

from functools import cache
from pathlib import Path

import pytest

from slotwise.core.notation import Notation
from slotwise.project.folder import Project
from slotwise.project.starting import start_project
from slotwise.tables.snapshot import write_snapshots
from slotwise.tables.sources import open_tables
from tests.dialogue.talking import Talker

EXPORTS = Path(__file__).with_name("exports")
SECRETS = {
    "calendar.csv": ["Board meeting", "dismissal"],
    "cars.csv": ["3,61,000", "07700", "Gran", "Sold"],
    "clinic.csv": ["07700"],
    "courses.csv": ["@example.org"],
    "dealer.csv": ["22100", "560", "21000"],
    "events.json": ["@example.org", "pwd=", "Sponsors", "Regatta", "javascript"],
    "gym.csv": ["£35", "£28"],
    "hire.csv": ["Optic Trade", "Glow"],
    "lettings.csv": ["Quill", "07700", "4471", "will take", "Court Square"],
    "library.tsv": ["Tom Reed", "@example.org", "Tide Tables"],
    "menu.csv": [],
    "merchant.tsv": ["11.00", "high margin", "clearance"],
    "restaurants.csv": [],
    "shelter.csv": ["Ann Lee", "555-010", "volunteer", "Heartworm", "J Smith", "Rex", "Pip"],
    "shopify.csv": ["41.37", "5.13", "reorder", "Winter Mitts", "Trade Sample", "<p>"],
    "square.csv": ["0.47", "Bean Barn", "KQ2ZP", "Pumpkin"],
    "stays.csv": [],
    "takeaway.json": ["3.1"],
    "wines.csv": [],
    "wix.csv": ["17", "Secret Mug"],
    "woocommerce.csv": ["121.17", "THANKS9", "songbook-paid", "Frame Drum", "Kazoo"],
}
SEARCHES = [
    ("calendar.csv", "start date: at least 2031-06-01", "Book fair"),
    ("cars.csv", "price: at most 300000", "Norda Vela | Ostro Pico"),
    ("cars.csv", "fuel type = diesel; transmission = automatic", "Norda Terra XL"),
    ("cars.csv", "kms driven: under 13000", "Norda Terra XL | Ostro Pico"),
    ("clinic.csv", "languages = hindi", "Dr Amara Singh"),
    ("clinic.csv", "working days = thursday; consultation fee: over 100", "Dr Leo Marsh"),
    ("courses.csv", "days = monday", "Introduction to Biology | Programming in C++"),
    ("courses.csv", "instructor = okoro; fee: under 300", "Life Drawing"),
    ("courses.csv", "start time: at least 17:00", "Programming in C++"),
    ("dealer.csv", "odometer: under 60000", "Norda Vela"),
    ("dealer.csv", "body = sedan; options = bluetooth", "Ostro Pico"),
    ("events.json", "tags: all family | outdoors", "Harbour Lantern Walk"),
    ("events.json", "price: between 9 | 15", "Jazz & Oysters"),
    ("gym.csv", "day = wednesday", "Spin"),
    ("gym.csv", "length: at least 60; drop in: over 10", "Pilates"),
    ("hire.csv", "category = cameras; final rate = 70", "Pocket Cine"),
    ("lettings.csv", "rent: at most 1000", "4 Tanner Row | 2a Ferry Road"),
    ("lettings.csv", "features = garden; bedrooms = 4", "Kiln Cottage, Kiln Street"),
    ("library.tsv", "author = brandt", "1907 | A Field Guide to Moss"),
    ("library.tsv", "subjects = travel; publication year: under 2000", "The Salt Road"),
    ("menu.csv", "section = mains; price: under 14", "Barley risotto"),
    ("menu.csv", "dietary: all vegetarian | gluten free", "Leek soup"),
    ("merchant.tsv", "size = m; price: under 20", "Trail Tee"),
    ("merchant.tsv", "size = s; price: under 20", ""),
    ("restaurants.csv", "cuisines = japanese", "Paper Crane | Noodle Loft | Koi"),
    ("restaurants.csv", "cuisines: not japanese; aggregate rating = 4.5", "Maison Vert"),
    ("restaurants.csv", "price range = cheap; zip = 04210", "Taco Dock"),
    ("shelter.csv", "age: under 1", "Mittens"),
    ("shelter.csv", "breed = beagle", "Biscuit"),
    ("shopify.csv", "colour = rust", "Fell Jacket | Ridge Socks"),
    ("shopify.csv", "size = large; price: under 90", ""),
    ("shopify.csv", "product category = clothing; in stock = yes", "Fell Jacket | Ridge Socks"),
    ("shopify.csv", "in stock = no; price: under 20", "Enamel Mug"),
    ("square.csv", "categories = coffee", "Latte | Cold Brew"),
    ("square.csv", "option = large; price: under 3.5", ""),
    ("stays.csv", "amenities: all hot tub | wifi", "HOT TUB - GREAT VIEWS"),
    ("stays.csv", "accommodates = 4; price per night: under 1000", "The Woods Retreat"),
    ("takeaway.json", "section = starters; vegan = yes", "Edamame"),
    ("wines.csv", "grapes = syrah; cost: under 20", "Quarry Hill Red"),
    ("wines.csv", "abv: under 12", "Morning Fog"),
    ("wix.csv", "size = large; price: over 25; collection = gifts", "Candle"),
    ("woocommerce.csv", "name = guitar", "Parlour Acoustic Guitar | Comet Electric Guitar"),
    ("woocommerce.csv", "categories = strings; price: under 33", "Soprano Ukulele"),
]
QUESTIONS = [
    ("calendar.csv", "called yoga in the park; ask location", "North Lawn"),
    ("cars.csv", "called norda terra xl; ask price", "Ask For Price"),
    ("clinic.csv", "called dr leo marsh; ask working days", "Thursday"),
    ("courses.csv", "called life drawing; ask days", "Saturday"),
    ("dealer.csv", "called ostro hauler; ask internet price", "29995"),
    ("events.json", "called jazz & oysters; ask price", "£12 (concessions £10)"),
    ("gym.csv", "called pilates; ask drop in", "£11"),
    ("hire.csv", "called light stand; ask category", "Lighting"),
    ("lettings.csv", "called 2a ferry road; ask rent", "£220 pw"),
    ("library.tsv", "called winter bees; ask isbn", "9780000000028"),
    ("menu.csv", "called catch of the day; ask price", "Market price"),
    ("merchant.tsv", "called flask; ask price", "30.00 USD"),
    ("restaurants.csv", "called koi; ask phone", "555-010-0106"),
    ("shelter.csv", "called biscuit; ask adoption fee", "$150"),
    ("shopify.csv", "called fell jacket; ask price", "89.00 (S, M), 95.00 (L)"),
    ("shopify.csv", "called fell jacket; ask description", "Keeps out wind & rain. Taped seams."),
    ("square.csv", "called latte; ask price", "3.10 (Small), 3.70 (Large)"),
    ("stays.csv", "called the woods retreat; ask price per night", "$210.00"),
    ("takeaway.json", "called ramen; ask price", "12"),
    ("wines.csv", "called feast day; ask cost", "48,00 €"),
    ("wix.csv", "called candle; ask price", "18.00 (Small), 25.20 (Large)"),
    ("woocommerce.csv", "called comet electric guitar; ask price", "420"),  # its sale is over
    ("woocommerce.csv", "called parlour acoustic guitar; ask price", "199"),
]


@pytest.fixture(scope="module")
def project_of(tmp_path_factory):
    @cache
    def project(file):
        folder = tmp_path_factory.mktemp("export") / "project"
        start_project(folder, {"item": str(EXPORTS / file)})
        return Project(folder)

    return project


def test_every_export_is_asked_about():
    files = {path.name for path in EXPORTS.iterdir()}
    assert files == set(SECRETS) == {one[0] for one in SEARCHES} == {one[0] for one in QUESTIONS}


@pytest.mark.parametrize(("file", "wishes", "names"), SEARCHES)
def test_a_search_finds_the_right_rows(project_of, file, wishes, names):
    project = project_of(file)
    table, commands = project.tables["item"], Notation(project.schema).read(wishes)
    assert len(commands) == len(wishes.split("; "))
    rows = table.find({command.slot: command.value for command in commands})
    assert " | ".join(row.values[table.domain.name_slot] for row in rows) == names


@pytest.mark.parametrize(("file", "question", "answer"), QUESTIONS)
def test_a_question_gets_the_right_answer(project_of, file, question, answer):
    assert answer in Talker(project_of(file)).say(question)


@pytest.mark.parametrize("file", SECRETS)
def test_a_models_copy_has_the_same_rows_and_nothing_hidden(project_of, tmp_path, file):
    project = project_of(file)
    schema = write_snapshots(project.schema, project.tables, tmp_path)
    rows = [row.values for row in project.tables["item"].find({})]
    assert [row.values for row in open_tables(schema, tmp_path)["item"].find({})] == rows
    told = f"{rows} {(tmp_path / 'tables/item.csv').read_text('utf-8')} {schema.model_dump()}"
    source = (EXPORTS / file).read_text("utf-8")
    assert [one for one in SECRETS[file] if one in told or one not in source] == []
