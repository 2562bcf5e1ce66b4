"""Finding a domain's values and names in a text."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from slotwise.core.text import Word, key, words
from slotwise.english.words import COMMON_WORDS
from slotwise.tables.name_words import is_slip, root
from slotwise.tables.ordinary_words import ORDINARY_WORDS
from slotwise.tables.partial_names import PartialNames
from slotwise.tables.spellings import Spellings, other_numbers

if TYPE_CHECKING:
    from slotwise.tables.lexicon import Lexicon

# Beyond this many rows, an index of every address costs more than it finds, and so does
# comparing every phrase with every name.
_MOST_ROWS_FOR_LOOSE_SEARCH = 20_000
_MOST_ROWS_LISTED = 5000
_LONGEST_KEY = 250
_SHORTEST_CODE = 4
_WORDS_REMEMBERED = 4096
_VERBS = frozenset(
    ("book", "order", "change", "check", "return", "offer", "deal", "watch", "match")
)
"""Not the singular of a category such as "Books", unless the table has that very word."""


class Mention(NamedTuple):
    slot: str
    value: str
    """The database's spelling; for a part of several names, the words as written."""
    start: int
    end: int
    is_exact: bool = True
    """False for a part of a name, and for a value that is misspelt."""


Sources = dict[str, list[Spellings]]


class MentionFinder:
    def __init__(self, lexicon: "Lexicon") -> None:
        self._lexicon, self._domain, table = lexicon, lexicon.domain, lexicon.table
        self._is_live = table is not None and table.live
        self._rows = 0 if table is None else len(table)
        is_small = self._rows <= _MOST_ROWS_FOR_LOOSE_SEARCH
        domain = self._domain
        # Searchable slots come first, and so win a tie.
        self._spotted = [
            name
            for name, slot in (domain.searchable | domain.columns).items()
            if slot.type in ("text", "category", "list")
            if name in domain.searchable
            or name == domain.name_slot
            or (is_small and not (table and table.holds_prose(name)))
        ]
        self._kinds = [s for s, k in domain.searchable.items() if k.type in ("category", "list")]
        self._partial = PartialNames(lexicon, self._kinds, may_be_misspelt=is_small)
        self._near = (
            self._misspelt if self._is_live else lru_cache(_WORDS_REMEMBERED)(self._misspelt)
        )

    def find(self, text: str, freely: bool) -> list[Mention]:
        """Leftmost first, then longest."""
        found, sources = words(text), self._sources() if self._is_live else self._fixed_sources
        mentions: list[Mention] = []
        for first, word in enumerate(found):
            if mentions and word.start < mentions[-1].end:
                continue
            mention = None
            for joined, last in reversed(list(self._runs(found, first, freely))):
                if mention := self._exact(text, joined, found[first : last + 1], sources, freely):
                    break
            # "Grand Piano Stool" opens with another row's whole name.
            if mention is None or (freely and mention.slot == self._domain.name_slot):
                part = self._partial.at(text, found, first, freely)
                if part and (mention is None or part.end > mention.end):
                    mention = Mention(part.slot, part.value, word.start, part.end, is_exact=False)
            if freely and not (mention and mention.is_exact):
                slip = self._slip(found[first : first + 2])
                mention = slip if slip and (mention is None or slip.end > mention.end) else mention
            if mention:
                mentions.append(mention)
        return mentions

    def _sources(self) -> Sources:
        return {slot: self._lexicon.sources(slot) for slot in self._spotted}

    @cached_property
    def _fixed_sources(self) -> Sources:
        return self._sources()

    @cached_property
    def _sorted_keys(self) -> list[str] | None:
        """All that `_exact` can find. `None` for a table that changes, or is slow to list."""
        if self._is_live or self._rows > _MOST_ROWS_LISTED:
            return None
        sources = self._fixed_sources
        keys = {one for some in sources.values() for source in some for one in source}
        keys |= {one for slot in self._domain.slots.values() for one in slot.synonym_keys}
        noun = key(self._lexicon.label)
        for name in sources.get(self._domain.name_slot or "", [()])[0]:
            keys |= {name.removeprefix("the"), name.removeprefix(noun)}
        return sorted(keys)

    def _opens_a_value(self, joined: str) -> bool:
        if (keys := self._sorted_keys) is None:
            return len(joined) <= _LONGEST_KEY
        at = bisect_left(keys, joined)
        return at < len(keys) and keys[at].startswith(joined)

    def _runs(self, found: Sequence[Word], first: int, freely: bool) -> Iterator[tuple[str, int]]:
        """The key and the last index of each run of words from `first` that may be a value."""
        joined = ""
        for last in range(first, len(found)):
            word = found[last]
            before, joined = joined, joined + word.key
            if self._opens_a_value(joined):
                yield joined, last
                continue
            if freely and any(self._opens_a_value(before + one) for one in other_numbers(word.key)):
                yield joined, last
            return

    def _exact(
        self, text: str, joined: str, run: Sequence[Word], sources: Sources, freely: bool
    ) -> Mention | None:
        domain = self._domain
        start, end = run[0].start, run[-1].end
        is_common = all(word.key in COMMON_WORDS for word in run)
        kind = self._inflected(joined, run, sources) if freely and not is_common else None
        for slot, value in self._values(joined, sources):
            if slot == domain.name_slot:
                # "A hoodie" is any of the Hoodies, although one of them is called just that.
                is_plain = kind is not None or (freely and joined in self._partial.slot_keys)
                is_meant = _is_capitalised(text, start, end) if is_plain else not is_common
                is_meant = is_meant or (not is_plain and _reads_as_a_name(text, start, end))
            elif is_common or (freely and joined.isdecimal() and len(joined) < _SHORTEST_CODE):
                is_meant = is_common and _reads_as_a_name(text, start, end)
                is_meant = is_meant or (freely and self._is_labelled(slot, text, start, end))
            else:
                is_meant = True
            if is_meant:
                return Mention(slot, value, *widen(text, start, end, value))
        if kind:
            return kind
        is_plain = is_common or (freely and joined in self._partial.slot_keys)
        if not is_plain and len(joined) > 3 and (name := self._lexicon.name_variant(joined)):
            is_sure = not freely or any(root(word.key) not in ORDINARY_WORDS for word in run)
            return Mention(domain.name_slot or "", name, start, end, is_sure)
        return None

    def _values(self, joined: str, sources: Sources) -> Iterator[tuple[str, str]]:
        for slot, spellings in sources.items():
            wanted = self._domain.slots[slot].synonym_keys.get(joined, joined)
            for source in spellings:
                if value := source.text(wanted):
                    yield slot, value
                    break

    def _inflected(self, joined: str, run: Sequence[Word], sources: Sources) -> Mention | None:
        """A category's value, or a list's item, in the singular or the plural."""
        head = joined.removesuffix(run[-1].key)
        forms = [joined, *(head + form for form in other_numbers(run[-1].key))]
        if joined in self._partial.slot_keys or joined in _VERBS:
            del forms[1:]
        for form in forms:
            for slot, value in self._values(form, sources):
                if slot in self._kinds and not form.isdecimal():
                    return Mention(slot, value, run[0].start, run[-1].end)
        return None

    def _is_labelled(self, slot: str, text: str, start: int, end: int) -> bool:
        """Whether a short value is marked as one: "size m", "an M", "price range 2"."""
        if end - start == 1 and text[start] in "SM" and text[start - 1 : start] in ("", " ", "("):
            return not text.isupper()
        before = text[:start].rstrip(" :=")
        named = self._lexicon.slot_patterns[slot].finditer(before)
        return any(found.end() == len(before) for found in named)

    def _slip(self, run: Sequence[Word]) -> Mention | None:
        """A category's value or a list's item, of one word or two, with a slip in it."""
        for length in range(len(run), 0, -1):
            some = run[:length]
            is_plain = [root(word.key) in ORDINARY_WORDS or word.key.isdecimal() for word in some]
            if all(is_plain) or any(word.key in COMMON_WORDS for word in some):
                continue
            if near := self._near("".join(word.key for word in some), length):
                return Mention(*near, some[0].start, some[-1].end, is_exact=False)
        return None

    def _misspelt(self, joined: str, length: int) -> tuple[str, str] | None:
        if joined in self._partial.slot_keys:
            return None
        for slot in self._kinds:
            for source in self._lexicon.sources(slot):
                near = source.nearest(joined)
                if near and len(words(near)) >= length and is_slip(joined, key(near)):
                    return slot, self._lexicon.known(slot, near) or near
        return None


def widen(text: str, start: int, end: int, value: str) -> tuple[int, int]:
    """Take in the signs that `value` has at its edges, as in "£5" or "<b>", where `text` does."""
    if not (value[:1].isalnum() and value[-1:].isalnum()) and (inner := words(value)):
        before, after = value[: inner[0].start], value[inner[-1].end :]
        start -= len(before) if text.endswith(before, 0, start) else 0
        end += len(after) if text.startswith(after, end) else 0
    return start, end


def _reads_as_a_name(text: str, start: int, end: int) -> bool:
    """Whether everyday words, as in a place called "Ask", are used here as a name."""
    before, after = text[:start].rstrip(), text[end:]
    if not before and not words(after):
        return True
    if re.match(r" (?:is|has|serves|offers)\b", after) and not re.search(r"\b(?:I|to)$", before):
        return True
    return _is_capitalised(text, start, end)


def _is_capitalised(text: str, start: int, end: int) -> bool:
    before = text[:start].rstrip()
    is_upper = text[start].isupper() and not text.isupper() and end - start > 1
    return is_upper and bool(before) and before[-1] not in ".!?"
