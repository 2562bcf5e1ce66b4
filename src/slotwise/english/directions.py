"""Which end of a trip a place or a time is for."""

from itertools import takewhile
from typing import Literal

from slotwise.core.text import words

Direction = Literal["from", "to"]

_CUES: dict[Direction, str] = {
    "from": "from leave leaves leaving depart departs departing departure origin pickup",
    "to": "to into towards arrive arrives arriving arrival reach destination dropoff",
}
_DIRECTIONS = {cue: way for way, cues in _CUES.items() for cue in cues.split()}
_PREPOSITIONS = ("from", "to", "into", "towards")
_BETWEEN = frozenset(
    ("the", "at", "in", "by", "after", "before", "around", "about", "sometime", "no", "later",
     "earlier", "than", "is", "station", "time", "there", "here")
)  # fmt: skip


def direction_before(text: str, start: int, is_a_time: bool = False) -> Direction | None:
    """That of the thing at `start`. A time follows its verb, as in "leaving for Ely at 9"."""
    earlier = [word.key for word in reversed(words(text[max(0, start - 60) : start]))]
    if is_a_time:
        own = takewhile(lambda one: one not in ("i", "we", "and"), earlier)  # of its own clause
        earlier = [one for one in own if one in _DIRECTIONS and one not in _PREPOSITIONS]
    return _DIRECTIONS.get(next((one for one in earlier if one not in _BETWEEN), ""))


def direction_of(heading: str) -> Direction | None:
    return next(filter(None, (_DIRECTIONS.get(word.key) for word in words(heading))), None)
