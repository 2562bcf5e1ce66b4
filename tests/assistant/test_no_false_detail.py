"""What a model guesses of a booking, a trip or an offer stands only as far as the words go."""

import pytest

from slotwise.booking.turn import Progress
from slotwise.core.commands import Give
from slotwise.dialogue.context import Context
from slotwise.model_folder.card import Learnt
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.reading import Reading, read
from slotwise.understanding.rules.trips import arrive_for_the_booking
from tests.assistant.test_turn import Talk

LEARNT = Learnt(
    tasks=("state", "response"),
    words_bookings=True,
    reads_rows=True,
    names_rows=True,
    knows_its_users=True,
)
DONE = "Done. Your reference is [!reference]."
TO_ELY = "train; departure = cambridge; destination = ely; day = monday"


@pytest.fixture
def talk(fenby):
    """A conversation that has just been offered a guest house with four stars."""
    talk = Talk(fenby, LEARNT)
    talk("a 4 star place to stay", "hotel; stars = 4", "[name] has [stars] stars. Shall I book?")
    return talk


def test_booking_for_me_is_no_party_of_one(talk):
    state = "hotel; bookday = friday; bookstay = 2; bookpeople = 1; book now"
    assert talk("book me a room for 2 nights from friday", state).text.endswith("How many people?")


def test_the_stars_are_no_length_of_stay(talk):
    state = "hotel; bookday = friday; bookstay = 4; bookpeople = 2; book now"
    reply = talk("yes, book that for 2 people on friday", state)
    assert reply.text.endswith("For how many nights?")


@pytest.mark.parametrize(("said", "party"), [("a ticket", "1"), ("it for the same group", "3")])
def test_a_party_is_counted_by_its_noun_or_by_the_last_booking(talk, said, party):
    state = "hotel; bookday = friday; bookstay = 2; bookpeople = 3; book now"
    talk("book it for 3 people, 2 nights from friday", state)
    assert talk("yes", "hotel", DONE).booking["reference"]
    talk("a train from cambridge to ely on monday", TO_ELY, "Try [trainid].")
    assert talk(f"book {said}", "train").booking["details"]["bookpeople"] == party


def test_an_offer_is_not_taken_by_a_wish_that_it_fails(talk):
    reply = talk("that's fine, but in the centre", "hotel; name = elm guest house; area = centre")
    assert "name" not in reply.state["hotel"]


@pytest.mark.parametrize(
    ("said", "area", "kind"),
    [
        ("a hotel in the north", "north", None),
        ("a hotel in the centre", "centre", "hotel"),
        ("a hotel in the north, not a guesthouse", "north", "hotel"),
    ],
)
def test_the_word_for_any_row_never_empties_a_search(fenby, said, area, kind):
    reply = Talk(fenby, LEARNT)(said, f"hotel; type = hotel; area = {area}")
    assert reply.state["hotel"].get("type") == kind


def test_whoever_needs_no_parking_still_gets_rows_that_have_it(fenby):
    talk = Talk(fenby, LEARNT)
    talk("somewhere to stay", "hotel", "I have [#] options. Do you need parking?")
    assert talk("no", "hotel").matches == 2


def test_a_landmark_gives_the_area(fenby):
    reply = Talk(fenby, LEARNT)("an attraction near the marlow hotel", "attraction")
    assert reply.state == {"attraction": {"area": "centre"}}


def test_a_station_that_the_model_missed_goes_to_its_end(fenby):
    reply = Talk(fenby, LEARNT)("a train to ely, coming from cambridge", "train")
    assert reply.state["train"] == {"departure": "cambridge", "destination": "ely"}


def test_no_trip_ends_where_it_starts(talk):
    both = "taxi; departure = elm guest house; destination = elm guest house"
    assert len(talk("a taxi between the two", both).state["taxi"]) == 1
    talk("a museum", "attraction; type = museum", "Try [name].")
    ends = talk("a taxi between the two", both).state["taxi"].values()
    assert set(ends) == {"elm guest house", "kite museum"}


def test_a_taxi_for_a_reservation_arrives_by_its_time(fenby):
    progress = Progress(last_details={"time": "19:30"})
    reading = read("a taxi there for my reservation", fenby.lexicons, Reading().today)
    evidence = Evidence(reading, Context(booking=progress), fenby.lexicons, "taxi")
    to_lido = Give("destination", "fenby lido", domain="taxi")
    _, arrival = arrive_for_the_booking((to_lido,), evidence)
    assert (arrival.slot, arrival.value) == ("arriveby", "19:30")


@pytest.mark.parametrize(
    ("said", "is_told"), [("tell me about elm guest house", True), ("elm guest house", False)]
)
def test_only_whoever_asks_about_a_row_is_told_where_it_is(fenby, said, is_told):
    reply = Talk(fenby, LEARNT)(said, "hotel; name = elm guest house", "[name] is in the [area].")
    assert ("1 elm way" in reply.text) is is_told


def test_one_station_is_not_both_ends(fenby):
    talk = Talk(fenby, LEARNT)
    reply = talk("a train to ely", "train; departure = ely; destination = ely")
    assert reply.state["train"] == {"destination": "ely"}


@pytest.mark.parametrize(("knows_its_users", "is_taken"), [(True, True), (False, False)])
def test_what_a_refusal_leaves_is_read_as_the_labels_do(fenby, knows_its_users, is_taken):
    talk = Talk(fenby, LEARNT.model_copy(update={"knows_its_users": knows_its_users}))
    reply = talk("a hotel, nothing expensive", "hotel; pricerange = cheap")
    assert (reply.state["hotel"]["pricerange"] == "cheap") == is_taken


def test_a_question_is_answered_before_the_message_moves_on(talk):
    reply = talk("what is its phone number? I also need an attraction", "attraction; ask phone")
    assert "phone number for elm guest house is" in reply.text
    assert "kite museum" in reply.text
    assert reply.domain == "attraction"
