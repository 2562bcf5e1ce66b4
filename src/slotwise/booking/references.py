"""Booking references, such as 7KQ2M-X9D4T. Whoever knows one can change its booking."""

from random import Random

# No vowels, so no words; no 0, 1 or L, which people confuse with O and I.
_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
_HALF = 5


def new_reference(random: Random) -> str:
    """About 47 random bits. Each half has a letter, so that it is never a phone number."""
    while True:
        drawn = "".join(random.choice(_ALPHABET) for _ in range(2 * _HALF))
        if reference := as_reference(drawn):
            return reference


def as_reference(code: str) -> str | None:
    """`code` as the store spells it, whatever its case and punctuation; `None` if it is none."""
    plain = "".join(filter(str.isalnum, code)).upper()
    halves = plain[:_HALF], plain[_HALF:]
    is_shaped = len(plain) == 2 * _HALF and set(plain) <= set(_ALPHABET)
    return "-".join(halves) if is_shaped and not any(map(str.isdigit, halves)) else None
