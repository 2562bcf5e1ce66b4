"""Days named by the calendar: "10 March", "25/12", "the first Monday in May", "Boxing Day"."""

import re
from datetime import date, timedelta

from dateutil.easter import easter

from slotwise.english.calendar_words import MONTHS, WEEKDAYS
from slotwise.english.day_forms import (
    COUNTS,
    DAY,
    HAS_MONTH,
    HAS_WEEKDAY,
    MONTH,
    TH,
    WEEKDAY,
    YEAR,
    Forms,
    year_of,
)
from slotwise.english.days import WHICH_DAY, Calendar, Day
from slotwise.english.message import NUMBER_END, NUMBER_START

FORMS = Forms()
_FEASTS = {
    "christmas eve": (24, 12), "christmas": (25, 12), "boxing": (26, 12), "halloween": (31, 10),
    "new years eve": (31, 12), "nye": (31, 12), "new years": (1, 1), "valentines": (14, 2),
}  # fmt: skip
_FROM_EASTER = {"good friday": -2, "easter saturday": -1, "easter sunday": 0, "easter monday": 1}
_ON_WEEKDAY = rf"(?:(?:this |next )?(?:coming )?{WEEKDAY}\.?,? )?"
_MODAL = re.compile(r" (?:be|i|we|have|not|come|need)\b")
_HAS_DIGITS = re.compile(r"\d[-/.]\d")


@FORMS.add(
    HAS_MONTH,
    rf"{_ON_WEEKDAY}(?:the )?{DAY}(?: day)?(?: of |[ ./-]?|(?<=day \d\d), |(?<=day \d), )"
    rf"{MONTH}(?! \d\d?{TH}){YEAR}",
)
@FORMS.add(
    HAS_MONTH,
    rf"{_ON_WEEKDAY}{MONTH}\.?[ /-]?(?:the )?(?P<day>\d\d?){TH}?(?![.:/]?\d){COUNTS}{YEAR}",
)
def _with_month(found: re.Match[str], calendar: Calendar) -> Day | None:
    if re.search(r"\d may$", found[0]) and _MODAL.match(found.string, found.end()):
        return None  # "2 may be late"
    year = year_of(found["year"], calendar)
    return Day(int(found["day"]), MONTHS[found["month"]], year, WEEKDAYS.get(found["weekday"]))


@FORMS.add(
    _HAS_DIGITS,
    rf"{_ON_WEEKDAY}{NUMBER_START}(?P<year>\d{{4}})(?P<mark>[-/.])"
    r"(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?:t(?=\d\d:))?",
)
def _year_first(found: re.Match[str], _: Calendar) -> Day:
    return Day(
        int(found["day"]), int(found["month"]), int(found["year"]), WEEKDAYS.get(found["weekday"])
    )


# Without a year, dots make a time (9.30) and a dash makes a range (2-3).
@FORMS.add(
    _HAS_DIGITS,
    rf"{_ON_WEEKDAY}{NUMBER_START}(?P<left>\d\d?)(?P<mark>/|[-.](?=\d\d?[-.]\d\d))(?P<right>\d\d?)"
    rf"(?:(?P=mark)(?P<year>\d{{4}}|\d\d))?{NUMBER_END}{COUNTS}(?! ?(?:stars?|rating|inch))",
)
def _in_digits(found: re.Match[str], calendar: Calendar) -> Day | None:
    before = found.string[max(0, found.start() - 25) : found.start()]
    if not found["year"] and (
        found["mark"] != "/"
        or found[0] == "24/7"
        or re.search(r"\b(?:rated|rating|score|least)\b", before)
    ):
        return None
    return day_in_digits(found, calendar, WEEKDAYS.get(found["weekday"]))


def day_in_digits(
    found: re.Match[str], calendar: Calendar, weekday: int | None = None
) -> Day | None:
    """The day of a match with the groups `left`, `right` and `year`."""
    day, month = int(found["left"]), int(found["right"])
    if min(day, month) > 12 or max(day, month) > 31:
        return None
    if calendar.order is None and day != month and max(day, month) <= 12:
        return Day(doubt="I can't tell the day from the month there, so please name the month.")
    if month > 12 or (calendar.order == "month_first" and day <= 12):
        day, month = month, day
    return Day(day, month, year_of(found["year"], calendar), weekday)


@FORMS.add(
    HAS_MONTH, rf"(?:the )?(?P<nth>[1-5]{TH}|last) (?:{WEEKDAY}|day) (?:of|in) {MONTH}{YEAR}"
)
def _nth_of_month(found: re.Match[str], calendar: Calendar) -> Day:
    month, year, weekday = (
        MONTHS[found["month"]],
        year_of(found["year"], calendar),
        WEEKDAYS.get(found["weekday"]),
    )
    for each in [year] if year else [calendar.today.year, calendar.today.year + 1]:
        days = [date(each, month, 1) + timedelta(at) for at in range(31)]
        days = [one for one in days if one.month == month and weekday in (None, one.weekday())]
        chosen = days[-1:] if found["nth"] == "last" else days[int(found["nth"][0]) - 1 :]
        if chosen and (year or chosen[0] >= calendar.today):
            return Day.of(chosen[0])
    return Day(doubt="There is no such date.")


@FORMS.add(
    HAS_WEEKDAY,
    rf"(?:this |next )?{WEEKDAY},? (?:the (?P<day>\d\d?){TH}?|(?P<nth>\d\d?){TH})"
    rf"{NUMBER_END}{COUNTS}",
)
def _weekday_and_day(found: re.Match[str], _: Calendar) -> Day:
    return Day(int(found["day"] or found["nth"]), weekday=WEEKDAYS.get(found["weekday"]))


@FORMS.add(
    re.compile(r"mas|boxing|hallow|year|nye|valent|easter|good fri"),
    r"(?P<feast>(?:christmas|xmas|new year'?s?) eve|nye|halloween|good friday"
    r"|easter (?:satur|sun|mon)day"
    rf"|(?:christmas|xmas|boxing|new year'?s?|valentine'?s?)(?= day))(?: day)?{YEAR}",
)
def _feast(found: re.Match[str], calendar: Calendar) -> Day:
    name = re.sub("(year|valentine)'?s?", r"\1s", found["feast"]).replace("xmas", "christmas")
    year, today = year_of(found["year"], calendar), calendar.today
    if name in _FEASTS:
        return Day(*_FEASTS[name], year)
    days = [
        easter(one) + timedelta(_FROM_EASTER[name]) for one in (year or today.year, today.year + 1)
    ]
    return Day.of(days[0] if year or days[0] >= today else days[1])


@FORMS.add(
    re.compile(r"easter|mas|new year"),
    r"(?:over|at|for|around|during) (?:the )?(?P<feast>easter|christmas|xmas|new year(?:'?s)?)"
    r"(?! (?:eve|day|\w+day|dinner|lunch|part))(?: weekend| holidays?)?",
)
def _around_a_feast(found: re.Match[str], calendar: Calendar) -> Day:
    years = range(calendar.today.year - 1, calendar.today.year + 2)
    if found["feast"] == "easter":
        firsts = [easter(year) - timedelta(2) for year in years]
    else:
        firsts = [date(year, 12, 30 if "year" in found["feast"] else 23) for year in years]
    first = next(one for one in firsts if one + timedelta(3) >= calendar.today)
    return Day(doubt=WHICH_DAY, within=(first, first + timedelta(3)))
