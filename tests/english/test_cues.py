import pytest

from slotwise.english.cues import (
    asks_about,
    declines,
    is_a_landmark,
    is_fallback,
    is_requested,
    sameness,
)
from slotwise.english.degrees import degrees
from slotwise.english.indifference import has_no_preference, indifference, is_dismissed
from tests.english.reading import marked


@pytest.mark.parametrize(
    ("reader", "line", "expected"),
    [
        (asks_about, "does it have a [hot tub]?", True),
        (asks_about, "is Otter Holt by the [lake]", True),
        (asks_about, "great, and do they allow [dogs]?", True),
        (asks_about, "can you tell me if it has [wifi]", True),
        (asks_about, "tell me the stars and if they have [parking]", True),
        (asks_about, "the address, and whether it has wifi and [parking]", True),
        (asks_about, "check if it is free, as I need a [sauna]", False),
        (is_a_landmark, "somewhere close to the [abbey]", True),
        (is_a_landmark, "what is near? Tell me of the [abbey]", False),
        (asks_about, "is there [parking] there?", True),
        (asks_about, "do you have one with a [sauna]?", False),
        (asks_about, "is there a [cheap] one?", False),
        (asks_about, "are there any with a [sauna]", False),
        (asks_about, "is it possible to get a [cheap] one?", False),
        (asks_about, "which is [cheap]?", False),
        (asks_about, "a [red] one, is it light?", False),
        (is_requested, "what [area] is it in", True),
        (is_requested, "can I have the address, [phone] and postcode", True),
        (is_requested, "any [area] will do", False),
        (is_requested, "what about another [area]", False),
        (declines, "I don't need the [address]", True),
        (declines, "thanks for the [address]", True),
        (declines, "no, just the [address]", False),
        (is_fallback, "I want thai. If there is none, then [greek]", True),
        (is_fallback, "a thai place, otherwise [greek]", True),
        (is_fallback, "I'd like thai but if not [greek] is fine", True),
        (is_fallback, "I want [thai]. If there is none, then greek", False),
        (is_fallback, "If there is none, then [greek]", False),
        (is_fallback, "a table for two if possible, [greek]", False),
    ],
)
def test_cues(reader, line, expected):
    text, start, _ = marked(line)
    assert reader(text, start) is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("in the same area and price range as the hotel", ["area and price range"]),
        ("not the same day", []),
    ],
)
def test_sameness(text, expected):
    assert [text[one.start : one.end] for one in sameness(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("anything cheaper?", "comparative lowest money"),
        ("the least expensive", "superlative lowest money"),
        ("the best price", "superlative lowest money"),
        ("which is lighter", "comparative lowest weight"),
        ("the earliest", "superlative lowest time"),
        ("the highest rated", "superlative highest rating"),
        ("more beds", "comparative highest "),
        ("sounds too pricey", "excess lowest money"),
        ("that's over my budget", "excess lowest money"),
        ("that's too small", "excess highest size"),
        ("it isn't big enough", "excess highest size"),
        *((text, "") for text in ("cheaper than £85", "at least 3", "3 or more", "tell me more")),
        *((text, "") for text in ("not too expensive", "big enough", "a forest shelter")),
        *((text, "") for text in ("see you later", "that would be best", "no further questions")),
    ],
)
def test_degrees(text, expected):
    assert "".join(f"{one.form} {one.towards} {one.dimension}" for one in degrees(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((text, True) for text in ("any", "I don't mind", "anything is fine", "no preference")),
        *((text, True) for text in ("either", "it doesn't really matter", "you choose")),
        *((text, False) for text in ("either red or blue", "are there any", "anything cheaper?")),
        *((text, False) for text in ("anything that is red", "I wouldn't mind thai")),
    ],
)
def test_indifference(text, expected):
    assert bool(indifference(text)) is expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("any [colour]", True),
        ("any kind of [food]", True),
        ("[price] is no object", True),
        ("is there any [parking]?", False),
        ("I don't mind, I want [parking]", False),
    ],
)
def test_dismissal(line, expected):
    assert is_dismissed(*marked(line)) is expected


def test_a_no_waives_only_a_question_about_preference():
    assert has_no_preference("Not really", "Do you have an area in mind?")
    assert not has_no_preference("No", "Shall I book it?")
