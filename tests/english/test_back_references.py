import pytest

from slotwise.english.back_references import back_reference


@pytest.mark.parametrize(
    "marked",
    [
        "[The previous one], please",
        "[previous option]",
        "is it lighter than [the bike before that]?",
        "I liked [the one you showed me earlier]",
        "book [that one from before]",
        "[the one we looked at a minute ago] was fine",
        "how much was [the last one]?",
    ],
)
def test_words_that_point_back_are_found_whole(marked):
    start, end = marked.index("["), marked.index("]") - 1
    found = back_reference(marked.replace("[", "").replace("]", ""), ["bike"])
    assert (found.start, found.end) == (start, end)


@pytest.mark.parametrize(
    "text",
    [
        "I'll take the last one",
        "the one before 5 pm",
        "I need the bike before Friday",
        "can I see the bike before I pay",
        "can I get the bike earlier?",
        "cancel the previous booking",
        "the previous day",
    ],
)
def test_times_and_other_things_are_no_earlier_row(text):
    assert back_reference(text, ["bike"]) is None
