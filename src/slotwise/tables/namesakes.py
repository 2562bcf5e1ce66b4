"""Telling apart rows that have one name."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from slotwise.core.schema import Domain
from slotwise.core.text import key
from slotwise.tables.lists import DAYS

_LONGEST_DETAIL = 60
_STEADIEST_FIRST = ("date", DAYS, "time", "category", "list", "number", "yesno", "text", "price")

Values = Mapping[str, str]


def telling_slots(domain: Domain, rows: Sequence[Values]) -> list[str]:
    """Each slot is the one that parts most rows. Prices change, so they are the last resort."""
    candidates = _candidates(domain, rows)
    chosen: list[str] = []

    def groups(*more: str) -> int:
        slots = [*chosen, *more]
        return len({tuple(key(row.get(slot, "")) for slot in slots) for row in rows})

    for types in (_STEADIEST_FIRST[:-2], ("text",), ("price",)):
        slots = [slot for slot in candidates if domain.slots[slot].type in types]
        while slots and groups() < len(rows) and groups(best := max(slots, key=groups)) > groups():
            chosen.append(best)
    return [slot for slot in domain.columns if slot in chosen]


def titles(domain: Domain, rows: Sequence[Values]) -> list[str]:
    """A different title for each of `rows`. Those that nothing tells apart are numbered."""
    slots = telling_slots(domain, rows)
    details = [[_detail(domain, slot, row) for slot in slots] for row in rows]
    totals, seen = Counter(key(" ".join(some)) for some in details), Counter[str]()
    found = []
    for row, some in zip(rows, details, strict=True):
        seen[alike := key(" ".join(some))] += 1
        number = [f"no. {seen[alike]}"] if totals[alike] > 1 else []
        found.append(f"{row[domain.name_slot or '']} ({', '.join([*some, *number])})")
    return found


def readings(title: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a title into a name and its details."""
    at = len(title) if title.endswith(")") else 0
    while (at := title.rfind(" (", 0, at)) > 0:
        yield title[:at], title[at + 2 : -1]


def fitting(domain: Domain, rows: Sequence[Values], details: str) -> list[int]:
    """Which of `rows` have `details`, although other namesakes have come or gone since."""
    told, mark, number = f", {details}".rpartition(", no. ")
    if not (mark and number.isdecimal()):
        told, number = f", {details}", ""
    found = []
    for at, row in enumerate(rows):
        rest = f"{told}, ".removeprefix(", ")
        for slot in domain.columns:
            rest = rest.removeprefix(f"{_detail(domain, slot, row)}, ")
        if not rest:
            found.append(at)
    return found[int(number) - 1 : int(number)] if number else found


def _candidates(domain: Domain, rows: Sequence[Values]) -> list[str]:
    slots = [
        name
        for name, slot in domain.columns.items()
        if slot.type in _STEADIEST_FIRST and name != domain.booking.quantity
        if all(len(row.get(name, "")) <= _LONGEST_DETAIL for row in rows)
    ]
    kinds = {
        name: DAYS if domain.slots[name].split == DAYS else domain.slots[name].type
        for name in slots
    }
    return sorted(slots, key=lambda name: _STEADIEST_FIRST.index(kinds[name]))


def _detail(domain: Domain, slot: str, row: Values) -> str:
    kind, label, text = domain.slots[slot].type, domain.slot_label(slot), row.get(slot, "")
    if not text or (kind == "yesno" and text == "no"):
        return f"no {label}"
    if kind == "yesno" and text == "yes":
        return label
    is_bare = kind != "price" and text.replace(".", "").replace(",", "").isdecimal()
    return f"{label} {text}" if is_bare else text
