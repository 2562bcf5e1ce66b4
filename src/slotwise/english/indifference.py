"""Words that accept anything: "any colour", "I don't mind", "price is not important"."""

import re

from slotwise.english.assent import opening
from slotwise.english.negation import NO_MATTER, NOT, polarity
from slotwise.english.spans import Span
from slotwise.english.words import lowered

_INDIFFERENCE = re.compile(
    rf"{NO_MATTER}|\bany(?:thing|where|time| ?one)?(?:(?: \w+){{0,3}}? (?:is|will|would|works)\b"
    r"(?<!that is)(?<!that will)(?<!that would)(?<!which is)(?<!that works)"
    r"|(?= ?(?:$|[.,;!]))(?<!have any)(?<!there any)"
    r"| (?:really|please|at all|kind|type|of (?:them|those))\b)"
    r"|\b(?:whatever|whichever(?! one)|either(?! \w+(?: \w+)? or\b)|surprise me|up to you|open to"
    r"|you (?:can )?(?:choose|pick|decide)|your (?:choice|call)|dont ?care|all the same to me"
    r"|i(?:'m| am) (?:easy|flexible)|(?:nothing|not|none) in particular)\b"
)
_ANY = re.compile(
    r"\b(?:any|whatever|whichever|all|every|no (?:certain|particular|specific))"
    r" (?:(?:kind|type|sort|part)s? of )?$"
)
_SEEKS_SOME = re.compile(
    rf"(?:\b(?:there|have|has|got|know(?: of)?|offer|find|recommend|suggest|without)|{NOT} \w+)"
    r" (?:any|all) $"
)
_OFFERS_A_CHOICE = re.compile(r"\b(?:prefer\w*|particular|specific|certain|in mind|matter)\b")
_BARE_NO = re.compile(r"\W*(?:not particularly|i (?:do not|don'?t)\W*$)")


def indifference(text: str) -> list[Span]:
    """Where `text` says that anything will do, whether or not it says of what."""
    found = _INDIFFERENCE.finditer(lowered(text))
    return [Span(start=one.start(), end=one.end()) for one in found]


def is_dismissed(text: str, start: int, end: int) -> bool:
    """Whether any value will do for the thing at `text[start:end]`, such as a slot's name."""
    before = lowered(text[max(0, start - 60) : start])
    if _ANY.search(before) and not _SEEKS_SOME.search(before):
        return True
    return polarity(text, start, end) == "unneeded"


def has_no_preference(text: str, question: str) -> bool:
    """Whether `text` says no to a question such as "Do you have an area in mind?"."""
    says_no = opening(text) == "no" or _BARE_NO.match(lowered(text))
    return bool(says_no and _OFFERS_A_CHOICE.search(lowered(question)))
