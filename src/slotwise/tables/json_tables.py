"""Finding the rows in a JSON document, where they may lie under keys or within sections."""

from collections.abc import Iterator
from typing import Any

from slotwise.core.errors import ProjectError
from slotwise.tables.naming import choose_table, named_like

SECTION = "section"
_NAMES = ("name", "title")
_SECTION_NAMES = ("category", "section", "group", *_NAMES)
_MEMBERS = ("items", "products", "dishes", "menu_items", "menuItems", "services", "courses")

Records = list[dict[str, Any]]


def records_of(document: Any, place: str, table_name: str | None, domain: str) -> Records:
    tables = dict(_tables(document))
    if not tables:
        raise ProjectError(f"{place}:1: a table in JSON is a list of one or more objects")
    if "" in tables:
        return _out_of_sections(tables[""])
    is_chosen = table_name is not None or named_like(domain, list(tables))
    if not is_chosen and len(tables) > 1 and _are_alike(list(tables.values())):
        return [{SECTION: name} | one for name, records in tables.items() for one in records]
    return _out_of_sections(tables[choose_table(place, list(tables), table_name, domain)])


def _tables(value: Any, name: str = "") -> Iterator[tuple[str, Records]]:
    """The outermost lists of objects, each by its key. Rows may also be keyed by an id."""
    if _is_table(value):
        yield name, value
    elif isinstance(value, dict):
        members = list(value.values())
        lists = [(key, inner) for key, inner in value.items() if _is_table(inner)]
        if lists:
            yield from lists
        elif len(members) > 1 and _is_table(members) and _are_alike([[one] for one in members]):
            yield name, [{"id": key} | inner for key, inner in value.items()]
        else:
            for key, inner in value.items():
                yield from _tables(inner, key)


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(r, dict) for r in value)


def _are_alike(tables: list[Records]) -> bool:
    """Whether most fields are the same, as in a menu's starters and mains."""
    fields = [set(records[0]) for records in tables]
    return 2 * len(set.intersection(*fields)) > max(map(len, fields))


def _out_of_sections(records: Records) -> Records:
    """Each {"category": "Soups", "items": [...]} gives its items."""
    member = next((key for key in _MEMBERS if any(_is_table(r.get(key)) for r in records)), None)
    called = next((key for key in _SECTION_NAMES if key in records[0]), None)
    if member is None or called is None or any("price" in record for record in records):
        return records
    return [
        {SECTION: record.get(called)} | one
        for record in records
        if _is_table(record.get(member))
        for one in record[member]
    ]
