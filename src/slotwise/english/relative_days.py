"""Days named from today: "tomorrow", "next Friday", "in 9 days", "the 23rd of next month"."""

import re
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from slotwise.english.calendar_words import MONTHS, WEEKDAYS
from slotwise.english.day_forms import (
    ANY_WEEKDAY,
    DAY,
    HAS_MONTH,
    HAS_WEEKDAY,
    MONTH,
    WEEKDAY,
    YEAR,
    Forms,
    year_of,
)
from slotwise.english.days import WHICH_DAY, Calendar, Day, following
from slotwise.english.message import NUMBER_START

FORMS = Forms()
_NAMED = {"yesterday": -1, "today": 0, "tonight": 0, "tonite": 0, "this": 0}
_TOMORROW = r"tomorrow|tmrw?|2morrow|tomoz"
_PART = r"(?:morning|afternoon|evening|night)"
_WEEK = r"(?P<week>(?:this|next|the following|the coming) week|(?:the )?week after next)"
_COUNT = r"(?P<count>an?|\d{1,3})"
_PERIOD = r"(?P<period>day|week|fortnight|month|year)s?"
_SUNNY = re.compile(r" (?:nav|\w*(?:deck|room|bed|roof|terrace|lounger))")
# A `Message` has "1th" for "first".
_PARTS_OF_A_MONTH = {
    "early": (1, 10), "start": (1, 10), "beginning": (1, 10), "mid": (10, 20), "middle": (10, 20),
    "late": (20, 31), "end": (20, 31), "1th week": (1, 7), "2th week": (8, 14),
    "3th week": (15, 21), "last week": (24, 31),
}  # fmt: skip
_HAS_PERIOD = re.compile(r"day|week|night|month|year")
_HAS_NAME = re.compile(r"day|to[mn]|tmr|morrow|this")
_HAS_STRETCH = re.compile(rf"week|month|{HAS_MONTH.pattern}")


@FORMS.add(
    _HAS_PERIOD,
    rf"(?:the )?(?:{DAY}|(?P<last>last day)) (?:day )?(?:of )?(?:the )?"
    r"(?P<which>this|next|following) month",
)
@FORMS.add(_HAS_PERIOD, rf"(?P<which>this|next) month,? (?:on )?the (?:{DAY}|(?P<last>last day))")
def _in_a_month(found: re.Match[str], calendar: Calendar) -> Day:
    month = calendar.today + relativedelta(months=found["which"] != "this", day=31)
    return Day(month.day if found["last"] else int(found["day"]), month.month, month.year)


@FORMS.add(HAS_WEEKDAY, rf"{WEEKDAY},? (?:of |in )?{_WEEK}")
@FORMS.add(HAS_WEEKDAY, rf"{_WEEK}(?:'s|,| ?-|:)? ?(?:on )?(?:the )?{WEEKDAY}")
def _in_a_week(found: re.Match[str], calendar: Calendar) -> Day:
    weeks = 2 if "after" in found["week"] else 0 if "this" in found["week"] else 1
    return Day.of(_of_week(WEEKDAYS[found["weekday"]], weeks, calendar.today))


@FORMS.add(
    HAS_WEEKDAY,
    rf"(?:(?P<which>this coming|this|(?:up)?coming|next|last|the following) )?{WEEKDAY}"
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


@FORMS.add(
    HAS_WEEKDAY,
    rf"(?:in )?(?P<count>\d\d?) (?P<weekday>{ANY_WEEKDAY})s(?: from (?:now|today)|'? time)",
)
def _weekdays_ahead(found: re.Match[str], calendar: Calendar) -> Day:
    first = following(WEEKDAYS[found["weekday"]], calendar.today)
    return Day.of(first + timedelta(weeks=int(found["count"]) - 1))


@FORMS.add(
    _HAS_NAME,
    rf"(?:the )?day (?P<way>after (?:{_TOMORROW}|next)|before yesterday)"
    rf"|(?P<named>{_TOMORROW}|today|tonight|tonite|yesterday|this(?= {_PART}))"
    rf"(?:(?<=this) {_PART}|'?s)?",
)
def _named(found: re.Match[str], calendar: Calendar) -> Day:
    ahead = (
        (2 if "after" in found["way"] else -2) if found["way"] else _NAMED.get(found["named"], 1)
    )
    return Day.of(calendar.today + timedelta(ahead))


@FORMS.add(
    _HAS_PERIOD,
    rf"(?P<in>in (?:about |exactly )?)?{NUMBER_START}{_COUNT} {_PERIOD}"
    r"(?: and (?P<days>\d\d?|a) days?)?"
    rf"(?:'?s?'? (?P<time>time)| (?P<ago>ago)| (?:from |after |on )?(?P<base>now|today|{_TOMORROW})"
    rf"| (?:from|on) (?:this )?{WEEKDAY})?",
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


@FORMS.add(
    _HAS_STRETCH,
    r"(?:this|next) week(?:end)?|the week(?:end)? after next|(?:at|on|over) the weekend"
    r"|^the weekend(?! of)",
)
def _some_day_of_a_week(found: re.Match[str], calendar: Calendar) -> Day:
    weeks = 2 if "after" in found[0] else int("next" in found[0])
    first, last = (_of_week(one, weeks, calendar.today) for one in (5 * ("end" in found[0]), 6))
    return Day(doubt=WHICH_DAY, within=(first, last))


@FORMS.add(
    _HAS_STRETCH,
    r"(?P<which>this|next) month"
    r"|(?P<edge>end|start|middle|beginning) of (?P<of>the|this|next) month"
    r"|(?P<part>in|during|for(?! may)|early|late|mid|next"
    r"|(?:end|start|middle|beginning|(?:[123]th|last) week) of)[ -]"
    rf"(?!mar\b){MONTH}{YEAR}(?! (?:the )?\d)",
)
def _some_day_of_a_month(found: re.Match[str], calendar: Calendar) -> Day:
    today = calendar.today
    month = today + relativedelta(months="next" in (found["which"], found["of"]))
    if found["month"]:
        number = MONTHS[found["month"]]
        is_past = number < today.month + (found["part"] == "next")
        month = date(year_of(found["year"], calendar) or today.year + is_past, number, 1)
    ends = _PARTS_OF_A_MONTH.get(
        (found["part"] or found["edge"] or "").removesuffix(" of"), (1, 31)
    )
    first, last = (month + relativedelta(day=one) for one in ends)
    return Day(doubt=WHICH_DAY, within=(first, last))


@FORMS.add(_HAS_PERIOD, r"(?:in|over|within) the next few days")
def _one_of_the_next_days(_: re.Match[str], calendar: Calendar) -> Day:
    return Day(doubt=WHICH_DAY, within=(calendar.today, calendar.today + timedelta(6)))


def _of_week(weekday: int, weeks: int, today: date) -> date:
    """Weeks start on Monday."""
    return today + timedelta(7 * weeks - today.weekday() + weekday)
