"""One expectation against one turn."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from slotwise.assistant.reply import Reply
from slotwise.booking.record import Booking
from slotwise.core.schema import Domain, Schema, Slot
from slotwise.core.state import DONTCARE, State
from slotwise.replying.fill import describe
from slotwise.testing.matching import has_words, is_text, is_value, meets
from slotwise.testing.script import EARLIER_CELL, NONE, REFERENCE, Expectation, Fields, Wanted

Cells = Mapping[str, str]
Got = TypeVar("Got")


class Mismatch(NamedTuple):
    line: int
    expected: str
    got: str


@dataclass(frozen=True)
class Observed:
    """What there is to check after a turn."""

    schema: Schema
    reply: Reply
    state: State
    earlier_rows: Sequence[Cells]
    """Of the last earlier reply that spoke of any."""
    bookings: Callable[[], list[Booking]]
    """Those that stand in the store."""


class _NoSuchCell(Exception):
    """An expectation points at something that the conversation has not shown."""


def mismatch(expectation: Expectation, seen: Observed) -> Mismatch | None:
    kind, wanted = expectation.kind, expectation.wanted
    try:
        wanted = tuple(_filled(one, seen) for one in wanted)
        is_met, got = _CHECKS[kind](wanted, seen)
    except _NoSuchCell as error:
        is_met, got = False, f"nothing that {error} could stand for"
    return None if is_met else Mismatch(expectation.line, f"{kind}: {_shown(wanted)}", got)


def _filled(wanted: Wanted, seen: Observed) -> Wanted:
    def cell(found: re.Match[str]) -> str:
        rows: Sequence[Cells] = seen.earlier_rows
        if found[1] == REFERENCE and not any(REFERENCE in row for row in rows):
            rows = [{REFERENCE: one.reference} for one in reversed(seen.bookings())]
        try:
            return rows[-1 if found[2] == "last" else int(found[2] or 1) - 1][found[1]]
        except LookupError:
            raise _NoSuchCell(found[0]) from None

    if isinstance(wanted, str):
        return EARLIER_CELL.sub(cell, wanted)
    return {name: EARLIER_CELL.sub(cell, text) for name, text in wanted.items()}


def _state(wanted: Sequence[Any], seen: Observed) -> tuple[bool, str]:
    def holds(name: str, text: str) -> bool:
        within, _, slot = name.rpartition(".")
        values = [
            (slots[slot], seen.schema.domains[domain].slots[slot])
            for domain, slots in seen.state.items()
            if slot in slots and within in ("", domain)
        ]
        return (
            any(is_value(text, *one) for one in values) if values else is_value(text, None, Slot())
        )

    got = {
        f"{domain}.{slot}": "any" if value == DONTCARE else describe(value)
        for domain, slots in seen.state.items()
        for slot, value in slots.items()
    }
    is_met = all(holds(*one) for one in wanted[0].items()) if wanted else not got
    return is_met, _shown([got] if got else [])


def _row(wanted: Sequence[Wanted], seen: Observed) -> tuple[bool, str]:
    rows = seen.reply.rows[:1]
    return _pairs_up(wanted, rows, lambda one, row: _is_row(one, row, seen.schema)), _shown(rows)


def _rows(wanted: Sequence[Wanted], seen: Observed) -> tuple[bool, str]:
    """One set of conditions is for every row; otherwise each entry is for one row."""
    rows = seen.reply.rows
    if len(wanted) == 1 and isinstance(wanted[0], dict):
        is_met = bool(rows) and all(_is_row(wanted[0], row, seen.schema) for row in rows)
    else:
        is_met = _pairs_up(wanted, rows, lambda one, row: _is_row(one, row, seen.schema))
    return is_met, _shown(rows)


def _is_row(wanted: Wanted, row: Cells, schema: Schema) -> bool:
    def fits(domain: Domain) -> bool:
        fields = {domain.name_slot or "": wanted} if isinstance(wanted, str) else wanted
        return all(
            slot in domain.columns and meets(text, row.get(slot), domain.slots[slot])
            for slot, text in fields.items()
        )

    return any(fits(one) for one in schema.domains.values() if row.keys() <= one.columns.keys())


def _matches(wanted: Sequence[Any], seen: Observed) -> tuple[bool, str]:
    count = None if seen.reply.matches is None else str(seen.reply.matches)
    return meets(wanted[0], count), count or NONE


def _booking(wanted: Sequence[Any], seen: Observed) -> tuple[bool, str]:
    return _bookings(wanted, [seen.reply.booking] if seen.reply.booking else [], seen.schema)


def _booked(wanted: Sequence[Any], seen: Observed) -> tuple[bool, str]:
    return _bookings(wanted, [one.as_json() for one in seen.bookings()], seen.schema)


def _bookings(
    wanted: Sequence[Fields], records: Sequence[Mapping[str, Any]], schema: Schema
) -> tuple[bool, str]:
    def fields(record: Mapping[str, Any]) -> Fields:
        own = {name: record.get(name) for name in ("status", "item", "total")}
        every = own | {"quantity": record.get("quantity", 1)} | record["details"]
        return {name: str(value) for name, value in every.items() if value is not None}

    def fits(one: Fields, record: Mapping[str, Any]) -> bool:
        slots = schema.domains[record["domain"]].booking_slots if record["domain"] else {}
        got = fields(record)
        return all(is_text(one[name], got.get(name), slots.get(name, Slot())) for name in one)

    return _pairs_up(wanted, records, fits), _shown([fields(one) for one in records])


def _words(wanted: Sequence[Any], seen: Observed) -> tuple[bool, str]:
    missing = [one for one in wanted if not has_words(one, seen.reply.text)]
    return not missing, f"a reply without {_shown(missing)}"


def _not_words(wanted: Sequence[Any], seen: Observed) -> tuple[bool, str]:
    present = [one for one in wanted if has_words(one, seen.reply.text)]
    return not present, f"a reply with {_shown(present)}"


def _pairs_up(wanted: Sequence[Any], got: Sequence[Got], fits: Callable[[Any, Got], bool]) -> bool:
    """Whether each of `wanted` fits another of `got`, in any order, and none is left over."""
    taken: dict[int, int] = {}

    def places(entry: int, tried: set[int]) -> Iterator[bool]:
        for at, one in enumerate(got):
            if at not in tried and fits(wanted[entry], one):
                tried.add(at)
                if at not in taken or any(places(taken[at], tried)):
                    taken[at] = entry
                    yield True

    return len(wanted) == len(got) and all(any(places(at, set())) for at in range(len(wanted)))


def _shown(entries: Sequence[str | Cells]) -> str:
    """As a test file would have it."""
    texts = [
        one if isinstance(one, str) else "{" + ", ".join(map(": ".join, one.items())) + "}"
        for one in entries
    ]
    return f"[{', '.join(texts)}]" if len(texts) > 1 else "".join(texts) or NONE


_CHECKS: dict[str, Callable[[Sequence[Any], Observed], tuple[bool, str]]] = {
    "state": _state,
    "row": _row,
    "rows": _rows,
    "matches": _matches,
    "booking": _booking,
    "booked": _booked,
    "words": _words,
    "not_words": _not_words,
}
