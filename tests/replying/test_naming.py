import pytest

from slotwise.replying.check import refusal
from slotwise.replying.naming import as_named_in, with_name_due

ITALIAN = {"food": "italian"}
COUNT_ALONE = "There are [count] of them. Which area would you like?"


def test_a_narrow_search_gets_an_offer(facts_for):
    facts = facts_for(ITALIAN)
    assert refusal(COUNT_ALONE, facts) is None
    assert refusal(COUNT_ALONE, with_name_due(facts)) == "omits [row.name]"


@pytest.mark.parametrize(("food", "reason"), [("italian", "omits [row.name]"), ("spanish", None)])
def test_a_fact_names_its_row_unless_no_other_matches(facts_for, food, reason):
    facts = facts_for({"food": food}, requests=["address"], shown=True)
    assert refusal("The address is [row.address].", with_name_due(facts)) == reason


def test_nothing_is_named_where_nothing_matches(facts_for):
    assert not with_name_due(facts_for({"food": "korean"})).required


def test_a_logged_reply_without_the_name_is_still_learnt(facts_for):
    facts = facts_for(ITALIAN)
    assert not as_named_in(COUNT_ALONE, facts).is_name_due
    assert as_named_in("Try [row.name].", facts).is_name_due
