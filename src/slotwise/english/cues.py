"""What the words around a thing show: that it is asked about, declined, or a second choice."""

import re

from slotwise.english.clauses import clause_at, clauses
from slotwise.english.negation import NOT, polarity
from slotwise.english.spans import Span
from slotwise.english.words import lowered

_A_ROW = (
    r"(?:it|they|he|she|this|that|these|those|both|either|each|its|their|the"
    r"|(?!(?:there|you|u|i|we|any\w*|some\w*|an?|one|your|have|need|matter|really)\b)\w+)"
)
_ABOUT_A_ROW = re.compile(
    rf"\b(?:(?:^|(?<=and )|(?<=but )|(?<=so )|(?<=also )|(?<=ok )|(?<=okay ))"
    rf"(?:is|are|was|does|has|will|do(?= th| both)|have(?= they)|can(?= it| they))"
    rf"(?:n'?t)? {_A_ROW}\b"
    r"(?! (?:possible|ok if|have (?:any )?(?:other|another)))"
    r"|(?:is|are|does|do|has) (?:it|they)\b(?! possible)"
    r"|(?:(?P<indirect>know|tell me|check|wondering|wonder|ask|find out|confirm)|see) "
    r"(?:if|whether) (?:it|they|this|that|the|their|its|he|she)\b|do you (?:think|reckon) "
    r"(?:it|they|this|that|the|their|its|he|she)\b)"
)
_INDIRECTLY = re.compile(
    r"\b(?:whether(?: or not)?|(?:know|tell me|check|wonder(?:ing)?|ask|find out|confirm)\b"
    r"(?:[^.!?]* and)? if) (?:it|they|their|its|he|she)\b(?:(?!\b(?:i|we)\b)[^.!?;])*$"
)
_THERE = re.compile(
    r"\b(?:is|are) there\b.*\b(?:there|in it|with it"
    r"|(?:at|in|with|on) (?:that|this|the \w+) (?:one|place))\b"
    r"|\b(?:can|could|may) (?:i|we|you)\b.*\bthere$"
)
_REQUESTS = re.compile(
    r"\b(?:what(?:'?s)?(?! about)|which|how (?!about)\w+|(?:tell|give|send|get) me|know|provide"
    r"|(?:and|have|get|need|want|like) (?:the|their|its))\b"
)
_WANTING = re.compile(
    r"\b(?:(?:want|need|prefer)(?:s|ed)?|(?:would|'d) (?:like|love)|(?:ha(?:s|ve)) to|must"
    r"|(?:look|search)(?:ing)? for|find)\b"
)
_KNOWING = re.compile(r"\b(?:know|tell|ask|check|find out|whether|if|what|how|info\w*|details)\b")
_ALREADY_GIVEN = re.compile(r"\b(?:thanks?(?: you)?(?: \w+ much)? for|already)\b")
_BESIDE = re.compile(r"\b(?:near(?:by| to)?|(?:close|next) to|distance (?:of|from)) (?:the )?$")
_BOOKING = re.compile(r"\b(?:book(?:ed|ing)?|reserve|reservation)\b")
_LACKING = re.compile(
    r"^(?:since|as|so|because)?\W*(?:there(?:'s| is| are)|you (?:have|do))(?: not?|n'?t)\b"
)
_SAME = re.compile(r"\bsame((?: (?!(?:as|for|with|at|on|in|to|please|that)\b)[\w'-]+){1,6})")
_NONE_FOUND = re.compile(
    rf"\b(?:if\b.*?(?:{NOT}|\b(?:no|none|nothing|unavailable|full|fails?|booked up))\b"
    r"|otherwise|failing that|or else|as a (?:backup|fallback|last resort))"
)


def asks_about(text: str, start: int) -> bool:
    """Whether the thing at `start` is in a yes-or-no question about a row: "does it have a pool?".

    "Do you have one with a pool?" and "is there a cheap one?" are wishes.
    """
    clause = clause_at(text, start)
    words = lowered(text[clause.start : clause.end])
    if _INDIRECTLY.search(lowered(text[max(0, start - 200) : start])):
        return True
    found = _ABOUT_A_ROW.search(words) or _THERE.search(words)
    if not found or found.start() > start - clause.start:
        return False
    # In "which is cheap?" and "one that is cheap", the verb opens no question.
    is_question = clause.is_question or found["indirect"]
    return bool(is_question) and not re.search(r"\b(?:wh\w+|how)\b", words[: found.start()])


def states_a_wish(text: str, start: int) -> bool:
    """Whether the thing at `start` follows a verb of wanting, and none of knowing."""
    sentence = re.split(r"[.!?]", lowered(text[max(0, start - 200) : start]))[-1]
    return bool(_WANTING.search(sentence)) and not _KNOWING.search(sentence)


def is_requested(text: str, start: int) -> bool:
    """Whether the slot named at `start` is asked for: "what area is it in?", "and their phone"."""
    clause = clause_at(text, start)
    sentence = re.split(r"[.!?]", lowered(text[max(0, clause.start - 100) : clause.end]))[-1]
    return bool(_REQUESTS.search(sentence)) and not declines(text, start)


def declines(text: str, start: int) -> bool:
    """Whether the fact at `start` is not asked for: "I don't need the address", "thanks for it"."""
    before = lowered(text[clause_at(text, start).start : start])
    return bool(_ALREADY_GIVEN.search(before)) or polarity(text, start, start) != "wanted"


def offers_a_booking(question: str) -> bool:
    return bool(_BOOKING.search(lowered(question))) and "else" not in question


def tells_of_a_lack(before: str) -> bool:
    """Whether the thing after these words is said not to exist, which does not refuse it."""
    return bool(_LACKING.search(lowered(before)))


def is_a_landmark(text: str, start: int) -> bool:
    """Whether the thing at `start` only says where something else should be."""
    return bool(_BESIDE.search(lowered(text[max(0, start - 40) : start])))


def sameness(text: str) -> list[Span]:
    """What is to be as before: "area and price range" in "the same area and price range as"."""
    return [
        Span(start=found.start(1) + 1, end=found.end())
        for found in _SAME.finditer(lowered(text))
        if polarity(text, found.start(), found.end()) == "wanted"
    ]


def is_fallback(text: str, start: int) -> bool:
    """Whether the thing at `start` is wanted only if an earlier wish fails: "if not, then thai"."""
    plain = lowered(text)
    for clause in clauses(text):
        found = _NONE_FOUND.search(plain, clause.start, clause.end)
        if found and found.end() <= start and not re.search(r"[.!?] ", plain[found.end() : start]):
            # With nothing before it, "if there is none" answers what the assistant just said.
            is_first = len(plain[: found.start()].split()) < 3
            is_inside = start < clause.end < len(plain.rstrip(" .!?")) and clause.is_condition
            has_turned = re.search(r"\b(?:then|about|try|i|we)\b", plain[found.end() : start])
            if not is_first and not (is_inside and found[0].startswith("if") and not has_turned):
                return True
    return False
