"""Dialogue files: one dialogue a line, checked against the schema as it is read."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from slotwise.core.dialogue import COUNT_SLOT, REFERENCE_SLOT, Dialogue, Turn
from slotwise.core.errors import ProjectError, unknown
from slotwise.core.move import actions
from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE, Comparison, Value, operands
from slotwise.core.template import domain_placeholders
from slotwise.core.values import magnitude
from slotwise.files import json_lines, validate, write_text

_NO_SLOTS = (COUNT_SLOT, REFERENCE_SLOT)


def read_dialogues(path: Path, schema: Schema) -> list[Dialogue]:
    dialogues = []
    first_lines: dict[str, int] = {}
    for line, data in json_lines(path):
        place = f"{path}:{line}"
        dialogue = checked_dialogue(data, schema, place)
        if (first := first_lines.setdefault(dialogue.id, line)) != line:
            raise ProjectError(f"{place}: the id {dialogue.id!r} is also on line {first}")
        dialogues.append(dialogue)
    return dialogues


def checked_dialogue(data: Any, schema: Schema, place: str) -> Dialogue:
    dialogue = validate(Dialogue, data, lambda _: place)
    if any(domain.hidden for domain in schema.domains.values()):
        turns = tuple(_without_hidden(turn, schema) for turn in dialogue.turns)
        dialogue = dialogue.model_copy(update={"turns": turns})
    for number, turn in enumerate(dialogue.turns, start=1):
        for fault in label_faults(turn, schema):
            raise ProjectError(f"{place}: turn {number}: {fault}")
    return dialogue


def write_dialogues(path: Path, dialogues: Iterable[Dialogue]) -> None:
    write_text(path, "".join(map(as_line, dialogues)))


def as_line(dialogue: Dialogue) -> str:
    return dialogue.model_dump_json(exclude_defaults=True) + "\n"


def _without_hidden(turn: Turn, schema: Schema) -> Turn:
    """No model learns a label that names a hidden column, nor a reply that tells one."""
    hidden = {name: domain.hidden for name, domain in schema.domains.items()}
    in_focus = [turn.domain] if turn.domain in hidden else list(hidden)
    unseen = {slot for name in in_focus for slot in hidden[name]}
    unseen -= {slot for name in in_focus for slot in schema.domains[name].visible}
    update: dict[str, Any] = {}
    if turn.state:
        update["state"] = {
            name: {s: value for s, value in slots.items() if s not in hidden.get(name, ())}
            for name, slots in turn.state.items()
        }
    if turn.action and turn.action.partition(" ")[2] in unseen:
        update["action"] = None
    told = {span.slot for span in turn.spans or ()} | set(turn.requests or ())
    told |= {slot for act in turn.acts or () for slot in act.slots}
    if unseen & {*told, *re.findall(r"\[(?:\w+\.)?(\w+)\]", turn.template or "")}:
        requests = turn.requests and tuple(slot for slot in turn.requests if slot not in unseen)
        update |= dict.fromkeys(("system", "spans", "acts")) | {
            "requests": requests,
            "template": "",
        }
    return turn.model_copy(update=update)


def label_faults(turn: Turn, schema: Schema) -> Iterator[str]:
    """Each label that the schema has no place for. Later checks assume that earlier ones pass."""
    for name in [turn.domain, *(turn.state or {}), *(act.domain for act in turn.acts or ())]:
        if name is not None and name not in schema.domains:
            yield unknown("domain", name, schema.domains)
    for name, slots in (turn.state or {}).items():
        for slot, value in slots.items():
            yield from _value_faults(name, schema, slot, value)
    if turn.intent is not None and schema.intents and turn.intent not in schema.intents:
        yield unknown("intent", turn.intent, schema.intents)

    in_focus = [turn.domain] if turn.domain else list(schema.domains)
    domains = [schema.domains[name] for name in in_focus]
    known_slots = [slot for domain in domains for slot in domain.slots]
    spanned = [span.slot for span in turn.spans or () if span.slot not in _NO_SLOTS]
    for slot in [*(turn.requests or ()), *spanned]:
        if slot not in known_slots:
            yield unknown("slot", slot, known_slots, turn.domain or "")
    for act in turn.acts or ():
        allowed = schema.domains[act.domain].slots if act.domain else known_slots
        for slot in act.slots:
            if slot not in allowed and slot not in _NO_SLOTS:
                yield unknown("slot", slot, allowed, act.act)
    for span in turn.spans or ():
        if not span.start < span.end <= len(turn.system or ""):
            yield f"the span {span.start}:{span.end} is not within the system's text"
    if turn.action:
        known = [action for name in [None, *in_focus] for action in actions(schema, name)]
        if turn.action not in known:
            yield unknown("action", turn.action, dict.fromkeys(known))
    if turn.template:
        known = [str(one) for domain in domains for one in domain_placeholders(domain)]
        for written in re.findall(r"\[[^\[\]]*\]", turn.template):
            if written not in known:
                yield unknown("placeholder", written, known)


def _value_faults(name: str, schema: Schema, slot_name: str, value: Value) -> Iterator[str]:
    domain = schema.domains[name]
    if slot_name not in domain.slots:
        yield unknown("slot", slot_name, domain.slots, name)
    slot = domain.slots[slot_name]
    if slot_name not in domain.tracked and slot_name != domain.name_slot:
        yield f"{slot_name!r} is in the state, so it needs `use: search` in the schema"
    op = value.op if isinstance(value, Comparison) else "any_of"
    if op == "all_of" and slot.type != "list":
        yield f"'all_of' needs a list, and {slot_name!r} is {slot.type}"
    if op not in ("not", "any_of", "all_of") and not slot.is_ordered:
        yield f"{op!r} needs a number, price, time or date, and {slot_name!r} is {slot.type}"
    for text in operands(value):
        if not text.strip():
            yield f"{slot_name!r} is empty; leave the slot out, or write {DONTCARE!r}"
        is_compared = slot.is_ordered and slot.use == "search" and text != DONTCARE
        if is_compared and not schema.noisy_states and magnitude(slot, text) is None:
            yield f"{slot_name} {text!r} is not a {slot.type}"
