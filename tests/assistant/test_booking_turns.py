"""Bookings and fixed answers through the whole turn, on the demo's project."""

import pytest

from tests.assistant.test_turn import FROM_SIMULATION, Talk


@pytest.fixture
def talk(demo_project):
    """A conversation that has just been read a booking back."""
    talk = Talk(demo_project, FROM_SIMULATION)
    talk("a cargo bike", "bike; type = cargo")
    assert (
        talk("book it for tomorrow", "bike; date = tomorrow; do book").text == "For how many days?"
    )
    talk("2 days", "bike; hire = 2 days")
    reply = talk("Zoë O'Test", "bike; customer = zoe o'test")
    assert reply.text == (
        "Shall I book Packhorse on Thursday 7 March 2030 for 2 days in the name of Zoë O'Test?"
    )
    return talk


def test_a_yes_books_and_cannot_be_undone(talk):
    reply = talk("yes", "bike; do yes")
    assert reply.booking["status"] == "booked"
    assert reply.booking["reference"] in reply.text
    assert reply.state == {"bike": {"type": "cargo"}}
    assert not talk.conversation.undo()


@pytest.mark.parametrize("action", ["no", "yes", "book"])
def test_a_refusal_books_nothing_whatever_the_model_makes_of_it(talk, action):
    reply = talk("actually no, don't book it", f"bike; do {action}")
    assert (reply.booking["status"], reply.booking["reference"]) == ("declined", None)


def test_the_last_one_cannot_be_booked_twice(talk):
    talk("yes", "bike; do yes")
    talk("book it again for tomorrow, 1 day", "bike; date = tomorrow; hire = 1 day; do book")
    assert talk("yes", "bike; do yes").booking["status"] == "refused"


def test_a_fixed_answer_is_given_verbatim_and_stales_the_read_back(talk):
    reply = talk("when are you open?", "bike; do answer opening hours")
    assert (reply.text, reply.fallback) == ("Reception is open every day from 8 am to 8 pm.", False)
    assert talk("yes", "bike; do yes").booking["status"] == "confirm"


def test_a_read_back_called_wrong_is_kept_for_correcting(talk):
    assert talk("that's wrong", "bike; do no").text == "What would you like to change?"
    assert "for 3 days in the name of Zoë" in talk("3 days", "bike; hire = 3 days").text


def test_a_new_name_that_the_model_missed_corrects_the_read_back(talk):
    reply = talk("no, the name is Test Guest", "bike; do no")
    assert (reply.booking["status"], reply.booking["details"]["customer"]) == (
        "confirm",
        "Test Guest",
    )
