"""A schema for a corpus without tables, from the labels that its dialogues use."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from slotwise.core.dialogue import COUNT_SLOT, Dialogue
from slotwise.core.schema import Domain, Schema, Slot
from slotwise.core.state import DONTCARE

Ontology = Mapping[tuple[str, str], Sequence[str]]
"""The values of each domain and slot."""

_MOST_VALUES = 300
_LONGEST_VALUE = 60
"""A longer span is a review or a synopsis, which nobody says twice."""


def observed_schema(dialogues: Iterable[Dialogue], ontologies: Iterable[Ontology]) -> Schema:
    """A slot that any state holds is for searching, and one that has values is a category."""
    slots: dict[str, dict[str, dict[str, str]]] = {}
    for ontology in ontologies:
        for (domain, slot), values in ontology.items():
            spellings = slots.setdefault(domain, {}).setdefault(slot, {})
            for value in values:
                if value.strip() and value != DONTCARE:
                    spellings.setdefault(value.lower(), value)
    tracked: dict[str, set[str]] = {}
    named: dict[str, set[str]] = {}
    intents: set[str] = set()
    for turn in (turn for dialogue in dialogues for turn in dialogue.turns):
        if turn.intent:
            intents.add(turn.intent)
        for domain, held in (turn.state or {}).items():
            tracked.setdefault(domain, set()).update(held)
        if turn.domain:
            named.setdefault(turn.domain, set()).update(
                turn.requests or (), (span.slot for span in turn.spans or ())
            )
        for act in turn.acts or ():
            if act.domain:
                named.setdefault(act.domain, set()).update(set(act.slots) - {COUNT_SLOT})
    domains = {
        name: _domain(slots.get(name, {}), tracked.get(name, set()), named.get(name, set()))
        for name in sorted({*slots, *tracked, *named})
    }
    return Schema(domains=domains, intents=tuple(sorted(intents)))


def frequent_values(mentions: Iterable[tuple[str, str, str]]) -> Ontology:
    """The commonest values of each slot, from the domain, slot and text of every span."""
    found: dict[tuple[str, str], dict[str, str]] = {}
    for (domain, slot, text), _ in Counter(mentions).most_common():
        spellings, value = found.setdefault((domain, slot), {}), " ".join(text.split())
        if len(spellings) < _MOST_VALUES and len(value) <= _LONGEST_VALUE:
            spellings.setdefault(value.lower(), value)
    return {slot: list(spellings.values()) for slot, spellings in found.items()}


def _domain(values: Mapping[str, Mapping[str, str]], tracked: set[str], named: set[str]) -> Domain:
    return Domain(
        slots={
            name: Slot(
                type="category" if values.get(name) else "text",
                use="search" if name in tracked else "fact",
                values=tuple(values.get(name, {}).values()),
            )
            for name in sorted({*values, *tracked, *named})
        }
    )
