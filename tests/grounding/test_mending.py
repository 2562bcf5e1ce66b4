import pytest

from slotwise.grounding.mending import repairs

THAI = {"food": "thai"}


def test_a_value_that_the_user_never_gave_is_taken_from_the_row(facts_for):
    template = "[row.name] serves [state.food] in the [state.area]."
    assert list(repairs(template, True, facts_for(THAI))) == [
        "[row.name] serves [state.food] in the [row.area]."
    ]


@pytest.mark.parametrize(
    ("template", "is_whole", "left"),
    [
        ("Certainly! Try [row.name]. It is it is", False, ["Certainly! Try [row.name]."]),
        ("Sorry, there is no match. Shall I book", False, ["Sorry, there is no match."]),
        ("Certainly! Try [row.name] or", False, []),
    ],
)
def test_last_sentences_are_dropped_while_an_answer_is_left(facts_for, template, is_whole, left):
    assert list(repairs(template, is_whole, facts_for(THAI))) == left
