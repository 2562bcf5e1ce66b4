"""The one normaliser that states, tables and utterances share."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

# "+" and "#" after a letter tell "C" from "C++" and "A" from "A+".
_WORD = re.compile(r"(?:[^\W_][\u0300-\u036f]*)+(?:(?<=[^\W\d])[+#]+)?|&")
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_PLAIN_FORMS = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-"}
    | {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"}
)


class Word(NamedTuple):
    key: str
    start: int
    end: int


def fold(text: str) -> str:
    """Lower case without accents or typographic quotes, single-spaced."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
        text = text.translate(_PLAIN_FORMS)
    return " ".join(text.lower().split())


def words(text: str) -> list[Word]:
    """The words of `text`, folded, with their character offsets."""
    return list(_words(text))


@lru_cache(maxsize=64)  # a turn reads its few texts many times
def _words(text: str) -> tuple[Word, ...]:
    folded = str.lower if text.isascii() else fold
    return tuple(
        Word("and" if found[0] == "&" else folded(found[0]), *found.span())
        for found in _WORD.finditer(text)
    )


def key(text: str) -> str:
    """What two spellings of one value share: "Guest House" and "guesthouse" have one key."""
    folded = fold(text)
    return "".join(_WORD.findall(folded)).replace("&", "and") or folded


def phrases(found: Sequence[Word], first: int, longest: int) -> Iterator[tuple[str, int]]:
    """Each run of words from `first` whose key fits `longest`: its key and its last index."""
    joined = ""
    for last in range(first, len(found)):
        joined += found[last].key
        if len(joined) > longest:
            return
        yield joined, last


def locate(value: str, text: str) -> tuple[int, int] | None:
    """The offsets of the first run of whole words in `text` that spells `value`."""
    wanted, found = key(value), words(text)
    for first, word in enumerate(found):
        for joined, last in phrases(found, first, len(wanted)):
            if joined == wanted:
                return word.start, found[last].end
    return None


def listing(items: Sequence[str], conjunction: str = "and") -> str:
    """Join as English does: "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"
