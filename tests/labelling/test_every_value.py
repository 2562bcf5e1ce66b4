import pytest

from slotwise.core.dialogue import Dialogue, Span, Turn
from slotwise.labelling.labels import label_turns
from slotwise.replying.fill import fill

NORTH = {"hotel": {"area": "north"}}
TO_ELY = {"train": {"departure": "cambridge", "destination": "ely", "leaveat": "09:00"}}


@pytest.fixture(scope="module")
def label(fenby):
    return lambda *turns: list(label_turns(Dialogue(id="d", turns=turns), fenby.lexicons))


@pytest.mark.parametrize(
    ("state", "text", "template"),
    [
        (
            NORTH,
            "I have quite a few guest houses in the north. How many nights?",
            "I have [count] [row.type]s in the [state.area]. How many nights?",
        ),
        (
            NORTH,
            "Elm B&B is 4-star, at 1 Elm Way, Fenby, C.B 9, 9 Z.Z (01000 999999).",
            "[row.name] is [row.stars]-star, at [row.address], [row.postcode] ([row.phone]).",
        ),
        (
            NORTH,
            "Elm Guest House is cheap, and the Marlow is moderately priced, in the city centre.",
            "[row.name] is [row.pricerange], and [row2.name] is [row2.pricerange], "
            "in the [row2.area].",
        ),
        (NORTH, "Cheap or moderate?", "[row.pricerange] or [row2.pricerange]?"),
        (NORTH, "Shall I book one at the hotel? One moment.", None),
        (NORTH, "Thank you for calling the Visitor Centre.", None),
        (
            {"hotel": {"bookpeople": "2"}},
            "Booked for 2 from Monday, 3 nights, held for 15 minutes. Reference: 7GAWK763.",
            "Booked for [state.bookpeople] from [state.bookday], [state.bookstay] nights, "
            "held for 15 minutes. Reference: [booking.reference].",
        ),
        (
            TO_ELY,
            "TR2222 leaves Cambridge at 6 pm and is in Ely by 1817: 17 minutes, 8.80 GBP.",
            "[row.trainid] leaves [state.departure] at [row.leaveat] and is in [state.destination] "
            "by [row.arriveby]: [row.duration], [row.price].",
        ),
        (TO_ELY, "TR1111 leaves at 09:00.", "[row.trainid] leaves at [row.leaveat]."),
        (
            {"attraction": {"type": "museum"}},
            "It is free, at 2 St Anne St. Feel free to ask.",
            "It is [row.entrancefee], at [row.address]. Feel free to ask.",
        ),
        (
            {"taxi": {"destination": "kite museum"}},
            "A red Audi will pick up at the Marlow for Kite Museum. Call 07000123456.",
            "A [booking.type] will pick up at the [state.departure] for [state.destination]. "
            "Call [booking.phone].",
        ),
    ],
)
def test_every_value_becomes_a_placeholder(label, state, text, template):
    (turn,) = label(Turn(user="Well?", system=text, state=state))
    assert turn.template == (template or text)


def test_a_writers_slip_is_filled_with_the_truth(label):
    (turn,) = label(Turn(user="Well?", system="I have 9: Elm Guest House, 2 stars.", state=NORTH))
    assert fill(turn.template, turn.facts) == "I have one: elm guest house, 4 stars."


def test_spans_win_over_the_rules(label):
    spans = (Span(slot="count", start=0, end=4), Span(slot="area", start=12, end=25))
    (turn,) = label(Turn(user="?", system="Both are in the north end.", state=NORTH, spans=spans))
    assert turn.template == "[count] are in [state.area]."


def test_without_acts_the_domain_comes_from_the_state_or_else_the_words(label):
    exchanges = [
        ("In the north", "Try Elm Guest House."),
        ("What is its phone?", "01000111111."),
        ("I need a train too", "Where to?"),
        ("First, something to see", "Try Kite Museum."),
        ("Thanks", "Goodbye."),
    ]
    turns = label(*(Turn(user=user, system=system, state=NORTH) for user, system in exchanges))
    assert [one.facts.move.domain for one in turns] == [
        *("hotel", "hotel", "train", "attraction", "attraction")
    ]
