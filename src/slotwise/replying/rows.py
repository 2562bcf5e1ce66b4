"""Sentences about rows, and the noun phrase for what was searched."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from slotwise.core.roles import price_slot
from slotwise.core.state import Comparison, Value, operands
from slotwise.core.template import Placeholder
from slotwise.core.text import listing
from slotwise.dialogue.points import Wishes
from slotwise.english.words import article, plural, sentences
from slotwise.replying import headings
from slotwise.replying.clauses import Clause, clause, of_several
from slotwise.replying.sentences import say
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.table import Row

_FACTS_IN_AN_OFFER = 5
_FACTS_IN_A_LIST = 4
_PREDICATES_IN_A_SENTENCE = 3
_LONGEST_FACT = 80
_LONGEST_QUOTATION = 320


@dataclass(frozen=True)
class RowWriter:
    lexicon: Lexicon
    numbered: Sequence[Row] = ()
    """The rows whose values are written as placeholders, for a template."""

    def say(self, name: str, /, **values: object) -> str:
        return say(self.lexicon.schema, name, **values)

    @cached_property
    def is_of_people(self) -> bool:
        return headings.is_of_people(self.lexicon)

    def name(self, row: Row) -> str:
        slot = self.lexicon.domain.name_slot or ""
        if slot not in row.values:
            return self.say("nameless", noun=self.lexicon.label)
        return self._placeholder(row, slot) or row.values[slot]

    def title(self, row: Row) -> str:
        """Its name, with what tells it from its namesakes."""
        table, name = self.lexicon.table, row.values.get(self.lexicon.domain.name_slot or "")
        title = table.title(row) if table is not None and name and row.id is not None else ""
        return self.name(row) + (
            title.removeprefix(name) if name and title.startswith(name) else ""
        )

    def it(self, row: Row) -> str:
        return self.name(row) if self.is_of_people else "it"

    def clause(self, row: Row, slot: str) -> Clause:
        value: Value = row.values[slot]
        if self.lexicon.domain.slots[slot].type == "list" and self.lexicon.table is not None:
            value = Comparison(
                op="all_of", value=tuple(self.lexicon.table.items(row, slot)) or operands(value)
            )
        return clause(self.lexicon, slot, value, self._placeholder(row, slot))

    def offer(self, row: Row, slots: Sequence[str], is_named: bool, is_full: bool) -> str:
        chosen = self.main_slots(row, slots, None if is_full else _FACTS_IN_AN_OFFER)
        price = price_slot(self.lexicon.domain)
        cost = self.clause(row, price) if price in chosen and price else None
        others = [slot for slot in chosen if slot != price]
        has_predicate = any(
            not self.clause(row, slot).subject for slot in others if not self._is_long(row, slot)
        )
        if cost and cost.predicate.startswith("costs ") and has_predicate:
            prose = [slot for slot in others if self._is_long(row, slot)]
            short = [slot for slot in others if slot not in prose]
            said = [
                self.tell(row, short, is_named, keeps_it=True),
                self.say("price", price=cost.value, name=self.name(row)),
            ]
            return " ".join([*said, self.tell(row, prose, True)]).strip()
        if is_named or has_predicate or (cost and not cost.subject):
            return self.tell(row, chosen, is_named)
        return f"{self.say('offer', name=self.title(row))} {self.tell(row, chosen, True)}".strip()

    def main_slots(self, row: Row, wanted: Sequence[str], most: int | None) -> list[str]:
        """What is worth telling unasked, in the table's order, with all that is `wanted`."""
        domain = self.lexicon.domain
        unsaid = (domain.name_slot, domain.id_slot, domain.booking.quantity)
        told = [
            s
            for s, one in domain.columns.items()
            if s in row.values and s not in unsaid and one.type != "picture"
        ]
        if most is not None:
            usual = domain.shown or (price_slot(domain), *domain.searchable)
            usual = usual if len(usual) > 2 or domain.shown else (*usual, *told)
            plain = [s for s in usual if s in told and (domain.shown or self._is_notable(row, s))]
            kept = list(dict.fromkeys([*(s for s in wanted if s in told), *plain]))
            kept = kept[: max(most, len(set(wanted)) + 1, len(domain.shown))]
            told = [slot for slot in told if slot in kept]
        return told

    def tell(
        self,
        row: Row,
        slots: Sequence[str],
        is_named: bool = False,
        verdict: str = "",
        keeps_it: bool = False,
    ) -> str:
        """The row's `slots` in sentences. The first names it, unless it `is_named` already."""
        slots = list(dict.fromkeys(slots))
        known = [slot for slot in slots if slot in row.values]
        prose = [slot for slot in known if self._is_long(row, slot)]
        clauses = [self.clause(row, slot) for slot in known if slot not in prose]
        said = self.statements(
            clauses, None if is_named else self.title(row), self.it(row), verdict
        )
        for slot in prose:
            text = self._placeholder(row, slot) or _shortened(row.values[slot])
            label = headings.heading(self.lexicon, slot)
            said.append(
                self.say(
                    "long_text" if said or is_named else "long_text_named",
                    label=label,
                    name=self.title(row),
                    text=text,
                )
            )
        if missing := [slot for slot in slots if slot not in known]:
            said.append(
                self.say("unknown_fact", name=self.name(row), labels=self.labels(missing, "or"))
            )
        return " ".join(said)

    def statements(
        self, clauses: Sequence[Clause], name: str | None, it: str = "it", verdict: str = ""
    ) -> list[str]:
        predicates = _predicates([one for one in clauses if not one.subject])
        attributes = [one for one in clauses if one.subject]
        said = []
        for some in _in_groups(predicates, _PREDICATES_IN_A_SENTENCE):
            said.append(
                (name or it, f" {listing(some)}", name is not None and not name.startswith("this "))
            )
            name = None
        for at in range(0, len(attributes), 2):
            owner = f" for {name}" if name else ""
            parts = [
                f"the {one.subject}{owner * (not n)} {one.predicate}"
                for n, one in enumerate(attributes[at : at + 2])
            ]
            said.append(
                ("", (", and " if " and " in "".join(parts) else " and ").join(parts), False)
            )
            name = None
        texts = [subject + rest for subject, rest, _ in said]
        return [
            _ended(
                self.say(verdict, sentence=text)
                if verdict and not at
                else text
                if said[at][2]
                else text[0].upper() + text[1:]
            )
            for at, text in enumerate(texts)
        ]

    def listing(self, rows: Sequence[Row], slots: Sequence[str]) -> str:
        if not slots:
            usual = dict.fromkeys(
                s for row in rows for s in self.main_slots(row, (), 2 * _FACTS_IN_A_LIST)
            )
            table, price = self.lexicon.table, price_slot(self.lexicon.domain)
            names = {row.values.get(self.lexicon.domain.name_slot or "") for row in rows}
            telling = (
                table.telling_slots(rows) if table is not None and len(names) < len(rows) else []
            )
            differing = [
                s for s in usual if s == price or len({row.values.get(s) for row in rows}) > 1
            ]
            kept = list(dict.fromkeys([*telling, *differing]))[:_FACTS_IN_A_LIST]
            chosen = [
                [
                    s
                    for s in self.lexicon.domain.columns
                    if s in kept and s in row.values and (s in telling or self._is_notable(row, s))
                ]
                for row in rows
            ]
        lines = []
        for at, row in enumerate(rows):
            facts = ", ".join(self._brief(row, slot) for slot in slots or chosen[at])
            has_name = self.lexicon.domain.name_slot in row.values
            lines.append(
                f"{at + 1}. " + ": ".join(filter(None, [self.name(row) * has_name, facts]))
            )
        return "\n" + "\n".join(lines) + "\n"

    def things(self, wishes: Wishes, count: int = 2) -> str:
        """ "Electric road bikes in Leeds with a basket that cost under £30"."""
        lexicon, name_slot = self.lexicon, self.lexicon.domain.name_slot
        slots = [slot for slot in lexicon.domain.columns if slot in wishes and slot != name_slot]
        clauses = sorted(
            (clause(lexicon, s, wishes[s], is_wish=True) for s in slots),
            key=lambda one: one.is_kind,
        )
        places, having, relative, whose = [], [], [], []
        for one in (one for one in clauses if not one.adjective):
            verb, word, *_ = [*one.predicate.split(), ""]
            rest = one.predicate.partition(" ")[2]
            if one.subject:
                whose.append(f"whose {one.subject} {one.predicate}")
            elif verb == "is" and word in headings.WORDS["prepositions"]:
                places.append(rest)
            elif verb == "has":
                having.append(rest)
            else:
                relative.append(one.predicate if count == 1 else of_several(one.predicate))
        if name_slot in wishes:
            places.insert(0, self._called(wishes[name_slot]))
        ends = [*([f"that {listing(relative)}"] if relative else []), *whose]
        noun = lexicon.label if count == 1 else plural(lexicon.label)
        parts = [
            *(one.adjective for one in clauses),
            noun,
            *places,
            having and f"with {listing(having)}",
            listing(ends),
        ]
        return " ".join(part for part in parts if part)

    def labels(self, slots: Sequence[str], conjunction: str = "and", the: str = "the ") -> str:
        said = [headings.heading(self.lexicon, slot) for slot in slots]
        return listing(
            [the + one if headings.is_noun(one) else f"“{one}”" for one in said], conjunction
        )

    def _called(self, name: Value) -> str:
        text = listing(operands(name), "or")
        if not isinstance(name, str):
            return self.say("other_than" if name.op == "not" else "called", name=text)
        is_whole = self.lexicon.known(self.lexicon.domain.name_slot or "", name)
        return self.say("called" if is_whole else "name_holding", name=text)

    def _brief(self, row: Row, slot: str) -> str:
        if slot not in row.values:
            return self.say("unknown_in_list", label=headings.heading(self.lexicon, slot))
        one = self.clause(row, slot)
        if one.subject or self._is_long(row, slot):
            return f"{headings.heading(self.lexicon, slot)} {_shortened(one.value)}"
        return one.adjective or re.sub(
            r"^(?:is|has|costs|weighs|charges) (?:an? )?", "", one.predicate
        )

    def _is_notable(self, row: Row, slot: str) -> bool:
        kind = self.lexicon.domain.slots[slot].type
        is_no = kind == "yesno" and self.clause(row, slot).value == "no"
        return not (is_no or kind == "link" or self._is_long(row, slot))

    def _is_long(self, row: Row, slot: str) -> bool:
        text, is_text = (
            row.values[slot],
            self.lexicon.domain.slots[slot].type in ("text", "category"),
        )
        return is_text and (
            len(text) > _LONGEST_FACT or (len(text.split()) > 4 and text.endswith((".", "!")))
        )

    def _placeholder(self, row: Row, slot: str) -> str:
        return (
            str(Placeholder("row", slot, self.numbered.index(row))) if row in self.numbered else ""
        )


def _predicates(clauses: Sequence[Clause]) -> list[str]:
    """What a row is comes first, with its adjectives: "is a small electric road bike"."""
    kind = next((one for one in clauses if one.is_kind), None)
    if kind:
        adjectives = [one.adjective for one in clauses if one.adjective and not one.is_kind]
        if adjectives:
            rest = kind.predicate.split(" ", 2)[2]
            kind = replace(
                kind, predicate=f"is {article(adjectives[0])} {' '.join(adjectives)} {rest}"
            )
        clauses = [
            kind,
            *(
                one
                for one in clauses
                if one.slot != kind.slot and (one.is_kind or not one.adjective)
            ),
        ]
    return [one.predicate for one in clauses]


def _in_groups(items: list[str], most: int) -> list[list[str]]:
    """Even groups. One more is let in where that saves a sentence."""
    count = 1 if len(items) <= most + 1 else -(-len(items) // most)
    size = max(-(-len(items) // count), 1)
    return [items[at : at + size] for at in range(0, len(items), size)]


def _ended(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _shortened(text: str) -> str:
    """Its first sentences, on one line."""
    first, *rest = sentences(" ".join(text.split()))
    while rest and len(first) + len(rest[0]) < _LONGEST_QUOTATION:
        first += f" {rest.pop(0)}"
    if len(first) > _LONGEST_QUOTATION:
        return f"{first[:_LONGEST_QUOTATION].rpartition(' ')[0]} …"
    return f"{first} …" if rest else first
