from datetime import date, datetime, time

import pytest

from slotwise.english.scan import scan
from tests.english.reading import read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5pm", "17:00"),
        ("5:30 p.m.", "17:30"),
        ("930pm", "21:30"),
        ("07:00", "07:00"),
        ("19h30", "19:30"),
        ("at 1930", "19:30"),
        ("12am", "00:00"),
        ("noon", "12:00"),
        ("at 7", "19:00|07:00"),
        ("at 9.30", "09:30|21:30"),
        ("dinner at 8", "20:00|08:00"),
        ("8 in the evening", "20:00"),
        ("evening 6:30", "18:30"),
        ("seven thirty", "19:30|07:30"),
        ("half past six", "18:30|06:30"),
        ("half seven", "19:30|07:30"),
        ("quarter to 1", "12:45|00:45"),
        ("ten to seven", "18:50|06:50"),
        ("15 minutes before noon", "11:45"),
        ("3ish", "15:00|03:00"),
        ("after 5pm", "at_least 17:00"),
        ("no later than 17:15", "at_most 17:15"),
        ("not before 9am", "at_least 09:00"),
        ("from 2 to 4pm", "between 14:00 16:00"),
        ("5 to 7pm", "between 17:00 19:00"),
        ("between 8 and 10 on Sunday", "between 08:00|20:00 10:00; 2027-01-03"),
        ("7 or 8pm", "any_of 19:00|20:00"),
        ("move it from 7pm to 8pm", "not 19:00; 20:00"),
        ("Friday at 2 pm for 3 days", "2027-01-01; 14:00; for 3 days"),
        ("11 people in 12 days at around 5:30 pm", "party 11; 2027-01-11; 17:30"),
        ("a table for 8 in 9 days", "party 8; 2027-01-08"),
        ("priced at 12", "12 money"),
        ("at 20 pounds", "20 GBP"),
        ("25:00", ""),
    ],
)
def test_times(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("expecting", "text", "expected"),
    [
        ("time", "seven", "19:00|07:00"),
        ("time", "730", "19:30|07:30"),
        ("time", "19hr", "19:00"),
        ("time", "table for 4", "party 4"),
        ("time", "for 2 at 12:45pm", "party 2; 12:45"),
    ],
)
def test_answers(expecting, text, expected):
    assert read(text, expecting=expecting) == expected


def test_a_time_from_now_needs_the_time_of_day():
    now = datetime(2026, 12, 30, 23, 42)
    (clock,) = scan("in half an hour", now)
    assert (clock.day, clock.times) == (date(2026, 12, 31), (time(0, 15),))
    assert read("right now", now, expecting="time") == "23:45"
    assert read("in 2 hours") == "2 hour"
