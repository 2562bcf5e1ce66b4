"""Kinds of message from the corpora's dev splits, which a rule once spoilt."""

import pytest

from tests.assistant.test_turn import FROM_SIMULATION, Talk


@pytest.fixture
def talk(demo_project):
    talk = Talk(demo_project, FROM_SIMULATION)
    talk("a cargo bike", "bike; type = cargo")
    return talk


@pytest.mark.parametrize(
    "text",
    [
        "Thank you, that is all I need today.",
        "No, that will be everything for today. Goodbye",
        "Thanks, just my size. Bye",
    ],
)
def test_a_farewell_gives_and_asks_nothing(talk, text):
    reply = talk(text, "bike")
    assert (reply.state, reply.booking) == ({"bike": {"type": "cargo"}}, None)
    assert not reply.trace.requests


def test_taking_a_fact_books_nothing(talk):
    assert talk("Yes, I will take the weight", "bike; ask weight").booking is None


def test_the_row_in_focus_may_be_named_until_the_search_changes(demo_project):
    talk = Talk(demo_project, FROM_SIMULATION)
    name = talk("a bike, the cheapest", "bike; do lowest price").rows[0]["name"]
    assert "name" not in talk("an mtb", f"bike; name = {name}; type = mountain").state["bike"]
    name = talk("the dearest", "bike; do highest price").rows[0]["name"]
    assert talk("how heavy?", f"bike; name = {name}; ask weight").state["bike"]["name"] == name


def test_a_reference_asked_for_beside_details_is_no_look_up(talk):
    reply = talk("Tomorrow for 2 days, and I need the reference number", "bike; hire = 2 days")
    assert reply.booking["status"] == "need customer"
