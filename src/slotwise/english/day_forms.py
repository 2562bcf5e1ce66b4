"""The ways to name one day, each a pattern with what it means."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.parser import parserinfo
from dateutil.relativedelta import relativedelta

from slotwise.english.days import WHICH_DAY, Calendar, Day, following
from slotwise.english.message import NUMBER_END, NUMBER_START

Meaning = Callable[[re.Match[str], Calendar], Day | None]

WEEKDAYS = {name.lower(): at for at, names in enumerate(parserinfo.WEEKDAYS) for name in names}
WEEKDAYS |= {"tues": 1, "weds": 2, "wensday": 2, "wendsday": 2, "thur": 3, "thurs": 3}
MONTHS = {name.lower(): at + 1 for at, names in enumerate(parserinfo.MONTHS) for name in names}
MONTHS |= {"febuary": 2}
_NAMED = {"yesterday": -1, "today": 0, "tonight": 0, "tonite": 0, "this": 0}
_FEASTS = {
    "christmas eve": (24, 12), "christmas": (25, 12), "boxing": (26, 12), "halloween": (31, 10),
    "new years eve": (31, 12), "nye": (31, 12), "new years": (1, 1), "valentines": (14, 2),
}  # fmt: skip
_FROM_EASTER = {"good friday": -2, "easter saturday": -1, "easter sunday": 0, "easter monday": 1}

_ANY_WEEKDAY = "|".join(sorted(WEEKDAYS, key=len, reverse=True))
_WEEKDAY = rf"(?P<weekday>{_ANY_WEEKDAY})\b"
_ON_WEEKDAY = rf"(?:(?:this |next )?(?:coming )?{_WEEKDAY}\.?,? )?"
_MONTH = rf"(?P<month>{'|'.join(sorted(MONTHS, key=len, reverse=True))})(?![a-z'])"
TH = r"(?:st|nd|rd|th)"
_DAY = rf"{NUMBER_START}(?P<day>\d\d?)(?: ?{TH})?"
# What makes the number before it something other than a day or a year.
COUNTS = (
    r"(?![ -]?(?:[ap]\.?m\b|o'? ?clock|people|persons?|guests?|adults?|kids|children|of us"
    r"|nights?|days?|weeks?|hours?|hrs|pounds|dollars|euros)\b)"
)
_YEAR = (
    r"(?:(?:,? (?:of )?|[-/,])(?P<year>(?:19|2\d)\d\d|'\d\d|(?<=[a-z][-/])\d\d|(?:next|this) year)"
    rf"\b{NUMBER_END}{COUNTS})?"
)
_TOMORROW = r"tomm?orr?ow|tmrw?|2morrow|tomoz"
_PART = r"(?:morning|afternoon|evening|night)"
_WEEK = r"(?P<week>(?:this|next|the following|the coming) week|(?:the )?week after next)"
_COUNT = r"(?P<count>an?|\d{1,3})"
_PERIOD = r"(?P<period>day|week|fortnight|month|year)s?"

_MODAL = re.compile(r" (?:be|i|we|have|not|come|need)\b")
_SUNNY = re.compile(r" (?:nav|\w*(?:deck|room|bed|roof|terrace|lounger))")

FORMS: list[tuple[re.Pattern[str], re.Pattern[str], Meaning]] = []
"""A cheap test that the text must pass, the pattern, and its meaning."""
_HAS_MONTH = re.compile(r"jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec")
_HAS_WEEKDAY = re.compile(r"\b(?:mon|tue|we[dn]|thu|fri|sat|sun)")
_HAS_PERIOD = re.compile(r"day|week|night|month|year")
_HAS_DIGITS = re.compile(r"\d[-/.]\d")
_ALWAYS = re.compile("")


def _form(test: re.Pattern[str], pattern: str) -> Callable[[Meaning], Meaning]:
    def add(meaning: Meaning) -> Meaning:
        FORMS.append((test, re.compile(rf"\b(?:{pattern})(?!\w)"), meaning))
        return meaning

    return add


@_form(
    _HAS_MONTH,
    rf"{_ON_WEEKDAY}(?:the )?{_DAY}(?: day)?(?: of |[ ./-]?){_MONTH}(?! \d\d?{TH}){_YEAR}",
)
@_form(
    _HAS_MONTH,
    rf"{_ON_WEEKDAY}{_MONTH}\.?[ /-]?(?:the )?(?P<day>\d\d?){TH}?(?![.:/]?\d){COUNTS}{_YEAR}",
)
def _with_month(found: re.Match[str], calendar: Calendar) -> Day | None:
    if re.search(r"\d may$", found[0]) and _MODAL.match(found.string, found.end()):
        return None  # "2 may be late"
    year = _year(found["year"], calendar)
    return Day(int(found["day"]), MONTHS[found["month"]], year, _weekday(found))


@_form(
    _HAS_DIGITS,
    rf"{_ON_WEEKDAY}{NUMBER_START}(?P<year>\d{{4}})(?P<mark>[-/.])"
    r"(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
)
def _year_first(found: re.Match[str], _: Calendar) -> Day:
    return Day(int(found["day"]), int(found["month"]), int(found["year"]), _weekday(found))


# Without a year, dots make a time (9.30) and a dash makes a range (2-3).
@_form(
    _HAS_DIGITS,
    rf"{_ON_WEEKDAY}{NUMBER_START}(?P<left>\d\d?)(?P<mark>/|[-.](?=\d\d?[-.]\d\d))(?P<right>\d\d?)"
    rf"(?:(?P=mark)(?P<year>\d{{4}}|\d\d))?{NUMBER_END}{COUNTS}(?! ?(?:stars?|rating|inch))",
)
def _in_digits(found: re.Match[str], calendar: Calendar) -> Day | None:
    day, month = int(found["left"]), int(found["right"])
    before = found.string[max(0, found.start() - 25) : found.start()]
    if not found["year"] and (
        found["mark"] != "/"
        or found[0] == "24/7"
        or re.search(r"\b(?:rated|rating|score|least)\b", before)
    ):
        return None
    if min(day, month) > 12 or max(day, month) > 31:
        return None
    if calendar.order is None and day != month and max(day, month) <= 12:
        return Day(doubt="I can't tell the day from the month there, so please name the month.")
    if month > 12 or (calendar.order == "month_first" and day <= 12):
        day, month = month, day
    return Day(day, month, _year(found["year"], calendar), _weekday(found))


@_form(
    _HAS_PERIOD,
    rf"(?:the )?(?:{_DAY}|(?P<last>last day)) (?:day )?(?:of )?(?:the )?"
    r"(?P<which>this|next|following) month",
)
@_form(_HAS_PERIOD, rf"(?P<which>this|next) month,? (?:on )?the (?:{_DAY}|(?P<last>last day))")
def _in_a_month(found: re.Match[str], calendar: Calendar) -> Day:
    month = calendar.today + relativedelta(months=found["which"] != "this", day=31)
    return Day(month.day if found["last"] else int(found["day"]), month.month, month.year)


@_form(
    _HAS_MONTH, rf"(?:the )?(?P<nth>[1-5]{TH}|last) (?:{_WEEKDAY}|day) (?:of|in) {_MONTH}{_YEAR}"
)
def _nth_of_month(found: re.Match[str], calendar: Calendar) -> Day:
    month, year, weekday = MONTHS[found["month"]], _year(found["year"], calendar), _weekday(found)
    for each in [year] if year else [calendar.today.year, calendar.today.year + 1]:
        days = [date(each, month, 1) + timedelta(at) for at in range(31)]
        days = [one for one in days if one.month == month and weekday in (None, one.weekday())]
        chosen = days[-1:] if found["nth"] == "last" else days[int(found["nth"][0]) - 1 :]
        if chosen and (year or chosen[0] >= calendar.today):
            return Day.of(chosen[0])
    return Day(doubt="There is no such date.")


@_form(
    _HAS_WEEKDAY,
    rf"(?:this |next )?{_WEEKDAY},? (?:the (?P<day>\d\d?){TH}?|(?P<nth>\d\d?){TH})"
    rf"{NUMBER_END}{COUNTS}",
)
def _weekday_and_day(found: re.Match[str], _: Calendar) -> Day:
    return Day(int(found["day"] or found["nth"]), weekday=_weekday(found))


@_form(_HAS_WEEKDAY, rf"{_WEEKDAY},? (?:of |in )?{_WEEK}")
@_form(_HAS_WEEKDAY, rf"{_WEEK}(?:'s|,| ?-|:)? ?(?:on )?(?:the )?{_WEEKDAY}")
def _in_a_week(found: re.Match[str], calendar: Calendar) -> Day:
    weeks = 2 if "after" in found["week"] else 0 if "this" in found["week"] else 1
    return Day.of(_of_week(WEEKDAYS[found["weekday"]], weeks, calendar.today))


@_form(
    _HAS_WEEKDAY,
    rf"(?:(?P<which>this coming|this|(?:up)?coming|next|last|the following) )?{_WEEKDAY}"
    r"(?P<later> after next| week\b| fortnight)?",
)
def _weekday_alone(found: re.Match[str], calendar: Calendar) -> Day | None:
    weekday, which, today = WEEKDAYS[found["weekday"]], found["which"], calendar.today
    before = found.string[max(0, found.start() - 8) : found.start()]
    if found["weekday"] in ("sat", "sun", "wed", "mon") and not which:
        # These are words too: "sat nav", "in the sun".
        is_marked = re.search(r"(?:\b(?:on|for|from|to|until|till|or)|-|^) ?$", before)
        if not is_marked or _SUNNY.match(found.string, found.end()):
            return None
    if found["later"]:
        return Day.of(following(weekday, today) + timedelta(14 if "fort" in found["later"] else 7))
    if which == "next":
        return Day.of(_of_week(weekday, 1, today))
    if which == "last":
        return Day.of(following(weekday, today - timedelta(8)))
    if which == "the following":
        return Day(weekday=weekday, is_later=True)
    if which:
        return Day.of(following(weekday, today - timedelta(which == "this")))
    return Day(weekday=weekday)


@_form(
    _HAS_WEEKDAY,
    rf"(?:in )?(?P<count>\d\d?) (?P<weekday>{_ANY_WEEKDAY})s(?: from (?:now|today)|'? time)",
)
def _weekdays_ahead(found: re.Match[str], calendar: Calendar) -> Day:
    first = following(WEEKDAYS[found["weekday"]], calendar.today)
    return Day.of(first + timedelta(weeks=int(found["count"]) - 1))


@_form(
    _ALWAYS,
    rf"(?:the )?day (?P<way>after (?:{_TOMORROW}|next)|before yesterday)"
    rf"|(?P<named>{_TOMORROW}|today|tonight|tonite|yesterday|this(?= {_PART}))"
    rf"(?:(?<=this) {_PART}|'?s)?",
)
def _named(found: re.Match[str], calendar: Calendar) -> Day:
    ahead = (
        (2 if "after" in found["way"] else -2) if found["way"] else _NAMED.get(found["named"], 1)
    )
    return Day.of(calendar.today + timedelta(ahead))


@_form(
    _HAS_PERIOD,
    rf"(?P<in>in (?:about |exactly )?)?{NUMBER_START}{_COUNT} {_PERIOD}"
    r"(?: and (?P<days>\d\d?|a) days?)?"
    rf"(?:'?s?'? (?P<time>time)| (?P<ago>ago)| (?:from |after |on )?(?P<base>now|today|{_TOMORROW})"
    rf"| (?:from|on) (?:this )?{_WEEKDAY})?",
)
def _ahead(found: re.Match[str], calendar: Calendar) -> Day | None:
    count, period = int(found["count"]) if found["count"].isdecimal() else 1, found["period"]
    if not (found["in"] or found["time"] or found["ago"]):
        # "For 3 days from Friday" and "2 days tomorrow" are a length and its first day.
        is_length = found.string.endswith("for ", 0, found.start())
        is_from_now = re.search(r"from now|(?:from|after) today", found[0])
        if not (found["base"] or found["weekday"]) or (
            not is_from_now and (is_length or period == "day")
        ):
            return None
    start = calendar.today + timedelta(found["base"] not in (None, "now", "today"))
    if found["weekday"]:
        start = following(WEEKDAYS[found["weekday"]], start)
    days = {"day": 1, "week": 7, "fortnight": 14}.get(period, 0) * count
    days += int((found["days"] or "0").replace("a", "1"))
    step = relativedelta(days=days, months={"month": 1, "year": 12}.get(period, 0) * count)
    return Day.of(start - step if found["ago"] else start + step)


@_form(
    re.compile(r"mas|boxing|hallow|year|nye|valent|easter|good fri"),
    r"(?P<feast>(?:christmas|xmas|new year'?s?) eve|nye|halloween|good friday"
    r"|easter (?:satur|sun|mon)day"
    rf"|(?:christmas|xmas|boxing|new year'?s?|valentine'?s?)(?= day))(?: day)?{_YEAR}",
)
def _feast(found: re.Match[str], calendar: Calendar) -> Day:
    name = re.sub("(year|valentine)'?s?", r"\1s", found["feast"]).replace("xmas", "christmas")
    year, today = _year(found["year"], calendar), calendar.today
    if name in _FEASTS:
        return Day(*_FEASTS[name], year)
    days = [
        easter(one) + timedelta(_FROM_EASTER[name]) for one in (year or today.year, today.year + 1)
    ]
    return Day.of(days[0] if year or days[0] >= today else days[1])


@_form(
    _ALWAYS,
    r"(?:(?:this|next) (?:week(?:end)?|month)|the week(?:end)? after next|(?:at|on) the weekend"
    r"|(?:in|during|early|late|mid|next|(?:end|start|middle|beginning) of)[ -]"
    rf"(?!mar\b){_MONTH}{_YEAR}(?! (?:the )?\d))",
)
def _vague(*_: object) -> Day:
    return Day(doubt=WHICH_DAY)


def _weekday(found: re.Match[str]) -> int | None:
    return WEEKDAYS.get(found["weekday"])


def _year(said: str | None, calendar: Calendar) -> int | None:
    if not said:
        return None
    if said.endswith("year"):
        return calendar.today.year + said.startswith("next")
    year = int(said.lstrip("'"))
    return year if year > 99 else 2000 + year


def _of_week(weekday: int, weeks: int, today: date) -> date:
    """Weeks start on Monday."""
    return today + timedelta(7 * weeks - today.weekday() + weekday)
