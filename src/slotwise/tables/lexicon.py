"""Finding a domain's values in text, and mapping a tracked value to the database's spelling."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE
from slotwise.core.text import key, locate
from slotwise.core.values import value_key
from slotwise.english.words import plural
from slotwise.tables.mentions import Mention, MentionFinder, widen
from slotwise.tables.sources import Tables
from slotwise.tables.spellings import Spellings, other_numbers
from slotwise.tables.table import Table

__all__ = ["Harvest", "Lexicon", "Lexicons", "Mention", "build_lexicons", "widen"]

_LEAD_IN = re.compile(r"(?i)^(?:in|on|at) (?:the )?")
_TEXTS_REMEMBERED = 4096

Harvest = Mapping[str, Mapping[str, Sequence[str]]]
"""Domain → slot → the values that the training dialogues gave it."""


class Lexicon:
    """The values of one domain: its table's, its schema's and its training dialogues'."""

    def __init__(
        self, schema: Schema, name: str, table: Table | None, harvest: Mapping[str, Sequence[str]]
    ) -> None:
        self.name = name
        self.domain = schema.domains[name]
        self.table = table
        self.label = schema.domain_label(name)
        self.wordings = schema.domain_wordings(name)
        self.schema = schema
        self.siblings: Lexicons = {name: self}
        """Those of every domain of the project, since a reply may speak of several."""
        self._noun_key = key(self.label)
        self._remembered_mentions = lru_cache(_TEXTS_REMEMBERED)(self._mentions)
        self._listed: dict[str, Spellings] = {}
        for slot_name, slot in self.domain.slots.items():
            # The schema's own spelling comes first, so that it wins over a synonym.
            listed = [*slot.values, *slot.synonyms, *harvest.get(slot_name, ())]
            listed = [] if slot_name in self.domain.hidden else listed
            self._listed[slot_name] = Spellings(slot, {text: text for text in listed})

    @property
    def own_first(self) -> list["Lexicon"]:
        return [self, *(one for one in self.siblings.values() if one is not self)]

    def values(self, slot: str) -> list[str]:
        """Every known value of `slot`, once."""
        texts = [text for source in reversed(self.sources(slot)) for text in source.texts()]
        return list({value_key(self.domain.slots[slot], text): text for text in texts}.values())

    def extremes(self, slot: str) -> list[str]:
        """Values of an ordered slot, among them the lowest and the highest."""
        texts = self._listed[slot].texts()
        if self.table is None or slot not in self.domain.columns:
            return texts
        ends = self.table.find({}, limit=1, order=("lowest", slot))
        ends += self.table.find({}, limit=1, order=("highest", slot))
        return [row.values[slot] for row in ends] + texts

    def known(self, slot: str, text: str) -> str | None:
        """The database's spelling of a value, or of its synonym, singular or plural."""
        kind = self.domain.slots[slot]
        wanted = value_key(kind, text)
        forms = [wanted, *(other_numbers(wanted) if kind.type in ("category", "list") else ())]
        found = (source.text(form) for form in forms for source in self.sources(slot))
        return next(filter(None, found), None)

    def known_in_phrase(self, slot: str, text: str) -> str | None:
        """As `known`, also for "in the north"."""
        return self.known(slot, text) or self.known(slot, _LEAD_IN.sub("", text))

    def spelling(self, slot: str, value: str, utterance: str) -> str:
        """How to keep a tracked value: as the database spells it, or else as the user did."""
        kind = self.domain.slots[slot]
        if value == DONTCARE:
            return value
        if not kind.is_ordered and slot in self.domain.columns:
            if known := self.known_in_phrase(slot, value):
                return known
            if slot == self.domain.name_slot and (named := self.name_variant(key(value))):
                return named
            for source in self.sources(slot):
                if near := source.nearest(key(value)):
                    return self.known(slot, near) or near
        # The model saw the text in lower case, and without accents.
        span = locate(value, utterance)
        return utterance[slice(*widen(utterance, *span, value))] if span else value

    def mentions(self, text: str, *, freely: bool = False) -> list[Mention]:
        """The values of text, category and list slots in `text`: leftmost first, then longest.

        A user's words are read `freely`: a value may be in the plural or misspelt, and any telling
        word finds a name. In a reply, only a name's first two words or more do.
        """
        is_live = self.table is not None and self.table.live
        return list((self._mentions if is_live else self._remembered_mentions)(text, freely))

    def _mentions(self, text: str, freely: bool) -> list[Mention]:
        return self._finder.find(text, freely)

    @cached_property
    def _finder(self) -> MentionFinder:
        return MentionFinder(self)

    def nearest_names(self, text: str, count: int) -> list[str]:
        """The names that are most like `text`, which is no row's, if any are much like it."""
        if self.table is None or self.domain.name_slot is None:
            return []
        return self.table.spellings(self.domain.name_slot).most_like(text, count)

    def slots_named(self, text: str) -> list[str]:
        """The slots that `text` calls by one of their wordings, in order of appearance."""
        starts = {
            slot: found.start()
            for slot, pattern in self.slot_patterns.items()
            if (found := pattern.search(text))
        }
        return sorted(starts, key=starts.__getitem__)

    @cached_property
    def slot_patterns(self) -> dict[str, re.Pattern[str]]:
        return {slot: _any_of(self.domain.slot_wordings(slot)) for slot in self.domain.visible}

    @cached_property
    def domain_pattern(self) -> re.Pattern[str]:
        return _any_of(self.wordings)

    def other_domains_named(self, text: str) -> list[str]:
        """The nouns of other domains in `text`, less any that this domain's words hold too."""
        own = " ".join([*self.wordings, *map(self.domain.slot_label, self.domain.slots)])
        nouns = [self.schema.domain_label(one) for one in self.schema.domains]
        return [noun for noun in nouns if noun not in own and _any_of([noun]).search(text)]

    def sources(self, slot: str) -> list[Spellings]:
        """The table's values of `slot`, then those that are listed or were learnt."""
        if self.table is None or slot not in self.domain.columns:
            return [self._listed[slot]]
        return [self.table.spellings(slot), self._listed[slot]]

    def name_variant(self, joined: str) -> str | None:
        """The name that adds "the" or the domain's own noun: "varsity" → "the varsity hotel"."""
        if self.domain.name_slot is None or self.table is None:
            return None
        noun, names = self._noun_key, self.table.spellings(self.domain.name_slot)
        variants = (f"the{joined}", joined + noun, f"the{joined}{noun}", noun + joined)
        return next(filter(None, map(names.text, variants)), None)


Lexicons = Mapping[str, Lexicon]


def build_lexicons(schema: Schema, tables: Tables, harvest: Harvest) -> dict[str, Lexicon]:
    lexicons = {
        name: Lexicon(schema, name, tables.get(name), harvest.get(name, {}))
        for name in schema.domains
    }
    for lexicon in lexicons.values():
        lexicon.siblings = lexicons
    return lexicons


def _any_of(wordings: Iterable[str]) -> re.Pattern[str]:
    forms = {form for wording in wordings for form in (wording, plural(wording))}
    choices = (r"[ -]?".join(map(re.escape, form.split())) for form in sorted(forms, key=len)[::-1])
    return re.compile(rf"(?i)\b(?:{'|'.join(choices)})\b")
