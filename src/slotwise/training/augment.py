"""Variations of a labelled turn, drawn afresh each epoch.

Swapped values teach the model to copy a value instead of recalling one, so values added after
training work. Corrupted states teach it to mend its own earlier mistakes.
"""

from dataclasses import replace
from random import Random

from slotwise.core.state import DONTCARE, State, apply, difference
from slotwise.core.text import key, locate, words
from slotwise.dialogue.context import Exchange
from slotwise.english.words import mistyped
from slotwise.tables.lexicon import Lexicons, Mention
from slotwise.training.data import TrainingTurn
from slotwise.training.settings import Settings, writes_commands

_VALUES_OF_AN_OPEN_SLOT = 8
_INVENTED_SHARE = 0.15


class Augmenter:
    def __init__(self, lexicons: Lexicons, settings: Settings) -> None:
        self._settings = settings
        self._values = {
            (domain, name): lexicon.values(name)
            for domain, lexicon in lexicons.items()
            for name, slot in lexicon.domain.searchable.items()
            if slot.type == "category"
        }
        self._lexicons = lexicons

    def vary(self, turn: TrainingTurn, random: Random) -> TrainingTurn:
        if writes_commands(self._settings):  # its spans and commands would not follow the text
            return turn
        for share, variation in (
            (self._settings.swap_values, self._swap_values),
            (self._settings.corrupt_state, self._corrupt_state),
            (self._settings.typos, self._mistype),
        ):
            if random.random() < share:
                turn = variation(turn, random)
        return turn

    def _swap_values(self, turn: TrainingTurn, random: Random) -> TrainingTurn:
        view, labels = turn
        if labels.state is None:
            return turn
        texts = [view.user, *(text for exchange in view.history for text in exchange)]
        before, after = view.state, labels.state
        edits: list[dict[tuple[int, int], str]] = [{} for _ in texts]
        for domain, slot, old in self._plain_values(after):
            found = [self._mentions_of(domain, slot, old, text) for text in texts]
            is_new = before.get(domain, {}).get(slot) != old
            is_verbatim = all(
                key(text[m.start : m.end]) == key(old)
                for text, some in zip(texts, found, strict=True)
                for m in some
            )
            is_spelt_out = self._mentions_of(domain, slot, old, labels.template or "")
            if not (found[0] if is_new else any(found)) or not is_verbatim or is_spelt_out:
                continue
            new = self._another_value(domain, slot, random)
            spans = [{(m.start, m.end): new for m in some} for some in found]
            is_shared = any(
                done.keys() & more.keys() for done, more in zip(edits, spans, strict=True)
            )
            if new == before.get(domain, {}).get(slot) or is_shared:
                continue
            edits = [done | more for done, more in zip(edits, spans, strict=True)]
            after = apply(after, {domain: {slot: new}})
            before = before if is_new else apply(before, {domain: {slot: new}})
        for at, spans_of_text in enumerate(edits):
            for (start, end), new in sorted(spans_of_text.items(), reverse=True):
                texts[at] = texts[at][:start] + new + texts[at][end:]
        history = tuple(map(Exchange, texts[1::2], texts[2::2]))
        return replace(view, state=before, history=history, user=texts[0]), replace(
            labels, state=after
        )

    def _corrupt_state(self, turn: TrainingTurn, random: Random) -> TrainingTurn:
        """Put a wrong value where the last exchange holds the right one."""
        view, labels = turn
        if labels.state is None or not view.history:
            return turn
        change = difference(view.state, labels.state)
        mendable = [
            (domain, slot)
            for domain, slot, value in self._plain_values(labels.state)
            if slot in change.get(domain, {})
            or locate(value, f"{view.history[-1].system} {view.user}")
        ]
        if not mendable:
            return turn
        domain, slot = random.choice(mendable)
        wrong = self._another_value(domain, slot, random)
        return replace(view, state=apply(view.state, {domain: {slot: wrong}})), labels

    def _mistype(self, turn: TrainingTurn, random: Random) -> TrainingTurn:
        view, labels = turn
        # Values of open slots are copied as typed, and code mends them; a model that learnt to
        # mend those would also "mend" a value that it has never seen.
        copied = {
            word.key
            for domain, slots in (labels.state or {}).items()
            for slot, value in slots.items()
            if not 0 < len(self._values.get((domain, slot), ())) < _VALUES_OF_AN_OPEN_SLOT
            for word in words(str(value))
        }
        candidates = [
            word
            for word in words(view.user)
            if len(word.key) > 3
            and word.key.isalpha()
            and word.key not in copied
            and view.user[word.start - 1 : word.start] != "["
        ]
        if not candidates:
            return turn
        word = random.choice(candidates)
        user = view.user[: word.start] + mistyped(word.key, random) + view.user[word.end :]
        return replace(view, user=user), labels

    def _plain_values(self, state: State) -> list[tuple[str, str, str]]:
        return [
            (domain, slot, value)
            for domain, slots in state.items()
            for slot, value in slots.items()
            if self._values.get((domain, slot)) and isinstance(value, str) and value != DONTCARE
        ]

    def _mentions_of(self, domain: str, slot: str, value: str, text: str) -> list[Mention]:
        return [
            m for m in self._lexicons[domain].mentions(text) if (m.slot, m.value) == (slot, value)
        ]

    def _another_value(self, domain: str, slot: str, random: Random) -> str:
        values = self._values[domain, slot]
        first, second = random.choice(values), random.choice(values)
        if len(values) >= _VALUES_OF_AN_OPEN_SLOT and random.random() < _INVENTED_SHARE:
            return " ".join((first[: len(first) // 2 + 1] + second[len(second) // 2 :]).split())
        return first
