from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise.booking.dates import Unclear
from slotwise.booking.period import is_resolved
from slotwise.booking.reading import Setting, find_contact, read
from slotwise.core.schema import Slot

FRIDAY = date(2026, 12, 25)


def value(kind, said, **slot):
    return read(Slot(type=kind, use="book", **slot), said, Setting(said, FRIDAY))


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("today", "2026-12-25"),
        ("this evening", "2026-12-25"),
        ("Tomorrow", "2026-12-26"),
        ("the day after tomorrow", "2026-12-27"),
        ("saturday", "2026-12-26"),
        ("friday", "2027-01-01"),
        ("this friday", "2026-12-25"),
        ("next Saturday", "2027-01-02"),
        ("tuesday next week", "2026-12-29"),
        ("in 3 days", "2026-12-28"),
        ("in two weeks", "2027-01-08"),
        ("a week from tomorrow", "2027-01-02"),
        ("3 January", "2027-01-03"),
        ("Jan 3rd", "2027-01-03"),
        ("the twenty-first of March", "2027-03-21"),
        ("Saturday 2 January 2027", "2027-01-02"),
        ("January 3, 2028", "2028-01-03"),
        ("the 14th", "2027-01-14"),
        ("29 feb", "2028-02-29"),
        ("2027-02-03", "2027-02-03"),
        ("14/1", "2027-01-14"),
        ("1/14/27", "2027-01-14"),
        ("14.01.2027", "2027-01-14"),
        *((said, None) for said in ("3 days", "9.30", "3", "soon", "3 days please now")),
    ],
)
def test_dates(said, expected):
    assert value("date", said) == expected


@pytest.mark.parametrize("said", ["3/4", "31 February", "Monday 2 January", "2027-13-01"])
def test_unclear_dates(said):
    with pytest.raises(Unclear):
        value("date", said)


def test_date_order_settles_a_numeric_date():
    assert value("date", "3/4", date_order="day_first") == "2027-04-03"
    assert value("date", "3/4", date_order="month_first") == "2027-03-04"


@pytest.mark.parametrize(
    ("kind", "said", "expected"),
    [
        ("time", "5pm", "17:00"),
        ("time", "9.30", "09:30"),
        ("time", "07:00", "07:00"),
        ("time", "seven", "19:00"),
        ("time", "8 in the evening", "20:00"),
        ("time", "half past six", "18:30"),
        ("time", "quarter to 1", "12:45"),
        ("time", "noon", "12:00"),
        ("time", "25:00", None),
        ("duration", "a week", "7 days"),
        ("duration", "two nights", "2 nights"),
        ("duration", "90 minutes", "90 minutes"),
        ("duration", "an hour and a half", "90 minutes"),
        ("duration", "half an hour", "30 minutes"),
        ("duration", "a couple of hours", "2 hours"),
        ("duration", "one day", "1 day"),
        ("duration", "3 people", None),
        ("number", "twenty-two", "22"),
        ("number", "two of us", "2"),
        ("number", "just me", "1"),
        ("number", "3 days", None),
        ("number", "5 pm", None),
    ],
)
def test_other_kinds(kind, said, expected):
    assert value(kind, said) == expected


def test_a_slot_gives_its_unit_and_its_choices():
    assert value("duration", "3", unit="nights") == "3 nights"
    assert value("duration", "a week", unit="nights") == "7 nights"
    assert value("time", "8", values=("19:00", "20:00")) == "20:00"


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        ("phone", "it's 07700 900123.", "07700 900123"),
        ("phone", "+44 (0)20 7946-0000 please", "+44 (0)20 7946-0000"),
        ("phone", "on 2027-01-03 at 10", None),
        ("phone", "on 03.01.2027", None),
        ("email", "use Ada.O'x+1@Example.org.", "Ada.O'x+1@Example.org"),
    ],
)
def test_contacts_are_verbatim(kind, text, expected):
    assert find_contact(kind, text) == expected


PARTS = "0 1 31 99 0000 9999 a half and in from next monday jan th / - . : days weeks past to pm"


@settings(deadline=None, database=None)
@given(st.lists(st.sampled_from([*PARTS.split(), " ", " ", " "]), max_size=8).map("".join))
def test_any_words_give_a_resolved_value_or_none(said):
    for kind in ("date", "time", "duration"):
        try:
            found = value(kind, said)
        except Unclear:
            continue
        assert found is None or is_resolved(Slot(type=kind, use="book"), found)
