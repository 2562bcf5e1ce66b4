"""The rows of MultiWOZ's four tables, and the search that both scorers build their queries on."""

import re
from collections.abc import Callable, Iterable, Mapping

from slotwise.core.errors import ProjectError
from slotwise.core.state import Value
from slotwise.research.scorers.multiwoz.slots import column_name
from slotwise.tables.sources import Tables

VENUES = ("restaurant", "hotel", "attraction")
SEARCHED = (*VENUES, "train")

Test = Callable[[str, str, str], bool]
"""Whether, in a slot, a cell meets a wanted text."""


class Database:
    """One table. An entity is a row, except that trains which share an id are one."""

    def __init__(
        self, domain: str, tables: Tables, spell: Callable[[str, str], str], meets: Test
    ) -> None:
        rows = [
            {column_name(slot): cell for slot, cell in row.values.items()}
            for row in tables[domain].find({})
        ]
        if domain == "restaurant":  # the one value of a column that projects leave out
            rows = [{"type": "restaurant"} | row for row in rows]
        self._entities = [row.get("trainid", str(at)) for at, row in enumerate(rows)]
        self.columns: dict[str, dict[str, set[int]]] = {slot: {} for row in rows for slot in row}
        """Slot → cell → its rows. An empty cell is the corpus's "?"."""
        for at, row in enumerate(rows):
            for slot, cells in self.columns.items():
                cell = spell(slot, row[slot]) if slot in row else "?"
                cells.setdefault(cell, set()).add(at)
        self._meets = meets
        self._found: dict[tuple[str, Value], set[int]] = {}

    def find(self, constraints: Mapping[str, Value]) -> frozenset[str]:
        """The entities that meet every constraint. Each slot must be a column."""
        found = [self._rows(slot, value) for slot, value in constraints.items()]
        rows: Iterable[int] = set.intersection(*found) if found else range(len(self._entities))
        return frozenset(self._entities[at] for at in rows)

    def _rows(self, slot: str, value: Value) -> set[int]:
        if (slot, value) not in self._found:
            cells = self.columns[slot].items()
            fitting = (rows for cell, rows in cells if self._fits(slot, cell, value))
            self._found[slot, value] = set().union(*fitting)
        return self._found[slot, value]

    def _fits(self, slot: str, cell: str, value: Value) -> bool:
        """Neither scorer knows comparisons, so they mean what they say."""
        if isinstance(value, str):
            return self._meets(slot, cell, value)
        if value.op in ("any_of", "not"):
            is_time = slot in ("arrive", "leave")
            hit = any(cell == v if is_time else self._meets(slot, cell, v) for v in value.value)
            return hit == (value.op == "any_of")
        size, *bounds = map(_size, (cell, *value.value))
        known = [bound for bound in bounds if bound is not None]
        if size is None or len(known) < len(bounds):
            return False
        is_too_low = value.op != "at_most" and size < min(known)
        return not is_too_low and (value.op == "at_least" or size <= max(known))


def open_databases(
    tables: Tables, spell: Callable[[str, str], str], meets: Test
) -> dict[str, Database]:
    """Of the tables that the project has: MultiWOZ 2.2 ships without any."""
    return {name: Database(name, tables, spell, meets) for name in SEARCHED if name in tables}


def table_of(databases: Mapping[str, Database], domain: str) -> Database:
    if domain not in databases:
        raise ProjectError(f"a goal is about {domain!r}, but the project has no such table")
    return databases[domain]


def minutes(text: str) -> int | None:
    """Of a leading HH:MM."""
    found = re.match(r"(\d\d):(\d\d)", text)
    return int(found[1]) * 60 + int(found[2]) if found else None


def _size(text: str) -> int | None:
    return int(text) if text.isdecimal() else minutes(text)
