"""A span as the details of a booking, in the form that the store keeps."""

from datetime import date

from slotwise.core.commands import Give
from slotwise.core.schema import Domain, Slot
from slotwise.core.values import number_text
from slotwise.english.spans import Amount, Clock, Contact, Days, Duration, Headcount, Span

_TYPES = {Days: "date", Clock: "time", Duration: "duration", Headcount: "number"}
_WHOLE_DAYS = ("days", "nights")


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


def details_of(span: Span, name: str, said: str, domain: Domain, start: date | None) -> list[Give]:
    """What `span` gives for the slot `name`. A range gives the end or the length too."""
    slot = domain.slots[name]
    match span:
        case Days(None):
            return [Give(name, said, doubt=span.doubt)]
        case Days(first, None) if first and start and first > start and _ends_a_stay(span, slot):
            return _ending(start, first, said, domain)
        case Days(first, last) if first and slot.type == "date":
            ending = _ending(first, last, "", domain) if last else []
            return [
                Give(slots_of(domain, "date")[0] if last else name, said, (first.isoformat(),)),
                *ending,
            ]
        case Clock(times, until):
            given = [Give(name, said, tuple(f"{one:%H:%M}" for one in times))]
            if until and (ends := slots_of(domain, "time")[1:2]):
                given.append(Give(ends[0], f"{until:%H:%M}", (f"{until:%H:%M}",)))
            elif until and (lengths := slots_of(domain, "duration")):
                minutes = 60 * (until.hour - times[0].hour) + until.minute - times[0].minute
                given += [_length(lengths[0], minutes, "minutes")] if minutes > 0 else []
            return given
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


def _ends_a_stay(span: Days, slot: Slot) -> bool:
    """ "Until Sunday", or a day in answer to "for how long?"."""
    return span.op == "at_most" or slot.type == "duration"


def _ending(first: date, last: date, said: str, domain: Domain) -> list[Give]:
    given = [
        Give(name, said or last.isoformat(), (last.isoformat(),))
        for name in slots_of(domain, "date")[1:2]
    ]
    for name in slots_of(domain, "duration")[:1]:
        if (unit := domain.slots[name].unit) in _WHOLE_DAYS:
            # Friday to Sunday is two nights, and three days.
            given.append(_length(name, (last - first).days + (unit == "days"), unit or ""))
    return given


def _length(name: str, count: int, unit: str, said: str = "") -> Give:
    return Give(name, said or length_text(count, unit), (length_text(count, unit),))
