import pytest

from slotwise.replying.repair import repairs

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


@pytest.mark.parametrize(
    ("template", "completed"),
    [
        (
            "Its phone number is [row.phone]. Anything else?",
            "[row.name]'s phone number is [row.phone]. The address is [row.address]. "
            "Anything else?",
        ),
        (
            "The address is [row.address] and the number is [row.phone]",
            "For [row.name], the address is [row.address] and the number is [row.phone].",
        ),
        ("Is there anything else?", "Is there anything else?"),
    ],
)
def test_a_reply_with_part_of_the_answer_is_given_the_rest(facts_for, template, completed):
    facts = facts_for(THAI, requests=["phone", "address"])
    assert next(repairs(template, True, facts)) == completed


def test_a_count_that_leaves_out_a_wish_says_so(facts_for):
    template, facts = "I have [count] [state.food] restaurant.", facts_for(THAI | {"area": "north"})
    assert list(repairs(template, True, facts)) == [f"{template[:-1]}, going by your request."]


def test_a_count_of_what_the_user_never_named_is_a_count_of_rows(facts_for):
    assert list(repairs("I have [count] [state.area]s.", True, facts_for(THAI))) == [
        "I have [count] restaurants."
    ]


@pytest.mark.parametrize(
    ("state", "question"),
    [
        (THAI, "Which area would you like?"),
        (THAI | {"area": "north"}, "Would you like [row.name]?"),
    ],
)
def test_a_count_that_lost_its_question_gets_another(facts_for, state, question):
    *_, shortened = repairs("I have [count]. Which food?", True, facts_for(state))
    assert shortened == f"I have [count]. {question}"
