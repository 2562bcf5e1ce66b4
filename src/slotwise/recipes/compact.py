"""The `compact` recipe: one short source, encoded once, and a prompted output for each task.

    source   restaurant; food = thai | system: which area? | user: north. what's the phone?
    state:   restaurant; area = north; ask phone
    intent:  find restaurant
    act one new name phone:                 inform: name, food, phone
    reply one new name phone = food area:   [name] serves [=food] food. Its number is [phone].

The state is written as a change, so neither side grows with the dialogue.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property

from slotwise.core.dialogue import Act
from slotwise.core.grammar import one_of
from slotwise.core.move import Move, actions
from slotwise.core.schema import GENERAL, Domain
from slotwise.core.state import DONTCARE, Change, Comparison, Operator, Value, difference, operands
from slotwise.core.template import (
    Placeholder,
    booking_placeholders,
    domain_placeholders,
    substitute,
)
from slotwise.core.text import fold
from slotwise.engines.decoding import Decode, Output
from slotwise.recipes.base import (
    Draft,
    Example,
    Labels,
    Lookup,
    Outcome,
    Prediction,
    Recipe,
    Target,
    View,
)
from slotwise.recipes.intents import as_words, intent_texts, ranked, text_of

_OPERATORS: dict[Operator, str] = {
    "not": "not",
    "any_of": "either",
    "at_most": "at most",
    "at_least": "at least",
    "between": "between",
}
_MATCH_LIMITS = (0, 1, 3)
_MATCH_WORDS = ("none", "one", "few", "many")
_MOST_SYSTEM_CHARACTERS = 400
# A reply has many right wordings, whose noise would drown the few tokens of a state.
_TRACKING_WEIGHT = 3.0
# People go on in many ways and end in one, so a greedy reply would stop short of its question.
_END_PENALTY = 1.5
_VALUE = r"[^;| ]+(?: [^;| ]+)*"


class Compact(Recipe):
    predicts_moves = True

    def examples(self, view: View, labels: Labels) -> Iterable[Example]:
        targets, outcome = [], labels.outcome
        if labels.state is not None:
            change = difference(view.state, labels.state)
            text = self._tracking_text(change, outcome.move)
            targets.append(Target("state:", text, _TRACKING_WEIGHT))
        if labels.intent is not None:
            targets.append(
                Target("intent:", text_of(labels.intent, self._intents), _TRACKING_WEIGHT)
            )
        if labels.acts is not None:
            targets.append(Target(self._prompt("act", outcome), _acts_text(labels.acts)))
        if labels.template is not None:
            text = substitute(labels.template, _short)
            targets.append(Target(self._prompt("reply", outcome), text, labels.reply_weight))
        return [Example(self._source(view), tuple(targets))] if targets else []

    def predict(self, view: View) -> Prediction:
        source = self._source(view)
        requests = self.learnt_only(
            state=Decode(source, "state:", self._tracking_grammar),
            intent=Decode(source, "intent:", choices=tuple(self._intents)),
        )
        outputs: dict[str, Output] = dict(zip(requests, (yield [*requests.values()]), strict=True))
        intents = ranked(outputs.get("intent"), self._intents)

        outcome: Outcome = (
            yield self._lookup(outputs["state"]) if "state" in outputs else Lookup(move=Move())
        )
        if not outcome.wants_reply:
            return Draft(intents)
        domain = outcome.move.domain
        grammar = self._reply_grammars[domain, outcome.is_booked]
        penalty = _END_PENALTY if self.learnt.names_rows else 0.0
        requests = self.learnt_only(
            act=Decode(
                source, self._prompt("act", outcome), self._act_grammar(domain), max_tokens=32
            ),
            response=Decode(source, self._prompt("reply", outcome), grammar, end_penalty=penalty),
        )
        outputs = dict(zip(requests, (yield [*requests.values()]), strict=True))
        return Draft(
            intents,
            _parse_acts(outputs["act"], domain) if "act" in outputs else (),
            (requests["response"], outputs["response"]) if "response" in outputs else None,
        )

    def template(self, text: str, domain: str | None = None) -> str:
        return re.sub(r"\[[^\[\]]*\]", lambda found: self._long_forms.get(found[0], found[0]), text)

    def phrases(self) -> Iterable[str]:
        yield from (*self._intents, *self._long_forms, *self._sections, *_OPERATORS.values())
        yield from ("= |", _NO_ACTS, *map(_spaced, self.learnt.acts))
        for domain in self._sections.values():
            yield from self._fixed_items(domain)

    def _source(self, view: View) -> str:
        system = view.history[-1].system[-_MOST_SYSTEM_CHARACTERS:] if view.history else ""
        state = self._tracking_text(view.state, Move(view.domain))
        if self.learnt.reads_rows and view.rows:
            rows = "; ".join(_value_item(domain, name) for domain, name in view.rows.items())
            state += f" | seen: {rows}"
        return f"{state} | system: {fold(system)} | user: {fold(view.user)}"

    def _tracking_text(self, change: Mapping[str, Mapping[str, Value | None]], move: Move) -> str:
        """Each domain's name and then its items. The domain in focus comes last."""
        items = []
        for domain in [*(name for name in change if name != move.domain), move.domain]:
            items.append(_spaced(domain or GENERAL))
            items += [
                _value_item(slot, value) for slot, value in change.get(domain or "", {}).items()
            ]
        items += [f"ask {_spaced(slot)}" for slot in move.requests]
        if move.action and self.learnt.has_actions:
            items.append(f"do {_spaced(move.action)}")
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
        for op, word in _OPERATORS.items():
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
            by_domain[name] = {f"{verb} {_spaced(what)}": (verb, what) for verb, what in pairs}
        return by_domain

    @cached_property
    def _sections(self) -> dict[str, str | None]:
        return {GENERAL: None} | {_spaced(name): name for name in self.schema.domains}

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
                    forms += [f": at (?:most|least) {_VALUE}", rf": between {_VALUE} \| {_VALUE}"]
                items.append(f"{_spaced(slot_name)}(?:{'|'.join(forms)})")
            sections.append(text + (f"(?:; (?:{'|'.join(items)}))*" if items else ""))
        section = f"(?:{'|'.join(sections)})"
        return f"{section}(?:; {section})*"

    @cached_property
    def _intents(self) -> dict[str, str]:
        return intent_texts(self.learnt.intents, as_words)

    def _prompt(self, task: str, outcome: Outcome) -> str:
        words = [task]
        if outcome.move.domain and len(self.schema.domains) > 1:
            words.append(_spaced(outcome.move.domain))
        if outcome.is_booked:
            words.append("booked")
        elif outcome.matches is not None:
            words.append(_MATCH_WORDS[bisect_left(_MATCH_LIMITS, outcome.matches)])
            words.append("seen" if outcome.is_familiar else "new")
        words += [_short(one)[1:-1] for one in outcome.required]
        is_useful = task == "reply" and outcome.move.verb != "thanks" and not outcome.is_booked
        if self.learnt.reads_stated and is_useful and outcome.stated:
            words += ["=", *map(_spaced, outcome.stated)]
        return " ".join(words) + ":"

    def _act_grammar(self, domain: str | None) -> str:
        act = one_of(map(_spaced, self.learnt.acts))
        if domain:
            slot = one_of(map(_spaced, self.schema.domains[domain].slots))
            act += f"(?:: {slot}(?:, {slot})*)?"
        return f"{_NO_ACTS}|{act}(?:; {act})*"

    @cached_property
    def _long_forms(self) -> dict[str, str]:
        is_booked = self.learnt.words_bookings
        return {
            _short(one): str(one)
            for domain in self.schema.domains.values()
            for one in _writable(domain, is_booked)
        }

    @cached_property
    def _reply_grammars(self) -> dict[tuple[str | None, bool], str]:
        """By domain, and by whether a booking is reported."""
        prose = r"[^\[\]]+"
        return {(None, False): prose} | {
            (name, is_booked): f"(?:{prose}+|{one_of(map(_short, _writable(domain, is_booked)))})+"
            for name, domain in self.schema.domains.items()
            for is_booked in (False, True)
        }


def _writable(domain: Domain, is_booked: bool) -> list[Placeholder]:
    return domain_placeholders(domain) + (booking_placeholders(domain) if is_booked else [])


def _spaced(name: str) -> str:
    """A name as words, which a pre-trained model knows better and writes in fewer tokens."""
    return name.replace("_", " ")


def _value_item(slot: str, value: Value | None) -> str:
    if value is None or value == DONTCARE:
        return f"{'drop' if value is None else 'any'} {_spaced(slot)}"
    text = " | ".join(fold(re.sub(r"[;|=]", " ", one)) for one in operands(value))
    if isinstance(value, str):
        return f"{_spaced(slot)} = {text}"
    return f"{_spaced(slot)}: {_OPERATORS[value.op]} {text}"


def _short(placeholder: Placeholder) -> str:
    """Names start with a letter, so no slot can be mistaken for one of these marks."""
    mark = {"state": "=", "booking": "!", "count": "#"}.get(placeholder.source, "")
    return (
        f"[{mark}{f'{placeholder.row + 1} ' if placeholder.row else ''}{_spaced(placeholder.slot)}]"
    )


_NO_ACTS = "-"


def _acts_text(acts: Iterable[Act]) -> str:
    items = (_spaced(act.act + (f": {', '.join(act.slots)}" if act.slots else "")) for act in acts)
    return "; ".join(items) or _NO_ACTS


def _parse_acts(output: Output, domain: str | None) -> tuple[Act, ...]:
    items = [] if output.text == _NO_ACTS else output.text.split("; ")
    acts = []
    for item in items if output.is_whole else items[:-1]:
        act, *slots = (name.replace(" ", "_") for name in re.split(r"[:,] ", item))
        with suppress(ValueError):  # decoded without its grammar, it may be no name
            acts.append(Act(act=act, domain=domain, slots=tuple(slots)))
    return tuple(acts)
