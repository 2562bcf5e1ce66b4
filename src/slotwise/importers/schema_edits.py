"""Adding to an `assistant.yaml` that someone has edited, with its comments and spellings kept."""

import io
from collections.abc import Iterable, Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.resolver import VersionedResolver

from slotwise.core.schema import Schema, Slot
from slotwise.core.strict import Strict
from slotwise.core.text import key

Additions = dict[str, Any]
"""Nested like the file: a mapping is merged into its namesake, and a list extends its own."""


class _AsText(VersionedResolver):
    """Leaves `TRUE`, `007` and `1.50` as text, so that they are written back as they were."""

    @property
    def versioned_resolver(self) -> Any:
        return {
            first: [rule for rule in rules if rule[0].endswith((":null", ":merge"))]
            for first, rules in super().versioned_resolver.items()
        }


def new_domains_and_slots(old: Schema, new: Schema) -> Additions:
    """What `new` has and `old` lacks. Where both have a setting, the owner's stands."""
    domains: Additions = {}
    for name, domain in new.domains.items():
        if name not in old.domains:
            domains[name] = _written(domain)
            continue
        slots = {}
        for slot_name, slot in domain.slots.items():
            known = old.domains[name].slots.get(slot_name)
            if known is None:
                slots[slot_name] = _written(slot)
            elif values := _new_values(known, slot):
                slots[slot_name] = values
        if slots:
            domains[name] = {"slots": slots}
    return domains


def with_additions(text: str, additions: Additions) -> str:
    yaml = YAML()
    yaml.Resolver = _AsText
    yaml.preserve_quotes = True
    yaml.width = 100_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    document = yaml.load(text.replace("\r\n", "\n"))
    _merge(document, additions)
    written = io.StringIO()
    yaml.dump(document, written)
    return written.getvalue().replace("\n", "\r\n" if "\r\n" in text else "\n")


def _written(record: Strict) -> Additions:
    return record.model_dump(mode="json", exclude_defaults=True)


def _new_values(old: Slot, new: Slot) -> Additions:
    taken = {*map(key, [*old.values, *old.synonyms]), *old.synonym_keys}
    spellings = {key(value): value for value in old.synonyms}

    def unseen(texts: Iterable[str]) -> list[str]:
        return [text for text in texts if key(text) not in taken]

    synonyms = {
        spellings.get(key(value), value): unseen(others)
        for value, others in new.synonyms.items()
        if unseen(others) and key(value) not in old.synonym_keys
    }
    found = {"values": unseen(new.values), "synonyms": synonyms}
    return {name: some for name, some in found.items() if some}


def _merge(node: Any, additions: Mapping[str, Any]) -> None:
    for name, added in additions.items():
        there = node.get(name)
        if there is None:
            node[name] = added
        elif isinstance(added, dict):
            _merge(there, added)
        elif isinstance(there, list):
            there.extend(added)
        else:
            node[name] = [there, *added]  # one phrase, written without a list
