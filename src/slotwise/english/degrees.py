"""Comparatives and superlatives, with the end of the scale that they ask for."""

import re
from dataclasses import dataclass
from typing import Literal

from slotwise.core.commands import End
from slotwise.english.negation import NOT, polarity
from slotwise.english.spans import Span
from slotwise.english.words import COMMON_WORDS, lowered

Form = Literal["comparative", "superlative", "excess"]

# Dimension → the adjectives for its low end, and those for its high end.
_SCALES = {
    "money": ("cheap affordable inexpensive economical", "expensive pricey pricy dear costly"),
    "weight": ("light", "heavy"),
    "size": ("small tiny little compact cramped", "big large roomy spacious"),
    "length": ("short narrow thin", "long tall wide thick deep"),
    "distance": ("near close", "far distant"),
    "time": ("early soon", "late"),
    "speed": ("slow", "fast quick"),
    "age": ("new young recent modern", "old"),
    "rating": ("bad", "good popular"),
    "power": ("weak", "strong powerful"),
    "": ("low few", "high great"),
}
_IRREGULAR = {
    "good": [("better", "best")], "bad": [("worse", "worst")], "little": [],
    "far": [("farther", "farthest"), ("further", "furthest")],
    "big": [("bigger", "biggest")], "thin": [("thinner", "thinnest")],
}  # fmt: skip
_OTHER_END: dict[End, End] = {"lowest": "highest", "highest": "lowest"}
_ADJECTIVES: dict[str, tuple[End, str]] = {
    adjective: (end, dimension)
    for dimension, sides in _SCALES.items()
    for end, side in zip(_OTHER_END, sides, strict=True)
    for adjective in side.split()
}


def _graded(which: int, more: str, less: str) -> dict[str, tuple[End, str]]:
    forms: dict[str, tuple[End, str]] = {}
    for adjective, (end, dimension) in _ADJECTIVES.items():
        root = re.sub("e?y$", "i", adjective).removesuffix("e")
        for pair in _IRREGULAR.get(adjective, [(f"{root}er", f"{root}est")]):
            forms[pair[which]] = (end, dimension)
        forms[f"{more} {adjective}"] = (end, dimension)
        forms[f"{less} {adjective}"] = (_OTHER_END[end], dimension)
    return forms | {more: ("highest", ""), less: ("lowest", "")}


COMPARATIVES = _graded(0, "more", "less")
_SUPERLATIVES: dict[str, tuple[End, str]] = _graded(1, "most", "least") | {
    "top rated": ("highest", "rating"), "top-rated": ("highest", "rating"),
}  # fmt: skip
_POSITIVE = "|".join(_ADJECTIVES)
_DEGREE = re.compile(
    rf"\b(?:(?:too|not (?:so|as|that)|bit|tad) (?P<excess>{_POSITIVE}|much|many)"
    rf"|(?P<lacking>{_POSITIVE}) enough"
    r"|(?P<beyond>(?:over|out of|beyond|above) (?:my|our) (?:budget|price range)|(?:can'?t|cannot)"
    rf" afford (?:it|that))|(?P<graded>(?:more|less|most|least) (?:{_POSITIVE})"
    r"|top.rated|\w+e(?:r|st)|more|less|most|least|worse|worst))\b"
)
_PLAIN = re.compile(
    r"\b(?:cheap|affordable|inexpensive|economical|expensive|pricey|pricy|dear|costly"
    r"|light(?:weight)?|heavy|small|tiny|compact|big|large|roomy|spacious|old|young|low|high)\b"
)
_BOUNDS = re.compile(r" than (?:about |around )?(?:[£$€¥₹]|\d)")
_NO_DEGREE = re.compile(
    r"(?:\bat (?:the )?(?:very )?|\d\S* (?:\w+ )?(?:or|and) |\b(?:no|had|see you|all the) "
    r"|\b(?:that|it)(?: would|'d| will) (?:be|work) )$"
)
_PRICED = re.compile(r"[ -](?:priced?|prices|costs?|money|rates?|fares?)\b")
_RATED = re.compile(r"[ -](?:rated|ratings?|reviewed|reviews)\b")


@dataclass(frozen=True)
class Degree(Span):
    towards: End
    """The end that the user wants: "too pricey" is towards the lowest."""
    dimension: str
    """Empty if the next word tells it, as in "more beds"."""
    form: Form
    """`excess` finds fault with the row in view: "too small", "not big enough"."""


def degrees(text: str) -> list[Degree]:
    """Those that ask for an order. "Cheaper than £85" and "at least" are bounds instead."""
    plain, found = lowered(text), []
    for one in _DEGREE.finditer(plain):
        before = plain[max(0, one.start() - 30) : one.start()]
        is_denied = bool(re.search(rf"(?:{NOT}|nothing)(?: \w+){{0,3}} $", before))
        form: Form = "excess"
        end: End
        if one["excess"]:
            if is_denied:
                continue  # "not too expensive" is a wish of its own
            end, dimension = _ADJECTIVES.get(one["excess"], COMPARATIVES["more"])
            end, dimension = _OTHER_END[end], "money" if one["excess"] == "much" else dimension
        elif one["beyond"]:
            end, dimension = "lowest", "money"
        elif one["lacking"] and is_denied:
            end, dimension = _ADJECTIVES[one["lacking"]]
        elif meaning := COMPARATIVES.get(one[0]) or _SUPERLATIVES.get(one[0]):
            if _BOUNDS.match(plain, one.end()) or _NO_DEGREE.search(before):
                continue
            end, dimension = meaning
            form = "comparative" if one[0] in COMPARATIVES else "superlative"
        else:
            continue
        if _PRICED.match(plain, one.end()) or before.endswith(("cost ", "costs ", "pay ")):
            end, dimension = "lowest" if dimension == "rating" else end, "money"
        elif _RATED.match(plain, one.end()):
            dimension = "rating"
        elif plain.startswith((" room", " space"), one.end()) and not dimension:
            dimension = "size" if not plain.startswith((" rooms", " spaces"), one.end()) else ""
        elif before.endswith(("weigh ", "weighs ")):
            dimension = "weight"
        elif one[0] in ("more", "most", "less", "least"):
            following = re.match(r" ([a-z]+)", plain[one.end() : one.end() + 30])
            if not following or following[1] in COMMON_WORDS | {"info", "information", "details"}:
                continue  # "tell me more"
        found.append(Degree(end, dimension, form, start=one.start(), end=one.end()))
    return found


def leanings(text: str) -> list[Degree]:
    """Plain adjectives of price, weight and size: "something light", "not too dear"."""
    found = []
    for one in _PLAIN.finditer(lowered(text)):
        end, dimension = _ADJECTIVES[one[0].removesuffix("weight")]
        stance = polarity(text, one.start(), one.end())
        if stance != "unneeded":
            end = end if stance == "wanted" else _OTHER_END[end]
            found.append(Degree(end, dimension, "superlative", start=one.start(), end=one.end()))
    return found
