import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotwise.core.move import Move, actions
from slotwise.core.state import Comparison
from slotwise.core.template import placeholders
from slotwise.dialogue.facts import Focus, look_up
from slotwise.replying.fill import fill
from slotwise.replying.plain import plain_template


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


@given(st.data())
def test_a_plain_sentence_always_fills_and_answers(toy_project, toy_lexicons, data):
    domain = data.draw(st.sampled_from(["restaurant", "hotel"]))
    lexicon = toy_lexicons[domain]
    slots = [*lexicon.domain.searchable, "name"]
    values = {s: st.sampled_from([*lexicon.values(s), "dontcare", "1"]) for s in slots}
    state = data.draw(st.fixed_dictionaries({}, optional=values))
    requests = data.draw(st.lists(st.sampled_from(list(lexicon.domain.columns)), unique=True))
    choosing = [a for a in actions(toy_project.schema, domain) if a not in ("off_topic", "greet")]
    action = data.draw(st.sampled_from([None, *choosing]))
    shown = data.draw(st.lists(st.sampled_from(lexicon.table.find({})), unique=True, max_size=3))
    facts = look_up(
        lexicon, state, set(state), Move(domain, tuple(requests), action), Focus().showing(shown)
    )

    template = plain_template(facts, toy_lexicons)
    assert set(facts.required) <= set(placeholders(template))
    assert not placeholders(fill(template, facts))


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
