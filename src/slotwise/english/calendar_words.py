"""The names of weekdays and months, and slips in typing them."""

import re
from functools import lru_cache

from dateutil.parser import parserinfo
from rapidfuzz.distance import OSA

WEEKDAYS = {name.lower(): at for at, names in enumerate(parserinfo.WEEKDAYS) for name in names}
WEEKDAYS |= {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
MONTHS = {name.lower(): at + 1 for at, names in enumerate(parserinfo.MONTHS) for name in names}
_NAMES = [name for name in (*WEEKDAYS, *MONTHS, "tomorrow") if len(name) > 4]
_CANDIDATE = re.compile(
    r"\b(?:[mtwfs][a-z]{2,8}(?:[ad]y|dya)|t[om][a-z]{4,6}w|[jfmasond][a-z]{4,9})\b"
)
_BY_A_NUMBER = re.compile(r"\d(?:st|nd|rd|th)?(?: of)? \0|\0 \d")
_WORDS = ("someday", "midday", "sundry", "sundae", "match", "marsh", "marco", "remember", "augusta")


def respellings(text: str) -> list[tuple[int, int, str]]:
    """The start, the end and the right spelling of each slip: "wendesday", "10 marhc"."""
    found = []
    for word in _CANDIDATE.finditer(text):
        if name := _meant(word[0]):
            start, end = word.span()
            around = f"{text[max(0, start - 8) : start]}\0{text[end : end + 2]}"
            if name not in MONTHS or _BY_A_NUMBER.search(around):
                found.append((start, end, name))
    return found


@lru_cache(maxsize=4096)
def _meant(word: str) -> str | None:
    if word in _NAMES or word in _WORDS or word.endswith("s"):
        return None
    for name in _NAMES:
        most = 2 if len(name) > 7 and name not in MONTHS else 1
        if name[0] == word[0] and OSA.distance(word, name) <= most:
            return name
    return None
