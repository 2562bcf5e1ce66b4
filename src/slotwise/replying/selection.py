"""Which of a row's facts to tell when none is asked for."""

from collections.abc import Sequence

from slotwise.core.roles import REMARKS, price_slot
from slotwise.core.values import value_key
from slotwise.replying.headings import WORDS, for_value, heading
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.table import Row

_FACTS_IN_AN_OFFER = 5
_FACTS_IN_A_LIST = 4
_LONGEST_FACT = 80


def all_slots(lexicon: Lexicon, row: Row) -> list[str]:
    domain = lexicon.domain
    unsaid = (domain.name_slot, domain.id_slot, domain.booking.quantity)
    held = [slot for slot in domain.columns if slot in row.values and slot not in unsaid]
    return [slot for slot in held if domain.slots[slot].type != "picture"]


def main_slots(lexicon: Lexicon, row: Row, wanted: Sequence[str] = ()) -> list[str]:
    """The owner's choice, or else the price and what can be searched; and all that is `wanted`."""
    held, usual = all_slots(lexicon, row), _usual(lexicon, row)
    kept = {*wanted, *usual[: len(lexicon.domain.shown) or 1]}
    kept |= set(
        [slot for slot in usual if slot not in kept][: max(_FACTS_IN_AN_OFFER - len(kept), 0)]
    )
    return [slot for slot in held if slot in kept]


def list_slots(lexicon: Lexicon, rows: Sequence[Row]) -> list[list[str]]:
    """For each row: what tells it from its namesakes, its price, and what the rows differ in."""
    domain, table = lexicon.domain, lexicon.table
    has_namesakes = len({row.values.get(domain.name_slot or "") for row in rows}) < len(rows)
    telling = table.telling_slots(rows) if table is not None and has_namesakes else []
    usual = {row: _usual(lexicon, row) for row in rows}
    slots = list(dict.fromkeys(slot for some in usual.values() for slot in some))
    differing = [slot for slot in slots if len({row.values.get(slot) for row in rows}) > 1]
    price = [slot for slot in slots if slot == price_slot(domain)]
    kept = list(dict.fromkeys([*telling, *price, *(differing or slots[:2])]))[:_FACTS_IN_A_LIST]
    return [
        [
            s
            for s in domain.columns
            if s in kept and s in row.values and s in (*telling, *usual[row])
        ]
        for row in rows
    ]


def is_prose(lexicon: Lexicon, row: Row, slot: str) -> bool:
    text = row.values[slot]
    is_sentence = len(text.split()) > 2 and text.endswith((".", "!"))
    is_text = lexicon.domain.slots[slot].type in ("text", "category")
    is_remark = heading(lexicon, slot) in REMARKS
    return is_text and (is_sentence or is_remark or len(text) > _LONGEST_FACT)


def _usual(lexicon: Lexicon, row: Row) -> list[str]:
    """The most telling first. What a row lacks is not worth saying unasked."""
    domain, held = lexicon.domain, all_slots(lexicon, row)
    first = [price_slot(domain) or "", *domain.searchable]
    ranked = [s for s in (first if len(first) > 3 else [*first, *held]) if s in held]
    name = row.values.get(domain.name_slot or "", "")

    def dullness(slot: str) -> int:
        """A fact with no phrase of its own is more often a detail."""
        kind = domain.slots[slot]
        if slot == first[0]:
            return 0
        if kind.type == "yesno" or kind.phrase or for_value(lexicon, slot, row.values[slot]):
            return 1
        return 3 if kind.type == "text" else 2

    def is_in_name(slot: str) -> bool:
        return name.startswith(f"{row.values[slot]} ") and domain.slots[slot].type == "category"

    def is_notable(slot: str) -> bool:
        kind = domain.slots[slot]
        is_lack = kind.type == "yesno" and value_key(kind, row.values[slot]) == "no"
        is_clerical = heading(lexicon, slot).lower().split()[-1] in WORDS["clerical"]
        is_long = kind.type == "link" or is_prose(lexicon, row, slot)
        return not (is_lack or is_clerical or is_in_name(slot) or is_long)

    chosen = [slot for slot in domain.shown if slot in held and not is_in_name(slot)]
    return (
        chosen if domain.shown else sorted(filter(is_notable, dict.fromkeys(ranked)), key=dullness)
    )
