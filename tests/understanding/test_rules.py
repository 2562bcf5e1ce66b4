"""A scripted model makes a mistake, and the user's words mend it or are too unclear to."""

import pytest

from tests.assistant.test_turn import FROM_DIALOGUES, FROM_SIMULATION, Talk


@pytest.fixture
def talk(demo_project):
    return Talk(demo_project, FROM_SIMULATION)


@pytest.mark.parametrize(
    ("text", "tracked", "state"),
    [
        ("a bike, but not small", "bike; size = small", {"size": {"op": "not", "value": "small"}}),
        ("an electric bike", "bike; electric = no", {"electric": "yes"}),
        ("a cabin without a sauna", "cabin; sauna = yes", {"sauna": "no"}),
        ("I don't want a cabin that has a sauna", "cabin; sauna = no", {"sauna": "no"}),
        ("a cabin, sauna not wanted", "cabin; sauna = no", {"sauna": "no"}),
        ("a road bike for the summer", "bike; type: not road", {"type": "road"}),
        ("a cabin with a sauna for winter", "cabin; sauna = no", {"sauna": "yes"}),
        ("below 3 beds", "cabin; beds: at least 3", {"beds": {"op": "under", "value": "3"}}),
        ("a cabin for £190 max", "cabin; price: at most 90", {"price": "190"}),
        ("a road bike, electric", "bike; type = electric", {"type": "road", "electric": "yes"}),
    ],
)
def test_a_plain_constraint_stands(talk, text, tracked, state):
    reply = talk(text, tracked)
    assert reply.state == {reply.domain: state}


def test_a_question_about_the_row_is_no_new_wish(talk):
    shown = talk("a road bike", "bike; type = road")
    reply = talk("is it electric?", "bike; electric = yes")
    assert (reply.state, reply.rows) == (shown.state, shown.rows)
    assert reply.text.startswith("No, Swiftlet 1 is not electric.")


def test_another_is_heard_and_what_the_model_made_of_it_is_dropped(talk):
    shown = talk("a road bike", "bike; type = road")
    reply = talk("anything else?", "bike; any type")
    assert reply.state == shown.state
    assert reply.rows[0]["name"] != shown.rows[0]["name"]


@pytest.mark.parametrize(
    ("text", "word"), [("a light bike", "lightest"), ("a bike, not too dear", "cheapest")]
)
def test_a_plain_adjective_orders_the_search(talk, text, word):
    assert word in talk(text, "bike").text


def test_an_extreme_is_not_turned_round(talk):
    reply = talk("the most expensive bike", "bike; do lowest price")
    assert reply.trace.action == "highest price"


def test_a_bound_is_no_extreme(talk):
    reply = talk("the highest price I can pay is 30", "bike; price: at most 30")
    assert reply.trace.action is None


def test_a_named_row_is_not_lost_to_an_unrelated_fixed_answer(talk):
    assert talk("details on Packhorse", "bike; do answer opening hours").rows
    assert "8 am" in talk("are you open on Sundays?", "bike").text


@pytest.mark.parametrize(
    ("text", "tracked"),
    [
        ("a hybrid one", "bike; type = hybrid; size = large; electric = no"),
        ("a hybrid one", "bike; type = hybrid; price: at least 124"),
        ("a hybrid one, medium or so", "bike; type = hybrid; electric = medium; any size"),
    ],
)
def test_what_the_user_did_not_ask_for_stays_out_of_the_state(talk, text, tracked):
    assert "large" in talk("a cargo bike", "bike; type = cargo").text
    state = talk(text, tracked).state["bike"]
    assert state["type"] == "hybrid"
    assert not state.keys() & {"electric", "price"} and state.get("size") != "large"


def test_the_user_may_take_up_a_value_of_the_reply(talk):
    talk("a cargo bike", "bike; type = cargo")
    reply = talk("a hybrid of the same size", "bike; type = hybrid; size = large")
    assert reply.state == {"bike": {"type": "hybrid", "size": "large"}}


def test_an_amount_goes_to_the_slot_whose_scale_it_is_on(talk):
    assert talk("a cabin for max 140", "cabin; beds: at least 140").state == {
        "cabin": {"price": "140"}
    }


def test_a_slot_taken_for_a_name_is_a_question(talk):
    shown = talk("a lake cabin", "cabin; setting = lake")
    reply = talk("remind me of the beds", "cabin; name = the beds")
    assert (reply.state, reply.trace.requests) == (shown.state, ("beds",))


def test_a_name_that_no_row_has_is_forgotten_after_its_turn(talk):
    assert talk("tell me about Zanzibar", "cabin; name = zanzibar").matches == 0
    assert talk("what is the price?", "cabin; ask price").matches


def test_an_extreme_keeps_the_bound_on_its_slot(talk):
    shown = talk("a cabin with 6 beds", "cabin; beds = 6")
    assert talk("the fewest beds", "cabin; any beds; do lowest beds").state == shown.state


def test_a_refused_value_is_not_searched_for(talk):
    shown = talk("a road bike", "bike; type = road")
    assert talk("not cargo", "bike; type = cargo").state == shown.state


def test_a_slot_said_to_be_free_is_freed(talk):
    talk("a road bike", "bike; type = road")
    reply = talk("any type", "bike")
    assert (reply.state, reply.trace.requests) == ({"bike": {"type": "dontcare"}}, ())


def test_a_booking_goes_to_the_domain_of_the_named_row(talk):
    reply = talk("book Packhorse on 9 March for 2 days", "cabin; date = 9 march; stay = 2 days")
    assert reply.booking["item"] == "Packhorse"
    assert reply.booking["details"] == {"date": "2030-03-09", "hire": "2 days"}


def test_a_count_of_something_else_is_no_price(talk):
    assert talk("a lake cabin for 4 adults", "cabin; setting = lake; price = 4").state == {
        "cabin": {"setting": "lake", "beds": "4"}
    }


def test_a_value_with_no_word_behind_it_is_dropped(talk):
    assert "size" not in talk("road or cargo", "bike; type = cargo; size = small").state["bike"]


def test_every_fact_that_is_named_is_given(talk):
    talk("a road bike", "bike; type = road")
    reply = talk("how much is it, and the size and weight?", "bike; ask weight")
    assert reply.trace.requests == ("size", "price", "weight")


def test_an_order_to_cancel_is_no_answer(talk):
    talk("book Packhorse tomorrow for 2 days", "bike; date = tomorrow; hire = 2 days")
    assert talk("cancel that", "bike; customer = cancel").booking["status"] == "declined"


def test_a_question_about_a_category_is_no_new_wish(talk):
    shown = talk("a road bike", "bike; type = road")
    reply = talk("is it small?", "bike; size = small")
    assert (reply.state, reply.trace.requests) == (shown.state, ("size",))


def test_a_known_value_wins_over_a_longer_stretch_of_words(talk):
    assert talk("a decent road bike", "bike; type = decent road").state == {
        "bike": {"type": "road"}
    }


def test_a_fact_asked_of_a_named_row_is_given(talk):
    assert talk("let me know the weight of Packhorse", "bike").trace.requests == ("weight",)


def test_indifference_lifts_no_stated_wish(talk):
    talk("a road bike", "bike; type = road")
    state = talk("I'm not fussed", "bike; any type; any size").state
    assert state == {"bike": {"type": "road", "size": "dontcare"}}


def test_with_makes_a_wish(talk):
    assert talk("a cabin with a sauna", "cabin; any sauna").state == {"cabin": {"sauna": "yes"}}


@pytest.mark.parametrize(
    ("text", "item", "kept"),
    [
        ("leaving after 5pm", "leaveat = 17:00", {"leaveat": "17:00"}),
        ("two of us", "bookpeople = 2", {"bookpeople": "2"}),
        ("just for me", "bookpeople = 1", {"bookpeople": "1"}),
        ("two of us", "bookpeople = 3", {"bookpeople": "2"}),
    ],
)
def test_a_number_in_other_words_was_said(fenby, text, item, kept):
    assert Talk(fenby)(f"a train, {text}", f"train; {item}").state.get("train") == kept


def test_a_station_stays_at_the_end_of_the_trip_where_the_model_put_it(fenby):
    reply = Talk(fenby)("a train, I am in cambridge", "train; departure = cambridge")
    assert reply.state == {"train": {"departure": "cambridge"}}


@pytest.mark.parametrize(
    ("text", "requests"),
    [
        ("I don't care about the area, I would like the phone number", ("phone",)),
        ("I don't need the address but the phone number", ("phone",)),
        ("I don't need the address, phone number or postcode", ()),
    ],
)
def test_declining_one_thing_leaves_a_request_for_another(fenby, text, requests):
    talk = Talk(fenby)
    talk("a cheap restaurant", "restaurant; pricerange = cheap")
    assert talk(text, "restaurant").trace.requests == requests


@pytest.mark.parametrize(
    ("text", "kind"),
    [("a hotel in the north. no guest house", "hotel"), ("a hotel up north", None)],
)
def test_a_hotel_is_a_type_only_beside_one_that_is_ruled_out(fenby, text, kind):
    assert Talk(fenby)(text, "hotel; area = north").state["hotel"].get("type") == kind


def after_a_reply(fenby, reply, **learnt):
    words = ("exact", "wherever", "mentioned", "preference")
    talk = Talk(fenby, FROM_DIALOGUES.model_copy(update={"user_words": words, **learnt}))
    assert not talk("a hotel with wifi", "hotel; internet = yes", reply).fallback
    return talk


@pytest.mark.parametrize(
    ("text", "area"),
    [
        ("No, thank you", None),
        ("What is the exact address?", None),
        ("Yes, what is the address?", "north"),
        ("I want the same part of town", "north"),
    ],
)
def test_a_category_from_the_reply_counts_only_if_it_is_taken_up(fenby, text, area):
    talk = after_a_reply(fenby, "[name] is in the [area]. Would that do?")
    assert talk(text, "hotel; area = north").state["hotel"].get("area") == area


@pytest.mark.parametrize(
    ("marks", "text", "area"),
    [
        (True, "I don't have a preference", "dontcare"),
        (None, "I don't have a preference", "dontcare"),
        (None, "the area doesn't matter", "dontcare"),
        (False, "the area doesn't matter", None),
    ],
)
def test_indifference_to_an_empty_slot_is_tracked_as_the_labels_do(fenby, marks, text, area):
    talk = after_a_reply(fenby, "Which area would you like?", marks_indifference=marks)
    assert talk(text, "hotel").state["hotel"].get("area") == area


def test_indifference_lifts_a_wish_whatever_the_labels_do(fenby):
    talk = after_a_reply(fenby, "Which area would you like?", marks_indifference=False)
    assert talk("the north", "hotel; area = north").state["hotel"]["area"] == "north"
    assert talk("the area doesn't matter", "hotel").state["hotel"]["area"] == "dontcare"


def test_a_word_of_an_unknown_value_is_no_area(fenby):
    reply = Talk(fenby)("a west african attraction", "attraction; type = west african")
    assert reply.state == {"attraction": {"type": "west african"}}


@pytest.mark.parametrize(
    ("text", "asked"),
    [("can you tell me if they have parking?", "parking"), ("how expensive is it?", "pricerange")],
)
def test_an_indirect_question_is_no_wish(fenby, text, asked):
    talk = Talk(fenby)
    shown = talk("a hotel in the north", "hotel; area = north", "Try [name].")
    reply = talk(text, "hotel")
    assert (reply.state, reply.trace.requests) == (shown.state, (asked,))


def test_a_superlative_of_a_value_is_not_off_topic(fenby):
    reply = Talk(fenby)("the cheapest", "restaurant; pricerange = cheap")
    assert reply.state == {"restaurant": {"pricerange": "cheap"}}
