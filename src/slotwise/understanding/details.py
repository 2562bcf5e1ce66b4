"""A span as the details of a booking, in the form that the store keeps."""

from datetime import date, time, timedelta

from slotwise.core.commands import Give
from slotwise.core.schema import Domain, Slot
from slotwise.core.values import number_text
from slotwise.english.spans import Amount, Clock, Contact, Days, Duration, Headcount, Span

_TYPES = {Days: "date", Clock: "time", Duration: "duration", Headcount: "number"}
_WHOLE_DAYS = ("days", "nights")
_DAY = timedelta(days=1)


def type_of(span: Span) -> str | None:
    """The type of booking slot that a span is plainly for. A bare number is for none."""
    return span.kind if isinstance(span, Contact) else _TYPES.get(type(span))


def can_fill(span: Span, slot: Slot) -> bool:
    if span.op == "not":
        return False
    if isinstance(span, Amount):
        is_count = slot.type == "number" or (
            slot.type == "duration" and slot.unit and not span.unit
        )
        return len(span.numbers) == 1 and bool(
            slot.type == "price" or (is_count and not span.dimension)
        )
    return type_of(span) == slot.type


def slots_of(domain: Domain, kind: str | None) -> list[str]:
    return [name for name, slot in domain.booking_slots.items() if slot.type == kind]


def details_of(span: Span, name: str, said: str, domain: Domain) -> list[Give]:
    """What `span` gives for the slot `name`. A range gives the end or the length too."""
    slot = domain.slots[name]
    match span:
        case Days(None, within=(first, last)) if name in slots_of(domain, "date")[:1]:
            return _some_day(first, last, name, said, domain)
        case Days(None):
            return [Give(name, said, doubt=span.doubt)]
        case Days(first, None, op="over") if first and name in slots_of(domain, "date")[:1]:
            return [Give(name, said, within=(f"{first + _DAY}", f"{date.max}"))]
        case Days(first, None, op="under") if first and name in slots_of(domain, "date")[:1]:
            return [Give(name, said, within=(f"{date.min}", f"{first - _DAY}"))]
        case Days(first, None) if first and (span.op == "at_most" or slot.type == "duration"):
            return _last_day(first, said, domain)
        case Days(first, last) if first and slot.type == "date":
            ending = _ending(first, last, domain) if last else []
            return [
                Give(slots_of(domain, "date")[0] if last else name, said, (first.isoformat(),)),
                *ending,
            ]
        case Clock():
            days = slots_of(domain, "date")[:1] if span.day else []
            dated = [Give(one, f"{span.day}", (f"{span.day}",)) for one in days]
            return [*_times(span, name, said, domain), *dated]
        case Duration(count, unit):
            same = slot.unit if slot.unit in _WHOLE_DAYS and unit in _WHOLE_DAYS else unit
            return [_length(name, count, same or unit, said)]
        case Amount((number,)) if slot.type == "duration":
            is_whole = number == int(number) and number > 0
            return [
                _length(name, int(number), slot.unit or "", said) if is_whole else Give(name, said)
            ]
        case Amount((number,)):
            return [Give(name, said, (number_text(number),))]
        case Headcount(size):
            return [Give(name, said, (str(size),))]
        case Contact(_, text):
            return [Give(name, text, (text,))]
    return []


def length_text(count: int, unit: str) -> str:
    if unit == "minutes" and count % 60 == 0:
        count, unit = count // 60, "hours"
    return f"{count} {unit.removesuffix('s') if count == 1 else unit}"


def _some_day(first: date, last: date, name: str, said: str, domain: Domain) -> list[Give]:
    """Where whole days are booked, a weekend is Saturday and Sunday, or the two nights before."""
    units = [domain.slots[one].unit for one in slots_of(domain, "duration")]
    if last - first == _DAY and units and units[0] in _WHOLE_DAYS:
        first -= _DAY * (units[0] == "nights")
        return [Give(name, said, (first.isoformat(),)), *_ending(first, last, domain)]
    return [Give(name, said, within=(first.isoformat(), last.isoformat()))]


def _times(span: Clock, name: str, said: str, domain: Domain) -> list[Give]:
    """A start, a start with its end, an end alone, or the hours in which to start."""
    values, until = tuple(f"{one:%H:%M}" for one in span.times), span.until
    ends, lengths = slots_of(domain, "time")[1:2], slots_of(domain, "duration")[:1]
    if ends:
        ending = [Give(ends[0], f"{until:%H:%M}", (f"{until:%H:%M}",))] if until else []
        return [Give(name, said, values), *ending]
    if lengths and until and until > span.times[0]:
        return [Give(name, said, values), _time_between(lengths[0], span.times[0], until)]
    if lengths and (span.op == "at_most" or name in lengths):
        return [Give(lengths[0], said, values, is_end=True)]
    bounds = {"at_least": (values[0], "23:59"), "at_most": ("00:00", values[0])}
    within = (values[0], f"{until:%H:%M}") if until else bounds.get(span.op or "")
    return [Give(name, said, values, within=within)]


def _time_between(name: str, start: time, end: time) -> Give:
    return _length(name, 60 * (end.hour - start.hour) + end.minute - start.minute, "minutes")


def _last_day(day: date, said: str, domain: Domain) -> list[Give]:
    """ "Until Sunday", or a day in answer to "for how long?". With no stay, "by Sunday"."""
    lengths = [one for one in slots_of(domain, "duration") if domain.slots[one].unit in _WHOLE_DAYS]
    given = [Give(one, said, (f"{day}",)) for one in slots_of(domain, "date")[1:2]]
    given += [Give(one, said, (f"{day}",), is_end=True) for one in lengths[:1]]
    return given or [
        Give(one, said, within=(f"{date.min}", f"{day}")) for one in slots_of(domain, "date")
    ]


def _ending(first: date, last: date, domain: Domain) -> list[Give]:
    given = [Give(name, f"{last}", (f"{last}",)) for name in slots_of(domain, "date")[1:2]]
    for name in slots_of(domain, "duration")[:1]:
        if (unit := domain.slots[name].unit) in _WHOLE_DAYS:
            # Friday to Sunday is two nights, and three days.
            given.append(_length(name, (last - first).days + (unit == "days"), unit or ""))
    return given


def _length(name: str, count: int, unit: str, said: str = "") -> Give:
    return Give(name, said or length_text(count, unit), (length_text(count, unit),))
