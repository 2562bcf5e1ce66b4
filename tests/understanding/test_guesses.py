"""A model's guess is not answered with confidence, and no wish is passed over in silence."""

import pytest

from slotwise.project.folder import Project
from tests.understanding.written import Written

SCHEMA = """\
format: 1
domains:
  workshop:
    table: workshops.csv
    name_slot: name
    slots:
      name: {type: text, use: search}
      craft: {type: category, use: search}
      language: {type: category, use: search}
      grade: {type: category, use: search}
      days: {type: list, use: search}
      starts: {type: time, use: search}
      venue: {type: text, use: fact}
      year: {type: number, use: search}
      seats: {type: number, use: search}
      vegan: {type: yesno, use: search}
      allergens: {type: list, use: search}
      price: {type: price, use: search, comparison: at_most}
"""
TABLE = """\
name,craft,language,grade,days,starts,venue,year,seats,vegan,allergens,price
Loaf 11,baking,French,A,"Monday, Saturday",09:00,Mill,2019,8,no,"milk, nuts",£40
Loaf 22,baking,German,B,Tuesday,18:30,Mill,2021,6,no,"milk, nuts",£55
Clay Day,pottery,Spanish,A,Sunday,10:00,Kiln House,2024,12,yes,,£3000
Oak Spoon,carving,Italian,C,Wednesday,19:00,Barn,2020,4,yes,sesame,£30
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workshops")
    (folder / "assistant.yaml").write_text(SCHEMA)
    (folder / "workshops.csv").write_text(TABLE)
    return Project(folder)


@pytest.fixture
def say(project):
    return Written(project)


def any_of(*values):
    return {"op": "any_of", "value": list(values)}


@pytest.mark.parametrize(
    ("text", "written", "state"),
    [
        ("anything at the weekend", "days = weekend", {"days": any_of("Saturday", "Sunday")}),
        ("what's vegan", "ask vegan", {"vegan": "yes"}),
        ("under 5k", "year: under 5000", {"price": {"op": "under", "value": "5000"}}),
        ("at most 50 pcm", "price: at most 50", {"price": "50"}),
        ("do you have portuguese", "find", {"language": "portuguese"}),
        ("any dutch", "any language", {"language": "dutch"}),
        ("a carving one for my son, he's 8", "craft = carving; year = 8", {"craft": "carving"}),
        ("what pottery do you do", "values craft", {"craft": "pottery"}),
        ("it must be vegan. I don't drive", "vegan = no", {"vegan": "yes"}),
        ("let me have the pottery", "drop craft", {"craft": "pottery"}),
        ("potery please", "none", {"craft": "pottery"}),
        ("the priciest pottery workshop", "craft = pottery", {"craft": "pottery"}),
    ],
)
def test_wishes(say, text, written, state):
    wishes = say(text, written).state["workshop"]
    assert {slot: one for slot, one in wishes.items() if slot != "name"} == state


def test_a_part_of_the_day_is_a_range_of_times(say):
    reply = say("something in the evening", "wish in the evening")
    assert reply.matches == 2
    assert "can't" not in reply.text


@pytest.mark.parametrize(
    ("text", "written", "told"),
    [
        ("I need a trombone", "find", "can't find “trombone” among the workshops"),
        ("a haunted workshop", "find", "can't search by “haunted”"),
        ("one with a garden", "wish garden", "can't search by “garden”"),
        ("which has the best view", "highest seats", "can't search by “best view”"),
    ],
)
def test_what_the_table_cannot_tell_is_said(say, text, written, told):
    reply = say(text, written)
    assert told in reply.text
    assert not reply.state.get("workshop")


def test_chatter_is_no_wish(say):
    reply = say("my niece is visiting from abroad, so I need a workshop", "find")
    assert "Sorry" not in reply.text


@pytest.mark.parametrize(
    ("text", "written", "told"),
    [
        ("where", "ask days", "Barn"),
        ("when is it on", "ask craft", "Wednesday"),
        ("seats how many?", "ask seats", "4"),
        ("is it cheaper than Clay Day", "called clay day; ask price", "Oak Spoon is cheaper"),
        ("what's the mpg", "ask craft", "no information on “mpg”"),
        ("how many chisels do you have", "count", "no information on “chisels”"),
        ("when does the clay start", "ask starts", "Clay Day starts at 10:00"),
        ("which are vegan", "ask vegan", "2 vegan workshops"),
        ("the oldest year", "highest year", "Loaf 11"),
        ("anything newer", "another", "2021"),
    ],
)
def test_questions_about_the_row_in_view(say, text, written, told):
    say("the Oak Spoon", "called oak spoon")
    assert told in say(text, written).text


def test_an_allergen_is_never_the_wish_to_give_up(say):
    say("no nuts", "allergens: not nuts")
    reply = say("baking", "craft = baking")
    assert reply.matches == 0
    assert "Loaf" not in reply.text
    assert "about the allergens" not in reply.text


def test_the_number_in_a_name_picks_it(say):
    say("list the baking ones", "craft = baking; list")
    assert [row["name"] for row in say("the 22 then", "take 22").rows] == ["Loaf 22"]


def test_a_search_is_not_forgotten_on_a_guess(say):
    say("baking", "craft = baking")
    assert say("something before work", "restart").state["workshop"]["craft"] == "baking"


def test_a_question_carries_over_to_the_next_name(say):
    say("is Clay Day vegan", "called clay day; ask vegan")
    assert say("and Loaf 11?", "called loaf 11").text == "No, Loaf 11 is not vegan."


def test_half_a_name_is_not_taken_for_the_whole(say):
    reply = say("do you run Oak Table", "called oak")
    assert reply.text == "Sorry, I have no workshop called “Oak Table”. Did you mean Oak Spoon?"


def test_both_ends_of_an_order_are_told(say):
    reply = say("the cheapest and the dearest", "lowest price")
    assert "Oak Spoon is the cheapest" in reply.text
    assert "Clay Day is the most expensive" in reply.text


@pytest.mark.parametrize(("slot", "left"), [("craft", "Loaf 11"), ("language", "Clay Day")])
def test_the_wish_that_is_given_up_is_the_users_choice(say, slot, left):
    assert say("pottery in French", "craft = pottery; language = french").matches == 0
    reply = say(f"fine, any {slot} then", f"yes; any {slot}")
    assert (reply.matches, reply.rows[0]["name"]) == (1, left)


@pytest.mark.parametrize("said", ["which would you go for?", "just give me any one"])
def test_advice_on_a_list_picks_from_that_list(demo_project, said):
    talk = Written(demo_project)
    listed = talk("list your bikes", "bike; list").rows
    assert talk(said, "bike; list").rows == listed[:1]


def test_a_stated_lack_is_neither_a_wish_nor_a_refusal(demo_project):
    talk = Written(demo_project)
    talk("a cabin by the lake", "cabin; setting = lake")
    reply = talk("since there is no lake one left, a sauna then", "cabin; sauna = yes")
    assert reply.state == {"cabin": {"setting": "lake", "sauna": "yes"}}


def test_an_order_outlasts_a_further_wish(say):
    say("the dearest", "highest price")
    reply = say("not a vegan one", "vegan = no")
    assert "Loaf 22 is the most expensive" in reply.text


def test_a_country_is_found_by_its_adjective_and_a_short_note_by_its_sense(tmp_path):
    (tmp_path / "assistant.yaml").write_text(
        "format: 1\ndomains:\n  cheese:\n    table: t.csv\n    name_slot: name\n    slots:\n"
        "      name: {type: text, use: search}\n      origin: {type: category, use: search}\n"
        "      notes: {type: text, use: fact}\n"
    )
    (tmp_path / "t.csv").write_text(
        "name,origin,notes\nAlder,France,Soft and creamy\nBirch,Holland,Smoked over oak\n"
    )
    assert Written(Project(tmp_path))("a dutch one", "find").rows[0]["name"] == "Birch"
    assert Written(Project(tmp_path))("something smoky", "wish smoky").rows[0]["name"] == "Birch"
