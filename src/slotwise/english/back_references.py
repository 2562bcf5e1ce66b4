"""Words that point to the thing before the present one: "the previous one", "the one before"."""

import re
from collections.abc import Collection

from slotwise.english.spans import Span
from slotwise.english.words import lowered

_ANY_THING = ("one", "option", "choice", "suggestion", "offer")
_TOLD = r"(?:(?:that |which )?(?:you|u|i|we)(?: \w+){1,3}?|from|just|right)"
_BEFORE_THIS = r"before (?:that|this|it)(?: one)?"
_AGO = rf"{_BEFORE_THIS}|before|earlier|previously|a \w+ ago"
# In "the one before 5" and "the one earlier than Monday", it is a time that is meant.
_NO_TIME = r"(?! (?:than|in|on|that day|\d|noon|midday|lunch|the\b|\w+day|you|u\b|i\b|we\b))"


def back_reference(text: str, nouns: Collection[str]) -> Span | None:
    """`nouns` are the words for the kind of thing."""
    thing = f"(?:{'|'.join(map(re.escape, (*_ANY_THING, *nouns)))})"
    pattern = (
        rf"\b(?:the|that) (?:{thing} (?:{_TOLD} (?:{_AGO})|{_BEFORE_THIS})|one before)\b{_NO_TIME}"
        rf"|(?:\b(?:the|that|your) |^)(?:previous|prior|preceding|earlier) {thing}\b"
        # What is spoken of in the past, or set against this one, is not this one.
        rf"|(?:(?<=\bwas )|(?<=\bdid )|(?<=\bthan )|(?<=\bback to ))(?:the|that) last {thing}\b"
    )
    found = re.search(pattern, lowered(text))
    return Span(start=found.start(), end=found.end()) if found else None
