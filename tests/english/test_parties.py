import pytest

from tests.english.reading import read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a family of five", "party 5"),
        ("2 adults and 3 kids", "party 5"),
        ("a cabin for 6", "party 6"),
        ("there will be 6 of us", "party 6"),
        ("for 4 people under £100", "party 4; under 100 GBP"),
        ("sleeps more than 8", "over party 8"),
        ("max 2 people", "at_most party 2"),
        ("2 adults, 1 child and a baby", "party 4"),
        ("2 adults 2 children", "party 4"),
        ("me, my wife and our two kids", "party 4"),
        ("my wife and I", "party 2"),
        ("my seven kids and I", "party 8"),
        ("me and my parents", "party 3"),
        ("me plus 3", "party 4"),
        ("me the wife and 2 kids", "party 4"),
        ("4 plus me", "party 5"),
        ("3 people besides me", "party 4"),
        ("a group of about 15", "party 15"),
        ("2 couples", "party 4"),
        ("just me", "party 1"),
        ("we're 5", "party 5"),
        ("a party of 4 adults", "party 4"),
        ("a table of four", "party 4"),
        ("a party of 8 ready to eat", "party 8"),
        ("a group of 3 cabins", "3 cabin"),
        ("4 people, 2 adults and 2 children", "party 4"),
        ("I'm coming with 3 friends", "party 4"),
        ("for 4 people and I need parking", "party 4"),
        ("change it from 4 to 6 people", "not 4; party 6"),
        ("4 to 6 people", "between 4 6 person"),
        ("2 more people", "2 person"),
        ("a bike for 300", "300"),
        ("a bike for 15 pounds", "15 GBP"),
        ("for 3 nights", "for 3 nights"),
        ("me and my kids", ""),
        ("me and my wife and kids", ""),
        ("my wife wants a sauna", ""),
    ],
)
def test_parties(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("expecting", "text", "expected"),
    [("number", "me", "party 1"), ("number", "twenty-two", "22"), ("duration", "for 3", "3")],
)
def test_answers(expecting, text, expected):
    assert read(text, expecting=expecting) == expected


@pytest.mark.parametrize(
    ("text", "size"), [("6 and a baby", 7), ("6 including 2 kids", 6), ("a trio", 3), ("solo", 1)]
)
def test_answers_to_how_many(text, size):
    assert read(text, expecting="number") == f"party {size}"


@pytest.mark.parametrize(
    "text",
    ["I'm looking for one", "the number for one of them", "swap it for one with parking"],
)
def test_one_of_the_rows_is_no_party(text):
    assert "party" not in read(text)


@pytest.mark.parametrize("text", ["check availability for one", "a table for one with a view"])
def test_one_who_comes_alone_is_a_party(text):
    assert read(text) == "party 1"
