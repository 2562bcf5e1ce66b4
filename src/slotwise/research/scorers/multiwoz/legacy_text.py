"""Replies and values as DAMD's preprocessing writes them. Its own output is left as it is."""

import re
from functools import lru_cache

from slotwise.research.scorers.multiwoz.placeholders import PLACEHOLDER, slot_of

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS.split(), start=1)}
_NEGATED = ("are", "could", "did", "do", "does", "is", "was", "were")
_SINGULARS = """area breakfast card constraint dinner hotel hour location meal place price range
rating requirement restaurant use venue include"""
_REWRITES = {
    **_DIGITS,
    **{f"{noun}s": f"{noun} -s" for noun in _SINGULARS.split()},
    **{f"{word}ly": f"{word} -ly" for word in ("cheap", "expensive", "moderate")},
    **{f"{verb}n't": f"{verb} not" for verb in _NEGATED},
    **{f"{subject}'s": f"{subject} is" for subject in ("it", "that", "there", "what")},
    **{f"{subject}'re": f"{subject} are" for subject in ("there", "they", "you")},
    **{f"{subject}'ve": f"{subject} have" for subject in ("i", "we")},
    **{f"{subject}'d": f"{subject} would" for subject in ("i", "you")},
    "businesses": "business -s",
    "can't": "can not",
    "cannot": "can not",
    "cheaper": "cheap -er",
    "children": "child -s",
    "guesthouse": "guest house",
    "guesthouses": "guest houses",
    "i'm": "i am",
    "lunches": "lunch -s",
    "won't": "will not",
    "you'll": "you will",
    ";": ",",
    "/": "and",
}
_WORD = re.compile(r"\[\w+\]|-(?:s|ly|er)\b|\d+(?:[:.]\d+)+|\w+(?:'\w+)?|'\w+|\S")
_ENDING = re.compile(r"(?<=\w)(?=n't$|'(?!t$))")
_REPEATS = re.compile(r"(\[value_address\])(?: ?,? ?\1)+|(\[value_name\])(?: \2)+")
_CLOCK = re.compile(r"(\d\d?) ?:? ?(\d\d)")
_SPELLINGS = {"center": "centre", "mutliplesports": "multiplesports"}


@lru_cache(maxsize=2**16)
def legacy_tokens(response: str) -> tuple[str, ...]:
    text = PLACEHOLDER.sub(_value_placeholder, response.lower().replace("’", "'"))
    text = _REPEATS.sub(lambda found: found[1] or found[2], text)
    return tuple(
        token
        for word in _WORD.findall(text)
        for token in (_REWRITES.get(word) or _ENDING.sub(" ", word, count=1)).split()
    )


@lru_cache(maxsize=2**16)
def legacy_value(slot: str, text: str) -> str:
    """Equal for the spellings that the cleaner makes equal, in states, goals and tables alike."""
    text = text.strip().lower()
    if slot in ("arrive", "leave"):
        found = _CLOCK.fullmatch(text)
        return f"{found[1]:0>2}:{found[2]}" if found else text
    if slot in ("internet", "parking") and text == "free":
        return "yes"
    squeezed = "".join(_DIGITS.get(word, word) for word in text.replace("'", "").split())
    return _SPELLINGS.get(squeezed, squeezed)


def _value_placeholder(found: re.Match[str]) -> str:
    slot = slot_of(found[1])
    return f"[value_{slot}]" if slot else found[0]
