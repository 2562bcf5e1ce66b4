"""From the exchanges of either layout to a dialogue, with what the published scorers need."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from slotwise.core.dialogue import Act, Dialogue, Reference, Span, Turn
from slotwise.core.schema import GENERAL
from slotwise.core.state import DONTCARE, State, apply
from slotwise.core.text import key
from slotwise.research.corpora.multiwoz.ontology import multiwoz_schema, slot_name, state_value

BOOKING = "booking"
"""Stands for the restaurant or the hotel in the names of acts."""

_BOOKING_ACTS = ("booking-book", "train-offerbooked")
_LEFT_AS_TEXT = ("open", "openhours", "parking", "internet", "none")
_PLACEHOLDER_NAMES = {
    **dict.fromkeys(("fee", "ticket", "entrancefee"), "price"),
    **dict.fromkeys(("duration", "booktime"), "time"),
    **{f"book{name}": name for name in ("day", "people", "stay")},
    "addr": "address",
    "arriveby": "arrive",
    "depart": "departure",
    "dest": "destination",
    "leaveat": "leave",
    "post": "postcode",
    "ref": "reference",
    "trainid": "id",
}

ShippedActs = Mapping[str, Sequence[Sequence[str]]]
"""`Domain-Act` → its slots, each with a value."""


class ShippedSpan(NamedTuple):
    act: str
    slot: str
    value: str
    start: int
    end: int


@dataclass(frozen=True)
class Exchange:
    """A turn as it is shipped, with spans counted in characters of `system`."""

    user: str
    system: str | None = None
    values: Sequence[tuple[str, str, str]] | None = None
    """The domain, slot and value of everything in the state."""
    acts: ShippedActs | None = None
    spans: Sequence[ShippedSpan] | None = None
    booked: Collection[str] | None = None
    """`None` where the layout has no list of bookings, so that the acts must tell."""


def build_dialogue(
    name: str,
    exchanges: Iterable[Exchange],
    goal: dict[str, Any] | None,
    wanted: Sequence[str],
    left_out: Counter[str],
) -> Dialogue:
    """`wanted` has the domains of the goal, which alone count as changing in a turn."""
    turns = []
    gathered: State = {}
    domains: tuple[str, ...] = (GENERAL,)
    booked: dict[str, None] = {}
    venue = None
    for exchange in exchanges:
        state = None if exchange.values is None else _state(exchange.values, left_out)
        before, gathered = gathered, apply(gathered, state or {})
        changed = [one for one in wanted if gathered.get(one) != before.get(one)]
        domains = _turn_domains(changed, exchange.acts or {}, domains)
        venue = next((one for one in domains if one in ("restaurant", "hotel")), venue)
        acts = None if exchange.acts is None else _acts(exchange.acts, venue)
        spans = None if exchange.spans is None else _in_order(exchange, left_out)
        booked |= dict.fromkeys(_booked(acts) if exchange.booked is None else exchange.booked)
        reference = Reference(
            template=None if spans is None else _template(exchange.system or "", spans),
            booked=tuple(booked),
            domains=domains,
            books=any(act.lower() in _BOOKING_ACTS for act in exchange.acts or ()),
        )
        turns.append(
            Turn(
                user=exchange.user,
                system=exchange.system,
                state=state,
                acts=acts,
                spans=None if spans is None else _spans(spans, venue),
                reference=reference,
            )
        )
    return Dialogue(id=dialogue_id(name), turns=tuple(turns), goal=goal)


def dialogue_id(name: str) -> str:
    return name.strip().lower().removesuffix(".json")


def _state(values: Iterable[tuple[str, str, str]], left_out: Counter[str]) -> State:
    domains = multiwoz_schema().domains
    state: State = {}
    for domain, slot, shipped in values:
        if (value := state_value(shipped)) is None:
            continue
        if domain in domains and slot in domains[domain].tracked:
            state.setdefault(domain, {})[slot] = value
        else:
            left_out["values_of_unused_slots"] += 1
    return state


def _turn_domains(
    changed: Sequence[str], acts: ShippedActs, previous: tuple[str, ...]
) -> tuple[str, ...]:
    acted_on = dict.fromkeys(act.lower().partition("-")[0] for act in acts)
    if list(acted_on) == [GENERAL] and not changed:
        return (GENERAL,)
    known = multiwoz_schema().domains
    domains = tuple(dict.fromkeys([*changed, *(one for one in acted_on if one in known)]))
    return domains[::-1] if len(domains) == 2 and domains[1:] == previous else domains or previous


def _domain_of(act: str, venue: str | None) -> str | None:
    name = act.lower().partition("-")[0]
    return venue if name == BOOKING else name if name in multiwoz_schema().domains else None


def _acts(shipped: ShippedActs, venue: str | None) -> tuple[Act, ...]:
    acts = []
    for name, pairs in shipped.items():
        domain, lower = _domain_of(name, venue), name.lower()
        slots = dict.fromkeys(filter(None, (slot_name(domain, pair[0]) for pair in pairs)))
        act = "offerbook" if lower == "booking-inform" else lower.partition("-")[2]
        acts.append(Act(act=act, domain=domain, slots=tuple(slots)))
    return tuple(acts)


def _booked(acts: Sequence[Act] | None) -> list[str]:
    return [act.domain for act in acts or () if act.domain and "reference" in act.slots]


def _in_order(exchange: Exchange, left_out: Counter[str]) -> list[ShippedSpan]:
    """The spans that become placeholders: by their start, less any that overlaps an earlier one."""
    kept: list[ShippedSpan] = []
    for span in sorted(exchange.spans or (), key=lambda span: span.start):
        if not 0 <= span.start < span.end <= len(exchange.system or ""):
            left_out["misplaced_spans"] += 1
        elif state_value(span.value) != DONTCARE and key(span.slot) not in _LEFT_AS_TEXT:
            kept += [] if kept and span.start < kept[-1].end else [span]
    return kept


def _template(text: str, spans: Sequence[ShippedSpan]) -> str:
    for span in reversed(spans):
        slot = key(span.slot)
        name = "car" if slot == "type" and _domain_of(span.act, None) == "taxi" else slot
        text = f"{text[: span.start]}[value_{_PLACEHOLDER_NAMES.get(name, name)}]{text[span.end :]}"
    return text


def _spans(spans: Sequence[ShippedSpan], venue: str | None) -> tuple[Span, ...]:
    return tuple(
        Span(slot=slot, start=span.start, end=span.end)
        for span in spans
        if (slot := slot_name(_domain_of(span.act, venue), span.slot))
    )
