"""A Schema-Guided service as an owner's table, drawn afresh for each dialogue."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, NamedTuple

import yaml

from slotwise.core.schema import Domain, Schema, Slot
from slotwise.tables.lexicon import Lexicons, build_lexicons

_TYPES = {"name": "text", "clock": "time", "day": "date", "people": "number", "count": "number"}
_BOOKING_ROLES = ("date", "time", "duration", "people")
_CONTACTS = {
    "person": ("customer", "guest name", "client", "full name", "booked by"),
    "phone": ("mobile", "your phone", "customer phone"),
    "email": ("email",),
}
_REWORDED = 0.25  # of headings, the share that are SGD-X's
_WITHHELD = 0.12  # of the values that a dialogue names, the share that its table lacks
_VALUE_COUNTS = (3, 5, 8, 11, 20, 20, 20)
_FEW_VALUES = 8


class Role(NamedTuple):
    kind: str
    headings: Sequence[str]
    cues: Sequence[str]


@dataclass(frozen=True)
class Service:
    name: str
    nouns: Sequence[str]
    roles: Mapping[str, Role]
    rewordings: Mapping[str, Sequence[str]]
    """Slot → its names in the corpus and in SGD-X."""
    values: Mapping[str, Sequence[str]]
    wished: Collection[str]
    """The slots for which users give values."""
    is_bookable: bool


@dataclass(frozen=True)
class Draft:
    """One way to keep a service as a table."""

    service: Service
    name: str
    domain: Domain
    slots: Mapping[str, str]
    """The corpus's name for a slot → the table's. One that counts people may be missing."""
    harvest: Mapping[str, Sequence[str]]


def nouns_of(service: str) -> Sequence[str]:
    """Empty for a service that is not learnt from."""
    nouns = _catalogue()["nouns"]
    return list(nouns.get(service) or nouns.get(service.partition("_")[0], ()))


def role_of(service: str, slot: str) -> Role:
    return _roles().get(f"{service}.{slot}") or _roles()[slot]


def draft(
    service: Service,
    named: Mapping[str, Collection[str]],
    random: Random,
    taken: Collection[str] = (),
) -> Draft:
    """`named` are the values that the dialogue has for each slot, and `taken` other domains."""
    nouns = [noun for noun in service.nouns if _identifier(noun) not in taken]
    name = _identifier(nouns[0] if random.random() < 0.5 else random.choice(nouns))
    slots: dict[str, Slot] = {}
    names, harvest, name_slot = {}, {}, None
    days_are_booked = service.is_bookable and random.random() < 0.5
    for slot, role in service.roles.items():
        if role.kind == "people" and (not service.is_bookable or random.random() < 0.2):
            continue
        is_booked = (
            role.kind in _BOOKING_ROLES
            or (role.kind == "day" and days_are_booked)
            or (role.kind == "count" and random.random() < 0.4)
        )
        is_searched = slot in service.wished or (role.kind != "text" and random.random() < 0.5)
        names[slot] = own = _heading(service, slot, slots, random)
        aliases = random.sample(role.headings, min(random.choice((0, 0, 0, 2)), len(role.headings)))
        slots[own] = Slot.model_validate(
            {
                "type": _TYPES.get(role.kind, role.kind),
                "use": "book" if is_booked else "search" if is_searched else "fact",
                "aliases": aliases,
                "public": None if is_booked else True,
            }
        )
        if role.kind in ("name", "category"):
            harvest[own] = _values(service.values.get(slot, ()), named.get(slot, ()), random)
        name_slot = own if role.kind == "name" else name_slot
    for kind, headings in _CONTACTS.items():
        if service.is_bookable and random.random() < (0.7 if kind == "person" else 0.25):
            heading = _identifier(random.choice(headings))
            slots.setdefault(heading, Slot.model_validate({"type": kind, "use": "book"}))
    return Draft(service, name, Domain(slots=slots, name_slot=name_slot), names, harvest)


def lexicons_of(drafts: Iterable[Draft]) -> Lexicons:
    by_name = {one.name: one for one in drafts}
    schema = Schema(domains={name: one.domain for name, one in by_name.items()})
    return build_lexicons(schema, {}, {name: one.harvest for name, one in by_name.items()})


def _heading(service: Service, slot: str, taken: Collection[str], random: Random) -> str:
    role = service.roles[slot]
    # SGD-X calls a party "reservation size", which code would not take to count people.
    is_reworded = role.kind != "people" and random.random() < _REWORDED
    heading = _identifier(random.choice(service.rewordings[slot] if is_reworded else role.headings))
    return slot if heading in taken or heading in service.roles else heading


def _values(known: Sequence[str], named: Collection[str], random: Random) -> list[str]:
    if len(known) <= _FEW_VALUES:
        return random.sample(known, len(known))
    kept = [value for value in sorted(named) if random.random() > _WITHHELD]
    others = random.sample(known, min(random.choice(_VALUE_COUNTS), len(known)))
    values = [*kept, *(one for one in others[len(kept) :] if one not in named)]
    return random.sample(values, len(values))


def _identifier(text: str) -> str:
    return "_".join(re.findall(r"[a-z][a-z0-9]*", text.lower()))


@cache
def _catalogue() -> Any:
    return yaml.load(files(__package__).joinpath("services.yaml").read_bytes(), yaml.BaseLoader)


@cache
def _roles() -> dict[str, Role]:
    roles: dict[str, Role] = {}
    for entry in _catalogue()["slots"]:
        kind, slots = next(iter(entry.items()))
        roles |= dict.fromkeys(slots.split(), Role(kind, entry["headings"], entry.get("cues", ())))
    return roles
