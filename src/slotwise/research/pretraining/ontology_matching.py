"""The domain-slot-value triples that a dialogue's text spells out. No state label is read."""

from collections.abc import Collection, Iterator

from slotwise.core.text import key, words
from slotwise.labelling.gazetteer import Entry, Gazetteer
from slotwise.tables.lexicon import Lexicons

Matched = dict[tuple[str, str], str]
"""Domain and slot → the value that was last said, in the order of their first mention."""

_WORDS_BEFORE, _WORDS_AFTER = 5, 2
_SAYS_NOTHING = {"of", "the", "is", "has", "name"}
_NEEDS_ITS_SLOT = {"true", "false", "yes", "no"}


class OntologyMatcher:
    def __init__(self, lexicons: Lexicons) -> None:
        self._gazetteer = Gazetteer(tuple(lexicons.values()))
        self._cues = {
            (name, slot): _stems(" ".join(lexicon.domain.slot_wordings(slot))) - _SAYS_NOTHING
            for name, lexicon in lexicons.items()
            for slot in lexicon.domain.slots
        }

    def update(self, matched: Matched, text: str, domains: Collection[str]) -> None:
        """Add what `text` says of `domains`, whoever the speaker."""
        for start, end, entries in self._longest(text, domains):
            before, after = text[:start].split()[-_WORDS_BEFORE:], text[end:].split()[:_WORDS_AFTER]
            near = _stems(" ".join(before + after))
            entry = max(entries, key=lambda one: self._fit(one, near, matched))
            place, value = (entry.domain, entry.slot), key(entry.value)
            # A bare "2" is in the ontology of many a slot, and means none of them by itself.
            is_bare = value in _NEEDS_ITS_SLOT or entry.value.isdigit()
            if not is_bare or near & self._cues[place]:
                matched[place] = entry.value

    def _fit(self, entry: Entry, near: set[str], matched: Matched) -> tuple[bool, int, bool, bool]:
        """Of the slots that share a value: the one that has it already, as when it is repeated;
        else the one that is named beside it; else an empty one, in a domain already spoken of."""
        place = entry.domain, entry.slot
        return (
            key(matched.get(place, "")) == key(entry.value),
            len(near & self._cues[place]),
            place not in matched,
            any(domain == entry.domain for domain, _ in matched),
        )

    def _longest(
        self, text: str, domains: Collection[str]
    ) -> Iterator[tuple[int, int, list[Entry]]]:
        reached = 0
        for start, end, entries in sorted(
            self._gazetteer.phrases(text), key=lambda p: (p[0], -p[1])
        ):
            if start >= reached and (fitting := [one for one in entries if one.domain in domains]):
                reached = end
                yield start, end, fitting


def _stems(text: str) -> set[str]:
    return {
        word.key if word.key in _SAYS_NOTHING else word.key.removesuffix("s")
        for word in words(text)
    }
