"""A model whose dialogues logged bookings only as replies: in chat, in training and in scoring."""

import pytest

from slotwise.assistant.responder import Responder
from slotwise.core.dialogue import Dialogue, Turn
from slotwise.evaluation.corpus_run import Heard, predict
from slotwise.model_folder.card import Learnt
from slotwise.recipes.fixed_schema import FixedSchema
from slotwise.training.data import prepare
from tests.assistant.test_turn import Script, Talk

LEARNT = Learnt(tasks=("state", "response"), words_bookings=True, reads_rows=True)
TO_ELY = "train; departure = cambridge; destination = ely; day = monday"
FOR_THREE = "train; bookpeople = 3; book now"
DONE = "Done. The total is [!price]. Your reference is [!reference]."


@pytest.fixture
def talk(fenby):
    """A conversation that has just been offered a train."""
    talk = Talk(fenby, LEARNT)
    talk("a train from cambridge to ely on monday", TO_ELY, "Try [trainid].")
    return talk


def test_chat_books_only_after_a_read_back_and_the_model_reports_it(talk):
    asked = talk("three tickets please", FOR_THREE, DONE)
    assert (asked.booking["status"], asked.booking["reference"]) == ("confirm", None)
    assert "Done" not in asked.text
    reply = talk("yes", "train", DONE)
    reference = reply.booking["reference"]
    assert reply.text == f"Done. The total is 13.20 pounds. Your reference is {reference}."
    again = talk("what was the reference number?", "train", DONE)
    assert reference in again.text


def test_a_train_is_read_back_with_its_route_and_times(talk):
    text = talk("three tickets please", FOR_THREE).text
    assert all(one in text for one in ("cambridge", "ely", "monday", "09:00", "Shall I book"))


def test_a_later_one_is_the_next_row(talk):
    assert talk("is there a later one?", "train").rows[0]["trainid"] == "TR2222"


@pytest.mark.parametrize("total", ["The total fee is [price].", "The total is [price]."])
def test_one_tickets_price_is_never_the_total(talk, total):
    assert talk("what is the total price?", "train", total).text == "The price is 4.40 pounds each."


@pytest.mark.parametrize("misheard", ["train; any day", "hotel; parking = yes"])
def test_a_yes_books_what_was_read_back_whatever_the_model_hears(talk, misheard):
    talk("three tickets please", FOR_THREE)
    booking = talk("yes please", misheard, DONE).booking
    assert booking["reference"]
    assert (booking["item"], booking["details"]["bookpeople"]) == ("TR1111", "3")


def test_a_yes_with_a_new_detail_is_read_back_again(talk):
    talk("three tickets please", FOR_THREE)
    booking = talk("yes, for four people", "train; bookpeople = 4", DONE).booking
    assert (booking["status"], booking["details"]["bookpeople"]) == ("confirm", "4")


@pytest.mark.parametrize("misheard", ["train", "train; bookpeople = 3"])
def test_a_count_is_corrected_although_the_model_misses_it(talk, misheard):
    talk("three tickets please", FOR_THREE)
    assert talk("actually make it five people", misheard).booking["details"]["bookpeople"] == "5"


@pytest.mark.parametrize(
    "text", ["please change my booking to 2 people", "can you change it to 2?"]
)
def test_a_change_that_the_model_takes_for_a_booking_makes_no_second_one(talk, text):
    talk("three tickets please", FOR_THREE)
    reference = talk("that works for me", "train", DONE).booking["reference"]
    talk(text, "train; bookpeople = 2; book now")
    booking = talk("yes", "train", DONE).booking
    assert (booking["status"], booking["reference"]) == ("amended", reference)


def test_a_question_about_a_booking_starts_no_other(talk):
    talk("three tickets please", FOR_THREE)
    talk("yes", "train", DONE)
    assert talk("how long does it take?", "train; ask duration; book now").booking is None


@pytest.mark.parametrize(("named", "is_found"), [("train", True), ("hotel", False)])
def test_the_last_booking_is_not_cancelled_for_another_domains(talk, named, is_found):
    talk("three tickets please", FOR_THREE)
    reference = talk("yes", "train", DONE).booking["reference"]
    assert (reference in talk(f"cancel the {named} booking", named).text) == is_found


def test_the_new_time_of_an_amendment_is_heard_in_a_question(fenby):
    talk = Talk(fenby, LEARNT)
    state = "taxi; departure = kite museum; destination = fenby lido; leaveat = 17:00; book now"
    talk("a taxi from kite museum to fenby lido at 17:00", state)
    talk("yes", "taxi")
    assert talk("can you move it to 9pm?", "taxi").booking["details"]["leaveat"] == "21:00"


def test_a_time_to_arrive_by_stands_in_for_the_time_to_leave(fenby):
    talk, state = Talk(fenby, LEARNT), "taxi; departure = kite museum; destination = fenby lido"
    asked = talk("a taxi from kite museum to fenby lido", f"{state}; book now")
    assert asked.text == "When would you like to leave?"
    read_back = talk("i have to arrive by 17:00", "taxi; arriveby = 17:00")
    assert "arrival time: 5 pm" in read_back.text, read_back.trace.edits
    booking = talk("yes", "taxi").booking
    assert (booking["status"], booking["details"]["arriveby"]) == ("booked", "17:00")
    assert "leaveat" not in booking["details"]


@pytest.mark.parametrize(
    ("bound", "said", "train"),
    [
        ("arriveby = 19:00", "arriving by 19:00", "TR2222"),
        ("arriveby = 18:00", "arriving by 18:00", "TR1111"),
        ("leaveat = 08:00; arriveby = 19:00", "leaving after 08:00 to arrive by 19:00", "TR1111"),
    ],
)
def test_the_train_nearest_the_bound_is_offered(fenby, bound, said, train):
    message = f"a train from cambridge to ely on monday, {said}"
    reply = Talk(fenby, LEARNT)(message, f"{TO_ELY}; {bound}", "Try [trainid].")
    assert reply.text == f"Try {train}."


@pytest.mark.parametrize("noun", [("people", "person"), ("tickets", "ticket"), ("is", "is")])
def test_one_of_a_thing_is_in_the_singular(talk, noun):
    talk("one ticket please", "train; bookpeople = 1; book now")
    reply = talk("yes", "train", f"Booked [=bookpeople] {noun[0]} with reference [!reference].")
    assert reply.text.startswith(f"Booked 1 {noun[1]} with")


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ("You are booked.", "omits [booking.reference]"),
        ("Sorry, it is full. [!reference]", "casts doubt"),
        ("I booked [#] seats, with reference [!reference].", "number of matches"),
        ("The reference is [trainid], on [!reference].", "another value"),
    ],
)
def test_a_report_that_misleads_gives_way_to_fixed_words(talk, written, reason):
    talk("three tickets please", FOR_THREE)
    reply = talk("yes", "train", written)
    assert reason in reply.trace.refused[0][1]
    assert reply.text.startswith("I have booked TR1111")


def test_the_price_of_one_ticket_is_never_given_as_the_total(talk):
    talk("three tickets please", FOR_THREE)
    reply = talk("yes", "train", "The total is [price]. Your reference is [!reference].")
    assert reply.text.startswith("The total is 13.20 pounds.")


@pytest.mark.parametrize("claim", ["I will book [trainid] for you.", "[trainid] is booked."])
def test_no_booking_is_claimed_before_it_is_made(talk, claim):
    reply = talk("which train is it?", "train", claim)
    assert reply.trace.refused[0][1] == "claims a booking that did not happen"


def test_a_taxi_can_go_to_the_hotel_that_was_offered(fenby):
    talk = Talk(fenby, LEARNT)
    talk("somewhere in the north", "hotel; area = north", "Try [name].")
    talk("is there wifi?", "hotel", "It is in the [area].")
    state = "taxi; destination = elm guest house; departure = kite museum"
    assert talk("a taxi to the hotel", state).state["taxi"] == {"destination": "elm guest house"}
    assert "| seen: hotel = elm guest house |" in talk.script.sources[-1]


@pytest.mark.parametrize(
    ("move", "is_booked"), [(FOR_THREE, True), ("train", False), ("train; book now", False)]
)
def test_in_a_corpus_a_booking_is_made_once_it_is_due_and_has_its_details(fenby, move, is_booked):
    class ByTurn(Script):
        def decode(self, requests, memories):
            is_first = any("user: a train" in one.source for one in requests)
            self.state, self.replies = (TO_ELY, ["Try [trainid]."]) if is_first else (move, [DONE])
            return super().decode(requests, memories)

    responder = Responder(FixedSchema(fenby.schema, LEARNT), ByTurn(), fenby.tables)
    heard = [Heard("", "a train from cambridge to ely on monday"), Heard("TR1111?", "make it 3")]
    last = predict(responder, {"d": heard})["d"][-1]
    assert ("[reference]" in last.response) == is_booked
    assert ("bookpeople" in last.state["train"]) == is_booked


def test_a_logged_reference_teaches_when_to_book_and_how_to_report_it(fenby):
    trip = {"departure": "cambridge", "destination": "ely", "day": "monday"}
    turns = (
        Turn(user="cambridge to ely on monday", system="Try TR1111.", state={"train": trip}),
        Turn(
            user="for 2 people",
            system="Booked. The total fee is 8.80 GBP. Your reference is 7GAWK763.",
            state={"train": trip | {"bookpeople": "2"}},
        ),
    )
    dialogues = [Dialogue(id="d", turns=turns)]
    data = prepare(dialogues, [], fenby.schema, fenby.tables, LEARNT.tasks, recipe=FixedSchema)
    (example,) = FixedSchema(fenby.schema, data.learnt).examples(*data.real[-1])
    assert [target.text for target in example.targets] == [
        "train; bookpeople = 2; ask price; book now",
        "Booked. The total fee is [!price]. Your reference is [!reference].",
    ]


def test_a_row_named_as_a_taxis_stop_does_not_take_the_turn_from_the_taxi(fenby):
    talk = Talk(fenby, LEARNT)
    talk("a taxi please", "taxi")
    reply = talk("i am leaving from elm guest house", "taxi; departure = elm guest house")
    assert (reply.domain, reply.state) == ("taxi", {"taxi": {"departure": "elm guest house"}})


@pytest.mark.parametrize(
    ("said", "state", "reply"),
    [
        ("a museum", "attraction; type = museum", "Try [name]."),
        ("a hotel in the east", "hotel; area = east", "Sorry, there is no match."),
    ],
)
def test_no_booking_is_offered_that_cannot_be_made(fenby, said, state, reply):
    answer = Talk(fenby, LEARNT)(said, state, f"{reply} Shall I book it for you?")
    assert answer.trace.refused[0][1] == "offers a booking that cannot be made"
    assert ("book" in answer.text, answer.fallback) == (False, False)


@pytest.mark.parametrize("called", ["the hotel", "my guesthouse", "elm guest"])
def test_a_taxis_stop_is_the_row_that_the_user_means(fenby, called):
    talk = Talk(fenby, LEARNT)
    talk("somewhere in the north", "hotel; area = north", "Try [name].")
    reply = talk(f"a taxi to {called}", f"taxi; destination = {called}")
    assert reply.state["taxi"] == {"destination": "elm guest house"}


@pytest.mark.parametrize(
    ("hides_values", "heard", "asked_of"),
    [(False, "the marlow hotel is good.", "marlow"), (True, "[name] is good.", "elm")],
)
def test_a_delexicalised_history_tells_no_row(fenby, hides_values, heard, asked_of):
    class ByTurn(Script):
        def decode(self, requests, memories):
            is_first = any("user: a hotel" in one.source for one in requests)
            self.state = "hotel; stars = dontcare" if is_first else "hotel; ask address"
            self.replies = ["[name] is at [address]."]
            return super().decode(requests, memories)

    script = ByTurn()
    responder = Responder(FixedSchema(fenby.schema, LEARNT), script, fenby.tables)
    turns = [Heard("", "a hotel, any stars"), Heard("The Marlow Hotel is good.", "the address?")]
    last = predict(responder, {"d": turns}, hides_values=hides_values)["d"][-1]
    assert f"| system: {heard} |" in script.sources[-1]
    assert asked_of in last.text


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("a taxi from the hotel to kite museum", "taxi"),
        ("a taxi to kite museum, leaving the hotel", "taxi; departure = kite museum"),
        ("i need a cab from the hotel to kite museum", "attraction; name = kite museum"),
    ],
)
def test_rows_after_from_and_to_are_the_ends_of_a_trip(fenby, said, written):
    talk = Talk(fenby, LEARNT)
    talk("somewhere in the north", "hotel; area = north", "Try [name].")
    state = talk(said, written).state
    assert state["taxi"] == {"departure": "elm guest house", "destination": "kite museum"}
    assert "attraction" not in state


@pytest.mark.parametrize(
    ("said", "is_offered"),
    [
        ("i don't mind", True),
        ("what would you suggest?", True),
        ("which would you go for?", True),
        ("which are there?", False),
    ],
)
def test_whoever_leaves_the_choice_to_us_is_offered_a_row(fenby, said, is_offered):
    talk = Talk(fenby, LEARNT.model_copy(update={"names_rows": True, "marks_indifference": False}))
    talk("a hotel with wifi", "hotel; internet = yes", "[name] or [2 name]. Which area?")
    assert bool(talk(said, "hotel", "There are [#]. Do you want parking?").rows) == is_offered


def test_what_the_user_has_waived_is_not_asked_again(fenby):
    talk = Talk(fenby, LEARNT.model_copy(update={"marks_indifference": False}))
    talk("a hotel with wifi", "hotel; internet = yes", "There are [#]. Which area?")
    reply = talk("it doesn't matter", "hotel", "Which area would you like?", "Try [name].")
    assert reply.text == "Try elm guest house."


def test_a_yes_and_a_further_question_asks_for_both(fenby):
    talk = Talk(fenby, LEARNT)
    talk("a museum", "attraction; type = museum", "Try [name]. Would you like the phone number?")
    reply = talk("yes, and the postcode", "attraction; ask postcode")
    assert set(reply.trace.requests) == {"phone", "postcode"}


def test_a_detail_is_reported_once(talk):
    talk("three tickets please", FOR_THREE)
    reply = talk(
        "yes", "train", "Booked for [=bookpeople] at [!price] for [=bookpeople]. [!reference]"
    )
    assert reply.text.startswith("Booked for 3 at 13.20 pounds. ")


def test_no_party_of_one_is_booked_unasked(talk):
    assert talk("that train will do", "train; bookpeople = 1; book now").text == "How many people?"


@pytest.mark.parametrize(
    ("knows_its_users", "wishes"), [(True, {"pricerange": "cheap"}), (False, None)]
)
def test_a_model_that_knows_its_users_is_trusted_with_a_paraphrase(fenby, knows_its_users, wishes):
    talk = Talk(fenby, LEARNT.model_copy(update={"knows_its_users": knows_its_users}))
    reply = talk("a hotel that a nurse could manage", "hotel; pricerange = cheap")
    assert reply.state.get("hotel") == wishes
