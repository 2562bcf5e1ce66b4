"""The `compact-fixed` recipe, which learns one schema by heart and so need not read it.

    source   restaurant; food = thai | system: which area? | user: north. what's the phone?
    state:   restaurant; area = north; ask phone

The state is written as a change, so neither side grows with the dialogue.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property

from slotwise.core.grammar import one_of
from slotwise.core.move import Move, actions
from slotwise.core.notation import OPERATORS
from slotwise.core.schema import GENERAL
from slotwise.core.state import DONTCARE, Change, Comparison, Value, difference, operands
from slotwise.core.text import fold
from slotwise.engines.decoding import Decode, Output
from slotwise.recipes.base import Labels, Lookup, View
from slotwise.recipes.prompted import MOST_SYSTEM_CHARACTERS, TRACKING, Prompted, spaced

_VALUE = r"[^;| ]+(?: [^;| ]+)*"


class FixedSchema(Prompted):
    reads_slots_for_values = True

    def phrases(self) -> Iterable[str]:
        yield from (*super().phrases(), *self._sections, *OPERATORS.values(), "= |")
        for domain in self._sections.values():
            yield from self._fixed_items(domain)

    def _tracking(self, view: View) -> Decode:
        return Decode(self._source(view), TRACKING, self._tracking_grammar)

    def _tracking_example(self, view: View, labels: Labels) -> tuple[str, str]:
        change = difference(view.state, labels.state or {})
        return self._source(view), self._tracking_text(change, labels.outcome.move)

    def _source(self, view: View) -> str:
        system = view.history[-1].system[-MOST_SYSTEM_CHARACTERS:] if view.history else ""
        state = self._tracking_text(view.state, Move(view.domain))
        if self.learnt.reads_rows and view.rows:
            rows = "; ".join(_value_item(domain, name) for domain, name in view.rows.items())
            state += f" | seen: {rows}"
        return f"{state} | system: {fold(system)} | user: {fold(view.user)}"

    def _tracking_text(self, change: Mapping[str, Mapping[str, Value | None]], move: Move) -> str:
        """Each domain's name and then its items. The domain in focus comes last."""
        items = []
        for domain in [*(name for name in change if name != move.domain), move.domain]:
            items.append(spaced(domain or GENERAL))
            items += [
                _value_item(slot, value) for slot, value in change.get(domain or "", {}).items()
            ]
        items += [f"ask {spaced(slot)}" for slot in move.requests]
        if move.action and self.learnt.has_actions:
            items.append(f"do {spaced(move.action)}")
        if move.expects_booking:
            items.append("book now")
        return "; ".join(items)

    def _lookup(self, output: Output) -> Lookup:
        items = output.text.split("; ")
        change: Change = {}
        requests: list[str] = []
        domain = action = None
        is_due = False
        for item in items if output.is_whole else items[:-1]:
            verb, name = self._fixed_items(domain).get(item, ("", ""))
            if item in self._sections:
                domain, requests, action, is_due = self._sections[item], [], None, False
            elif verb == "book":
                is_due = True
            elif verb == "ask":
                requests.append(name)
            elif verb == "do":
                action = name
            elif domain and verb:
                change.setdefault(domain, {})[name] = DONTCARE if verb == "any" else None
            elif domain:
                change.setdefault(domain, {}).update(self._parse_value_item(domain, item))
        return Lookup(change, Move(domain, tuple(dict.fromkeys(requests)), action, is_due))

    def _parse_value_item(self, domain: str, item: str) -> Iterator[tuple[str, Value]]:
        slot, _, text = item.partition(" = ")
        if " = " not in item:
            slot, _, text = item.partition(": ")
        name = slot.replace(" ", "_")
        if name not in self.schema.domains[domain].tracked:
            return
        if " = " in item:
            yield name, text
            return
        for op, word in OPERATORS.items():
            values = tuple(text.removeprefix(f"{word} ").split(" | "))
            if text.startswith(f"{word} "):
                with suppress(ValueError):  # decoded without its grammar, it may lack an operand
                    yield name, Comparison(op=op, value=values)

    def _fixed_items(self, domain: str | None) -> dict[str, tuple[str, str]]:
        """The items that hold no value: text → verb and the name that it acts on."""
        return self._fixed_items_by_domain[domain]

    @cached_property
    def _fixed_items_by_domain(self) -> dict[str | None, dict[str, tuple[str, str]]]:
        by_domain = {}
        for name in self._sections.values():
            pairs = [
                ("do", action) for action in actions(self.schema, name) if self.learnt.has_actions
            ]
            if name:
                domain = self.schema.domains[name]
                pairs += [(verb, slot) for slot in domain.tracked for verb in ("any", "drop")]
                pairs += [("ask", slot) for slot in domain.columns]
                if self.learnt.words_bookings and domain.booking_slots:
                    pairs.append(("book", "now"))
            by_domain[name] = {f"{verb} {spaced(what)}": (verb, what) for verb, what in pairs}
        return by_domain

    @cached_property
    def _sections(self) -> dict[str, str | None]:
        return {GENERAL: None} | {spaced(name): name for name in self.schema.domains}

    @cached_property
    def _tracking_grammar(self) -> str:
        sections = []
        for text, name in self._sections.items():
            items = [one_of(self._fixed_items(name))] if self._fixed_items(name) else []
            for slot_name, slot in (self.schema.domains[name].tracked if name else {}).items():
                forms = [f" = {_VALUE}"]
                if slot.use == "search":
                    forms.append(rf": (?:not|either) {_VALUE}(?: \| {_VALUE})*")
                if slot.use == "search" and slot.is_ordered:
                    forms += [
                        f": (?:at most|at least|under|over) {_VALUE}",
                        rf": between {_VALUE} \| {_VALUE}",
                    ]
                items.append(f"{spaced(slot_name)}(?:{'|'.join(forms)})")
            sections.append(text + (f"(?:; (?:{'|'.join(items)}))*" if items else ""))
        section = f"(?:{'|'.join(sections)})"
        return f"{section}(?:; {section})*"


def _value_item(slot: str, value: Value | None) -> str:
    if value is None or value == DONTCARE:
        return f"{'drop' if value is None else 'any'} {spaced(slot)}"
    text = " | ".join(fold(re.sub(r"[;|=]", " ", one)) for one in operands(value))
    if isinstance(value, str):
        return f"{spaced(slot)} = {text}"
    return f"{spaced(slot)}: {OPERATORS[value.op]} {text}"
