"""The little English that the rules need. Nothing here belongs to one domain."""

import re
from functools import lru_cache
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

_IRREGULAR = {
    "person": "people", "child": "children", "man": "men", "woman": "women", "foot": "feet",
    "tooth": "teeth", "mouse": "mice", "goose": "geese", "knife": "knives", "wife": "wives",
    "life": "lives", "leaf": "leaves", "loaf": "loaves", "half": "halves", "shelf": "shelves",
    "scarf": "scarves", "potato": "potatoes", "tomato": "tomatoes", "hero": "heroes",
    "quiz": "quizzes", "bus": "buses", "lens": "lenses", "gas": "gases", "series": "series",
    "species": "species", "sheep": "sheep", "fish": "fish", "news": "news",
}  # fmt: skip
_SINGULARS = {many: one for one, many in _IRREGULAR.items()}
_ENDS_IN_E = re.compile(r"(?:^[dlpt]i|movi|cooki|hoodi|smoothi|browni|veggi|calori|beani|quich)es$")
# "İ" is the one letter whose lower case is longer.
_PLAIN = str.maketrans("İ’‘`´“”–—−‑\t\u00a0\u202f\u2009", "i''''\"\"----    ")
_HEAD = re.compile(r"(.+?)( (?:to|of|for) .+)")
_SENTENCE_END = re.compile(
    r"(?i)(?<=[.!?])(?<!\b[dm]r\.)(?<!\bmrs\.)(?<!\bms\.)(?<!\bst\.)(?<!\be\.g\.)\s+"
)


def plural(noun: str) -> str:
    if phrase := _HEAD.fullmatch(noun):
        return plural(phrase[1]) + phrase[2]
    rest, space, last = noun.rpartition(" ")
    if last in _IRREGULAR or last in _SINGULARS:
        return rest + space + _IRREGULAR.get(last, last)
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search(r"(s|x|z|ch|sh)$", noun) else "s")


@lru_cache(maxsize=65_536)
def singular(noun: str) -> str:
    """A noun that is singular already stays as it is."""
    if phrase := _HEAD.fullmatch(noun):
        return singular(phrase[1]) + phrase[2]
    rest, space, last = noun.rpartition(" ")
    if last in _IRREGULAR or last in _SINGULARS:
        return rest + space + _SINGULARS.get(last, last)
    if len(last) < 3 or not last.endswith("s") or last.endswith(("ss", "us", "is")):
        return noun[:-1] if last in ("menus", "taxis", "skis") else noun
    if _ENDS_IN_E.search(last):
        return noun[:-1]
    if last.endswith("ies"):
        return noun[:-3] + "y"
    return noun[: -2 if last.endswith(("sses", "xes", "zzes", "ches", "shes")) else -1]


def stem(word: str) -> str:
    """What the forms of a lower-case word share, itself no word: "priced" and "prices"."""
    word = singular(word)
    if found := re.fullmatch(r"(.*[aeiouy].*)(?:ing|(?<!e)ed|est|er)", word):
        word = found[1] if len(found[1]) > 2 else word
    word = re.sub(r"(?<=\w\w)([^aeiou])\1$", r"\1", word)
    return re.sub(r"(?<=\w\w)y$", "i", word[:-1] if len(word) > 3 and word[-1] == "e" else word)


def article(word: str) -> str:
    """ "a" or "an", by sound as far as spelling tells it."""
    if re.match(r"[A-Z]{1,3}\b(?!')", word) and not word.startswith("RAM"):  # said by its letters
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    is_open = re.match(r"(?i)(?!eu|uni|us[eu]|uk|uti|one\b)[aeiou]|hour|8|1[18]\b", word)
    return "an" if is_open else "a"


def lowered(text: str) -> str:
    """Lower case with plain quotes and dashes. Every character keeps its offset."""
    return text.translate(_PLAIN).lower()


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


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


_ENDINGS = {"ern": "", "er": "", "ly": "", "ist": "y", "ian": "s"}


def derived_from(word: str) -> list[str]:
    """The words that `word` may be made from: "north" for "northern", "geology" for "geologist"."""
    one = singular(word)
    return [one.removesuffix(end) + root for end, root in _ENDINGS.items() if one.endswith(end)]
