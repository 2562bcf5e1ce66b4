"""Putting constraints and requests into words, in the many ways that people do."""

from collections.abc import Mapping, Sequence
from random import Random

from slotwise.core.state import DONTCARE, Value, operands
from slotwise.core.text import key, listing
from slotwise.english.words import article, plural
from slotwise.simulation.phrasebook import Phrasebook
from slotwise.tables.lexicon import Lexicon


class Wording:
    def __init__(self, lexicon: Lexicon, phrasebook: Phrasebook, random: Random) -> None:
        self._lexicon = lexicon
        self._domain = lexicon.domain
        self._phrasebook = phrasebook
        self._random = random

    def say(self, kind: str, **fields: str) -> str:
        noun = self.noun()
        return self._phrasebook.say(kind, self._random, noun=noun, nouns=plural(noun), **fields)

    def noun(self) -> str:
        return self._random.choice([self._lexicon.label, *self._lexicon.wordings])

    def slot(self, name: str) -> str:
        return self._random.choice(
            [self._domain.slot_label(name), *self._domain.slot_wordings(name)]
        )

    def slots(self, names: Sequence[str], conjunction: str = "and") -> str:
        return listing([self.slot(name) for name in names], conjunction)

    def things(self, constraints: Mapping[str, Value], vague: bool = False) -> dict[str, str]:
        """The fields `thing` ("a red lamp under 20"), `things` and `bare` (without the article)."""
        before: list[str] = []
        after: list[str] = []
        for name, value in self._random.sample(list(constraints.items()), len(constraints)):
            if self._can_go_before(name, value) and self._random.random() < 0.5:
                before.append(self._part(name, value, "before"))
            else:
                joint = self._random.choice(("", "", "and ", ", ")) if after else ""
                after.append(joint + self._part(name, value, "after"))
        noun = self._random.choice(("one", "place", "option")) if vague else self.noun()
        bare, things = (" ".join([*before, form, *after]) for form in (noun, plural(noun)))
        thing = f"{article(bare)} {bare}"
        if vague and constraints and self._random.random() < 0.5:
            thing = " ".join([self._random.choice(("something", "somewhere")), *before, *after])
        return {"thing": thing, "things": things, "bare": bare}

    def what(self, constraints: Mapping[str, Value]) -> str:
        """The constraints with no noun, or with a vague one."""
        if self._random.random() < 0.12 * len(constraints) ** 2:
            return self.things(constraints, vague=self._random.random() < 0.5)["thing"]
        parts = [self._part(name, value, "alone") for name, value in constraints.items()]
        return self._random.choice((" and ", ", ")).join(parts)

    def value(self, name: str, value: Value) -> str:
        """Just the value, or its bound, as in an answer to a question about the slot."""
        slot = self._domain.slots[name]
        texts = [self._spoken(name, text) for text in operands(value)]
        op = "equals" if isinstance(value, str) else value.op
        if op in ("any_of", "between"):
            return self.say(op, first=texts[0], second=texts[-1])
        if not slot.is_ordered:
            return texts[0]
        special = f"{op} {'time' if slot.type == 'date' else slot.type}"
        is_special = self._phrasebook.has(special) and (
            slot.type != "price" or self._random.random() < 0.15
        )
        return self.say(special if is_special else op, value=texts[0])

    def question(self, requests: Sequence[str]) -> str:
        if len(requests) == 1:
            (name,) = requests
            slot, kinds = self._domain.slots[name], [f"ask {name}"]
            if slot.type in ("yesno", "number") or self._is_first_of_its_type(name):
                kinds.append(f"ask {slot.type}")
            kinds = list(filter(self._phrasebook.has, kinds))
            if kinds and self._random.random() < (0.8 if slot.type == "yesno" else 0.4):
                return self.say(kinds[0], slot=self.slot(name))
        return self.say("ask", slots=self.slots(requests))

    def superlative(self, extreme: str) -> str | None:
        """ "cheapest" for "lowest price", where there is such a word."""
        end, name = extreme.split()
        kind = f"{end} {self._domain.slots[name].type}"
        has_word = self._phrasebook.has(kind) and self._is_first_of_its_type(name)
        return self.say(kind) if has_word else None

    def _can_go_before(self, name: str, value: Value) -> bool:
        is_positive = value != DONTCARE and (isinstance(value, str) or value.op == "any_of")
        return is_positive and not self._domain.slots[name].is_ordered

    def _part(self, name: str, value: Value, position: str) -> str:
        slot, called = self._domain.slots[name], self.slot(name)
        if value == DONTCARE:
            return self.say("any after", slot=called) if position == "after" else f"any {called}"
        if slot.type == "yesno":
            return self.say(f"{value} {position}", slot=called)
        said = self.value(name, value)
        if not slot.is_ordered:
            kind = "category" if isinstance(value, str) or value.op != "not" else "not"
            return self.say(f"{kind} {position}", value=said, slot=called)
        if slot.type == "price" and self._is_first_of_its_type(name):
            return self.say(f"price {position}", bound=said, slot=called)
        if slot.type in ("time", "date"):
            is_plain = self._is_first_of_its_type(name) and self._random.random() < 0.6
            return said if is_plain else f"{called} {said}"
        amount = self.say("amount", bound=said, slot=called)
        return self.say("amount after", amount=amount) if position == "after" else amount

    def _spoken(self, name: str, text: str) -> str:
        slot = self._domain.slots[name]
        if slot.type == "price":
            return self.say("money", value=text)
        synonyms = [
            one for value, some in slot.synonyms.items() if key(value) == key(text) for one in some
        ]
        return self._random.choice(synonyms) if synonyms and self._random.random() < 0.4 else text

    def _is_first_of_its_type(self, name: str) -> bool:
        """The first price slot is the one that a bare "under 20" means, and so for times."""
        kind = self._domain.slots[name].type
        ranked = self._domain.searchable | self._domain.columns
        return name == next(other for other, slot in ranked.items() if slot.type == kind)
