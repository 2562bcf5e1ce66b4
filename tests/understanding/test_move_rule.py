import pytest

from slotwise.core.move import Move
from slotwise.dialogue.context import Context, Exchange, read_utterance
from slotwise.dialogue.facts import Focus
from slotwise.understanding.move_rule import move_by_rule


@pytest.fixture
def move(toy_lexicons):
    """The move after an offer of one restaurant, which ends in a question."""
    shown = Focus(tuple(toy_lexicons["restaurant"].table.find({}, limit=1)))
    offer = Exchange("thai", "Try [name]. Would you like the address?")
    context = Context({}, "restaurant", (offer,), {"restaurant": shown})
    return lambda text, change: move_by_rule(
        change, read_utterance(text, toy_lexicons), context, toy_lexicons
    )


@pytest.mark.parametrize(
    ("text", "requests"),
    [
        ("Their phone number and address, please.", ("phone", "address")),
        ("What is their number?", ("phone",)),
        ("What cuisine is it?", ("food",)),
        ("Where is it?", ("address",)),
        ("Yes please.", ("address",)),
        ("Yes, and the phone number too.", ("phone", "address")),
        ("I don't need the address, just the phone.", ("phone",)),
        ("Thanks for the address!", ()),
        ("I don't care which area.", ()),
        ("What about italian food?", ()),
    ],
)
def test_requests(move, text, requests):
    assert move(text, {}) == Move("restaurant", requests)


@pytest.mark.parametrize(
    ("text", "change", "domain"),
    [
        ("Thanks.", {}, "restaurant"),
        ("I also need a hotel.", {}, "hotel"),
        ("A hotel near the restaurant.", {}, "hotel"),
        ("A room in the north.", {"hotel": {"area": "north"}}, "hotel"),
        ("Is Heron Lodge open?", {}, "hotel"),
        ("Thanks.", {"hotel": {"area": None}}, "restaurant"),
    ],
)
def test_the_domain(move, text, change, domain):
    assert move(text, change).domain == domain
