"""A schema as `compact` reads it. Of a wide one it reads what the turn points to."""

from collections.abc import Collection
from random import Random
from weakref import WeakKeyDictionary

from slotwise.core.notation import clean, section_name, slot_names
from slotwise.tables.lexicon import Lexicon

MOST_COLUMNS = 14
_MOST_VALUES = 12
_MOST_VALUE_CHARACTERS = 130
_EXAMPLE_VALUES = 2
_TYPE_WORDS = {"price": "money", "yesno": "yes or no", "text": "", "category": "", "list": ""}

_described: WeakKeyDictionary[Lexicon, dict[str, str]] = WeakKeyDictionary()


def slots_shown(lexicon: Lexicon, pointed_to: Collection[str], random: Random | None) -> list[str]:
    """With `random`, as for training, some are left out and the rest are shuffled."""
    domain = lexicon.domain
    columns = [slot for slot in domain.columns if slot != domain.name_slot]
    if random:
        share = random.choice((1, 1, 1, 0.7))
        columns = [slot for slot in columns if slot in pointed_to or random.random() < share]
        random.shuffle(columns)
    ranked = sorted(columns, key=lambda s: (s not in pointed_to, s not in domain.searchable))
    kept = set(ranked[:MOST_COLUMNS])
    return [*(slot for slot in columns if slot in kept), *domain.booking_slots]


def domain_text(lexicon: Lexicon, slots: Collection[str]) -> str:
    """As in `table: cabin; setting: lake, forest; beds: number | booking: date; stay: duration`."""
    if lexicon not in _described:
        names = slot_names(lexicon.domain)
        _described[lexicon] = {
            slot: _slot_text(lexicon, slot, names[slot])
            for slot in (*lexicon.domain.columns, *lexicon.domain.booking_slots)
            if slot != lexicon.domain.name_slot
        }
    texts, details = _described[lexicon], lexicon.domain.booking_slots
    title = ", ".join(dict.fromkeys([section_name(lexicon.name), clean(lexicon.label)]))
    table = "; ".join([f"table: {title}", *(texts[s] for s in slots if s not in details)])
    booking = "; ".join(texts[slot] for slot in slots if slot in details)
    return f"{table} | booking: {booking}" if booking else table


def _slot_text(lexicon: Lexicon, slot: str, name: str) -> str:
    kind = lexicon.domain.slots[slot]
    told = _TYPE_WORDS.get(kind.type, kind.type)
    if kind.type in ("category", "list") and kind.use != "fact":
        values = [clean(one)[:40] for one in lexicon.values(slot)[: _MOST_VALUES + 1]]
        told = ", ".join(values)
        if len(values) > _MOST_VALUES or len(told) > _MOST_VALUE_CHARACTERS:
            told = ", ".join([*values[:_EXAMPLE_VALUES], "etc"])
    elif unit := kind.unit or _measure(lexicon, slot):
        told = f"{told} {clean(unit)}".strip()
    return f"{name}: {told}" if told and told != name else name


def _measure(lexicon: Lexicon, slot: str) -> str:
    is_measured = lexicon.table is not None and slot in lexicon.domain.columns
    return lexicon.table.measure(slot) if is_measured and lexicon.table is not None else ""
