"""The Marlow is in the centre, and has internet and no parking."""

import pytest

from slotwise.model_folder.card import Learnt
from tests.assistant.test_turn import Talk

NO_PARKING = "No, the marlow hotel has no parking."
LEARNT = Learnt(tasks=("state", "response"), user_words=("free", "sauna"))


@pytest.fixture
def talk(fenby):
    talk = Talk(fenby, LEARNT)
    talk("a hotel in the centre", "hotel; area = centre", "Try [name].")
    return talk


@pytest.mark.parametrize(
    ("question", "written", "said"),
    [
        ("does it have parking?", "Yes, it has free parking.", NO_PARKING),
        ("does it have parking?", "Yes it does.", NO_PARKING),
        ("does it have parking?", "No, it does not have parking.", "It does not have parking."),
        ("does it have wifi?", "No, wifi is not included.", "Yes, the marlow hotel has internet."),
        ("does it have wifi?", "It has no parking, but it does have wifi.", None),
        ("is it in the north?", "Yes, it is in the [area].", "It is in the centre."),
    ],
)
def test_an_answer_is_borne_out_by_the_row(talk, question, written, said):
    assert talk(question, "hotel", written).text == (said or written)


def test_a_question_that_names_the_row_is_no_wish(fenby):
    reply = Talk(fenby, LEARNT)(
        "Does the Marlow Hotel have free parking?",
        "hotel; name = the marlow hotel; parking = yes",
        "Yes, [name] has free parking.",
    )
    assert reply.text == NO_PARKING
    assert "parking" not in reply.state["hotel"]


def test_a_wish_stands_although_a_question_repeats_it(talk):
    reply = talk("I want the north. Is the Marlow Hotel in the north?", "hotel; area = north")
    assert reply.state["hotel"]["area"] == "north"


def test_what_no_column_tells_is_not_affirmed(talk):
    reply = talk("does it have a sauna?", "hotel", "Yes, it does.")
    assert reply.text == "Sorry, I have no information on “sauna” for the marlow hotel."


def test_free_asks_for_the_price(fenby):
    talk = Talk(fenby, LEARNT)
    talk("a swimming pool", "attraction; type = swimmingpool", "Try [name].")
    reply = talk("is it free?", "attraction", "Yes it is free.")
    assert reply.text == "I have no information on the entrance fee for fenby lido."


@pytest.mark.parametrize(("slot", "is_true"), [("wifi", True), ("parking", False)])
def test_what_is_said_of_all_the_matches_holds_of_each(fenby, slot, is_true):
    reply = Talk(fenby, LEARNT)("a place to stay", "hotel", f"There are [count] with {slot}.")
    assert (slot in reply.text) == is_true
