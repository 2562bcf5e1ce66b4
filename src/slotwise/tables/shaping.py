"""A sheet as its domain means it: sections and options as columns, and only the rows on offer."""

from collections.abc import Mapping, Sequence
from datetime import date

from slotwise.core.errors import ProjectError, unknown
from slotwise.core.schema import Domain
from slotwise.core.text import key
from slotwise.tables.derived import (
    option_pairs,
    tidied,
    with_current_price,
    with_joined,
    with_options,
)
from slotwise.tables.offered import is_offered
from slotwise.tables.sections import with_sections
from slotwise.tables.sheet import Sheet
from slotwise.tables.timetables import TIMETABLE_COLUMNS, with_timetable
from slotwise.tables.variants import families, flattened, variation_parents


def shaped(domain: Domain, sheet: Sheet) -> Sheet:
    """Each variant is still a row of its own. Shaping the result again changes nothing."""
    if domain.sections:
        sheet = with_sections(sheet, domain.sections)
    states = state_positions(domain, sheet.header, sheet.name)
    is_on = {
        at: {cell: is_offered(domain.where[name], cell) for cell in set(sheet.column(at))}
        for name, at in states.items()
    }

    def is_listed(row: Sequence[str]) -> bool:
        return all(is_on[at][row[at]] for at in is_on)

    if is_on and (parents := variation_parents(sheet)):
        off = {at for at, parent in parents.items() if not is_listed(sheet.rows[parent])}
        sheet = sheet.only([at for at in range(len(sheet.rows)) if at not in off])
    if domain.variants:
        (position,) = find_columns(
            {domain.variants: heading_of(domain, domain.variants)},
            sheet.header,
            sheet.name,
            "variants",
        ).values()
        found = [
            family
            for family in families(sheet, position)
            if family.parent is None or is_listed(sheet.rows[family.parent])
        ]
        sheet = flattened(sheet, position, found, set(is_on))
    if is_on:
        sheet = sheet.only([at for at, row in enumerate(sheet.rows) if is_listed(row)])
    sheet = with_current_price(with_options(tidied(sheet)), date.today())
    if not domain.slots or any(domain.heading(one) in TIMETABLE_COLUMNS for one in domain.stored):
        sheet = with_timetable(sheet)
    if option_pairs(sheet.header):  # an option is gone with the last product that had it
        options = [domain.heading(name) for name, s in domain.stored.items() if s.type == "list"]
        gone = [heading for heading in options if sheet.position(heading) is None]
        sheet = sheet.with_columns(dict.fromkeys(gone, [""] * len(sheet.rows)))
    return with_joined(sheet, map(domain.heading, domain.stored))


def heading_of(domain: Domain, name: str) -> str:
    """`where` and `variants` take a heading, or the name of a slot."""
    return domain.heading(name) if name in domain.slots else name


def state_positions(domain: Domain, header: Sequence[str], place: str) -> dict[str, int]:
    headings = {name: heading_of(domain, name) for name in domain.where}
    return find_columns(headings, header, place, "where")


def slot_positions(domain: Domain, header: Sequence[str], place: str) -> dict[str, int]:
    return find_columns({name: domain.heading(name) for name in domain.stored}, header, place)


def find_columns(
    headings: Mapping[str, str], header: Sequence[str], place: str, kind: str = "slot"
) -> dict[str, int]:
    """The position of each of `headings` in `header`, whatever its case and spacing."""
    keys = [key(heading) for heading in header]
    positions = {}
    for name, heading in headings.items():
        if key(heading) not in keys:
            raise ProjectError(f"{place}: {kind} {name!r}: " + unknown("column", heading, header))
        if header.count(heading) > 1:
            raise ProjectError(f"{place}: two columns are headed {heading!r}. Rename one")
        positions[name] = header.index(heading) if heading in header else keys.index(key(heading))
    return positions
