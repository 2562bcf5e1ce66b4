"""A schema and tables for a corpus in ConvLab-3's unified format."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from slotwise.core.booking_rules import UNLIMITED, BookingRules
from slotwise.core.dialogue import COUNT_SLOT, REFERENCE_SLOT
from slotwise.core.schema import GENERAL, Domain, Schema, Slot
from slotwise.core.state import DONTCARE
from slotwise.core.text import key
from slotwise.importers.source import Source
from slotwise.project.headings import slot_name
from slotwise.research.corpora.multiwoz import ontology as multiwoz
from slotwise.research.corpora.multiwoz.tables import read_tables
from slotwise.tables.table_files import Sheet, sheet_of_records

_NO_SLOTS = {"choice": COUNT_SLOT, "count": COUNT_SLOT, "ref": REFERENCE_SLOT}


@dataclass(frozen=True)
class Ontology:
    schema: Schema
    sheets: Mapping[str, Sheet]
    domains: Mapping[str, str]
    """Each shipped name → the schema's."""
    slots: Mapping[tuple[str, str], str]
    """Each shipped domain and slot → the schema's slot, a count or a reference."""
    has_states: bool
    has_acts: bool


def read_ontology(source: Source, dataset: str) -> Ontology:
    shipped = source.json("ontology.json")
    described = {
        name: part["slots"] for name, part in shipped["domains"].items() if name != GENERAL
    }
    states = shipped.get("state") or {}
    has_states, has_acts = any(states.values()), any(shipped.get("dialogue_acts", {}).values())
    if dataset.startswith("multiwoz"):
        # Its own schema knows what no ontology says: the types, and how times are compared.
        schema = multiwoz.multiwoz_schema().model_copy(update={"scorer": None})
        names = {name: name for name in schema.domains}
        slots = {
            (domain, slot): found
            for domain, some in described.items()
            for slot in some
            if (found := multiwoz.slot_name(names.get(domain), slot))
        }
        return Ontology(schema, read_tables(source), names, slots, has_states, has_acts)

    names = _valid_names(described, "domain", [GENERAL])
    sheets: dict[str, Sheet] = {}
    domains, slots = {}, {}
    for domain, name in names.items():
        sheet = _sheet(source, domain, is_only=len(names) == 1)
        tracked = states.get(domain, {})
        declared = {}
        for slot, valid in _valid_names({**tracked, **described[domain]}, "slot").items():
            if slot not in tracked and key(slot) in _NO_SLOTS:
                slots[domain, slot] = _NO_SLOTS[key(slot)]
            elif kind := _slot(slot, valid, described[domain].get(slot, {}), tracked, sheet):
                slots[domain, slot], declared[valid] = valid, kind
        has_names = "name" in declared and declared["name"].use != "book"
        label = None if key(domain) == key(name) else domain
        is_booked = sheet and any(one.use == "book" for one in declared.values())
        rules = BookingRules(quantity=UNLIMITED if is_booked else None)  # corpora keep no stock
        name_slot = "name" if has_names else None
        domains[name] = Domain(label=label, name_slot=name_slot, slots=declared, booking=rules)
        sheets |= {name: sheet} if sheet else {}
    return Ontology(Schema(domains=domains), sheets, names, slots, has_states, has_acts)


def _valid_names(shipped: Iterable[str], kind: str, reserved: Iterable[str] = ()) -> dict[str, str]:
    """One with no Latin letter to keep is numbered, as in `slot_3`."""
    names: dict[str, str] = {}
    for number, name in enumerate(shipped, start=1):
        spelt = name if any(map(str.isascii, filter(str.isalpha, name))) else f"{kind} {number}"
        names[name] = slot_name(spelt, [*reserved, *names.values()])
    return names


def _sheet(source: Source, domain: str, *, is_only: bool) -> Sheet | None:
    databases = source.find("*[dD][bB].json")
    named = [one for one in databases if key(source.place(one).stem) == key(f"{domain} db")]
    for file in named or (databases if is_only and len(databases) == 1 else []):
        records = source.json(file)
        if isinstance(records, list) and records:
            # CrossWOZ lists each row beside its name.
            rows = [one[-1] if isinstance(one, list) else one for one in records]
            return sheet_of_records(str(source.place(file)), rows)
    return None


def _slot(
    shipped: str, name: str, about: Mapping[str, Any], tracked: Collection[str], sheet: Sheet | None
) -> Slot | None:
    """`None` for a fact that the table lacks."""
    is_column = sheet is None or key(shipped) in map(key, sheet.header)
    is_renamed = key(shipped) != key(name)
    if shipped not in tracked and not is_column:
        return None
    listed = (str(value) for value in about.get("possible_values") or ())
    values = tuple(value for value in listed if value.strip() and value != DONTCARE)
    is_category = about.get("is_categorical") or (values and sheet and shipped in tracked)
    is_category = is_category and name != "name"
    return Slot(
        type="category" if is_category else "text",
        use="fact" if shipped not in tracked else "search" if is_column else "book",
        column=shipped if is_renamed and sheet and is_column else None,
        label=shipped if is_renamed else None,
        values=values if is_category else (),
    )
