import pytest

from slotwise.core.state import Comparison
from slotwise.replying.check import refusal

NOT_THAI = Comparison(op="not", value=("thai",))
THAI_OR_KOREAN = Comparison(op="any_of", value=("thai", "korean"))
ONE = {"food": "thai", "area": "north"}
THREE = {"food": "italian"}
NONE = {"food": "thai", "area": "south"}


@pytest.mark.parametrize(
    ("state", "template"),
    [
        (ONE, "[row.name] is a [state.food] restaurant in the [row.area]."),
        (ONE, "The [row.name] restaurant has a phone: [row.phone]."),
        (ONE, "[row.name] serves Thai food. It is the only one."),
        (ONE, "[row.name] is the one. There are no other matches."),
        (THREE, "There are [count] [state.food] restaurants. Which area would you like?"),
        (ONE, "There is [count] [state.food] restaurant in the [state.area]."),
        (ONE, "There is [count] [state.food] restaurant that matches."),
        (THREE, "There are three. Would you like one?"),
        (THREE, "[row.name] is in the [row.area] and [row2.name] is in the [row2.area]."),
        (NONE, "There are no [state.food] restaurants in the [state.area]."),
        (NONE, "Sorry, I can't find a [state.food] restaurant in that area."),
        (THREE, "Try [row.name]. Would you like a different cuisine?"),
        (ONE, "[row.name] is very very good."),
        (NONE, "No restaurant matches your request. Is there anything else?"),
        ({"food": "korean", "area": "north"}, "There are no [state.food] restaurants."),
    ],
)
def test_true_replies_pass(facts_for, state, template):
    assert refusal(template, facts_for(state)) is None


@pytest.mark.parametrize(
    ("state", "template", "reason"),
    [
        (ONE, "...", "says nothing"),
        (ONE, "Try [name].", "broken placeholder"),
        (ONE, "Try [row.name] or [row.name].", "repeats itself"),
        (ONE, "[row.name] is in the area area area.", "repeats itself"),
        (ONE, "[row.name] price range price range price range", "repeats itself"),
        (ONE, "Try [row.name] or [row2.name].", "nothing fills [row2.name]"),
        (NONE, "Try [row.name].", "nothing fills [row.name]"),
        ({"food": "thai", "area": "dontcare"}, "One is in the [state.area].", "nothing fills"),
        (ONE, "Try Golden Bowl.", "spells out the name"),
        (ONE, "[row.name] is in the center.", "spells out the area"),
        (ONE, "[row.name] is on 01999 123456.", "spells out the number"),
        (THREE, "There are four of them.", "spells out the number"),
        (ONE, "The phone number is [row.phone].", "has not named"),
        (ONE, "Sorry, there are no [state.food] restaurants.", "denies matches"),
        (ONE, "There are several. Try [row.name].", "claims several"),
        (THREE, "[row.name] is the only one.", "claims one match"),
        (NONE, "There are several [state.food] restaurants.", "claims matches"),
        (NONE, "Goodbye.", "does not say that nothing matches"),
        (NONE, "There are no [state.food] restaurants.", "denies more"),
        (ONE, "There is [count] [state.food] restaurant.", "more than it says"),
        (THREE, "There are [count] in the [row.area]. Try [row.name].", "to all the matches"),
        (THREE, "[row.name] and [row2.name] are in the [row2.area].", "to another"),
        (ONE, "Try [row.name]. The phone number is [row.address].", "as the phone"),
        (ONE, "How about [row.name] (food: [row.area])?", "as the food"),
        (ONE, "Try [row.name]. The area is [row.phone].", "as the area"),
        (ONE, "How about [row.name] (setting: [row.area])?", "no slot's"),
        (ONE, "[row.name] is in the [row.area]).", "bracket"),
        (ONE, "What are you looking for?", "says nothing of the matches"),
        (NONE, "Sorry, I have no hotel that matches that.", "speaks of a hotel"),
        ({"food": NOT_THAI}, "[row.name] is a [state.food] restaurant.", "comparison as the food"),
        ({"food": THAI_OR_KOREAN}, "[row.name] serves [state.food] food.", "comparison as"),
        (THREE, "Which cuisine would you like?", "asks again for the food"),
        (THREE, "Try [row.name]. Which cuisine would you like?", "asks again for the food"),
        (THREE, "There are [count]. Of those, [count] are good.", "to some of them"),
        (ONE, "[row.name] is [row.phone].", "as the row itself"),
        (ONE, "I have booked [row.name].", "claims a booking"),
    ],
)
def test_untrue_replies_are_refused(facts_for, state, template, reason):
    assert reason in refusal(template, facts_for(state))


def test_every_requested_slot_must_be_given(facts_for):
    facts = facts_for(ONE, ["phone", "address"], shown=True)
    assert refusal("The phone number is [row.phone].", facts) == "omits [row.address]"
    assert refusal("Call [row.phone], or go to [row.address].", facts) is None


@pytest.mark.parametrize(
    ("action", "claim", "is_true"),
    [
        ("lowest price", "has the lowest price", True),
        ("lowest price", "is the cheapest", True),
        ("highest price", "is the cheapest", False),
        ("lowest price", "has the lowest phone number", False),
        (None, "has the highest price", False),
    ],
)
def test_a_row_is_ranked_only_as_the_query_ranked_it(facts_for, action, claim, is_true):
    facts = facts_for({"area": "north"}, action=action, domain="hotel")
    assert (refusal(f"[row.name] {claim}, at [row.price].", facts) is None) == is_true
