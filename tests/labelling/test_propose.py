import pytest

from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.schema import Schema
from slotwise.core.state import as_json
from slotwise.labelling.propose import propose_states
from slotwise.tables.lexicon import build_lexicons
from slotwise.tables.sources import embed
from slotwise.tables.table_files import sheet_of_records


def searched(kind, **more):
    return {"type": kind, "use": "search", **more}


BIKE = {
    "name": {},
    "style": searched("category", values=["cargo"], synonyms={"road": ["racer"]}),
    "area": searched("category"),
    "price": searched("price", comparison="at_most"),
    "gears": searched("number"),
    "electric": searched("yesno"),
}
TOUR = {"name": {}, "area": searched("category"), "start": searched("time")}
ROWS = {
    "bike": [
        ("Road Runner", "road", "north", "£400", "21", "no"),
        ("Plodder", "hybrid", "south", "£900", "7", "yes"),
    ],
    "tour": [("Castle Loop", "north", "09:00"), ("Harbour Ride", "south", "15:00")],
}


@pytest.fixture(scope="module")
def lexicons():
    slots = {"bike": BIKE, "tour": TOUR}
    schema = Schema(domains={name: {"name_slot": "name", "slots": slots[name]} for name in slots})
    tables = {
        name: embed(
            schema.domains[name],
            sheet_of_records(name, [dict(zip(slots[name], row, strict=True)) for row in rows]),
        )
        for name, rows in ROWS.items()
    }
    return build_lexicons(schema, tables, {})


def last_state(lexicons, *texts):
    turns = [
        Turn(user=user, system=system)
        for user, system in zip(texts[::2], [*texts[1::2], None], strict=True)
    ]
    return as_json(propose_states(Dialogue(id="d", turns=turns), lexicons).turns[-1].state)


def op(name, value):
    return {"op": name, "value": value}


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("A racer in the North", {"style": "road", "area": "north"}),
        ("a hybird, somewhere southern", {"style": "hybrid", "area": "south"}),
        ("anything but a road bike", {"style": op("not", "road")}),
        ("not road or cargo", {"style": op("not", ["road", "cargo"])}),
        ("not road, hybrid", {"style": "hybrid"}),
        ("No, hybrid", {"style": "hybrid"}),
        ("road, cargo or hybrid", {"style": op("any_of", ["road", "cargo", "hybrid"])}),
        ("A cargo bike. If there is none, a hybrid", {"style": "cargo"}),
        ("under 500", {"price": op("under", "500")}),
        ("no more than £1,200", {"price": "1200"}),
        ("between £300 and £600", {"price": op("between", ["300", "600"])}),
        ("over 300 pounds but under 600", {"price": op("between", ["300", "600"])}),
        ("under 500 and 7 gears", {"price": op("under", "500"), "gears": "7"}),
        ("18 gears or more", {"gears": op("at_least", "18")}),
        ("an electric one", {"electric": "yes"}),
        ("non-electric please", {"electric": "no"}),
        ("I don't mind about electric", {"electric": "dontcare"}),
        ("a hybrid at any price", {"style": "hybrid", "price": "dontcare"}),
        ("the style doesn't matter", {"style": "dontcare"}),
        ("Tell me about the Road Runner", {}),
        ("Is it electric?", {}),
        ("I'd like to know whether it is electric", {}),
        ("a hybrid if it is electric", {"style": "hybrid", "electric": "yes"}),
        ("If there are no cargo bikes, a hybrid", {"style": "hybrid"}),
        ("a hybrid, price is not a factor", {"style": "hybrid", "price": "dontcare"}),
        ("a hybrid in no particular area", {"style": "hybrid", "area": "dontcare"}),
        ("my order 4471 is under 5 miles away", {}),
        ("the x500 on 2031-01-05", {}),
    ],
)
def test_one_utterance(lexicons, text, state):
    assert last_state(lexicons, text) == ({"bike": state} if state else {})


@pytest.mark.parametrize(
    ("question", "answer", "added"),
    [
        ("Which area?", "I don't care", {"area": "dontcare"}),
        ("Which area?", "I don't have a preference", {"area": "dontcare"}),
        ("None left.", "No road bikes at all?", {}),
        ("None left.", "No road bikes, then.", {"style": op("not", "road")}),
        ("North or south?", "Either is fine", {"area": "dontcare"}),
        ("Do you have an area in mind?", "No", {"area": "dontcare"}),
        ("How many gears?", "21", {"gears": "21"}),
        ("Should it be electric?", "Yes", {"electric": "yes"}),
        ("Would you prefer electric?", "No", {"electric": "no"}),
        ("None left. How about a hybrid instead?", "Ok", {"style": "hybrid"}),
        ("Plodder is in the south.", "Thanks", {}),
        ("Anything else?", "No", {}),
    ],
)
def test_answers(lexicons, question, answer, added):
    assert last_state(lexicons, "a road bike", question, answer) == {
        "bike": {"style": "road"} | added
    }


def test_a_shared_value_goes_to_the_domain_named_or_in_focus(lexicons):
    assert last_state(lexicons, "a bike in the north and a tour in the south after 2pm") == {
        "bike": {"area": "north"},
        "tour": {"area": "south", "start": op("at_least", "14:00")},
    }
    assert last_state(lexicons, "a hybrid", "Ok.", "And a tour", "Where?", "north") == {
        "bike": {"style": "hybrid"},
        "tour": {"area": "north"},
    }


def test_given_states_are_kept_and_built_on_and_proposed_ones_refreshed(lexicons):
    given = Turn(user="a road bike", state={"bike": {"style": "cargo"}})
    stale = Turn(user="north", state={"bike": {"area": "south"}}, automatic=("intent", "state"))
    first, second = propose_states(Dialogue(id="d", turns=(given, stale)), lexicons).turns
    assert first == given
    assert second.state == {"bike": {"style": "cargo", "area": "north"}}
    assert second.automatic == ("state", "intent")
