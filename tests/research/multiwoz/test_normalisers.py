import pytest

from slotwise.evaluation.richness import richness
from slotwise.research.scorers.multiwoz.legacy_text import legacy_tokens, legacy_value
from slotwise.research.scorers.multiwoz.standard import normalised, partial_ratio
from slotwise.research.scorers.multiwoz.standard_values import standard_value


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        ("Try [value_name] , in the [hotel_area] .", "try NAME, in the AREA."),
        ("[count] [price range] -ly priced [type]s", "COUNT PRICE priced TYPE"),
        ("[train_trainID] [leaveat] [arrive by] [duration]", "TRAINID TIME TIME TIME"),
        ("[bookday] [bookpeople] [entrancefee] [reference]", "DAY COUNT PRICE REFERENCE"),
        ("[restaurant_id] [postcode] [value_place] [car]-es", "ID POST PLACE TYPE"),
        ("a 4-star [unheard_of] restaurant -s", "a 4tar restaurant"),
    ],
)
def test_standard_replies(response, expected):
    assert normalised(response) == expected


@pytest.mark.parametrize(
    ("slot", "text", "expected"),
    [
        ("leave", "17 : 15", "17:15"),
        ("leave", "1715", "17:15"),
        ("leave", "9:30", "09:30"),
        ("leave", "after 5:30 pm", "17:30"),
        ("arrive", "by 9", "09:00"),
        ("arrive", "8 a.m.", "08:00"),
        ("time", "Noon", "12:00"),
        ("time", "dontcare", "dontcare"),
        ("name", "King 's College", "king's college"),
        ("name", "a & b", "a and b"),
        ("departure", "christ college", "christ's college"),
        ("food", "Portugese", "portuguese"),
        ("type", "swimming pool", "swimmingpool"),
        ("type", "concert hall", "concert hall"),
        ("parking", "free", "yes"),
        ("area", "North", "North"),
    ],
)
def test_standard_values(slot, text, expected):
    assert standard_value(slot, text) == expected


@pytest.mark.parametrize(
    ("one", "other", "ratio"),
    [("this is a test", "this is a test!", 100), ("abcd", "xxabxdxx", 75), ("", "abc", 0)],
)
def test_partial_ratio(one, other, ratio):
    assert partial_ratio(one, other) == partial_ratio(other, one) == ratio


def test_two_guest_houses_are_not_confused_as_rapidfuzz_confuses_them():
    assert partial_ratio("acorn guest house", "alpha-milton guest house") < 90


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        ("I'm sorry; two restaurants/hotels.", "i am sorry , 2 restaurant -s and hotel -s ."),
        ("I'll book [trainid] at 9:15!", "i 'll book [value_id] at 9:15 !"),
        ("It hasn't [count] [pricerange]", "it has n't [value_choice] [value_price]"),
        ("[address], [address] is moderately far", "[value_address] is moderate -ly far"),
    ],
)
def test_legacy_replies(response, expected):
    assert legacy_tokens(response) == legacy_tokens(expected) == tuple(expected.split())


def test_legacy_values():
    assert legacy_value("name", "Restaurant Two Two") == legacy_value("name", "restaurant 2 two")
    assert legacy_value("type", "concert hall") == "concerthall"
    assert legacy_value("leave", "9:15") == "09:15"


def test_richness():
    # Eight words: a four times, b and c twice. After a come b and c, twice each.
    assert richness(["A b, a c.", "a b a c"]) == {
        "mean_length": 4,
        "unigrams": 3,
        "bigrams": 3,
        "trigrams": 2,
        "entropy": 1.5,
        "conditional_entropy": 0.5,
        "msttr": 0.38,
    }


def test_msttr_takes_whole_blocks_of_fifty():
    words = [*map(str, range(50)), *["a"] * 50, "b", "c"]
    assert richness([" ".join(words)])["msttr"] == 0.51
