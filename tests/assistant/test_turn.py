"""The turn around a scripted model, so that each test decides what the model says."""

import threading

import pytest

from slotwise import SlotwiseError
from slotwise.assistant.conversation import Conversation
from slotwise.assistant.responder import Responder
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.engines.decoding import Output
from slotwise.evaluation.corpus_run import Heard, predict
from slotwise.model_folder.card import Learnt
from slotwise.recipes.fixed_schema import FixedSchema


class Script:
    def __init__(self):
        self.state, self.replies, self.sources = "restaurant", [], []

    def decode(self, requests, memories):
        self.sources += [request.source for request in requests]
        replies = dict(enumerate(self.replies))
        return [
            Output(
                self.state if one.prefix == "state:" else replies.get(one.alternative, "."), True
            )
            for one in requests
        ]


FROM_DIALOGUES = Learnt(tasks=("state", "response"), user_words=("food", "cheap", "number"))
FROM_SIMULATION = Learnt(tasks=("state",), has_actions=True)


class Talk:
    def __init__(self, project, learnt=FROM_DIALOGUES):
        self.script = Script()
        responder = Responder(FixedSchema(project.schema, learnt), self.script, project.tables)
        self.conversation = Conversation(responder, rehearsal(project.schema, project.tables))

    def __call__(self, text, state="restaurant", *replies):
        self.script.state, self.script.replies = state, replies
        return self.conversation.send(text)


@pytest.fixture
def talk(toy_project):
    return Talk(toy_project)


def test_the_first_candidate_that_passes_is_used(talk):
    reply = talk("thai", "restaurant; food = thai", "Try Ask.", "Try [3 name].", "Try [name].")
    assert (reply.text, reply.template, reply.fallback) == (
        "Try Lime Leaf.",
        "Try [row.name].",
        False,
    )
    assert (reply.matches, len(reply.trace.refused)) == (2, 2)
    assert reply.rows[0]["phone"] == "01000 111111"


def test_no_match_is_said_and_no_row_is_named(talk):
    state = "restaurant; food = korean; area = north"
    reply = talk("korean food in the north", state, "Try [name].", "Try Lime Leaf.", "Yes.")
    assert reply.text.startswith("Sorry, I have no restaurants in the north that serve korean")
    assert (reply.matches, reply.rows, reply.fallback) == (0, [], True)


def test_an_empty_cell_is_said_to_be_unknown(talk):
    talk("spanish", "restaurant; food = spanish", "Try [name].")
    reply = talk("phone and address?", "restaurant; ask phone; ask address", "It is [address].")
    assert "5 Tanner Row" in reply.text
    assert "no information on the phone number" in reply.text


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("what about Café Señorío?", "Café Señorío"),
        ("what about cafe senorio?", "Café Señorío"),
        ("pizza barn old wharf", "Pizza Barn Old Wharf"),
        ("tell me about Bar {One} [Two] & <b>", "Bar {One} [Two] & <b>"),
    ],
)
def test_a_named_row_is_shown_exactly_whatever_was_searched_before(talk, text, name):
    talk("thai", "restaurant; food = thai", "Try [name].")
    reply = talk(text)
    assert reply.state["restaurant"]["name"] == name
    assert reply.text.startswith(f"{name} is in the")


def test_a_name_brings_its_domain_into_focus_and_a_new_search_drops_it(talk):
    assert talk("what about Willow Inn?").domain == "hotel"
    assert talk("in the south", "hotel; area = south").state == {"hotel": {"area": "south"}}


def test_the_row_stays_in_focus_until_another_is_asked_for(talk):
    talk("italian", "restaurant; food = italian", "Try [name].")
    assert talk("another one", "restaurant", "Try [name].").text == "Try Pizza Barn Old Wharf."
    assert talk("phone?", "restaurant; ask phone", "It is [phone].").text == "It is 01000 444444."
    assert "Bar {One}" in talk("anything else?", "restaurant", "Try [name].").text
    assert "no other restaurant" in talk("anything else?", "restaurant", "Try [name].").text


def test_a_list_and_picks_from_it(talk):
    talk("italian", "restaurant; food = italian", "Which area?")
    assert len(talk("what are my options?").rows) == 3
    assert "01000 444444" in talk("the phone of the second one", "restaurant; ask phone").text
    assert "Pizza Barn Fenby" in talk("and the first one?").text


def test_the_cheapest_and_then_the_next_cheapest(talk):
    assert "Willow Inn is the cheapest" in talk("the cheapest hotel", "hotel").text
    assert talk("another", "hotel").rows[0]["name"] == "Station Rooms"


@pytest.mark.parametrize("text", ["", "   ", "🙂🍕"])
def test_saying_nothing_changes_nothing(talk, text):
    before = talk("thai", "restaurant; food = thai", "Try [name].").state
    reply = talk(text, "restaurant; food = indian")
    assert reply.state == before
    assert reply.text.startswith("Sorry, I didn't understand")


def test_a_question_off_the_topic_changes_nothing(talk):
    before = talk("thai", "restaurant; food = thai", "Try [name].").state
    reply = talk("who won the cup in 1998?", "restaurant; area = north", "Try [name].")
    assert reply.state == before
    assert "I can help you find a restaurant or a hotel" in reply.text


def test_no_booking_is_claimed(talk):
    talk("thai", "restaurant; food = thai", "Try [name].")
    for text in ("book it", "actually no, don't book it"):
        reply = talk(text, "restaurant", "It is booked.")
        assert reply.booking is None
        assert "booked" not in reply.text


@pytest.mark.parametrize(
    ("text", "tracked", "state"),
    [
        ("itallian please", "food = itallian", {"food": "italian"}),
        ("some Québécois food", "food = quebecois", {"food": "Québécois"}),
        ("some food", "food = made up", None),
        ("spanish in the center", "food = spanish", {"food": "spanish", "area": "centre"}),
        ("something spanish", "area = spanish", {"food": "spanish"}),
        ("anything but thai", "food = thai", {"food": {"op": "not", "value": "thai"}}),
        ("thai or indian", "food = thai", {"food": {"op": "any_of", "value": ["thai", "indian"]}}),
    ],
)
def test_tracked_values_are_held_against_the_database(talk, text, tracked, state):
    assert talk(text, f"restaurant; {tracked}").state.get("restaurant") == state


def test_undo_and_reset(talk):
    talk("thai", "restaurant; food = thai", "Try [name].")
    talk("indian", "restaurant; food = indian", "Try [name].")
    assert talk.conversation.undo()
    assert talk("phone?", "restaurant; ask phone", "It is [phone].").text == "It is 01000 111111."
    talk.conversation.reset()
    assert (talk.conversation.state, talk.conversation.undo()) == ({}, False)


def test_turn_300_reads_no_more_than_turn_3(talk):
    talk("thai", "restaurant; food = thai", "Try [name].")
    for _ in range(300):
        reply = talk("phone?", "restaurant; ask phone", "It is [phone].")
    assert talk.script.sources[-1] == talk.script.sources[4]
    assert reply.state == {"restaurant": {"food": "thai"}}


def test_messages_from_two_threads_are_both_kept(talk):
    texts = ["thai food", "in the north"]
    threads = [threading.Thread(target=talk.conversation.send, args=(text,)) for text in texts]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert talk.conversation.state == {"restaurant": {"food": "thai", "area": "north"}}


def test_an_overlong_message_is_refused(talk):
    with pytest.raises(SlotwiseError, match="the limit is 1,000"):
        talk("a" * 1001)


@pytest.mark.parametrize("value", ["2", "restaurant"])
def test_a_number_or_a_domains_noun_is_no_value_of_a_category(talk, value):
    reply = talk(f"thai, {value}", f"restaurant; food = thai; area = {value}", "Try [name].")
    assert reply.state == {"restaurant": {"food": "thai"}}


def test_a_value_loses_the_words_that_lead_in_to_it(talk):
    reply = talk("one in the north", "restaurant; area = in the north", "Try [name].")
    assert reply.state == {"restaurant": {"area": "north"}}


@pytest.mark.parametrize(
    ("said", "requests"),
    [
        ("the address and phone number, please", ("phone", "address")),
        ("I don't need the phone number. What is the address?", ("address",)),
        ("thanks for the phone number. And the address?", ("address",)),
    ],
)
def test_a_fact_that_the_user_names_is_asked_for_although_the_model_missed_it(talk, said, requests):
    talk("thai", "restaurant; food = thai", "Try [name].")
    assert talk(said, "restaurant; ask address").trace.requests == requests


@pytest.mark.parametrize(
    ("protocol", "source"),
    [
        ("checked", "system: call [phone]. | user: [name], in the centre"),
        ("paper", "system: call 01000 111111. | user: lime leaf, in the center"),
    ],
)
def test_the_papers_protocol_rewrites_no_input(toy_project, protocol, source):
    script = Script()
    recipe = FixedSchema(toy_project.schema, FROM_DIALOGUES)
    heard = [Heard("", "a restaurant"), Heard("Call 01000 111111.", "Lime Leaf, in the center")]
    predict(Responder(recipe, script, toy_project.tables, protocol), {"d": heard})
    assert script.sources[-1].endswith(source)
