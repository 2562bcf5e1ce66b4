"""A Rasa 3 project: its NLU examples as one-turn dialogues, and its slots as one domain."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.errors import ProjectError
from slotwise.core.schema import Domain, Schema, Slot, SlotType
from slotwise.core.state import Comparison, Value
from slotwise.core.text import fold, key
from slotwise.core.values import parse_number
from slotwise.files import validate
from slotwise.importers.rasa_files import (
    Entity,
    examples,
    items,
    mapping,
    names,
    parse_example,
    place,
    read_yaml,
    yaml_files,
)
from slotwise.importers.source import Corpus, Source

_DOMAIN = "assistant"
_TYPES: dict[str, SlotType] = {"categorical": "category", "bool": "yesno", "float": "number"}
_NLU_KINDS = ("intent", "synonym", "lookup", "regex")


class _Example(NamedTuple):
    intent: str
    text: str
    entities: list[Entity]


class _Slots:
    """Rasa's slots, with what the examples, lookup tables and synonyms say of their values."""

    def __init__(self, declared: Mapping[str, Any], left_out: Counter[str]) -> None:
        self._declared = {name: mapping(settings) for name, settings in declared.items()}
        self._left_out = left_out
        self._listed = {name: items(one.get("values")) for name, one in self._declared.items()}
        self._said: dict[str, list[str]] = {}
        self._synonyms: dict[str, dict[str, list[str]]] = {}
        self._names: dict[str, str] = {}
        self._entities: dict[str, Counter[tuple[str, str]]] = {}
        """Slot → each entity and role that fills it → in how many examples."""

    def name(self, rasa_name: str) -> str:
        """The slot's name in the schema, which allows fewer spellings than Rasa."""
        if rasa_name not in self._names:
            spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", rasa_name)
            name = "_".join(re.findall(r"[a-z0-9]+", fold(spaced)))
            name = name if name[:1].isalpha() else f"slot_{name}".rstrip("_")
            while name in self._names.values():
                name += "_2"
            self._names[rasa_name] = name
        return self._names[rasa_name]

    def filled_by(self, entity: str, role: str = "", intent: str = "") -> str:
        """The slot that an entity is mapped to, or else one of the entity's own name."""
        rules = [
            (rule.get("role", ""), name)
            for name, rule in self._mappings(entity)
            if rule.get("role", "") in (role, "")
            and intent not in items(rule.get("not_intent"))
            and (not intent or intent in (items(rule.get("intent")) or [intent]))
        ]
        used_role, slot = max(rules, key=lambda r: (r[0], r[1] == entity), default=("", entity))
        self._left_out["roles"] += role != used_role
        self._listed.setdefault(slot, [])
        self._entities.setdefault(slot, Counter())[entity, used_role] += 1
        return str(slot)

    def add_entity(self, entity: str, values: Sequence[str] = ()) -> None:
        for slot, rule in (dict(self._mappings(entity)) or {entity: {}}).items():
            self._listed.setdefault(slot, []).extend(values)
            self._entities.setdefault(slot, Counter()).setdefault((entity, rule.get("role", "")), 0)

    def add_said(self, slot: str, value: str, text: str) -> None:
        self._said.setdefault(slot, []).append(value)
        if key(text) != key(value):
            self._synonyms.setdefault(slot, {}).setdefault(value, []).append(text)

    def add_synonyms(self, value: str, others: Sequence[str]) -> None:
        """Rasa's synonyms belong to no slot, so they go to each slot that has the value."""
        wanted = set(map(key, [value, *others]))
        owners = [slot for slot in self._listed if wanted & set(map(key, self._values(slot)))]
        self._left_out["synonyms_without_a_slot"] += not owners
        for slot in owners:
            self._synonyms.setdefault(slot, {}).setdefault(value, []).extend(others)

    def schema(self) -> dict[str, Slot]:
        return {self.name(name): self._slot(name) for name in self._listed}

    def _mappings(self, entity: str) -> Iterator[tuple[str, dict[str, Any]]]:
        for name, settings in self._declared.items():
            for rule in map(mapping, items(settings.get("mappings"))):
                if rule.get("type") == "from_entity" and rule.get("entity") == entity:
                    yield name, rule

    def _values(self, slot: str) -> list[str]:
        return [*self._listed[slot], *self._said.get(slot, ())]

    def _slot(self, name: str) -> Slot:
        kind = _TYPES.get(self._declared.get(name, {}).get("type", ""), "text")
        if kind == "number" and any(parse_number(one) is None for one in self._values(name)):
            kind = "text"
        synonyms = {
            str(value): _distinct([one for one in others if key(one) != key(value)])
            for value, others in self._synonyms.get(name, {}).items()
        }
        ((entity, role), _), *_ = self._entities.get(name, Counter([(name, "")])).most_common()
        return Slot(
            entity=None if entity == self.name(name) else str(entity),
            role=str(role) or None,
            type="category" if kind == "text" and self._listed[name] else kind,
            use="search",
            values=_distinct(self._listed[name]),
            synonyms={value: others for value, others in synonyms.items() if others},
        )


def read_rasa(source: Source) -> Corpus:
    files = [read_yaml(path) for path in _project_files(source.path)]
    left_out = _unread(files)
    entries = _nlu_entries(files)
    left_out["regexes"] = len(entries["regex"])
    declared = {name: one for file in files for name, one in mapping(file.get("slots")).items()}
    slots = _Slots(declared, left_out)
    for entity in (name for file in files for name in names(file.get("entities"))):
        slots.add_entity(entity)
    for name, entry in entries["lookup"]:
        slots.add_entity(name, [text for _, text in examples(entry)])
    synonyms = [(name, [text for _, text in examples(one)]) for name, one in entries["synonym"]]
    meanings = {key(other): value for value, others in synonyms for other in others}

    domain = source.options.domain or _DOMAIN
    dialogues = []
    said = (
        _Example(intent, *parse_example(text, at))
        for intent, entry in entries["intent"]
        for at, text in examples(entry)
    )
    for number, example in enumerate(said, start=1):
        left_out["groups"] += sum(bool(entity.group) for entity in example.entities)
        values = _values(example, slots, meanings)
        turn = Turn(
            user=example.text, intent=example.intent, state={domain: values} if values else {}
        )
        dialogues.append(Dialogue(id=f"rasa-{number}", turns=(turn,)))
    for value, others in synonyms:
        slots.add_synonyms(value, others)

    intents = [name for file in files for name in names(file.get("intents"))]
    intents += [name for name, _ in entries["intent"]]
    found = slots.schema()
    schema = {
        "domains": {domain: Domain(slots=found)} if found else {},
        "intents": tuple(dict.fromkeys(map(str, intents))),
    }
    checked = validate(Schema, schema, lambda _: "--domain")
    return Corpus(checked, {"train": dialogues}, left_out=+left_out)


def _project_files(folder: Path) -> list[Path]:
    domain = [folder / name for name in ("domain.yml", "domain.yaml") if (folder / name).is_file()]
    paths = [*domain, *yaml_files(folder / "domain"), *yaml_files(folder / "data")]
    if not paths:
        raise ProjectError(
            f"{folder}: not a Rasa project, which has domain.yml (or domain/) and data/"
        )
    return paths


def _unread(files: Sequence[Mapping[str, Any]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for file in files:
        for section in ("stories", "rules", "forms", "responses", "flows"):
            counts[section] += len(file.get(section) or ())
        actions = names(file.get("actions"))
        counts["custom_actions"] += sum(not name.startswith("utter_") for name in actions)
        for settings in mapping(file.get("slots")).values():
            rules = map(mapping, items(mapping(settings).get("mappings")))
            counts["slot_mappings"] += sum(rule.get("type") != "from_entity" for rule in rules)
    return counts


def _nlu_entries(files: Sequence[Mapping[str, Any]]) -> dict[str, list[tuple[str, dict[str, Any]]]]:
    entries: dict[str, list[tuple[str, dict[str, Any]]]] = {kind: [] for kind in _NLU_KINDS}
    for entry in (mapping(entry) for file in files for entry in items(file.get("nlu")) if entry):
        kind = next((kind for kind in _NLU_KINDS if kind in entry), None)
        if kind is None or not entry[kind] or not isinstance(entry[kind], str):
            raise ProjectError(f"{place(entry)}: expected a named intent, synonym, lookup or regex")
        entries[kind].append((str(entry[kind]), entry))
    return entries


def _values(example: _Example, slots: _Slots, meanings: Mapping[str, str]) -> dict[str, Value]:
    found: dict[str, list[str]] = {}
    for entity in example.entities:
        slot = slots.filled_by(entity.name, entity.role, example.intent)
        value = meanings.get(key(entity.value), entity.value)
        slots.add_said(slot, value, entity.text)
        found.setdefault(slots.name(slot), []).append(value)
    distinct = {slot: _distinct(values) for slot, values in found.items()}
    return {
        slot: Comparison(op="any_of", value=values) if values[1:] else values[0]
        for slot, values in distinct.items()
    }


def _distinct(texts: Sequence[str]) -> tuple[str, ...]:
    """The first spelling of each."""
    first: dict[str, str] = {}
    for text in texts:
        first.setdefault(key(text), str(text))
    return tuple(first.values())
