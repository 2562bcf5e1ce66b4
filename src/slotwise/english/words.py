"""The little English that the rules need. Nothing here belongs to one domain."""

import re
from random import Random

_COMMON = """
a about after again all also am an and another any anything are around as ask at back be because
been before best better both but by bye call can could d did do does don down each else even
ever fine find first for from get give go going good goodbye got great had has have he hello help
her here hey hi him his how i if in into is isn it its just know last let like ll look looking m
make many may maybe me more most much must my near need never new next nice no none nope not
nothing now of off oh ok okay on once one ones only open or other our out over place please re
really right s said same say second see she should show so some something sorry still such sure t
take tell than thank thanks that the their them then there these they thing think third this those
three time to today too try two type up us use ve very want was way we well were what when where
which while who why will with would yeah yes yet you your
"""
COMMON_WORDS = frozenset(_COMMON.split())


def plural(noun: str) -> str:
    if phrase := re.fullmatch(r"(.+?)( (?:to|of|for) .+)", noun):
        return plural(phrase[1]) + phrase[2]
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search(r"(s|x|z|ch|sh)$", noun) else "s")


def article(word: str) -> str:
    """ "a" or "an", by sound as far as spelling tells it."""
    return "an" if re.match(r"(?i)(?!eu|uni|us[eu]|one\b)[aeiou]|hour|8", word) else "a"


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+", text)


def mistyped(word: str, random: Random) -> str:
    """`word`, of three letters or more, with one dropped, doubled, swapped or wrong."""
    at = random.randrange(1, len(word) - 1)
    before, letter, following, rest = word[:at], word[at], word[at + 1], word[at + 2 :]
    slips = (
        following,
        letter * 2 + following,
        following + letter,
        random.choice("aeiou") + following,
    )
    return before + random.choice(slips) + rest
