"""What a simulated user knows of one domain: its nouns, names, columns and booking details."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from slotwise.core.roles import capacity_slot, party_slot
from slotwise.core.text import fold
from slotwise.core.values import parse_number
from slotwise.english.words import COMMON_WORDS
from slotwise.tables.lexicon import Lexicon

NOUN = ""
"""The key of the voice whose `wordings` are more words for one row."""
_MOST_VALUES = 200
_LONGEST_VALUE = 40
_STEM = re.compile(r"[a-z]{3,}")
_ADJECTIVES = {
    "price": (
        ("cheap", "cheaper", "cheapest"),
        ("expensive", "more expensive", "most expensive"),
    ),
    "time": (("early", "earlier", "earliest"), ("late", "later", "latest")),
    "date": (("soon", "sooner", "soonest"), ("late", "later", "latest")),
    "capacity": (("small", "smaller", "smallest"), ("big", "bigger", "biggest")),
    "weight": (("light", "lighter", "lightest"), ("heavy", "heavier", "heaviest")),
}


@dataclass(frozen=True)
class Voice:
    """A slot's own phrasings. In `say`, `{}` stands for a value; all wishes follow the noun."""

    type: str = "text"
    wordings: Sequence[str] = ()
    values: Sequence[str] = ()
    """Among them may be some that the table lacks."""
    paraphrases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    numbers: Sequence[float] = ()
    units: Sequence[str] = ()
    say: Sequence[str] = ()
    ask: Sequence[str] = ()
    yes: Sequence[str] = ()
    no: Sequence[str] = ()
    low: Sequence[str] = ()
    """Plain, comparative and superlative, as is `high`."""
    high: Sequence[str] = ()


Voices = Mapping[str, Mapping[str, Voice]]
"""Domain → slot → voice. Users also speak of a slot that has a voice and is not in the schema."""


@dataclass(frozen=True)
class Column(Voice):
    """A slot, with what its table and its voice tell of it."""

    name: str = ""
    is_searched: bool = False
    lacking: Sequence[str] = ()
    """Values that users want and no row has."""

    @property
    def is_ordered(self) -> bool:
        return self.type in ("number", "price", "time", "date")


class Subject:
    def __init__(self, lexicon: Lexicon, voices: Mapping[str, Voice]) -> None:
        domain = lexicon.domain
        self.lexicon = lexicon
        self.name = lexicon.name
        nouns = (*lexicon.wordings, *voices.get(NOUN, Voice()).wordings)
        self.nouns = list(dict.fromkeys(noun.lower() for noun in nouns))
        self.party = party_slot(domain)
        self.capacity = capacity_slot(domain)
        self.rows = lexicon.table.find({}, limit=_MOST_VALUES) if lexicon.table else []
        self.names = self._cells(domain.name_slot) if domain.name_slot else []
        slots = {
            name: self._column(name, voices.get(name, Voice()))
            for name in [*domain.columns, *domain.booking_slots]
            if name != domain.name_slot
        }
        self.details = [slots.pop(name) for name in domain.booking_slots]
        self._value_counts = Counter(
            text
            for one in slots.values()
            if one.type in ("category", "list") or (one.type == "text" and one.is_searched)
            for text in {fold(text) for text in _all_values(one)}
        )
        self.columns = _with_distinct_adjectives(slots.values(), self._value_counts)
        self.slots = {one.name: one for one in (*self.columns, *self.details)}
        self.wishable = [one for one in self.columns if self._can_be_wished(one)]
        self.ordered = [one for one in self.columns if one.is_ordered]
        self.price = next((one for one in self.columns if one.type == "price"), None)
        self._stems = stems(
            " ".join(
                [*self.nouns]
                + [text for one in self.slots.values() for text in one.wordings]
                + [text for one in self.wishable for text in (*one.yes, *one.low, *one.high)]
                + [*self._value_counts, *(unit for one in self.columns for unit in one.units)]
            )
        )
        self.missing = [
            Column(**vars(voice))
            for name, voice in voices.items()
            if name not in domain.slots and not self.speaks_of(" ".join(voice.wordings))
        ]
        """What users of such a table care about, and this one does not hold."""

    def speaks_of(self, text: str) -> bool:
        """Whether a word of `text` may be one of the domain's own."""
        return not self._stems.isdisjoint(stems(text))

    def is_telling(self, value: str) -> bool:
        """Whether `value` shows its slot without the slot being named."""
        text = fold(value)
        is_word = len(text) > 2 and text not in COMMON_WORDS and not text.isdigit()
        return is_word and self._value_counts[text] <= 1

    def has_own_unit(self, column: Column) -> bool:
        others = [one for one in self.slots.values() if one is not column]
        return bool(column.units) and not any(
            set(column.units) & set(one.units) or (one.type == "duration" and _is_time(column))
            for one in others
        )

    def detail(self, kind: str) -> Column | None:
        """The first booking slot of a type."""
        return next((one for one in self.details if one.type == kind), None)

    def _cells(self, slot: str) -> list[str]:
        return list(dict.fromkeys(row.values[slot] for row in self.rows if slot in row.values))

    def _column(self, name: str, voice: Voice) -> Column:
        domain = self.lexicon.domain
        slot = domain.slots[name]
        kind: str = slot.type
        is_worded = kind in ("category", "list") or (kind == "text" and slot.use != "fact")
        values = self.lexicon.values(name)[:_MOST_VALUES] if is_worded else self._cells(name)
        values = [text for text in values if len(text) <= _LONGEST_VALUE]
        numbers, units = list(voice.numbers), list(voice.units)
        table = self.lexicon.table
        measure = table.measure(name) if table and name in domain.columns else ""
        if kind == "text" and slot.use == "fact" and table and table.is_ordered(name):
            kind = "number"  # such as "8.9 kg"
        if kind in ("number", "price") and not numbers:
            numbers = sorted({n for text in values if (n := parse_number(text)) and n > 0})
        if kind == "number" and measure and not units:
            units = [measure]
        label = domain.slot_label(name).lower()
        role = "capacity" if name == self.capacity else kind if kind in _ADJECTIVES else label
        low, high = _ADJECTIVES.get(role, ((), ()))
        wordings = [text.lower() for text in (*domain.slot_wordings(name), *voice.wordings)]
        paraphrases = {**slot.synonyms, **voice.paraphrases}
        return replace(
            Column(**vars(voice)),
            name=name,
            type=kind,
            wordings=list(dict.fromkeys(wordings)),
            values=values,
            paraphrases={fold(text): some for text, some in paraphrases.items()},
            numbers=numbers,
            units=list(filter(None, [slot.unit or slot.per])) or units,
            low=voice.low or (() if voice.high else low),
            high=voice.high or (() if voice.low else high),
            is_searched=slot.use == "search",
            lacking=[text for text in voice.values if fold(text) not in map(fold, values)],
        )

    def _can_be_wished(self, column: Column) -> bool:
        if column.name == self.lexicon.domain.booking.quantity:
            return False
        if column.type in ("number", "price"):
            return bool(column.numbers)
        if column.type in ("time", "date"):
            return self.detail(column.type) is None
        if column.type == "text":
            return column.is_searched and bool(column.values)
        return column.type == "yesno" or (
            column.type in ("category", "list") and bool(column.values)
        )


def stems(text: str) -> set[str]:
    """The openings of the words that carry meaning, by which related words are told."""
    return {word.rstrip("s")[:5] for word in _STEM.findall(fold(text)) if word not in COMMON_WORDS}


def _all_values(column: Column) -> list[str]:
    return [*column.values, *(text for some in column.paraphrases.values() for text in some)]


def _is_time(column: Column) -> bool:
    return column.units[0].rstrip("s") in ("minute", "min", "hour", "day", "night", "week")


def _with_distinct_adjectives(columns: Iterable[Column], values: Iterable[str]) -> list[Column]:
    """An adjective belongs to the first column that has it, and to none if it is a value."""
    taken, kept = set(values), []
    for column in columns:
        low, high = (() if taken & set(some) else some for some in (column.low, column.high))
        taken.update(low, high)
        kept.append(replace(column, low=low, high=high))
    return kept
