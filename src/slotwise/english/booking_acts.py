"""The words that ask what is free or what it comes to, and those that move or stretch a booking."""

import re
from typing import Literal, NamedTuple

from slotwise.core.commands import AskFree, AskNextFree, AskTotal, Command
from slotwise.english.spans import Span
from slotwise.english.words import lowered

Way = Literal["later", "earlier", "longer", "shorter"]

_OPENING = r"(?:slot|opening|appointment|vacanc(?:y|ie)|time|da(?:y|te))s?"
# "Free" before a noun is a price, as in "free parking".
_FREE = (
    r"(?:available|vacant|in stock|fully booked|booked (?:up|out)|(?<!for )(?<!feel )(?<!-)free"
    rf"(?=$|[?.!,]| (?:{_OPENING}|on|at|for|from|in|between|over|then|this|that|next|the|today"
    r"|tonight|tomorrow|again|now|after|before|until|\w+day|\d)))"
)
_QUESTIONS: list[tuple[type[Command], re.Pattern[str]]] = [
    (
        AskNextFree,
        re.compile(
            rf"\b(?:(?:next|first|earliest|soonest) (?:{_FREE}|availability)"
            r"|(?:earliest|soonest) (?:slot|opening|appointment|time|da(?:y|te)|possible|you)"
            r"|next (?:slot|opening)|as soon as (?:possible|you can)|asap|how soon)"
        ),
    ),
    (
        AskFree,
        re.compile(
            rf"\b(?:{_FREE}|availability|vacanc(?:y|ies)|(?:fit|squeeze) (?:me|us) in"
            r"|any(?: other)? (?:slots|openings|times)"
            r"|(?:what|which)(?: other)? (?:times|slots|days|dates)(?= (?:are there|are left|can"
            r"|do you have|have you|(?:does|has) \w+(?: \w+)? (?:have|got))|\?|$))"
        ),
    ),
    (
        AskTotal,
        re.compile(
            r"\b(?:(?:the|my|our|grand) total(?! (?:of|number))|^total\b"
            r"|(?:total|overall|final|full) (?:cost|price|amount|bill)"
            r"|(?:it|that|all) (?:comes? to|adds? up to|works? out at)|(?:do|will) (?:i|we) owe)"
        ),
    ),
]
_PRICE = re.compile(r"\b(?:how much|costs?|price|charge)\b")
_SUMMED = re.compile(r"\b(?:in total|altogether|all together|in all|all in|overall)\b")
_WAYS: dict[Way, re.Pattern[str]] = {
    "longer": re.compile(
        r"\b(?:more(?! than)|extra|additional|another|further|longer(?! than)|add|extend|prolong)\b"
    ),
    "shorter": re.compile(r"\b(?:(?:less|fewer|shorter)(?! than)|shorten|reduce|cut|knock)\b"),
    "later": re.compile(
        r"\b(?:later|postpone|delay|defer|(?:push|put|move|shift|set)(?: \w+){0,3} back)\b"
    ),
    "earlier": re.compile(r"\b(?:earlier|sooner|early|(?:bring|pull|move)(?: \w+){0,3} forward)\b"),
}
_OF_THE_END = re.compile(r"\b(?:leave|check(?:ing)?[ -]?out|return|finish|stay|keep)\b")
_NEW_VALUE = re.compile(r"\bto $")
_AT_THE_END: dict[Way, Way] = {"later": "longer", "earlier": "shorter"}


class Cue(NamedTuple):
    act: type[Command]
    span: Span


def booking_questions(text: str) -> list[Cue]:
    """What they are asked of is left open: "is parking available?" has one too."""
    plain = lowered(text).strip()
    found = [(act, pattern.search(plain)) for act, pattern in _QUESTIONS]
    found += [(AskTotal, _SUMMED.search(plain))] if asks_a_price(text) else []
    at = len(text) - len(text.lstrip())
    return [Cue(act, Span(start=at + x.start(), end=at + x.end())) for act, x in found if x]


def asks_a_price(text: str) -> bool:
    return bool(_PRICE.search(lowered(text)))


def is_new_length(text: str, length: Span) -> bool:
    """As in "extend it to 5 nights"."""
    return bool(_NEW_VALUE.search(lowered(text[: length.start])))


def way_of(text: str, length: Span) -> Way | None:
    """How a booking changes by `length`."""
    plain = lowered(text)
    if length.op or is_new_length(text, length):
        return None
    # "Another time" and "one more thing" stretch nothing, so the words must be near.
    near = plain[max(0, length.start - 30) : length.end + 10]
    ways = [way for way, pattern in _WAYS.items() if pattern.search(near)]
    if len(ways) != 1 or (ways == ["longer"] and not _is_added(plain, length)):
        return None
    return _AT_THE_END.get(ways[0], ways[0]) if _OF_THE_END.search(near) else ways[0]


def _is_added(plain: str, length: Span) -> bool:
    """ "Another night" adds one, and "another cabin for a night" does not."""
    return bool(
        _WAYS["longer"].search(plain, length.start, length.end + len(" longer"))
        or re.search(r"\b(?:another|extra|further|add(?: on)?) $", plain[: length.start])
        or re.search(r"\b(?:extend|prolong)\b", plain[: length.start])
    )
