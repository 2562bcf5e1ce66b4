from datetime import date

import pytest
from pydantic import ValidationError

from slotwise.core.calendar_text import read_closures, read_hours, read_length
from slotwise.core.schema import Domain

NAMES = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def week(text):
    days = [" ".join(f"{a / 60:g}-{b / 60:g}" for a, b in day) for day in read_hours(text)]
    return "; ".join(f"{name} {day}" for name, day in zip(NAMES, days, strict=True) if day)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Mon-Wed 09:00-17:00", "Mon 9-17; Tue 9-17; Wed 9-17"),
        ("Monday & Thursday: 9am to 12.30pm, 2-5", "Mon 9-12.5 14-17; Thu 9-12.5 14-17"),
        ("Tue 9-5; Sat 10-1", "Tue 9-17; Sat 10-13"),
        ("Fri 6-11pm", "Fri 18-23"),
        ("Fri 9-5pm", "Fri 9-17"),
        ("Sat – Mon 18:00–02:00", "Mon 18-26; Sat 18-26; Sun 18-26"),
        ("Sun 02:00-05:00", "Sun 2-5"),
        ("9-17, weekends", "Sat 9-17; Sun 9-17"),
        ("Fri-Sun 9-17, Sat closed", "Fri 9-17; Sun 9-17"),
        ("MWF", "Mon 0-24; Wed 0-24; Fri 0-24"),
        ("Tuesdays/Thurs", "Tue 0-24; Thu 0-24"),
    ],
)
def test_hours(text, meant):
    assert week(text) == meant


@pytest.mark.parametrize("text", ["", "by appointment", "Mon 9", "Mon 9-25", "Mon 9-5, Tue", "S"])
def test_what_is_no_hours(text):
    with pytest.raises(ValueError, match="is not days and hours"):
        read_hours(text)


@pytest.mark.parametrize(
    ("text", "meant"), [("2 Nights", "2 nights"), ("90min", "90 minutes"), ("1", "1 day")]
)
def test_lengths(text, meant):
    assert str(read_length(text, "days")) == meant


@pytest.mark.parametrize(
    ("text", "closed", "open_"),
    [
        ("25 December", date(2031, 12, 25), date(2031, 12, 26)),
        ("24 Dec to 2 Jan", date(2028, 1, 1), date(2028, 1, 3)),
        ("2027-08-01 to 2027-08-14; May 3, 2027", date(2027, 5, 3), date(2028, 8, 2)),
    ],
)
def test_closures(text, closed, open_):
    covered = [any(one.covers(day) for one in read_closures(text)) for day in (closed, open_)]
    assert covered == [True, False]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"quantity": "stok"}, "Did you mean 'stock'"),
        ({"notice": 2}, "is not a length of time"),
        ({"closed": "3/4"}, "is not a date"),
        ({"closed": "Sundays"}, "unknown slot"),
        ({"closed": "every Sunday"}, "is not a date"),
        ({"minutes": 0}, "is no time at all"),
        ({"price_per": "nite"}, "unknown unit"),
    ],
)
def test_a_rule_that_cannot_be_read_is_refused(rules, cause):
    with pytest.raises(ValidationError, match=cause):
        Domain.model_validate({"slots": {"stock": {"type": "number"}}, "booking": rules})
