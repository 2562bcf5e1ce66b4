"""The way from an offer into a booking, and side questions on it."""

import pytest

from slotwise.core import commands as c
from slotwise.dialogue.rehearsal import rehearsal
from tests.dialogue.talking import Talker

ASK_DAY = "Which day will you arrive?"


@pytest.fixture
def talker(demo_project):
    return Talker(demo_project, rehearsal(demo_project.schema, demo_project.tables))


@pytest.mark.parametrize("acceptance", ["yes", "book", "yes; book", "yes; ask price"])
def test_accepting_an_offer_keeps_its_row(talker, demo_project, acceptance):
    for domain, table in demo_project.tables.items():
        talker.say(f"{domain}; restart; lowest price")
        for _ in range(len(table)):
            (offered,) = talker.shown
            before = talker.context
            talker.say(acceptance)
            assert talker.context.booking.item == offered
            talker.context = before
            talker.say("another")


@pytest.mark.parametrize(
    ("aside", "answer"),
    [
        ("ask price", "Otter Holt costs £165 a night."),
        ("called skylark; ask sauna", "No, Skylark has no sauna."),
        ("drop name; sauna = yes; count", "I have 8 cabins with a sauna."),
        ("why", "I need that to make the booking."),
        ("wait", "Of course, take your time."),
        ("person", "You can reach reception on 01632 960001."),
    ],
)
def test_the_question_comes_again_after_an_aside(talker, aside, answer):
    assert talker.say("cabin; called otter holt; book") == ASK_DAY
    assert talker.say(aside) == f"{answer} {ASK_DAY}"
    assert talker.say("repeat").endswith(ASK_DAY)
    assert (talker.context.booking.item, talker.context.scene.slot) == ("Otter Holt", "date")


def test_a_party_too_large_does_not_swap_the_row(talker):
    talker.say("cabin; setting = lake")
    reply = talker.say("yes; book; beds = 6", c.Party(6, domain="cabin"))
    assert reply.startswith("Sorry, Heron's Rest")
    assert talker.decision.step.status == "unavailable"


def test_to_book_from_a_list_asks_which(talker):
    assert talker.follow("cabin; setting = lake; list / book") == "Which one would you like?"
    assert talker.say("pick 2") == f"Otter Holt it is. {ASK_DAY}"
    assert talker.context.booking.item == "Otter Holt"


def test_two_bookings_at_once_are_taken_one_at_a_time(talker):
    talker.say("cabin; lowest price; bike; lowest price")
    assert talker.say("cabin; book; bike; book") == (
        "I make one booking at a time, so ask me for the other afterwards. "
        f"First, Skylark. {ASK_DAY}"
    )
