"""A first schema for a table, from its headings and cells. The owner corrects it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from slotwise.core.errors import ProjectError
from slotwise.core.privacy import STOCK, counts_stock, plain_heading
from slotwise.core.roles import capacity_slot, price_slot
from slotwise.core.schema import Domain, Except, Slot
from slotwise.core.text import listing
from slotwise.core.values import DateOrder, DecimalMark, parse_answer
from slotwise.english.words import singular
from slotwise.project import layouts
from slotwise.project.booking_draft import draft_booking
from slotwise.project.cells import Cells
from slotwise.project.column_choice import Chosen, chosen_columns
from slotwise.project.column_types import is_portion
from slotwise.project.readings import settled
from slotwise.project.row_states import tracks_stock, where_of
from slotwise.project.slot_draft import drafted_slots, without_shared_wordings
from slotwise.tables.columns import STOCK_COUNT
from slotwise.tables.offered import is_offered
from slotwise.tables.sections import with_sections
from slotwise.tables.shaping import shaped
from slotwise.tables.sheet import Sheet

_MOST_SHOWN = 5
_COLLECTIONS = {"menu", "catalog", "catalogue", "inventory", "stock", "shop", "price", "library"}
_AVAILABILITY = re.compile(r"(is )?(available|in stock|sold out)|availability|(\w+ )?status")
_TAUGHT = re.compile(r"\b(course|class|module|instructor|semester|prerequisites?)\b")


@dataclass
class Inferred:
    domain: Domain
    notes: list[str] = field(default_factory=list)
    """What the owner should look at."""
    internal: dict[str, tuple[str, Slot]] = field(default_factory=dict)
    """Each column that is left out as internal: its slot's name → why, and the slot."""
    unused: list[str] = field(default_factory=list)
    """The headings of the columns that are empty, or say nothing to people."""
    rows_off_offer: int = 0
    states_off_offer: list[str] = field(default_factory=list)
    """Such as "draft"."""
    sections: list[str] = field(default_factory=list)


def infer_domain(
    name: str,
    sheet: Sheet,
    *,
    bookable: bool = False,
    is_file: bool = True,
    decimal: DecimalMark | None = None,
    date_order: DateOrder | None = None,
) -> Inferred:
    """`decimal` and `date_order` settle the columns whose own cells cannot."""
    if not sheet.rows:
        raise ProjectError(f"{sheet.name}: the table has headings but no rows")
    noun = singular(name.replace("_", " "))
    found, offered = _laid_out(sheet, bookable=bookable, is_file=is_file)
    chosen = chosen_columns(noun, found.domain, sheet, offered, is_file=is_file, bookable=bookable)
    found.notes += chosen.notes
    if is_file and not found.domain.variants:
        _leave_out_nameless(found, offered, chosen.name)
    found.unused = chosen.unused
    slots, columns = drafted_slots(chosen)
    names = {cells.title: slot for slot, cells in columns.items()}
    for title, reason in chosen.internal.items():
        found.internal[names[title]] = reason, slots.pop(names[title])
        del columns[names[title]]
    slots = settled(slots, columns, offered, found.notes, decimal, date_order)
    if _TAUGHT.search(plain_heading(" ".join([noun, *sheet.header]))) and "units" in slots:
        slots["units"] = slots["units"].model_copy(update={"public": True})  # of credit
    noun, rules = _noun(noun, chosen), found.domain.booking
    if bookable:
        added, rules, assumed = draft_booking(noun, slots, columns)
        note = f"{name}: bookings assume {listing(assumed)}. Correct that under `booking`"
        found.notes += [note] * bool(assumed)
    else:
        added = _in_stock(slots, columns) if tracks_stock(offered) else {}
    domain = found.domain.changed(
        table=sheet.name,
        label=noun if noun != name.replace("_", " ") else None,
        name_slot=names.get(chosen.name or ""),
        id_slot=names.get(chosen.id or ""),
        slots=without_shared_wordings(slots | added),
        booking=rules,
    )
    found.domain = _with_shown(_marked(domain), columns, names.get(chosen.discount or ""))
    return found


def _laid_out(sheet: Sheet, *, bookable: bool, is_file: bool) -> tuple[Inferred, Sheet]:
    """A domain with no slots yet, and the rows that it offers."""
    sections = layouts.sections_of(sheet) if is_file else None
    plain = with_sections(sheet, sections) if sections else sheet
    variants = layouts.variants_of(plain, bookable=bookable) if is_file else None
    found = Inferred(Domain(slots={}, sections=sections, variants=variants))
    offered = shaped(found.domain, sheet)
    everything = len(offered.rows)
    for heading, wanted in where_of(plain, variants).items():
        domain = found.domain.changed(where=found.domain.where | {heading: wanted})
        if (fewer := shaped(domain, sheet)).rows:
            found.domain, offered = domain, fewer
            states = dict.fromkeys(plain.column(plain.header.index(heading)))
            found.states_off_offer += [
                state
                for state in states
                if state[:1].isalpha() and not (parse_answer(state) or is_offered(wanted, state))
            ]
        else:
            found.notes.append(
                f"{sheet.name}: by its {heading}, no row is on offer, so that column is ignored"
            )
    if short := offered.short_rows:
        more = f", like {len(short) - 1:,} more" if short[1:] else ""
        found.notes.append(
            f"{sheet.place_of_line(short[0][0])}: {short[0][1]}{more}. The last cells are taken "
            "to be empty. Check that none is missing in between"
        )
    if sections:
        found.sections = list(
            dict.fromkeys(filter(None, plain.column(plain.position(sections) or 0)))
        )
    found.rows_off_offer = everything - len(offered.rows)
    return found, offered if is_file else offered.only_columns(sheet.header)


def _leave_out_nameless(found: Inferred, sheet: Sheet, heading: str | None) -> None:
    if heading is None or heading not in sheet.header:
        return
    names = sheet.column(sheet.header.index(heading))
    if count := names.count(""):
        where = found.domain.where | {heading: Except.model_validate({"not": [""]})}
        found.domain = found.domain.changed(where=where)
        found.rows_off_offer += count
        more = f", like {count - 1:,} more," if count > 1 else ""
        found.notes.append(
            f"{sheet.place(names.index(''))}: this row{more} has no {heading}, and is not offered"
        )


def _noun(given: str, chosen: Chosen) -> str:
    """One row of a menu is no menu, but a dish if the heading says so, or else an item."""
    if given.rpartition(" ")[2] not in _COLLECTIONS:
        return given
    words = plain_heading(chosen.name or "").split()
    is_noun = words and words[0] in ("dish", "product", "drink", "book", "course", "service")
    return words[0] if is_noun else "item"


def _in_stock(slots: Mapping[str, Slot], columns: Mapping[str, Cells]) -> dict[str, Slot]:
    """A slot that says whether there is any, which does not tell how many."""
    if any(_AVAILABILITY.fullmatch(plain_heading(one.title)) for one in columns.values()):
        return {}
    for name, cells in columns.items():
        is_stock = counts_stock(cells.title) and cells.heading.has({"stock", "inventory"})
        is_counted = slots[name].type == "number" and 2 * cells.filled > len(cells.column.codes)
        if is_stock and is_counted and all(map(STOCK_COUNT.fullmatch, cells.rows)):
            # A shop that does not track its stock exports nothing but zeros and ones.
            is_tracked = max(map(float, cells.rows)) > 1 and "in_stock" not in slots
            slot = Slot(type="yesno", use="search", column=cells.title, aliases=("available",))
            return {"in_stock": slot} if is_tracked else {}
    return {}


def _marked(domain: Domain) -> Domain:
    """The schema alone would hide some columns that the whole table shows to be public."""
    slots = dict(domain.slots)
    for name, reason in domain.hidden.items():
        if slots[name].public is None:
            slots[name] = slots[name].model_copy(update={"public": reason != STOCK})
    return domain.changed(slots=slots)


def _with_shown(domain: Domain, columns: Mapping[str, Cells], discount: str | None) -> Domain:
    """An offer must not pass over that a row is sold out, discounted or in another currency."""
    varied = [name for name in domain.searchable if name in columns and len(columns[name].rows) > 1]
    plain = {name: plain_heading(columns[name].title) for name in varied}
    vital = [n for n, text in plain.items() if _AVAILABILITY.fullmatch(text) or text == "currency"]
    portions = [n for n in varied if domain.slots[n].type == "price" and is_portion(columns[n])]
    vital += portions if len(portions) > 1 else []
    vital += [discount] if discount else []
    if not vital:
        return domain
    usual = [n for n in varied if domain.slots[n].type in ("category", "list", "date", "time")]
    wanted = filter(None, [price_slot(domain), *vital, capacity_slot(domain), *usual])
    chosen = list(dict.fromkeys(wanted))[:_MOST_SHOWN]
    return domain.changed(shown=tuple(name for name in domain.columns if name in chosen))
