"""What is free, counted as a booking would count it. It tells nothing of other customers."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from slotwise.booking.display import clock_text, minutes_of
from slotwise.booking.holds import Holds, with_former
from slotwise.booking.house_rules import breach, held, openings
from slotwise.booking.period import DAY, Clock, Details, Period, first_slot, shifted, slots_of
from slotwise.booking.record import Booking
from slotwise.booking.stock import Item, Stock, Terms
from slotwise.booking.store import Store, is_within
from slotwise.core.state import Value
from slotwise.core.values import parse_time

_DAYS_A_READ = 14
_ROWS_TRIED = 200
_LONGEST_WINDOW = 31


class Opening(NamedTuple):
    details: Details
    period: Period


@dataclass(frozen=True)
class Availability:
    stock: Stock
    store: Store
    clock: Clock
    own: Booking | None = None
    """The booking being amended or retried, which is not in its own way."""
    kept: Details = field(default_factory=dict)
    windows: Mapping[str, tuple[str, str]] = field(default_factory=dict)

    def is_dated(self, details: Details) -> bool:
        """Whether the day is known, where there is one to give."""
        name = first_slot(self.stock.domain, "date")
        return name is None or name in details

    def days(self, details: Details) -> list[date]:
        """Those to choose from, if the day is known only roughly."""
        name = first_slot(self.stock.domain, "date") or ""
        if name in details or name not in self.windows:
            return []
        first, last = map(date.fromisoformat, self.windows[name])
        first = max(first, self.clock.wall().date())
        return [first + DAY * at for at in range(min((last - first).days + 1, _LONGEST_WINDOW))]

    def can_look(self, details: Details) -> bool:
        return self.is_dated(details) or bool(self.days(details))

    def left(self, item: Item, details: Details) -> float:
        """How many are free: at the best time of the day, if no time is given."""
        choices = self._choices(item.terms, details)
        holds = self._holds(choices, item.keys)
        return max((self._left(holds, item, one.period) for one in choices), default=0)

    def free(self, item: Item, tried: Sequence[Details], quantity: int) -> Iterator[Opening]:
        """Each of `tried` that could be booked, at every time of day if it gives none."""
        choices = [one for details in tried for one in self._choices(item.terms, details)]
        holds = self._holds(choices, item.keys)
        return (one for one in choices if self._left(holds, item, one.period) >= quantity)

    def next_free(self, item: Item, details: Details, quantity: int, first: date) -> Opening | None:
        if item.quantity is not None and item.quantity < quantity:
            return None
        if first_slot(self.stock.domain, "date") is None:
            return next(self.free(item, [details], quantity), None)
        now = self.clock.wall()
        first = max(first, now.date())
        for at in range(0, ((now + item.terms.ahead.span).date() - first).days + 1, _DAYS_A_READ):
            days = [self._on(details, first + DAY * (at + one)) for one in range(_DAYS_A_READ)]
            if found := next(self.free(item, days, quantity), None):
                return found
        return None

    def nearest(self, item: Item, details: Details, quantity: int, day: date) -> list[Opening]:
        """The last free day shortly before `day`, and the first after it."""
        days = [self._on(details, day - DAY * (1 + one)) for one in range(_DAYS_A_READ)]
        before = next(self.free(item, days, quantity), None)
        return [one for one in (before, self.next_free(item, details, quantity, day + DAY)) if one]

    def rows(
        self, details: Details, quantity: int, party: int, wishes: Mapping[str, Value]
    ) -> Iterator[Item]:
        """The rows that meet `wishes`, are free and hold the party."""
        if (table := self.stock.table) is not None:
            taken = self.unavailable(details, quantity)
            for row in table.find(wishes, excluding_ids=taken, limit=_ROWS_TRIED):
                item = self.stock.item(row)
                is_stocked = item.quantity is None or item.quantity >= quantity
                if is_stocked and (item.capacity is None or item.capacity * quantity >= party):
                    yield item

    def unavailable(self, details: Details, quantity: int) -> frozenset[Hashable]:
        """The ids of the rows that could not be booked with these details."""
        if not self.can_look(details):
            return frozenset()
        catalogue = self.stock.catalogue()
        choices = {terms: self._choices(terms, details) for terms in catalogue.by_terms}
        holds = self._holds([one for some in choices.values() for one in some], None)
        taken: set[Hashable] = set()
        for terms, by_quantity in catalogue.by_terms.items():
            is_open = any(holds.left((), None, one.period) for one in choices[terms])
            for stocked, ids in by_quantity.items():
                if not is_open or (stocked is not None and stocked < quantity):
                    taken |= ids
        periods = {one.period for some in choices.values() for one in some}
        is_plain = len(periods) == 1 and self.own is None
        for key in with_former(filter(None, holds.by_key), holds.renames):
            # With one period, every hold that was read is in it. Mostly that settles the matter.
            some = holds.by_key[key][0][2] if is_plain and key in holds.by_key else 0
            for item in catalogue.by_key.get(key, ()):
                is_full = item.quantity is not None and item.quantity - some < quantity
                if item.row and (is_full or not self._fits(holds, item, choices, quantity)):
                    taken.add(item.row.id)
        return frozenset(taken)

    def _fits(
        self, holds: Holds, item: Item, choices: Mapping[Terms, list[Opening]], quantity: int
    ) -> bool:
        return any(self._left(holds, item, one.period) >= quantity for one in choices[item.terms])

    def _left(self, holds: Holds, item: Item, period: Period) -> float:
        left, own = holds.left(item.keys, item.quantity, period), self.own
        if own and own.status == "confirmed" and is_within(own, item.keys[0], period, 1):
            return max(left, own.quantity)
        return left

    def _holds(self, choices: Sequence[Opening], keys: Sequence[str] | None) -> Holds:
        if not choices:
            return Holds()
        starts, ends = zip(*(one.period for one in choices), strict=True)
        around, ignoring = Period(min(starts), max(ends)), self.own.reference if self.own else None
        return self.store.holds(self.stock.name, around, self.clock, keys, ignoring)

    def _choices(self, terms: Terms, details: Details) -> list[Opening]:
        """`details` with each day and start time that they leave open, where the rules allow."""
        if days := self.days(details):
            return [one for day in days for one in self._choices(terms, self._on(details, day))]
        now, name, tried = self.clock.wall(), first_slot(self.stock.domain, "time"), [details]
        if name and name not in details:
            starts = self._start_times(terms, details, name, now)
            tried = [{**details, name: clock_text(one)} for one in starts]
        return [
            Opening(one, found)
            for one in tried
            if not breach(self.stock, terms, one, now, self.kept)
            if (found := held(self.stock, terms, one, now))
        ]

    def _start_times(self, terms: Terms, details: Details, name: str, now: datetime) -> list[int]:
        on = first_slot(self.stock.domain, "date")
        day = date.fromisoformat(details[on]) if on else now.date()
        listed = [parse_time(one) for one in self.stock.domain.slots[name].values]
        grid = [at for hours in openings(terms, day.weekday()) for at in range(*hours, terms.step)]
        first, last = map(minutes_of, self.windows.get(name, ("00:00", "23:59")))
        return sorted({int(at) for at in listed or grid if at is not None and first <= at <= last})

    def _on(self, details: Details, day: date) -> Details:
        """The same booking, starting on another day."""
        names = slots_of(self.stock.domain, "date")
        if names[0] not in details:
            return {**details, names[0]: day.isoformat()}
        by = day - date.fromisoformat(details[names[0]])
        return {**details, **shifted(self.stock.domain, details, by, names)}
