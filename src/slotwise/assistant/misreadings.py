"""Values that a briefly trained model tracks although the user did not ask for them.

Left in the state, one such value makes every later search fail for no reason that the user can see.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from rapidfuzz.fuzz import partial_ratio

from slotwise.core.schema import Slot
from slotwise.core.state import DONTCARE, Value, operands
from slotwise.core.text import key, locate, words
from slotwise.core.values import NUMBER_WORDS, parse_time
from slotwise.english.words import COMMON_WORDS
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.amounts import is_on_scale

_LEAST_LIKENESS = 70
# A model learns "fancy" for one of three price ranges, but no paraphrase for one of 90 cuisines.
_MOST_VALUES_PARAPHRASED = 8
_TAKES_UP_THE_REPLY = re.compile(r"(?i)^\W*(?:yes|yeah|yep|sure|ok|okay|no)\b|\b(?:same|similar)\b")
_AGREES = re.compile(
    r"(?i)^\W*(?:yes|yeah|yep|sure|ok|okay|great|perfect)\b|\b(?:sounds|fine|works?)\b"
)
_POINTS_BACK = re.compile(r"(?i)\b(?:same|similar|first|second|third|last|other|that one)\b")
_CLOCK_TIME = re.compile(r"(?i)\b(?:\d\d?[:.]\d\d(?: ?[ap]m)?|\d\d? ?[ap]m|noon)\b")
_ALONE = re.compile(r"(?i)\b(?:myself|(?:just|only)(?: for| be)? me|alone|a (?:ticket|seat))\b")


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
    """The categories given a value that nobody named, and that no word left could stand for."""
    spare = _spare_words(user, lexicon)
    named = {(one.slot, one.value) for text in (user, system) for one in lexicon.mentions(text)}
    for slot, value in tracked.items():
        kind = lexicon.domain.slots[slot]
        if kind.type != "category" or kind.use != "search" or value in (None, DONTCARE):
            continue
        if not isinstance(value, str) or (slot, value) in named or locate(value, user):
            continue
        is_alike = any(partial_ratio(word, key(value)) >= _LEAST_LIKENESS for word in spare)
        if not (is_alike or (spare and len(lexicon.values(slot)) <= _MOST_VALUES_PARAPHRASED)):
            yield slot


def echoed_slots(
    tracked: Mapping[str, Value | None],
    said: Mapping[str, Value],
    user: str,
    system: str,
    lexicon: Lexicon,
) -> Iterator[str]:
    """The categories given a value that only the last reply names, and the user did not take up."""
    domain = lexicon.domain
    asks_a_fact = set(lexicon.slots_named(user)) - {*domain.tracked, domain.name_slot}
    nouns = [*lexicon.slot_patterns.values(), lexicon.domain_pattern]
    may_paraphrase = _spare_words(user, lexicon, nouns) and not asks_a_fact
    if may_paraphrase or _POINTS_BACK.search(user):
        return
    offered = {(one.slot, one.value) for one in lexicon.mentions(system)}
    for slot, value in tracked.items():
        values = {one for its_slot, one in offered if its_slot == slot}
        if domain.slots[slot].type != "category" or not isinstance(value, str):
            continue
        is_accepted = len(values) == 1 and "?" in system and _AGREES.search(user)
        is_own = said.get(slot, DONTCARE) != DONTCARE or locate(value, user)
        if value in values and not (is_own or is_accepted):
            yield slot


def _spare_words(user: str, lexicon: Lexicon, besides: Iterable[re.Pattern[str]] = ()) -> list[str]:
    """Those that might be other words for a value."""
    for mention in reversed(lexicon.mentions(user)):
        user = user[: mention.start] + user[mention.end :]
    for pattern in besides:
        user = pattern.sub("", user)
    return [word.key for word in words(user) if word.key not in COMMON_WORDS]


def is_reworded(value: str, slot: Slot, heard: str) -> bool:
    """Whether `heard` gives a count or a time in other words: "two" for 2, "5pm" for 17:00."""
    if slot.type == "time":
        return parse_time(value) in set(map(parse_time, _CLOCK_TIME.findall(heard))) - {None}
    if slot.type not in ("number", "duration") or not value.isdecimal():
        return False
    if value == "1" and slot.type == "number" and _ALONE.search(heard):
        return True
    return any(
        str(count) == value and locate(word, heard) for count, word in enumerate(NUMBER_WORDS)
    )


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
