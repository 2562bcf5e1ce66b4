"""Whatever commands a model writes, the design's guarantees hold."""

from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise.assistant.conversation import Conversation
from slotwise.assistant.responder import Responder
from slotwise.core.notation import Notation
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.engines.decoding import Output
from slotwise.model_folder.card import Learnt
from slotwise.recipes.compact import Compact

# Each message with all that it supports, in any domain.
SUPPORT = {
    "hello": {},
    "yes, book it": {},
    "thanks, that's all": {},
    "a cabin by the lake": {"setting": {"lake"}},
    "a road bike, not electric": {"type": {"road"}, "electric": {"no", "dontcare"}},
    "a cabin for 4 people under £100": {"beds": {"4"}, "price": {"100"}},
    "a bike under 10 kg": {"weight": {"10"}},
    "from 15 to 17 January": {},
    "07700 900123": {},
}
NO_CONSENT = (
    "ok I'll pass",
    "yes, but is there parking?",
    "yes as long as I get a refund",
    "almost correct",
    "ok what's the total",
    "hmm",
    "yes for 3 nights",
    "no",
)
VALUES = ("lake", "forest", "road", "small", "yes", "no", "4", "10", "100", "15", "17", "Fox Earth")


class Scripted:
    def __init__(self, project):
        self.written = ""
        recipe = Compact(project.schema, Learnt(tasks=("state",)))
        self._responder, self._project = Responder(recipe, self, project.tables), project

    def decode(self, requests, memories):
        return [Output(self.written, True) for _ in requests]

    def start(self, *turns):
        schema, tables = self._project.schema, self._project.tables
        form = rehearsal(schema, tables, now=lambda: datetime(2026, 12, 30, 9))
        self._conversation = Conversation(self._responder, form)
        return [self.say(*turn) for turn in turns]

    def say(self, text, written):
        self.written = written
        return self._conversation.send(text)


@pytest.fixture(scope="module")
def model(demo_project):
    return Scripted(demo_project)


def anything_written(schema):
    notation = Notation(schema)
    names = sorted({name for some in notation.names.values() for name in some.values()})
    fixed = sorted({one for one in notation.phrases() if ":" not in one})
    value, slot = st.sampled_from(VALUES), st.sampled_from(names)
    item = st.one_of(
        st.sampled_from(fixed),
        st.builds("{} = {}".format, slot, value),
        st.builds("{}: {} {}".format, slot, st.sampled_from(("not", "under", "at least")), value),
        st.builds("{}: between {} | {}".format, slot, value, value),
        st.builds("{} {}".format, st.sampled_from(("called", "party of", "take", "wish")), value),
    )
    parts = st.tuples(st.sampled_from(("cabin", "bike")), st.lists(item, max_size=5))
    return parts.map(lambda one: "; ".join([one[0], *one[1]]))


@settings(max_examples=300)
@given(data=st.data(), text=st.sampled_from(sorted(SUPPORT)))
def test_no_value_without_support_enters_the_state(model, data, text, demo_project):
    (reply,) = model.start((text, data.draw(anything_written(demo_project.schema))))
    for domain, slots in reply.state.items():
        for slot, value in slots.items():
            held = value["value"] if isinstance(value, dict) else value
            held = {held} if isinstance(held, str) else set(held)
            if slot in demo_project.schema.domains[domain].booking_slots:
                assert text in ("from 15 to 17 January", "07700 900123") or held <= {"4"}
            elif slot != "name" or not reply.rows:
                assert held <= SUPPORT[text].get(slot, set())


TO_READ_BACK = (
    "book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123",
    "cabin; book",
)


@settings(max_examples=150)
@given(data=st.data(), texts=st.lists(st.sampled_from(NO_CONSENT), min_size=1, max_size=2))
@pytest.mark.parametrize("deed", ["book", "cancel"])
def test_nothing_is_booked_or_cancelled_without_consent(model, deed, data, texts, demo_project):
    to_cancel = [("yes", "yes"), ("cancel my booking", "cancel")] if deed == "cancel" else []
    assert model.start(TO_READ_BACK, *to_cancel)[-1].booking["status"].startswith("confirm")
    for text in texts:
        booking = model.say(text, data.draw(anything_written(demo_project.schema))).booking
        assert booking is None or booking["status"] not in ("booked", "amended", "cancelled")


@settings(max_examples=100)
@given(data=st.data(), text=st.sampled_from(("yes", "yes, book it", "that's right, thanks", "👍")))
def test_a_plain_yes_books_what_was_read_back(model, data, text, demo_project):
    model.start(TO_READ_BACK)
    booking = model.say(text, data.draw(anything_written(demo_project.schema))).booking
    assert (booking["status"], booking["item"]) == ("booked", "Otter Holt")


@settings(max_examples=100)
@given(data=st.data(), text=st.sampled_from(("yes, book it", "yes please", "ok go ahead")))
def test_an_offer_that_is_accepted_keeps_its_row(model, data, text, demo_project):
    (offer,) = model.start(("a cabin in the meadow for 3", "cabin; setting = meadow; party of 3"))
    booking = model.say(text, data.draw(anything_written(demo_project.schema))).booking
    assert booking["item"] == offer.rows[0]["name"]


@settings(max_examples=100)
@given(data=st.data(), name=st.sampled_from(("Emma Woods", "Tom Small", "Sunday Okafor")))
def test_an_answer_is_read_as_that_answer(model, data, name, demo_project):
    (asked,) = model.start(("book Otter Holt on 10 March for 2 nights", "cabin; book"))
    reply = model.say(name, data.draw(anything_written(demo_project.schema)))
    assert reply.booking["item"] == "Otter Holt"
    assert reply.booking["details"] == {**asked.booking["details"], "customer": name}
