from datetime import date

import pytest

from slotwise.core.schema import Slot
from slotwise.core.values import magnitude, number_text, stated_bound, value_key

NUMBERS = {
    "1,200": 1200, "$500": 500, "500 euros": 500, "£9.50": 9.5, "9,50 €": 9.5, "12,-": 12,
    "1.234,50": 1234.5, "1 234,50": 1234.5, "1\u00a0234": 1234, "1'200": 1200, "1,23,456": 123456,
    "1.234.567": 1234567, "0,125": 0.125, "Rs. 500": 500, "-£5": -5, "−5": -5, "(5.00)": -5,
    ".5": 0.5, "1.2E+03": 1200, "2k": 2000, "1.5 million": 1_500_000, "3 kg": 3, "50 m²": 50,
    "four": 4, "four stars": 4, "twenty-five": 25, "two hundred and fifty": 250, "a thousand": 1000,
    "4.5/5": 4.5,
    "under 500": 500, "cheap": None, "": None, "10-20": None, "1,2,3": None, "9" * 400: None,
}  # fmt: skip
TIMES = {
    "17:00": 1020, "5pm": 1020, "5:00:00 PM": 1020, "5 p.m.": 1020, "17h": 1020, "five pm": 1020,
    "after 5pm": 1020, "9.30": 570, "by 9.30": 570, "0930": 570, "12am": 0, "noon": 720,
    "24:10": 1450, "9:75": None, "soon": None,
}  # fmt: skip


@pytest.mark.parametrize(("text", "size"), NUMBERS.items())
def test_numbers(text, size):
    assert magnitude(Slot(type="number"), text) == size


@pytest.mark.parametrize(("text", "minutes"), TIMES.items())
def test_times(text, minutes):
    assert magnitude(Slot(type="time"), text) == minutes


@pytest.mark.parametrize(
    "text",
    [
        *("2027-03-25", "2027/3/25", "2027-03-25T10:00:00Z", "25 March 2027", "March 25th, 2027"),
        *("25-Mar-27", "25/03/2027", "3/25/27", "25.03.2027", "before 25 March 2027"),
    ],
)
def test_dates(text):
    assert magnitude(Slot(type="date"), text) == date(2027, 3, 25).toordinal()


@pytest.mark.parametrize("text", ["01/02/2024", "3 March", "March 2027", "2027-02-30", "maybe 2"])
def test_a_doubtful_date_is_not_guessed(text):
    assert magnitude(Slot(type="date"), text) is None


def test_the_slot_settles_only_what_is_ambiguous():
    comma = Slot(type="price", decimal=",")
    assert [magnitude(comma, text) for text in ("1.234", "1,234", "9.50")] == [1234, 1.234, 9.5]
    day_first = Slot(type="date", date_order="day_first")
    assert magnitude(day_first, "01/02/2024") == date(2024, 2, 1).toordinal()


def test_stated_bounds():
    bounds = map(stated_bound, ["after 5pm", "By 9.30", "at least 3", "at 5pm", "5pm"])
    assert list(bounds) == ["at_least", "at_most", "at_least", None, None]


def test_spellings_of_one_value_share_a_key():
    assert {value_key(Slot(type="yesno"), text) for text in ("Yes", "yes ", "TRUE", "1")} == {"yes"}
    assert value_key(Slot(type="price"), "Free") == value_key(Slot(type="price"), "£0.00")


def test_under_and_over_are_strict():
    bounds = map(stated_bound, ["under 5", "less than 5", "over 5", "more than 5", "before 5pm"])
    assert list(bounds) == ["under", "under", "over", "over", "at_most"]


def test_numbers_as_text():
    texts = [number_text(number) for number in (25.0, 4.5, 1e5, 0.1 + 0.2, -0.0, 1e21)]
    assert texts == ["25", "4.5", "100000", "0.3", "0", "1" + "0" * 21]
