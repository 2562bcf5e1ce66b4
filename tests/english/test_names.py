import pytest

from slotwise.english.names import could_be_a_name
from tests.english.reading import read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "on 10 March, name Ada Example, phone 07700 900123",
            "2027-03-10; person Ada Example; phone 07700 900123",
        ),
        ("under the name of okafor", "person okafor"),
        ("my name is ada example and I need a bike", "person ada example"),
        ("name Ada Example March 10", "person Ada Example; 2027-03-10"),
        ("first name Ada, last name Example", "person Ada Example"),
        ("change the name to Bo Li", "person Bo Li"),
        ("I'm Tom Small", "person Tom Small"),
        ("Tom Small here", "person Tom Small"),
        ("book it for Ada Example", "person Ada Example"),
        ("Emma Woods", ""),
        ("I'm Italian", ""),
        ("I'm Looking For A Cabin", ""),
        ("what's the name of the place", ""),
        ("the name and address please", ""),
        ("name a few", ""),
        ("book a train for Kings Lynn", ""),
    ],
)
def test_a_name_must_be_introduced(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("expecting", "text", "expected"),
    [
        ("person", "it's under okafor, thanks", "person okafor"),
        ("person", "yes, put it under Ada Example please", "person Ada Example"),
        ("person", "Ada, 07700 900123", "person Ada; phone 07700 900123"),
        ("person", "Emma Woods, not Wood", "person Emma Woods"),
        ("person", "Tom Small for 3 nights", "person Tom Small; for 3 nights"),
        ("person", "Ada Example Please", "person Ada Example"),
        ("person", "make it Friday", "2027-01-01"),
        ("person", "ada@example.com", "email ada@example.com"),
    ],
)
def test_answers(expecting, text, expected):
    assert read(text, expecting=expecting) == expected


@pytest.mark.parametrize(
    "name",
    [
        "Emma Woods",
        "Tom Small",
        "Sunday Okafor",
        "May Day",
        "Johnny Cash",
        "Billie Holiday",
        "Test User",
        "Anna Maria Luisa van der Berg",
        "will smith",
        "Will",
        "ADA EXAMPLE",
        "Said Al-Farsi",
        "Per Olsson",
        "Mr Price",
        "J. R. O'Neil",
        "Nguyễn Văn An",
        "He Wei",
        "李明",
        "अनिल कुमार",
        "María-José de la Cruz",
        "ng",
    ],
)
def test_names(name):
    assert could_be_a_name(name)
    assert read(name, expecting="person") == f"person {name}"


@pytest.mark.parametrize(
    "text",
    [
        "are you a robot",
        "slow down",
        "hang on a sec",
        "lol",
        "I want a human",
        "will do",
        "Go back",
        "no",
        "why do you need it",
        "does it have a sauna",
        "good morning",
        "not sure yet",
        "Cancel Booking",
        "hang on, doorbell",
        "Interesting",
        "sauna and hot tub",
        "lake view?",
        "???",
        "",
    ],
)
def test_other_answers_are_no_names(text):
    assert not could_be_a_name(text)
    assert read(text, expecting="person") == ""


def test_a_name_may_reach_over_a_rows_name_but_not_lie_inside_it():
    assert read("Robin Smith", expecting="person", masked=[(0, 5)]) == "person Robin Smith"
    assert read("Otter Holt", expecting="person", masked=[(0, 10)]) == ""
