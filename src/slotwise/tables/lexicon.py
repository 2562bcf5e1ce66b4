"""Finding a domain's values in text, and mapping a tracked value to the database's spelling."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE
from slotwise.core.text import Word, key, locate, phrases, words
from slotwise.core.values import value_key
from slotwise.english.words import COMMON_WORDS, plural
from slotwise.tables.sources import Tables
from slotwise.tables.spellings import Spellings
from slotwise.tables.table import Table

# Beyond this many rows, an index of every address costs more than it finds, and so does
# comparing every phrase with every name.
_MOST_ROWS_FOR_LOOSE_SEARCH = 20_000
_MOST_ROWS_LISTED = 5000
_LEAD_IN = re.compile(r"(?i)^(?:in|on|at) (?:the )?")
_SHORTEST_MISSPELT_NAME = 8
_TEXTS_REMEMBERED = 4096

Harvest = Mapping[str, Mapping[str, Sequence[str]]]
"""Domain → slot → the values that the training dialogues gave it."""


class Mention(NamedTuple):
    slot: str
    value: str
    """The database's spelling; for the start of several names, the words as written."""
    start: int
    end: int
    is_exact: bool = True
    """False for a part of a name, and for a value that is misspelt."""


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
        texts = [text for source in reversed(self._sources(slot)) for text in source.texts()]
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
        """The database's spelling of a value, or of a synonym of it."""
        wanted = value_key(self.domain.slots[slot], text)
        return next(filter(None, (source.text(wanted) for source in self._sources(slot))), None)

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
            if slot == self.domain.name_slot and (named := self._name_variant(key(value))):
                return named
            for source in self._sources(slot):
                if near := source.nearest(key(value)):
                    return self.known(slot, near) or near
        # The model saw the text in lower case, and without accents.
        span = locate(value, utterance)
        return utterance[slice(*widen(utterance, *span, value))] if span else value

    def mentions(self, text: str) -> list[Mention]:
        """The values of text and category slots in `text`: leftmost first, then longest."""
        is_live = self.table is not None and self.table.live
        return self._mentions(text) if is_live else list(self._remembered_mentions(text))

    def _mentions(self, text: str) -> list[Mention]:
        found = words(text)
        sources = {slot: self._sources(slot) for slot in self._spotted}
        longest = max(
            [source.longest_key for some in sources.values() for source in some]
            + [len(one) for slot in self.domain.slots.values() for one in slot.synonym_keys],
            default=0,
        )
        mentions: list[Mention] = []
        for first, word in enumerate(found):
            if mentions and word.start < mentions[-1].end:
                continue
            runs = list(takewhile(self._may_open_a_value, phrases(found, first, longest)))[::-1]
            candidates = (
                self._mention(text, joined, found[first : last + 1], sources)
                for joined, last in runs
            )
            if mention := next(filter(None, candidates), None) or self._loose_name(
                text, found, first
            ):
                mentions.append(mention)
        return mentions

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

    @cached_property
    def _is_small(self) -> bool:
        return self.table is None or len(self.table) <= _MOST_ROWS_FOR_LOOSE_SEARCH

    @cached_property
    def _categories(self) -> list[str]:
        return [name for name, slot in self.domain.searchable.items() if slot.type == "category"]

    @cached_property
    def _spotted(self) -> list[str]:
        """The slots whose values can be told from other words. Searchable ones win a tie."""
        domain = self.domain
        return [
            name
            for name, slot in (domain.searchable | domain.columns).items()
            if slot.type in ("text", "category", "list")
            and (self._is_small or name in domain.searchable or name == domain.name_slot)
        ]

    @cached_property
    def _sorted_keys(self) -> list[str] | None:
        """All that `_mention` can find. `None` for a table that changes, or is slow to list."""
        if self.table is not None and (self.table.live or len(self.table) > _MOST_ROWS_LISTED):
            return None
        keys = {one for slot in self._spotted for some in self._sources(slot) for one in some}
        keys |= {one for slot in self.domain.slots.values() for one in slot.synonym_keys}
        if self.domain.name_slot:
            noun = self._noun_key
            for name in self._sources(self.domain.name_slot)[0]:
                bare = name.removeprefix("the")
                keys |= {bare, name.removeprefix(noun)}  # those less the noun open with these
        return sorted(keys)

    def _may_open_a_value(self, run: tuple[str, int]) -> bool:
        if (keys := self._sorted_keys) is None:
            return True
        at = bisect_left(keys, run[0])
        return at < len(keys) and keys[at].startswith(run[0])

    def _sources(self, slot: str) -> list[Spellings]:
        if self.table is None or slot not in self.domain.columns:
            return [self._listed[slot]]
        return [self.table.spellings(slot), self._listed[slot]]

    def _mention(
        self, text: str, joined: str, run: Sequence[Word], sources: Mapping[str, list[Spellings]]
    ) -> Mention | None:
        start, end = run[0].start, run[-1].end
        is_common = all(word.key in COMMON_WORDS for word in run)
        for slot, spellings in sources.items():
            wanted = self.domain.slots[slot].synonym_keys.get(joined, joined)
            for source in spellings:
                value = source.text(wanted)
                if value and (not is_common or _reads_as_a_name(text, start, end)):
                    return Mention(slot, value, *widen(text, start, end, value))
        if not is_common and len(joined) > 3 and (value := self._name_variant(joined)):
            return Mention(self.domain.name_slot or "", value, start, end)
        return None

    def _name_variant(self, joined: str) -> str | None:
        """The name that adds "the" or the domain's own noun: "varsity" → "the varsity hotel"."""
        if self.domain.name_slot is None or self.table is None:
            return None
        noun, names = self._noun_key, self.table.spellings(self.domain.name_slot)
        variants = (f"the{joined}", joined + noun, f"the{joined}{noun}", noun + joined)
        return next(filter(None, map(names.text, variants)), None)

    def _loose_name(self, text: str, found: Sequence[Word], first: int) -> Mention | None:
        """A name with a typo in it, or its first two words or more."""
        slot = self.domain.name_slot
        if slot is None or self.table is None:
            return None
        names = self.table.spellings(slot)
        opening = "".join(word.key for word in found[first : first + 3])
        opening = opening[: 5 if found[first].key == "the" else 2]
        if not (names.has_start(opening) or names.has_start(f"the{opening}")):
            return None
        runs = list(phrases(found, first, names.longest_key + 1))
        for joined, last in reversed(runs):
            run = found[first : last + 1]
            start, end = run[0].start, run[-1].end
            telling = "".join(word.key for word in run if word.key not in COMMON_WORDS)
            # "The places" is no slip for "The Place", nor "any restaurant" for "Ask Restaurant".
            if {run[-1].key, run[-1].key.removesuffix("s")} & COMMON_WORDS:
                continue
            if telling == self._noun_key:
                continue
            if self._is_small and len(joined) >= _SHORTEST_MISSPELT_NAME:
                near = names.nearest(joined)
                if near and len(words(near)) >= len(run):
                    return Mention(slot, near, start, end, is_exact=False)
            # "City centre" is an area, although "City Centre North B&B" starts so.
            count = sum(word.key not in COMMON_WORDS for word in run)
            is_wish = count == 2 and any(self.known(one, run[-1].key) for one in self._categories)
            if count >= 2 and not is_wish:
                cells = names.cells_starting(joined, 2) or names.cells_starting(f"the{joined}", 2)
                if cells:
                    value = names.shown[cells[0]] if len(cells) == 1 else text[start:end]
                    return Mention(slot, value, start, end, is_exact=False)
        return None


Lexicons = Mapping[str, Lexicon]


def build_lexicons(schema: Schema, tables: Tables, harvest: Harvest) -> dict[str, Lexicon]:
    lexicons = {
        name: Lexicon(schema, name, tables.get(name), harvest.get(name, {}))
        for name in schema.domains
    }
    for lexicon in lexicons.values():
        lexicon.siblings = lexicons
    return lexicons


def widen(text: str, start: int, end: int, value: str) -> tuple[int, int]:
    """Take in the signs that `value` has at its edges, as in "£5" or "<b>", where `text` does."""
    if inner := words(value):
        before, after = value[: inner[0].start], value[inner[-1].end :]
        start -= len(before) if text.endswith(before, 0, start) else 0
        end += len(after) if text.startswith(after, end) else 0
    return start, end


def _any_of(wordings: Iterable[str]) -> re.Pattern[str]:
    forms = {form for wording in wordings for form in (wording, plural(wording))}
    choices = (r"[ -]?".join(map(re.escape, form.split())) for form in sorted(forms, key=len)[::-1])
    return re.compile(rf"(?i)\b(?:{'|'.join(choices)})\b")


def _reads_as_a_name(text: str, start: int, end: int) -> bool:
    """Whether everyday words, as in a place called "Ask", are used here as a name."""
    before, after = text[:start].rstrip(), text[end:]
    if not before and not words(after):
        return True
    if re.match(r" (?:is|has|serves|offers)\b", after) and not re.search(r"\b(?:I|to)$", before):
        return True
    capitalised = text[start].isupper() and not text.isupper() and end - start > 1
    return capitalised and bool(before) and before[-1] not in ".!?"
