"""Parts of the day, which say roughly when: "in the morning", "after lunch"."""

import re
from datetime import time

from slotwise.english.spans import Clock
from slotwise.english.words import lowered

_HOURS = {
    "morning": (5, 12), "first thing": (5, 10), "before lunch": (5, 12), "lunchtime": (12, 14),
    "lunch time": (12, 14), "after lunch": (13, 18), "afternoon": (12, 18), "evening": (17, 24),
    "after work": (17, 24), "before work": (5, 9), "tonight": (17, 24),
}  # fmt: skip
_PART = re.compile(
    # A "Morning!" that opens a longer message is a greeting.
    rf"(?<!good )(?!^\w+[,!.] \w(?!lease))\b(?P<part>{'|'.join(_HOURS)})s?\b"
)


def parts_of_day(text: str) -> list[Clock]:
    """Each from its first minute until its last. `scan` leaves them out, as they are no values."""
    return [
        Clock((time(first),), time(last - 1, 59), op="between", start=one.start(), end=one.end())
        for one in _PART.finditer(lowered(text))
        for first, last in [_HOURS[one["part"]]]
    ]
