"""Text for a model that learns one schema by heart, which has no use for most of a row's values."""

from collections.abc import Collection

from slotwise.core.text import key
from slotwise.tables.lexicon import Lexicon, Lexicons


def user_with_slots(text: str, lexicons: Lexicons) -> str:
    """With `[slot]` for a row's name that is not tracked, and for a synonym its value."""
    for lexicon in lexicons.values():
        domain, joined = lexicon.domain, key(text)
        synonyms = (one for slot in domain.tracked.values() for one in slot.synonym_keys)
        if domain.name_slot not in (None, *domain.tracked) or any(x in joined for x in synonyms):
            text = _rewritten(text, lexicon, (*domain.tracked, domain.name_slot))
    return text


def reply_with_slots(text: str, lexicon: Lexicon) -> str:
    """With `[slot]` for any value that is not tracked, and for a synonym its value."""
    return _rewritten(text, lexicon, lexicon.domain.slots)


def _rewritten(text: str, lexicon: Lexicon, slots: Collection[str | None]) -> str:
    domain = lexicon.domain
    for found in reversed(lexicon.mentions(text)):
        if found.slot not in slots:
            continue
        if found.slot not in domain.tracked:
            text = f"{text[: found.start]}[{found.slot}]{text[found.end :]}"
        elif key(text[found.start : found.end]) in domain.slots[found.slot].synonym_keys:
            text = text[: found.start] + found.value + text[found.end :]
    return text
