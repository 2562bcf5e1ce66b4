from datetime import date

import pytest

from slotwise.english.scan import scan
from tests.english.reading import WEDNESDAY, read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("today", "2026-12-30"),
        ("this evening", "2026-12-30"),
        ("Tomorrow", "2026-12-31"),
        ("the day after tomorrow", "2027-01-01"),
        ("saturday", "2027-01-02"),
        ("wednesday", "2027-01-06"),
        ("this wednesday", "2026-12-30"),
        ("next Saturday", "2027-01-09"),
        ("tuesday next week", "2027-01-05"),
        ("next week - Thursday", "2027-01-07"),
        ("the 23rd of next month", "2027-01-23"),
        ("two Sundays from now", "2027-01-10"),
        ("29 days from now", "2027-01-28"),
        ("in two weeks", "2027-01-13"),
        ("a week from tomorrow", "2027-01-07"),
        ("a week on Friday", "2027-01-08"),
        ("for a week from Friday", "for 7 days; 2027-01-01"),
        ("3 January", "2027-01-03"),
        ("Jan 3rd", "2027-01-03"),
        ("the twenty-first of March", "2027-03-21"),
        ("Saturday 2 January 2027", "2027-01-02"),
        ("2 January, Saturday", "2027-01-02"),
        ("January 3, 2028", "2028-01-03"),
        ("March 10,2028", "2028-03-10"),
        ("the 14th", "2027-01-14"),
        ("29 feb", "2028-02-29"),
        ("2027-02-03", "2027-02-03"),
        ("2027-02-03T19:30", "2027-02-03; 19:30"),
        ("14/1", "2027-01-14"),
        ("1/14/27", "2027-01-14"),
        ("14.01.2027", "2027-01-14"),
        ("first Monday in March", "2027-03-01"),
        ("New Year's Eve", "2026-12-31"),
        ("Good Friday", "2027-03-26"),
        ("wendesday", "2027-01-06"),
        ("10 Marhc", "2027-03-10"),
        ("May I book for May 5", "2027-05-05"),
        ("table for 4 March 10th", "party 4; 2027-03-10"),
        ("table for 4 - 10 March", "party 4; 2027-03-10"),
        ("4 people from 15 to 17 January", "party 4; 2027-01-15 2027-01-17"),
        ("26 June to 28 June 2028", "2028-06-26 2028-06-28"),
        ("January 15-17", "2027-01-15 2027-01-17"),
        ("15-17 Jan", "2027-01-15 2027-01-17"),
        ("30 to 2 February", "2027-01-30 2027-02-02"),
        ("31 Dec to 2 Jan 2027", "2026-12-31 2027-01-02"),
        ("Fri-Sun", "2027-01-01 2027-01-03"),
        ("between the 3rd and the 5th", "2027-01-03 2027-01-05"),
        ("arriving 10 March and leaving on the 12th", "2027-03-10 2027-03-12"),
        ("from 10 March, and I'll stay until the 14th", "2027-03-10; at_most 2027-03-14"),
        ("move it from the 10th to the 12th", "not 2027-01-10; 2027-01-12"),
        ("not Monday, Tuesday", "not 2027-01-04; 2027-01-05"),
        ("any day but Monday", "not doubt"),
        ("from 10 March to 8 March", "doubt"),
        ("10 to 8 March", "doubt"),
        ("Friday or Saturday", "doubt"),
        ("next week", "doubt"),
        ("3/4", "doubt"),
        ("31 February", "doubt"),
        ("Monday 2 January", "doubt"),
        ("2027-13-01", "doubt"),
        ("9999-01-01", "doubt"),
        ("the second one", ""),
        ("a sat nav", ""),
        ("in the sun", ""),
        ("an ice cream sundae", ""),
        ("open 24/7", ""),
    ],
)
def test_dates(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("expecting", "text", "expected"),
    [
        ("date", "12", "2027-01-12"),
        ("date", "the first", "2027-01-01"),
        ("date", "25 3 2027", "2027-03-25"),
        ("date", "five for tomorrow", "5; 2026-12-31"),
        ("date", "for 3 days", "for 3 days"),
        ("date", "just a second", ""),
        ("date", "soon", ""),
    ],
)
def test_answers(expecting, text, expected):
    assert read(text, expecting=expecting) == expected


@pytest.mark.parametrize(
    ("text", "setting", "expected"),
    [
        ("3/4", {"date_order": "day_first"}, "2027-04-03"),
        ("3/4", {"date_order": "month_first"}, "2027-03-04"),
        ("the 12th", {"near": date(2027, 6, 5)}, "2027-06-12"),
        ("the 2nd", {"near": date(2027, 6, 5), "expecting": "date"}, "2027-06-02"),
        ("19 March", {"near": date(2028, 3, 5)}, "2028-03-19"),
        ("Friday", {"near": date(2027, 6, 5)}, "2027-06-04"),
        ("the following Friday", {"near": date(2027, 6, 5)}, "2027-06-11"),
        ("tomorrow", {"near": date(2027, 6, 5)}, "2026-12-31"),
        ("Friday", {"after": date(2027, 6, 5)}, "2027-06-11"),
        ("the 2nd", {"after": date(2027, 6, 28), "expecting": "date"}, "2027-07-02"),
    ],
)
def test_the_setting_settles_a_date(text, setting, expected):
    assert read(text, **setting) == expected


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("next week", "2027-01-04", "2027-01-10"),
        ("this weekend", "2027-01-02", "2027-01-03"),
        ("over Easter", "2027-03-26", "2027-03-29"),
        ("in February", "2027-02-01", "2027-02-28"),
        ("next December", "2027-12-01", "2027-12-31"),
        ("the end of next month", "2027-01-20", "2027-01-31"),
        ("the first week of March", "2027-03-01", "2027-03-07"),
    ],
)
def test_a_rough_day_keeps_the_days_that_it_may_be(text, first, last):
    (span,) = scan(text, WEDNESDAY)
    assert (span.first, *map(str, span.within)) == (None, first, last)
