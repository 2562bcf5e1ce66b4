"""Agreement between graders, and the sign test between systems."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple


class SignTest(NamedTuple):
    wins: int
    losses: int
    ties: int
    p: float


def fleiss_kappa(items: Sequence[Sequence[Hashable]]) -> float | None:
    """Each item holds one rating from every grader.

    `None` where kappa is undefined: with one grader, or if all the ratings are the same.
    """
    totals = Counter(rating for item in items for rating in item)
    if len(totals) < 2 or len(items[0]) < 2:
        return None
    agreeing = sum(count * (count - 1) for item in items for count in Counter(item).values())
    observed = Fraction(agreeing, totals.total() * (len(items[0]) - 1))
    by_chance = Fraction(sum(count**2 for count in totals.values()), totals.total() ** 2)
    return float((observed - by_chance) / (1 - by_chance))


def sign_test(pairs: Iterable[tuple[float, float]]) -> SignTest:
    """Exact and two-sided. A win is a pair whose first is higher; ties are left out."""
    signs = Counter((first > second) - (first < second) for first, second in pairs)
    wins, losses = signs[1], signs[-1]
    as_lopsided = 2 * sum(comb(wins + losses, fewer) for fewer in range(min(wins, losses) + 1))
    p = min(as_lopsided / 2 ** (wins + losses), 1.0)
    return SignTest(wins, losses, signs[0], p)
