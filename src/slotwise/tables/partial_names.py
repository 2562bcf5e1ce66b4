"""Finding a name, or another value, of which a text has only some words, or has them misspelt."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from slotwise.core.text import Word, key, phrases, words
from slotwise.english.words import COMMON_WORDS
from slotwise.tables.name_words import FILLERS, root, roots
from slotwise.tables.ordinary_words import ORDINARY_WORDS
from slotwise.tables.spellings import Spellings, other_numbers

if TYPE_CHECKING:
    from slotwise.tables.lexicon import Lexicon

_SHORTEST_MISSPELT_NAME = 8
_SHORTEST_TELLING_WORD = 3
_MOST_WORDS = 12
_MOST_VALUES = 200


class Part(NamedTuple):
    slot: str
    value: str
    """The one value that is meant, or else the words that several share."""
    end: int


class PartialNames:
    def __init__(self, lexicon: "Lexicon", kinds: Sequence[str], *, may_be_misspelt: bool) -> None:
        self._lexicon, self._kinds, self._may_be_misspelt = lexicon, kinds, may_be_misspelt

    @cached_property
    def slot_keys(self) -> frozenset[str]:
        """The key of all that any domain and its slots are called, singular and plural."""
        keys = {
            key(wording)
            for one in self._lexicon.siblings.values()
            for wording in (
                *one.wordings,
                *(text for slot in one.domain.visible for text in one.domain.slot_wordings(slot)),
            )
        }
        return frozenset(form for one in keys for form in (one, *other_numbers(one)))

    def at(self, text: str, found: Sequence[Word], first: int, freely: bool) -> Part | None:
        """The longest part. Of two as long, the one that finds more rows is the likelier."""
        name, table = self._lexicon.domain.name_slot, self._lexicon.table
        if table is None:
            return None
        parts = (
            [self._opening(name, text, found, first, table.spellings(name), freely)] if name else []
        )
        if freely and found[first].key not in COMMON_WORDS and not found[first].key.isdecimal():
            run = found[first : first + _MOST_WORDS]
            parts += [
                self._holding(slot, text, run, table.spellings(slot)) for slot in self._worded
            ]
            parts += [self._kind(slot, text, run[0], table.spellings(slot)) for slot in self._kinds]
        end = max((part.end for part in parts if part), default=0)
        longest = [part for part in parts if part and part.end == end]
        if len({part.slot for part in longest}) > 1:
            return max(longest, key=lambda part: table.count({part.slot: part.value}))
        return next(iter(longest), None)

    @cached_property
    def _worded(self) -> list[str]:
        domain = self._lexicon.domain
        texts = [name for name, slot in domain.searchable.items() if slot.type == "text"]
        return list(dict.fromkeys(filter(None, [domain.name_slot, *texts])))

    def _kind(self, slot: str, text: str, word: Word, values: Spellings) -> Part | None:
        """A word that some of a category's values have: "coffee", of "Hot coffee"."""
        if root(word.key) not in values.words or not self._tells(word.key):
            return None
        cells = values.cells_of_kind(word.key)
        value = values.shown[cells[0]] if len(cells) == 1 else text[word.start : word.end]
        return Part(slot, value, word.end) if cells else None

    def _opening(
        self,
        slot: str,
        text: str,
        found: Sequence[Word],
        first: int,
        names: Spellings,
        freely: bool,
    ) -> Part | None:
        """A name with a typo in it, or its first two words or more."""
        opening = "".join(word.key for word in found[first : first + 3])
        opening = opening[: 5 if found[first].key == "the" else 2]
        if not (names.has_start(opening) or names.has_start(f"the{opening}")):
            return None
        runs = takewhile(
            lambda run: names.may_start(run[0]) or names.has_start(f"the{run[0]}"),
            phrases(found, first, names.longest_key + 1),
        )
        for joined, last in reversed(list(runs)):
            run = found[first : last + 1]
            telling = [word.key for word in run if word.key not in COMMON_WORDS]
            # "The places" is no slip for "The Place", nor "any restaurant" for "Ask Restaurant".
            if {run[-1].key, run[-1].key.removesuffix("s")} & COMMON_WORDS:
                continue
            if "".join(telling) in self.slot_keys:
                continue
            if freely and all(root(word) in ORDINARY_WORDS for word in telling):
                continue
            if self._may_be_misspelt and len(joined) >= _SHORTEST_MISSPELT_NAME:
                near = names.nearest(joined)
                if near and len(words(near)) >= len(run):
                    return Part(slot, near, run[-1].end)
            # "City centre" is an area, although "City Centre North B&B" starts so.
            if (
                not freely
                and len(telling) >= 2
                and not (len(telling) == 2 and self._is_kind(run[-1].key))
            ):
                cells = names.cells_starting(joined, 2) or names.cells_starting(f"the{joined}", 2)
                if cells:
                    written = text[run[0].start : run[-1].end]
                    value = names.shown[cells[0]] if len(cells) == 1 else written
                    return Part(slot, value, run[-1].end)
        return None

    def _holding(
        self, slot: str, text: str, found: Sequence[Word], names: Spellings
    ) -> Part | None:
        """The most words from the start of `found` that one name has, if any of them tells."""
        index, held, best = names.words, list[str](), None
        is_told = is_corrected = False
        for at, word in enumerate(found):
            if at and text[found[at - 1].end : word.start].strip(" '’-&./"):
                break  # a comma parts two things
            if word.key in FILLERS:
                continue
            meant = root(word.key)
            if meant not in index:
                may_slip = self._may_be_misspelt and meant not in ORDINARY_WORDS
                meant, is_corrected = (may_slip and index.nearest(word.key)) or "", True
            if not meant or not len(positions := index.having([*held, meant])):
                break
            held.append(meant)
            is_told = is_told or (self._tells(meant) and self._tells(word.key))
            joined = "".join(one.key for one in found[: at + 1])
            if is_told and word.key not in COMMON_WORDS and joined not in self.slot_keys:
                written = " ".join(held) if is_corrected else text[found[0].start : word.end]
                value = names.text_at(positions[0]) if len(positions) == 1 else written
                best = Part(slot, value, word.end)
        return best

    def _tells(self, word: str) -> bool:
        if word.isdecimal() or root(word) in ORDINARY_WORDS or word in self.slot_keys:
            return False
        is_long = len(word) >= _SHORTEST_TELLING_WORD or not word.isalpha()
        return is_long and root(word) not in self._plain_words and not self._is_kind(word)

    @cached_property
    def _plain_words(self) -> frozenset[str]:
        """Those of the slots' names, and of other domains' categories, as a station is."""
        own, *others = self._lexicon.own_first
        texts = [text for slot in own.domain.visible for text in own.domain.slot_wordings(slot)]
        for other in others:
            kinds = [s for s, slot in other.domain.searchable.items() if slot.type == "category"]
            texts += [text for slot in kinds for text in other.values(slot)[:_MOST_VALUES]]
        return frozenset(word for text in texts for word in roots(text))

    def _is_kind(self, word: str) -> bool:
        return any(self._lexicon.known(slot, word) for slot in self._kinds)
