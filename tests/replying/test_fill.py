import pytest

from slotwise.core.state import Comparison
from slotwise.replying.fill import fill


@pytest.mark.parametrize(
    ("state", "template", "text"),
    [
        ({"food": "italian", "area": "centre"}, "Try [row.name].", "Try Bar {One} [Two] & <b>."),
        (
            {"food": "indian", "area": "north"},
            "The [row.name] is a [row.food] place.",
            "The Copper Pot is an indian place.",
        ),
        ({"food": "thai"}, "[count] match. An [state.food] one?", "Two match. A thai one?"),
        (
            {"food": Comparison(op="any_of", value=("thai", "indian"))},
            "[state.food]",
            "thai or indian",
        ),
    ],
)
def test_values_go_in_verbatim(facts_for, state, template, text):
    assert fill(template, facts_for(state)) == text


@pytest.mark.parametrize(
    ("template", "op", "reply"),
    [
        ("Up to [state.price].", "at_most", "Up to 50."),
        ("From [state.price].", "at_least", "From 50."),
        ("From [state.price].", "at_most", "From at most 50."),
        ("For [state.price].", "at_most", "For at most 50."),
    ],
)
def test_a_bound_is_said_once(facts_for, template, op, reply):
    facts = facts_for({"price": Comparison(op=op, value="50")}, domain="hotel")
    assert fill(template, facts) == reply


def test_a_value_in_the_plural_is_spelt_as_one(facts_for):
    assert fill("No [state.food]s.", facts_for({"food": "sandwich"})) == "No sandwiches."
