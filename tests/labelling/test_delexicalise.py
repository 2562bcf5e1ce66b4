import pytest

from slotwise.core.dialogue import Dialogue, Span
from slotwise.labelling.delexicalise import delexicalise
from slotwise.labelling.labels import label_turns
from slotwise.replying.fill import fill


@pytest.mark.parametrize(
    ("state", "text", "template"),
    [
        (
            {"food": "thai"},
            "Golden Bowl serves Thai food in the center.",
            "[row.name] serves [state.food] food in the [row.area].",
        ),
        (
            {"food": "thai"},
            "I have two: Golden Bowl and Lime Leaf (north).",
            "I have [count]: [row.name] and [row2.name] ([row2.area]).",
        ),
        (
            {"food": "thai"},
            "Golden Bowl's at 22 Quary Road Upper Fenby , 01000222222.",
            "[row.name]'s at [row.address], [row.phone].",
        ),
        ({"food": "italian"}, "Try Bar {One} [Two] & <b>!", "Try [row.name]!"),
        ({"food": "indian"}, "Copper Pot is good.", "[row.name] is good."),
        (
            {"food": "indian"},
            "Ask serves it. May I ask more?",
            "[row.name] serves it. May I ask more?",
        ),
        ({"food": "korean"}, "No Korean food. Try Spanish?", "No [state.food] food. Try Spanish?"),
    ],
)
def test_templates_come_from_the_table_and_the_state(facts_for, state, text, template):
    assert delexicalise(text, facts_for(state))[0] == template


def test_an_amount_is_found_however_it_is_written(facts_for):
    facts = facts_for({"area": "north"}, domain="hotel")
    template, facts = delexicalise("Willow Inn costs £45.00 a night.", facts)
    assert template == "[row.name] costs [row.price] a night."
    assert fill(template, facts) == "Willow Inn costs £45 a night."


def test_a_span_finds_what_matching_cannot(facts_for):
    text, facts = "Lime Leaf is by the old orchard.", facts_for({"food": "thai"})
    assert delexicalise(text, facts)[0] == "[row.name] is by the old orchard."
    spans = [Span(slot="address", start=13, end=31)]
    assert delexicalise(text, facts, spans)[0] == "[row.name] is [row.address]."


def test_requests_and_acts_are_derived_where_they_are_missing(toy_lexicons):
    state = {"restaurant": {"food": "thai"}}
    exchanges = [
        ("Thai please", "I have two. Which area?"),
        (
            "You choose",
            "Try Lime Leaf in the north, at 1 Orchard Lane. Do you want the phone number?",
        ),
        ("Yes", "It is 01000 111111. Anything else?"),
        ("Where is it again?", "1 Orchard Lane. Goodbye."),
    ]
    turns = [{"user": user, "system": system, "state": state} for user, system in exchanges]
    labelled = list(label_turns(Dialogue(id="d", turns=turns), toy_lexicons))
    assert [one.facts.move.requests for one in labelled] == [(), (), ("phone",), ("address",)]
    assert [[(act.act, *act.slots) for act in one.acts] for one in labelled] == [
        [("inform",), ("request", "area")],
        [("inform", "name", "area", "address"), ("offer", "phone")],
        [("inform", "phone"), ("reqmore",)],
        [("inform", "address"), ("bye",)],
    ]
