"""The user's action by rule, for models whose training dialogues did not label one."""

import re
from collections.abc import Collection, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.core.move import MOST_ROWS
from slotwise.core.text import fold, words
from slotwise.dialogue.facts import Focus
from slotwise.english.words import COMMON_WORDS
from slotwise.tables.lexicon import Lexicon, Lexicons

_ORDINALS = ("first|1st", "second|2nd", "third|3rd", "fourth|4th", "fifth|5th")[:MOST_ROWS]
_NEGATED = r"\b(?:don'?t|do not|no need|not|won'?t|never|without)\b[^.,;!?]*"
# Not "thanks for the booking", or "in time for my reservation".
_BOOK = (
    r"\b(?:book|reserve|(?:a|(?<!for )(?<!by )(?<!before )(?:the|my)) (?:booking|reservation))\b"
)
_ORDER = re.compile(
    r"(?:please |i(?:'d like| would like| want) to )?"
    r"(?:(?P<book>book|reserve) |(?P<cancel>cancel)\b"
    r"|(?P<amend>change|amend|move) (?:my|the) (?:booking|reservation))"
)
_ANOTHER = re.compile(
    r"\b(?:another|(?:any|some)(?:thing|where|place|one) (?:else|different)|what else|others"
    r"|any other|(?:other|different|next|later) (?:one|place|option|choice|suggestion)s?"
    r"|alternatives?)\b"
)
_DISLIKE = re.compile(
    r"\b(?:(?:don'?t|do not) (?:like|want) (?:that|it|this)|not (?:that|this) one)\b"
)
_LIST = re.compile(
    r"\b(?:list|(?:the|my|some|what|more) (?:options|choices)|what are (?:they|those|these)\W*$"
    r"|which ones|(?:show|name)(?: me)? (?:them|all|some|a few)|all of them|their names)\b"
)
_EXTREMES = (
    ("cheapest|least expensive", "lowest", "price"),
    ("most expensive|priciest|dearest", "highest", "price"),
    ("earliest|soonest", "lowest", "time"),
    ("latest", "highest", "time"),
    ("lightest", "lowest", "weight"),
    ("heaviest", "highest", "weight"),
    ("nearest|closest", "lowest", "distance"),
    ("lowest|smallest|fewest|least|shortest", "lowest", None),
    ("highest|largest|biggest|most|longest|best", "highest", None),
)
_COURTESIES = (
    ("thanks", re.compile(r"\b(?:thanks?|cheers|bye|goodbye|that(?:'s| is| will be) all)\b")),
    ("yes", re.compile(r"^(?:yes|yeah|yep|sure|ok|okay|of course|please do)\b")),
    ("no", re.compile(r"^(?:no|nope|nah)\b")),
    ("greet", re.compile(r"^(?:hi|hello|hey|good (?:morning|afternoon|evening))(?: there)?\W*$")),
)


def action_by_rule(user: str, lexicon: Lexicon | None, focus: Focus, changed: bool) -> str | None:
    """The action in `user`, whose turn has or has not `changed` the state."""
    text = fold(user)
    affirmed = re.sub(_NEGATED, "", text)
    if re.search(r"\bcancel (?:it|that|my|the)\b", affirmed):
        return "cancel"
    if re.search(_BOOK, text):
        return "book" if re.search(_BOOK, affirmed) else "no"
    if lexicon and (choice := choice_by_rule(user, lexicon, focus)):
        return choice
    if changed:
        return None
    return next((action for action, pattern in _COURTESIES if pattern.search(text)), None)


def plain_order(user: str) -> str | None:
    """The booking action that `user` opens with, as in "cancel my booking"."""
    found = _ORDER.match(fold(user))
    return found.lastgroup if found else None


def choice_by_rule(user: str, lexicon: Lexicon, focus: Focus) -> str | None:
    """The action in `user` that chooses among rows: a pick, an extreme, a list or another."""
    text = fold(user)
    affirmed = re.sub(_NEGATED, "", text)
    noun = rf"(?:one|place|option|{lexicon.domain_pattern.pattern.removeprefix('(?i)')})"
    if focus.listed:
        positions = [*enumerate(_ORDINALS, start=1), (len(focus.listed), "last|latter")]
        for position, ordinal in positions:
            if re.search(
                rf"\b(?:the (?:{ordinal})|(?:{ordinal}) {noun}|number {position})\b", text
            ):
                return f"pick {position}"
        if re.search(rf"\bthe other {noun}", text):
            return (
                "another"
                if len(focus.listed) > 2
                else f"pick {1 + (focus.shown[0] == focus.listed[0])}"
            )
    ordered = {name: slot for name, slot in lexicon.domain.columns.items() if slot.is_ordered}
    named = [slot for slot in lexicon.slots_named(text) if slot in ordered]
    for superlative, end, kind in _EXTREMES:
        if re.search(rf"(?<!\bat )(?<!\bat the )\b(?:{superlative})\b", affirmed):
            slots = named or [
                n for n, slot in ordered.items() if kind in (slot.type, *n.split("_"))
            ]
            if slots:
                return f"{end} {slots[0]}"
    if _LIST.search(affirmed):
        return "list"
    wants_another = _ANOTHER.search(affirmed) or re.search(
        rf"\b(?:other|different|a later) {noun}", affirmed
    )
    return "another" if focus.shown and (wants_another or _DISLIKE.search(text)) else None


def is_off_topic(
    user: str, lexicons: Lexicons, known_words: Collection[str], new_values: Sequence[str]
) -> bool:
    """Whether `user` touches no domain and is mostly words that no training user said."""
    for lexicon in lexicons.values():
        if (
            lexicon.mentions(user)
            or lexicon.slots_named(user)
            or lexicon.domain_pattern.search(user)
        ):
            return False
    values = [word.key for value in new_values for word in words(value)]
    content = [word.key for word in words(user) if word.key not in COMMON_WORDS]

    def is_near(word: str, known: Collection[str], shortest: int) -> bool:
        slips = int(len(word) >= shortest)
        return bool(process.extractOne(word, known, scorer=OSA.distance, score_cutoff=slips))

    strange = [
        one
        for one in content
        if not (is_near(one, known_words, 5) or is_near(one, values, 4))
        if one.removesuffix("est") not in values
    ]
    return bool(strange) and 2 * len(strange) >= len(content)
