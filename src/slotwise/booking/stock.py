"""A domain's rows as things to book: how many there are of each, and on what terms."""

import logging
import time
from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from slotwise.booking.period import WHOLE_DAYS, unit_of
from slotwise.core.booking_rules import READERS
from slotwise.core.calendar_text import Closure, Hours, Length
from slotwise.core.errors import ProjectError
from slotwise.core.roles import capacity_slot
from slotwise.core.schema import Schema
from slotwise.core.text import key
from slotwise.tables.table import Row, Table

_LIVE_CATALOGUE_SECONDS = 30
_NO_BOUND = Length(100, "year")
_LONGEST_RUN_OF_SLOTS = 60

logger = logging.getLogger(__name__)


class Terms(NamedTuple):
    """The rules that say when a row can be had."""

    longest: Length
    shortest: Length | None = None
    minutes: Length = Length(60, "minute")
    every: Length | None = None
    notice: Length | None = None
    ahead: Length = Length(2, "year")
    hours: Hours | None = None
    days: Hours | None = None
    closed: tuple[Closure, ...] = ()

    @property
    def step(self) -> int:
        """Minutes between start times. Long sittings may start on any half hour."""
        minutes = int((self.every or self.minutes).span.total_seconds() // 60)
        return minutes if self.every or minutes <= _LONGEST_RUN_OF_SLOTS else 30


@dataclass(frozen=True)
class Item:
    """What is booked: a row, or the whole of a domain that has no table."""

    terms: Terms
    quantity: int | None = None
    """`None` if there is no limit."""
    capacity: int | None = None
    row: Row | None = None
    title: str | None = None
    identity: str | None = None
    keys: tuple[str, ...] = ("",)
    """New bookings go under the first. Those made before it had an id or a namesake count too."""


@dataclass(frozen=True)
class Catalogue:
    by_key: dict[str, list[Item]] = field(default_factory=lambda: defaultdict(list))
    by_terms: dict[Terms, dict[int | None, set[Hashable]]] = field(default_factory=dict)
    """Terms → quantity → the ids of the rows."""
    read_at: float = field(default_factory=time.monotonic)


class Stock:
    def __init__(self, schema: Schema, name: str, table: Table | None) -> None:
        self.schema, self.name, self.table = schema, name, table
        self.domain = domain = schema.domains[name]
        self.unit = unit_of(domain)
        rules = domain.booking.stated
        self._columns = {rule: text for rule, text in rules.items() if text in domain.slots}
        if "capacity" not in rules and (slot := capacity_slot(domain)):
            self._columns["capacity"] = slot
        self._constants: dict[str, Any] = {
            "quantity": None if table is None else 1,
            "longest": Length(30, self.unit) if self.unit in WHOLE_DAYS else Length(24, "hour"),
        } | {r: READERS[r](text, self.unit) for r, text in rules.items() if r not in self._columns}
        self._rules_of = lru_cache(maxsize=4096)(self._read_rules)
        self._catalogue: Catalogue | None = None
        unknown = dict.fromkeys(self._columns.keys() & {"longest", "ahead"}, _NO_BOUND)
        self.general = Item(*_parted(self._constants | unknown))
        """Stands in until a row is chosen, with the rules that hold for all."""

    def item(self, row: Row) -> Item:
        assert self.table is not None
        try:
            rules = self.rules(row)
        except ValueError as error:
            logger.warning("%s cannot be booked: %s", self.table.title(row), error)
            rules = self.general.terms, 0, None
        identity = self.table.identity(row)
        title = self.table.title(row) or identity
        keys = [f"#{identity}"] if self.domain.id_slot and identity != title else []
        keys += [key(title), key(row.values.get(self.domain.name_slot or "") or title)]
        return Item(*rules, row, title, identity, tuple(dict.fromkeys(keys)))

    def find(self, identity: str | None) -> Item | None:
        if self.table is None:
            return self.general
        rows = self.table.identified(identity) if identity else []
        return self.item(rows[0]) if len(rows) == 1 else None

    def under(self, keys: Iterable[str]) -> list[Item]:
        by_key = self.catalogue().by_key
        return [item for one in keys for item in by_key.get(one, ())]

    def rules(self, row: Row) -> tuple[Terms, int | None, int | None]:
        """Its terms, quantity and capacity. Raises `ValueError` for a cell that is no rule."""
        assert self.table is not None
        return self._rules_of(tuple(self.table.cell(row, one) for one in self._columns.values()))

    def catalogue(self) -> Catalogue:
        """Every row, read at the first search by dates. A live table's are read again in time."""
        known, table = self._catalogue, self.table
        is_live = table is not None and table.live
        if known is None or (
            is_live and time.monotonic() - known.read_at > _LIVE_CATALOGUE_SECONDS
        ):
            known = Catalogue()
            for row in table.find({}) if table is not None else ():
                item = self.item(row)
                ids = known.by_terms.setdefault(item.terms, {}).setdefault(item.quantity, set())
                ids.add(row.id)
                for one in item.keys:
                    known.by_key[one].append(item)
            self._catalogue = known
        return known

    def _read_rules(self, cells: tuple[str, ...]) -> tuple[Terms, int | None, int | None]:
        rules = dict(self._constants)
        for (rule, slot), cell in zip(self._columns.items(), cells, strict=True):
            if not cell:
                rules |= {"quantity": 0} if rule == "quantity" else {}
                continue
            is_length = cell.isdigit() and rule not in ("quantity", "capacity")
            measure = self.domain.slots[slot].measure if is_length else None
            try:
                rules[rule] = READERS[rule](f"{cell} {measure}" if measure else cell, self.unit)
            except ValueError as error:
                if rule in self.domain.booking.stated:  # and not a capacity that was inferred
                    raise ValueError(f"{slot}: {error}") from None
        return _parted(rules)


def _parted(rules: dict[str, Any]) -> tuple[Terms, int | None, int | None]:
    terms = {rule: value for rule, value in rules.items() if rule not in ("quantity", "capacity")}
    return Terms(**terms), rules["quantity"], rules.get("capacity")


def check_rules(schema: Schema, name: str, table: Table) -> None:
    """Refuse a table in which a cell that a rule names cannot be read as that rule."""
    domain = schema.domains[name]
    if domain.booking_slots and domain.slots.keys() & domain.booking.stated.values():
        stock = Stock(schema, name, table)
        for row in table.find({}):
            try:
                stock.rules(row)
            except ValueError as error:
                raise ProjectError(f"{domain.table or name}: {table.title(row)}: {error}") from None
