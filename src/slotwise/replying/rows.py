"""Sentences about rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from slotwise.core.roles import price_slot
from slotwise.core.state import Comparison
from slotwise.core.template import Placeholder
from slotwise.english.words import sentences
from slotwise.replying import selection
from slotwise.replying.clauses import Clause, clause
from slotwise.replying.headings import heading, pronoun
from slotwise.replying.searches import labels
from slotwise.replying.sentences import say
from slotwise.replying.statements import run_together, statements
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.table import Row

_LONGEST_QUOTATION = 320
_VERB_LEFT_OUT_OF_LISTS = re.compile(r"^(?:is|has|costs|weighs|charges) (?:an? )?")


@dataclass(frozen=True)
class RowWriter:
    lexicon: Lexicon
    numbered: Sequence[Row] = ()
    """The rows whose values are written as placeholders, for a template."""

    def say(self, name: str, /, **values: object) -> str:
        return say(self.lexicon.schema, name, **values)

    def name(self, row: Row) -> str:
        slot = self.lexicon.domain.name_slot or ""
        if slot not in row.values:
            return self.say("nameless", noun=self.lexicon.label)
        return self._placeholder(row, slot) or row.values[slot]

    def title(self, row: Row) -> str:
        """Its name, with what tells it from its namesakes."""
        table, name = self.lexicon.table, row.values.get(self.lexicon.domain.name_slot or "", "")
        title = table.title(row) if table is not None and name else name
        return self.name(row) + title.removeprefix(name)

    def it(self, row: Row) -> str:
        """The row as the object of a verb."""
        known = {"it": "it", "he": "him", "she": "her"}
        return known.get(pronoun(self.lexicon, row)) or self.name(row)

    def offer(self, row: Row, wanted: Sequence[str], is_named: bool, is_full: bool) -> str:
        """What it is, then what it costs, and then the rest."""
        lexicon, price = self.lexicon, price_slot(self.lexicon.domain)
        slots = (
            selection.all_slots(lexicon, row)
            if is_full
            else selection.main_slots(lexicon, row, wanted)
        )
        short = [self._clause(row, s) for s in slots if not selection.is_prose(lexicon, row, s)]
        first = {one.slot: one for one in short if not one.subject}
        said = []
        is_money = price in first and first[price].predicate.startswith("costs ")
        is_money &= len(first) > 1 and pronoun(lexicon, row) == "it"
        if price and is_money and not re.match(r"[\d.,]+(?:$| \()", row.values[price]):
            said.append(self.say("price", price=first.pop(price).value, name=self.name(row)))
            slots.remove(price)
        opening = self.tell(row, list(first), is_named)
        if not (opening or is_named):
            opening = self.say("offer", name=self.title(row))
        rest = self.tell(row, [slot for slot in slots if slot not in first], is_named=True)
        return " ".join(filter(None, [opening, *said, rest]))

    def tell(
        self, row: Row, slots: Sequence[str], is_named: bool = False, verdict: str = ""
    ) -> str:
        """The row's `slots`. The first sentence names it, unless it `is_named` already."""
        known = [slot for slot in dict.fromkeys(slots) if slot in row.values]
        prose = [slot for slot in known if selection.is_prose(self.lexicon, row, slot)]
        clauses = [self._clause(row, slot) for slot in known if slot not in prose]
        title = self.title(row)
        it = pronoun(self.lexicon, row)
        said = statements(clauses, "" if is_named else title, it, self.lexicon.label)
        if verdict and said:
            said[0] = self.say(verdict, sentence=said[0])
        has_name = self.lexicon.domain.name_slot in row.values
        said = [
            one if has_name and one.startswith(title) else one[0].upper() + one[1:] for one in said
        ]
        for slot in prose:
            text = self._placeholder(row, slot) or _shortened(row.values[slot])
            sentence = "long_text" if said or is_named else "long_text_named"
            said.append(
                self.say(sentence, label=heading(self.lexicon, slot), name=title, text=text)
            )
        if missing := [slot for slot in slots if slot not in known]:
            unknown = labels(self.lexicon, missing, "or")
            said.append(self.say("unknown_fact", name=self.name(row), labels=unknown))
        return " ".join(said)

    def listing(self, rows: Sequence[Row], slots: Sequence[str]) -> str:
        chosen = [slots] * len(rows) if slots else selection.list_slots(self.lexicon, rows)
        lines = []
        for number, (row, some) in enumerate(zip(rows, chosen, strict=True), 1):
            name = self.title(row) if slots else self.name(row)
            parts = [name] if self.lexicon.domain.name_slot in row.values else []
            parts += [_in_brief([self._brief(row, slot) for slot in some])] * bool(some)
            lines.append(f"{number}. {' – '.join(parts)}\n")
        return f"\n{''.join(lines)}"

    def _brief(self, row: Row, slot: str) -> str:
        label = heading(self.lexicon, slot)
        if slot not in row.values:
            return self.say("unknown_in_list", label=label)
        one = self._clause(row, slot)
        if one.subject:
            return f"{label}: {_shortened(one.value)}"
        if one.items:
            return re.sub(r"\ban? ", "", one.value)
        return one.adjective or one.noun or _VERB_LEFT_OUT_OF_LISTS.sub("", one.predicate)

    def _clause(self, row: Row, slot: str) -> Clause:
        table, placeholder = self.lexicon.table, self._placeholder(row, slot)
        if (
            self.lexicon.domain.slots[slot].type == "list"
            and table
            and (items := table.items(row, slot))
        ):
            return clause(
                self.lexicon, slot, Comparison(op="all_of", value=tuple(items)), placeholder
            )
        return clause(self.lexicon, slot, row.values[slot], placeholder)

    def _placeholder(self, row: Row, slot: str) -> str:
        is_numbered = row in self.numbered
        return str(Placeholder("row", slot, self.numbered.index(row))) if is_numbered else ""


def _in_brief(facts: Sequence[str]) -> str:
    """A fact that has commas of its own needs stronger stops around it."""
    return ("; " if any(", " in one for one in facts) else ", ").join(run_together(facts))


def _shortened(text: str) -> str:
    """Its first sentences, on one line."""
    first, *rest = sentences(" ".join(text.split()))
    while rest and len(first) + len(rest[0]) < _LONGEST_QUOTATION:
        first += f" {rest.pop(0)}"
    if len(first) > _LONGEST_QUOTATION:
        return f"{first[:_LONGEST_QUOTATION].rpartition(' ')[0]} …"
    return f"{first} …" if rest else first
