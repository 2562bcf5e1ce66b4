"""Taking a turn's details into the booking: those given, those adjusted and those accepted."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta

from slotwise.booking.display import clock_text, minutes_of, time_text
from slotwise.booking.house_rules import breach
from slotwise.booking.period import (
    DAY,
    WHOLE_DAYS,
    first_slot,
    in_unit,
    is_resolved,
    length_slot,
    shifted,
    slots_of,
)
from slotwise.booking.pricing import is_sold_by_the_head, party_of
from slotwise.booking.stock import Stock, Terms
from slotwise.booking.turn import Note, Progress
from slotwise.core import commands as c
from slotwise.core.calendar_text import DAY_MINUTES, Length, read_length
from slotwise.core.roles import capacity_slot, party_slot
from slotwise.core.state import DONTCARE
from slotwise.core.text import listing
from slotwise.core.values import parse_number, parse_time, value_key

_LONGEST_VALUE = 500
_INVITING_A_NO = ("any", "do ", "is ", "are ", "would ")

Asked = dict[str, Note | None]
"""The slots to ask for, each with what was wrong if something was said for it."""


def take(
    stock: Stock, terms: Terms, progress: Progress, commands: c.Commands, now: datetime
) -> tuple[Progress, Asked]:
    domain, asked, before = stock.domain, Asked(), progress
    commands = (*_implied(stock, progress, commands), *commands)
    commands = tuple(one for one in commands if one.domain in (None, stock.name))
    details, windows, people = dict(progress.details), dict(progress.windows), party_slot(domain)
    if c.has(commands, c.Affirm, c.Book) and not c.has(commands, c.Deny):
        details |= progress.proposal
        progress = replace(progress, quantity=progress.proposed_quantity or progress.quantity)
    progress = replace(progress, proposal={}, proposed_quantity=None, choices=())
    for one in commands:
        if isinstance(one, c.Quantity) and one.count > 0:
            progress = replace(progress, quantity=one.count)
        elif isinstance(one, c.Party) and one.size > 0:
            progress = replace(progress, party=None if people else one.size)
        elif isinstance(one, c.Clear):
            details.pop(one.slot, None)
            windows.pop(one.slot, None)
            progress = (
                replace(progress, party=None) if one.slot == capacity_slot(domain) else progress
            )
        elif isinstance(one, c.Amend) and one.slot in domain.booking_slots:
            asked[one.slot] = None
        elif isinstance(one, c.Set) and one.slot in domain.details:
            is_plain = isinstance(one.value, str) and one.value != DONTCARE
            details |= {one.slot: str(one.value)} if is_plain else {}
    given = [one for one in c.of_kind(c.Give, commands) if one.slot in domain.booking_slots]
    given += _sooner_or_later(stock, details, commands) if not given else []
    # Which half of the day "at 7" means depends on the day, and an end is counted from the start.
    for said in sorted(given, key=lambda x: (x.is_end, domain.slots[x.slot].type == "time")):
        give = _from_its_end(stock, details, said, now) if said.is_end else said
        asked.pop(give.slot, None)
        if window := _window(stock, terms, give, now):
            details.pop(give.slot, None)
            windows[give.slot] = window
            continue
        value = _value(stock, terms, details, give, now)
        if isinstance(value, Note):
            asked[give.slot] = value
        else:
            details |= _with_its_end(stock, details, give.slot, value, {one.slot for one in given})
    for adjust in () if _gives_a_time(stock, given) else c.of_kind(c.Adjust, commands):
        details |= _adjusted(stock, details, adjust, asked)
    windows = {name: one for name, one in windows.items() if name not in details}
    progress = replace(progress, details=details, windows=windows)
    is_recounted = progress.quantity != before.quantity
    return _with_a_place_each(stock, progress, is_recounted), asked


def _with_a_place_each(stock: Stock, progress: Progress, is_recounted: bool) -> Progress:
    """Where places are sold, the party and the quantity are one number, whichever was given."""
    if not is_sold_by_the_head(stock):
        return progress
    if not is_recounted:
        return replace(progress, quantity=party_of(stock, progress) or progress.quantity)
    if people := party_slot(stock.domain):
        return replace(progress, details={**progress.details, people: str(progress.quantity)})
    return replace(progress, party=progress.quantity)


def is_answered_by_yes_or_no(stock: Stock, progress: Progress, commands: c.Commands) -> bool:
    return any(one.slot == progress.asked_slot for one in _implied(stock, progress, commands))


def _implied(stock: Stock, progress: Progress, commands: c.Commands) -> Iterable[c.Give]:
    """Details that come as other commands. Any `Give` for the same slot comes after, and wins."""
    if people := party_slot(stock.domain):
        yield from (
            c.Give(people, f"{p.size}", (f"{p.size}",)) for p in c.of_kind(c.Party, commands)
        )
    name = progress.asked_slot or ""
    if (slot := stock.domain.booking_slots.get(name)) and not c.has(commands, c.Give):
        is_no = c.has(commands, c.Deny)
        if slot.type == "yesno" and (is_no or c.has(commands, c.Affirm)):
            yield c.Give(name, "", ("no" if is_no else "yes",))
        elif (
            slot.type == "text" and is_no and f"{slot.question}".lower().startswith(_INVITING_A_NO)
        ):
            yield c.Give(name, "", ("none",))


def _gives_a_time(stock: Stock, given: list[c.Give]) -> bool:
    """ "Push it back to the 19th" names the day, which is then not also moved."""
    return any(stock.domain.slots[one.slot].type in ("date", "time", "duration") for one in given)


def _sooner_or_later(stock: Stock, details: dict[str, str], commands: c.Commands) -> list[c.Give]:
    """ "Can I come earlier?", with no amount, asks for that day's earlier times."""
    name = first_slot(stock.domain, "time") or ""
    ways = [one.way for one in c.of_kind(c.Adjust, commands) if not one.amount]
    if name not in details or ways not in (["earlier"], ["later"]):
        return []
    at = minutes_of(details[name])
    first, last = (0, max(at - 1, 0)) if ways == ["earlier"] else (at + 1, DAY_MINUTES - 1)
    return [c.Give(name, "", within=(clock_text(min(first, last)), clock_text(last)))]


def _from_its_end(stock: Stock, details: dict[str, str], give: c.Give, now: datetime) -> c.Give:
    """The length that ends then. A stay with no first day yet starts today."""
    on, at = first_slot(stock.domain, "date") or "", first_slot(stock.domain, "time") or ""
    if ":" not in give.values[0]:
        first = date.fromisoformat(details.setdefault(on, f"{now.date()}")) if on else now.date()
        # Friday to Sunday is two nights, and three days.
        days = (date.fromisoformat(give.values[0]) - first).days + (stock.unit == "day")
        lengths = [Length(days, stock.unit)]
    elif at in details:
        lengths = [Length(minutes_of(x) - minutes_of(details[at]), "minute") for x in give.values]
    else:
        return replace(give, slot=at, within=("00:00", give.values[0])) if at else give
    spans = sorted(one.span for one in lengths if one.number > 0)
    return replace(give, values=tuple(str(in_unit(one, stock.unit)) for one in spans))


def _window(stock: Stock, terms: Terms, give: c.Give, now: datetime) -> tuple[str, str] | None:
    """With no opening hours there are no times to choose from, so "after 5" is 5."""
    slot = stock.domain.slots[give.slot]
    if give.within is None or give.within[0] > give.within[1]:
        return None
    if slot.type == "date":
        first, last = give.within
        is_bookable = last >= f"{now.date()}" and first <= f"{(now + terms.ahead.span).date()}"
        return give.within if is_bookable else None
    return give.within if stock.domain.booking.hours or slot.values or not give.values else None


def _value(
    stock: Stock, terms: Terms, details: dict[str, str], give: c.Give, now: datetime
) -> str | Note:
    """The first of the values that the slot and the opening hours allow, or else why none is."""
    slot = stock.domain.slots[give.slot]
    if give.doubt:
        return Note("reason", {"reason": give.doubt})
    # Days that are all past or too far ahead are refused as their first would be.
    given = give.values or (give.within[:1] if give.within and slot.type == "date" else ())
    values = [one for one in given if 0 < len(one) <= _LONGEST_VALUE and is_resolved(slot, one)]
    if slot.type == "number":
        least = 1 if give.slot == party_slot(stock.domain) else 0
        values = [one for one in values if (n := parse_number(one)) is not None and n >= least]
    if slot.values and slot.type == "time":
        listed = sorted(int(at) for one in slot.values if (at := parse_time(one)) is not None)
        if not (values := [one for one in values if minutes_of(one) in listed]):
            return Note("choices", {"choices": listing([time_text(one) for one in listed])})
    elif slot.values and slot.type in ("category", "number"):
        spelt = {value_key(slot, one): one for one in slot.values}
        if not (values := [spelt[k] for one in values if (k := value_key(slot, one)) in spelt]):
            return Note("choices", {"choices": listing(slot.values)})
    if not values:
        return Note("unclear")
    if slot.type == "duration":
        span = read_length(values[0]).span
        if stock.unit in WHOLE_DAYS and slot.unit:
            whole = Note("whole_days", {"unit": stock.unit})
            return whole if span % DAY else str(in_unit(span, stock.unit))
    if slot.type == "time":
        broken = [breach(stock, terms, {**details, give.slot: one}, now, {}) for one in values]
        faults = [one.note.name if one and one.slot == give.slot else "" for one in broken]
        # A time within the hours is the one meant, even if it is then refused for another reason.
        ranks = [2 if one in ("hours", "backwards") else bool(one) for one in faults]
        return values[ranks.index(min(ranks))]
    return values[0]


def _with_its_end(
    stock: Stock, details: dict[str, str], name: str, value: str, given: set[str]
) -> dict[str, str]:
    """A start that is moved to its end or past it takes the end along."""
    pair = slots_of(stock.domain, "date")[:2]
    if len(pair) < 2 or name != pair[0] or pair[1] in given or not details.keys() >= set(pair):
        return {name: value}
    by = datetime.fromisoformat(value) - datetime.fromisoformat(details[name])
    is_near = abs(by) < 100 * 366 * DAY
    moved = (
        shifted(stock.domain, details, by, pair) if is_near and value >= details[pair[1]] else {}
    )
    return moved | {name: value}


def _adjusted(
    stock: Stock, details: dict[str, str], adjust: c.Adjust, asked: Asked
) -> dict[str, str]:
    domain, is_move = stock.domain, adjust.way in ("later", "earlier")
    try:
        by = read_length(adjust.amount, stock.unit).span
    except ValueError:
        by = timedelta()
    by *= 1 if adjust.way in ("later", "longer") else -1
    on, at = first_slot(domain, "date"), first_slot(domain, "time")
    name = ((at or on) if by % DAY else (on or at)) if is_move else length_slot(domain)
    if name is None:
        asked[""] = Note("fixed_start" if is_move else "fixed_length")
    elif (
        not by
        or name not in details
        or (domain.slots[name].type == "time" and not (on or by % DAY))
    ):
        asked[name] = None
    elif by % DAY and (
        domain.slots[name].type == "date" or (not is_move and stock.unit in WHOLE_DAYS)
    ):
        asked[name] = Note("whole_days", {"unit": stock.unit})
    elif domain.slots[name].type == "duration":
        length = max(read_length(details[name]).span + by, timedelta())
        if is_resolved(domain.slots[name], value := str(in_unit(length, stock.unit))):
            return {name: value}
    else:
        try:
            return shifted(
                domain, details, by, slots_of(domain, "date", "time") if is_move else [name]
            )
        except OverflowError:
            asked[name] = None
    return {}
