import pytest

from slotwise.core.commands import (
    Affirm,
    Amend,
    Another,
    Book,
    Cancel,
    Choose,
    ChooseOther,
    Deny,
    List,
    Recall,
    Talk,
)
from slotwise.english.acts import plain_acts

EXAMPLES = {
    (Book(),): (
        "Book Otter Holt", "can you reserve a table", "I'd like to make a reservation",
        "I need a booking for 4", "I'll take it", "book it and give me the reference number",
        "I would like that booked", "could you try to book the train",
    ),
    (Cancel(),): (
        "cancel", "Please cancel my booking", "I need to cancel", "can I cancel my reservation?",
        "I want it cancelled", "I'm ill so I have to cancel it", "I won't make it, cancel please",
    ),
    (Amend(),): (
        "Please reschedule my booking to 19 March", "Can I reschedule?", "push it back a week",
        "I need to change the date", "extend my stay", "can you change it to 2?", "make it 5",
        "switch that to friday",
    ),
    (Recall(),): ("What did I book?", "what's my reference", "when is my appointment"),
    (Another(),): ("anything else?", "show me another", "I don't like that one"),
    (List(),): ("list them", "what are my options", "show me more"),
    (Choose(2),): ("the second one", "number 2", "second", "I prefer the 2nd"),
    (Choose(-1),): ("does the last one have a sauna?",),
    (ChooseOther(),): ("and the other?",),
    (Affirm(), Book()): ("yes, book it",),
    (Deny(), Talk("thanks"), Talk("bye")): ("no thanks, that's all",),
    (Talk("hello"),): ("Good morning",),
    (): (
        "What is your cancellation policy?", "how do I cancel", "what if I need to cancel",
        "can I cancel for free", "can I cancel later if it rains?", "is it free to cancel",
        "if I cancel, do I get a refund", "I don't want to cancel", "do not cancel it",
        "I might cancel", "make it cheaper", "I can't make it friday",
        "can I cancel it after booking?", "can you recommend a good book",
        "I want to order a pizza", "do I need to book?", "I don't want to book yet",
        "I have a reservation", "in time for my reservation", "the first of March",
        "on the second", "first name Ada", "at the last minute", "a phone book",
        "I don't need anything else", "my phone number is 5", "a hotel for the second week",
    ),
}  # fmt: skip


@pytest.mark.parametrize(
    ("text", "expected"), [(text, acts) for acts, texts in EXAMPLES.items() for text in texts]
)
def test_plain_acts(text, expected):
    assert plain_acts(text) == expected
