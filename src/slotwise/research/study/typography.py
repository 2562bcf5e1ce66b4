"""One way of writing for all replies, so that case and tokenisation do not tell their authors."""

import re
import unicodedata
from collections.abc import Callable

from slotwise.core.values import NUMBER_WORDS
from slotwise.english.words import plural

_QUOTES = str.maketrans({"’": "'", "‘": "'", "`": "'", "“": '"', "”": '"', "–": "-", "—": "-"})
# Not within a price, a time, an address or a postcode such as "c.b 2, 1 a.b".
_SMALL_NUMBER = (
    r"(?<![^ (])(?<!\d )(?<!\d, )(?:[1-9]|1[0-2])(?=[ -][a-z]|[.,!?](?! ?\d)|$)"
    r"(?! (?:[\w']+ ){1,2}(?:road|street|lane|avenue|parade)\b)"
)

_RULES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    # Suffixes and contractions that a tokeniser split off.
    (r"(\w+) ?-e?s\b", lambda found: found[1] if found[1].endswith("s") else plural(found[1])),
    (r" ?-(ly|er)\b", r"\1"),
    (r" ?n ?' ?t\b", "n't"),
    (r" ?' ?(s|m|d|re|ll|ve)\b(?!')", r"'\1"),
    (r"\bcan not\b", "cannot"),
    # Spaces around marks.
    (r" ?([-/]) ?", r"\1"),
    (r" ([.,!?;:%)])", r"\1"),
    (r"([(£$€]|#(?= \w*\d)) ", r"\1"),
    (r'" ?([^"]*?) ?"', r'"\1"'),
    (r"(?<=\d): (?=\d\d\b)", ":"),
    (r"([,!?;:)])(?=[a-z])", r"\1 "),
    (r"(?<=\w\w)\.(?=[a-z]{2}|i\b)(?!(?:com?|org|net|uk)\b)", ". "),
    (r"([.!?])\1+", r"\1"),
    # Many systems learn from text whose times are padded and whose numbers are all digits.
    (r"(?<![\d:])(\d:\d\d)\b", r"0\1"),
    (_SMALL_NUMBER, lambda found: NUMBER_WORDS[int(found[0])]),
    (r"(?<=\w)$", "."),
)


def level(text: str) -> str:
    """`text` on one line, in lower case, and spaced as people write."""
    text = unicodedata.normalize("NFKC", text).translate(_QUOTES).lower()
    text = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text)
    return text
