"""Values that a briefly trained model tracks although the user did not ask for them.

Left in the state, one such value makes every later search fail for no reason that the user can see.
"""

import re
from collections.abc import Iterator, Mapping

from slotwise.core.state import DONTCARE, Value, operands
from slotwise.core.text import locate, words
from slotwise.grounding.amounts import is_on_scale
from slotwise.grounding.english import COMMON_WORDS
from slotwise.grounding.lexicon import Lexicon

_TAKES_UP_THE_REPLY = re.compile(r"(?i)^\W*(?:yes|yeah|yep|sure|ok|okay|no)\b|\b(?:same|similar)\b")


def misread_slots(
    tracked: Mapping[str, Value | None],
    said: Mapping[str, Value],
    user: str,
    system: str,
    lexicon: Lexicon,
) -> Iterator[str]:
    """The slots of `tracked` to leave alone. `said` is what the rules find in `user`."""
    for slot, value in tracked.items():
        kind = lexicon.domain.slots[slot]
        is_confirmed = said.get(slot, DONTCARE) != DONTCARE
        if value is None or value == DONTCARE or is_confirmed:
            continue
        texts = operands(value)
        is_heard = all(locate(text, user) for text in texts)
        if kind.use == "book":
            is_misread = not is_heard and kind.type in ("date", "time", "duration", "person")
        elif slot == lexicon.domain.name_slot:
            is_misread = _is_no_name(texts[0], tracked, lexicon)
        elif kind.is_ordered:
            is_named = slot in lexicon.slots_named(user) and slot not in said
            is_misread = not (is_heard and (is_named or is_on_scale(texts, lexicon, slot)))
        elif kind.type == "yesno":
            is_echo = slot not in lexicon.slots_named(user) and slot in lexicon.slots_named(system)
            is_misread = is_echo and _asks_afresh(user, said)
        else:
            is_echo = not is_heard and locate(texts[0], system) is not None
            is_misread = is_echo and _asks_afresh(user, said)
        if is_misread:
            yield slot


def invented_slots(
    tracked: Mapping[str, Value | None], user: str, system: str, lexicon: Lexicon
) -> Iterator[str]:
    """The categories that nobody named, where no word is left that could be a paraphrase."""
    found, rest = lexicon.mentions(user), user
    for mention in reversed(found):
        rest = rest[: mention.start] + rest[mention.end :]
    if not found or any(word.key not in COMMON_WORDS for word in words(rest)):
        return
    named = {one.slot for one in [*found, *lexicon.mentions(system)]}
    for slot, value in tracked.items():
        is_category = (
            slot in lexicon.domain.searchable and lexicon.domain.slots[slot].type == "category"
        )
        if is_category and value not in (None, DONTCARE) and slot not in named:
            yield slot


def _asks_afresh(user: str, said: Mapping[str, Value]) -> bool:
    """Whether the user gives values of their own, and none from the last reply."""
    return bool(said) and not _TAKES_UP_THE_REPLY.search(user)


def _is_no_name(text: str, tracked: Mapping[str, Value | None], lexicon: Lexicon) -> bool:
    """Whether a supposed name is a booking's detail, or only the name of a slot."""
    if lexicon.known(lexicon.domain.name_slot or "", text):
        return False
    if any(tracked.get(slot) == text for slot in lexicon.domain.booking_slots):
        return True
    for pattern in lexicon.slot_patterns.values():
        text = pattern.sub("", text)
    return all(word.key in COMMON_WORDS for word in words(text))
