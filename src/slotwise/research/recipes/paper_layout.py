"""What the layouts of PPTOD and OPAL have in common.

Both write the whole state at every turn, are told the number of matches by one DB token, and
write replies whose placeholders, such as `[value_food]`, name a slot and no source.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from slotwise.core.grammar import one_of
from slotwise.core.schema import Slot
from slotwise.core.state import DONTCARE, Change, Comparison, Operator, State, Value, operands
from slotwise.core.template import Placeholder, substitute
from slotwise.core.text import fold, key
from slotwise.engines.decoding import Decode
from slotwise.recipes.base import Lookup, Outcome, Recipe, View

# The slot names of PPTOD's released code, which its checkpoints have learnt.
_RELEASED_NAMES = {
    "arriveby": "arrive",
    "bookday": "day",
    "bookpeople": "people",
    "bookstay": "stay",
    "booktime": "time",
    "duration": "time",
    "entrancefee": "price",
    "leaveat": "leave",
    "trainid": "id",
}
_COUNT_NAME = "choice"
_MATCH_LIMITS = (0, 1, 3)
_TRAIN_MATCH_LIMITS = (0, 5, 10)
_OPERATORS: dict[Operator, tuple[str, str]] = {
    "not": ("not ", " or "),
    "any_of": ("either ", " or "),
    "at_most": ("at most ", " or "),
    "at_least": ("at least ", " or "),
    "between": ("between ", " and "),
}
_NO_VALUE = ("", "none", "not mentioned")
_MOST_REPLY_TOKENS = 120


class PaperLayout(Recipe):
    def template(self, text: str, domain: str | None = None) -> str:
        slots = {name: slot for slot, name in self.slot_names(domain).items()}
        slots.setdefault(_COUNT_NAME, "count")
        if "pricerange" in slots:
            slots.setdefault("price", "pricerange")  # MultiWOZ's spans call both a price
        text = re.sub(r"\[value_(\w+)\]", lambda name: f"[{slots.get(name[1], name[1])}]", text)
        return _as_prose(self.without_markers(text))

    def phrases(self) -> Iterable[str]:
        yield from (DONTCARE, *(word for pair in _OPERATORS.values() for word in pair))
        for domain in self.schema.domains:
            yield from (f"[{domain}]", _spaced(domain))
            for name in (_COUNT_NAME, *self.slot_names(domain).values()):
                yield from (name, _spaced(name), f"[value_{name}]")

    def slot_names(self, domain: str | None) -> dict[str, str]:
        """Each slot of the domain → what the model calls it."""
        return self._slot_names.get(domain or "", {})

    @cached_property
    def _slot_names(self) -> dict[str, dict[str, str]]:
        by_domain = {}
        for domain_name, domain in self.schema.domains.items():
            released = {slot: _RELEASED_NAMES.get(slot, slot) for slot in domain.slots}
            # A row's own `id` gives way, since no reply speaks of it.
            if "trainid" in released:
                released.pop("id", None)
            uses = Counter(released.values())
            by_domain[domain_name] = {s: n if uses[n] == 1 else s for s, n in released.items()}
        return by_domain

    def tracked_slots(self, domain: str) -> dict[str, str]:
        """What the model calls each tracked slot → the slot."""
        tracked = self.schema.domains[domain].tracked
        return {name: slot for slot, name in self.slot_names(domain).items() if slot in tracked}

    def without_markers(self, text: str) -> str:
        """A user who types a marker has typed a word, and opened no turn."""
        return self._markers.sub(lambda found: f" {found[0][1:-1]} ", text)

    @cached_property
    def _markers(self) -> re.Pattern[str]:
        return re.compile(one_of(self.framing.markers))

    def db_token(self, outcome: Outcome) -> str:
        if outcome.matches is None or not outcome.has_state:
            return "[db_nores]"
        limits = _TRAIN_MATCH_LIMITS if outcome.move.domain == "train" else _MATCH_LIMITS
        return f"[db_{bisect_left(limits, outcome.matches)}]"

    def reply_text(self, template: str, domain: str | None) -> str:
        def written(placeholder: Placeholder) -> str:
            name = self.slot_names(domain).get(placeholder.slot, placeholder.slot)
            return f"[value_{name or _COUNT_NAME}]"

        return self.without_markers(fold(substitute(template, written)))

    def reply_request(self, source: str, prefix: str, domains: Iterable[str | None]) -> Decode:
        names = {_COUNT_NAME, "price", "reference"}
        names.update(name for domain in domains for name in self.slot_names(domain).values())
        grammar = rf"(?:[^\[\]<]|\[value_{one_of(sorted(names))}\])+"
        return Decode(source, prefix, grammar, "<eos_r>", _MOST_REPLY_TOKENS)

    def value_text(self, value: Value) -> str:
        texts = [self.without_markers(fold(re.sub(r"[\[\];]", " ", v))) for v in operands(value)]
        if isinstance(value, str):
            return texts[0]
        opening, joint = _OPERATORS[value.op]
        return opening + joint.join(texts)

    def lookup(self, view: View, triples: Iterable[tuple[str, str, str]]) -> Lookup:
        """The change that leaves just these (domain, slot, text) in the state."""
        change: Change = {domain: dict.fromkeys(slots) for domain, slots in view.state.items()}
        for domain, slot, text in triples:
            if text in _NO_VALUE:
                continue
            slots = change[domain] = change.pop(domain, {})
            old = view.state.get(domain, {}).get(slot)
            if old is not None and key(self.value_text(old)) == key(text):
                slots.pop(slot, None)
            else:
                slots[slot] = _parse_value(text, self.schema.domains[domain].slots[slot])
        return Lookup({domain: slots for domain, slots in change.items() if slots})


def in_order_filled(before: State, after: State) -> State:
    """`after`, with its domains and slots in the order in which the dialogue first gave them."""
    return {
        domain: {
            slot: after[domain][slot]
            for slot in before.get(domain, {}) | after[domain]
            if slot in after[domain]
        }
        for domain in before | after
        if after.get(domain)
    }


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _parse_value(text: str, slot: Slot) -> Value:
    if key(text) == DONTCARE:
        return DONTCARE
    for op, (opening, joint) in _OPERATORS.items():
        texts = tuple(filter(None, text.removeprefix(opening).split(joint)))
        needed = {"at_most": 1, "at_least": 1, "between": 2}.get(op)
        fits = slot.is_ordered and len(texts) == needed if needed else bool(texts)
        if slot.use == "search" and text.startswith(opening) and fits:
            return Comparison(op=op, value=texts)
    return text


def _as_prose(text: str) -> str:
    """Lower-case, tokenised text as a person would write it."""
    text = re.sub(r" (?=[.,!?:;](?: |$)|n't\b|'(?:s|m|d|re|ll|ve)\b)", "", " ".join(text.split()))
    text = re.sub(r" -(s|ly|er)\b", r"\1", text)
    return re.sub(r"(?:^|(?<=[.!?] ))[a-z]|\bi\b(?![.\]])", lambda first: first[0].upper(), text)
