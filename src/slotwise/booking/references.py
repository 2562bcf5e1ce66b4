"""Booking references, such as 7KQ2M-X9D4T. Whoever knows one can change its booking."""

import re
from random import Random

# No vowels, so no words; no 0, 1 or L, which people confuse with O and I.
_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
_HALF = 5
_GROUP = rf"((?!\d{{{_HALF}}})[{_ALPHABET}]{{{_HALF}}})"
_REFERENCE = re.compile(rf"(?<![\w@.]){_GROUP}[ -]?{_GROUP}(?![\w@])", re.IGNORECASE | re.ASCII)
_CODE = re.compile(r"(?i)(?=.*\d)(?=.*[a-z])(?!\d+-?[a-z]+$)[a-z\d-]{6,24}")


def new_reference(random: Random) -> str:
    """About 47 random bits. Each half has a letter, so that it is never a phone number."""
    while True:
        drawn = "".join(random.choice(_ALPHABET) for _ in range(2 * _HALF))
        if reference := find_reference(drawn):
            return reference


def find_reference(text: str) -> str | None:
    """The reference in `text`, whatever its case and with or without its hyphen."""
    found = _REFERENCE.search(text)
    return f"{found[1]}-{found[2]}".upper() if found else None


def find_code(text: str) -> str | None:
    """A word of letters and digits that may be a mistyped reference."""
    tokens = (token.strip(".,;:!?#'\"()") for token in text.split())
    return next((token for token in tokens if _CODE.fullmatch(token)), None)
