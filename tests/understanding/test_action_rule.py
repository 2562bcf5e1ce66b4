import pytest

from slotwise.core.schema import Schema
from slotwise.dialogue.facts import Focus
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.action_rule import action_by_rule


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("Is there anything else?", "another"),
        ("a different hotel please", "another"),
        ("I don't like that one", "another"),
        ("I don't need anything else, thanks", "thanks"),
        ("what are my options?", "list"),
        ("the second one", "pick 2"),
        ("the last one", "pick 3"),
        ("which is cheapest?", "lowest price"),
        ("the highest price", "highest price"),
        ("at most 50 in price", None),
        ("can you book it?", "book"),
        ("actually no, don't book it", "no"),
        ("hello", "greet"),
    ],
)
def test_actions(toy_lexicons, text, action):
    lexicon = toy_lexicons["hotel"]
    assert action_by_rule(text, lexicon, Focus().showing(lexicon.table.find({})), False) == action


def test_a_superlative_finds_the_slot_that_it_measures():
    slots = {"price": {"type": "price"}, "weight_kg": {"type": "number"}}
    lexicon = Lexicon(
        Schema.model_validate({"domains": {"tent": {"slots": slots}}}), "tent", None, {}
    )
    assert action_by_rule("which is the lightest?", lexicon, Focus(), False) == "lowest weight_kg"
