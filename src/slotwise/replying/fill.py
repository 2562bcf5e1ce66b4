"""Filling a template. Values go in verbatim; only the words beside one may change."""

import re

from slotwise.core.state import DONTCARE, Value, operands
from slotwise.core.template import PLACEHOLDER, Placeholder, parse_placeholder, placeholders
from slotwise.core.text import listing
from slotwise.core.values import NUMBER_WORDS
from slotwise.dialogue.facts import Facts
from slotwise.english.words import article, plural, singular
from slotwise.tables.table import MATCH_CAP

_LAST_COUNT_IN_WORDS = 10
_COUNTED = re.compile(rf"{PLACEHOLDER.pattern} (?P<noun>[a-z]+)\b")
_PLURAL_MARK = re.compile(r"s\b")
_COUNTED_NOUNS = ("person", "adult", "guest", "ticket", "seat", "room", "night", "day", "hour")
_BOUNDS = {
    "at least ": re.compile(r"(?i)\b(?:after|from|at least) $"),
    "at most ": re.compile(r"(?i)\b(?:by|before|up to|at most) $"),
}


def text_for(placeholder: Placeholder, facts: Facts) -> str | None:
    """What `placeholder` stands for; `None` if the facts do not have it."""
    if placeholder.source == "count":
        return None if facts.matches is None else count_text(facts.matches)
    if placeholder.source == "booking":
        return facts.booking.values.get(placeholder.slot) if facts.booking else None
    if placeholder.source == "answer":
        return facts.answer
    if placeholder.source == "row":
        rows = facts.rows[placeholder.row :]
        return rows[0].values.get(placeholder.slot) if rows else None
    value = facts.state.get(placeholder.slot, DONTCARE)
    if facts.lexicon is None or value == DONTCARE:
        return None
    return describe(value, facts.lexicon.domain.slots[placeholder.slot].comparison)


def fill(template: str, facts: Facts) -> str:
    """The reply. The check has made sure that every placeholder has a value."""
    template = _COUNTED.sub(lambda found: _in_its_number(found, facts), template)
    reply, position = "", 0
    for found in PLACEHOLDER.finditer(template):
        placeholder = parse_placeholder(found)
        text = text_for(placeholder, facts)
        if text is None:
            raise LookupError(f"nothing to fill {placeholder} with")
        before = template[position : found.start()]
        if placeholder.source == "state":
            text = _without_doubled_bound(text, before)
        if re.match(r"(?i)the ", text):
            before = re.sub(r"(?i)\bthe $", "", before)
        before = re.sub(r"(?i)\b(a)n? $", rf"\g<1>{article(text)[1:]} ", before)
        if placeholder.source == "count" and re.search(r"(?:^|[.!?] +)$", reply + before):
            text = text.capitalize()
        position = found.end()
        is_plural = placeholder.source != "count" and _PLURAL_MARK.match(template, position)
        if is_plural and text[-1:].isalpha() and text.islower():
            text, position = plural(singular(text)), position + 1  # "churches"
        reply += before + text
    return reply + template[position:]


def _in_its_number(found: re.Match[str], facts: Facts) -> str:
    """ "1 person", where the model wrote "people" after a number that it could not see."""
    placeholder, noun, lexicon = placeholders(found[0])[0], found["noun"], facts.lexicon
    if lexicon is None or text_for(placeholder, facts) not in ("1", "one"):
        return found[0]
    slots = lexicon.domain.slots
    own = lexicon.domain.slot_wordings(placeholder.slot) if placeholder.slot in slots else []
    is_counted = singular(noun) in map(singular, (*own, *lexicon.wordings, *_COUNTED_NOUNS))
    return found[0].removesuffix(noun) + singular(noun) if is_counted else found[0]


def _without_doubled_bound(text: str, before: str) -> str:
    """ "After 17:00", and not "after at least 17:00"."""
    for bound, said in _BOUNDS.items():
        if said.search(before):
            return text.removeprefix(bound)
    return text


def count_text(matches: int) -> str:
    if matches >= MATCH_CAP:
        return f"at least {MATCH_CAP:,}"
    return (
        (NUMBER_WORDS[matches] if matches else "no")
        if matches <= _LAST_COUNT_IN_WORDS
        else str(matches)
    )


def describe(value: Value, default: str = "equals") -> str:
    """A state's value in words: "thai or korean", "at most 20"."""
    texts = operands(value)
    match default if isinstance(value, str) else value.op:
        case "not":
            return f"not {listing(texts, 'or')}"
        case "at_most":
            return f"at most {texts[0]}"
        case "at_least":
            return f"at least {texts[0]}"
        case "under" | "over" as bound:
            return f"{bound} {texts[0]}"
        case "all_of":
            return listing(texts)
        case "between":
            return f"between {listing(texts)}"
    return listing(texts, "or")
