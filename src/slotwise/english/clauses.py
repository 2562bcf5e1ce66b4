"""The clauses of a message, and which of them ask or suppose."""

import re

from slotwise.english.spans import Clause
from slotwise.english.words import lowered

_AUXILIARY = (
    r"(?:is|are|was|were|does|did|has|could|would|should)(?:n'?t)?|can(?:'?t)?|will|won'?t"
    r"|shall|may|might|am"
)
_SUBJECT = r"i|we|you|u|he|she|it|they|there"
_WH = r"(?:what|where|how|when|who)(?:'?s)?|which|why|whose|whereabouts"
_INVERTED = rf"(?:{_AUXILIARY}|do|don'?t|have) (?:{_SUBJECT})\b"
_CONDITION = r"(?:if|unless|(?:as|so) long as|provided|providing|assuming|in case|on condition)\b"
_BREAK = re.compile(
    r"[!?;\n]+|(?<!\d)[,:]|[,:](?!\d)| -+ "
    r"|(?<!\b[dm]r)(?<!\bmrs)(?<!\bms)(?<!\bst)(?<![a-z]\.[a-z])\.+(?!\w)|\.\.+"
    r"|(?<=[ap]\.m)\.(?= (?:i|we|what|is|does|can)\b)"
    r"|(?<!thing)(?<!where)(?<!\ball)(?<!\bany day)(?<!\bany time)"
    r" (?=(?:but|however|although|though|because|otherwise|whereas)\b)"
    rf"|(?<!\bknow)(?<!\bsee)(?<!\bme)(?<!\bcheck)(?<!\bask)(?<!\bwondering)(?<!\bwonder)"
    rf"(?<!\bbut)(?<!\band)(?<!\bonly) (?=(?:only )?{_CONDITION})"
    rf"| (?=(?:and|or|so|then) (?:also |then )?(?:{_WH}|{_INVERTED}|(?:is|does|are) \w"
    r"|(?:i|we|it|they)(?:'\w+| (?:\w+n'?t|am|are|is|do|need|want|would|will|have|should))"
    r"|if|please|tell|give)\b)"
)
_LEAD = (
    r"(?:(?:and|but|or|so|then|also|ok|okay|oh|well|hi|hello|hey|yes|yeah|no|sorry|please|just"
    r"|actually|thanks|great|now|um+|h+m+) ){0,4}"
)
_QUESTION = re.compile(
    rf"{_LEAD}(?:(?:{_WH})\b(?! (?:a|an|ever)\b)|{_INVERTED}(?<!\bdo it)(?<!\bhave it)"
    r"|(?:is|are|was|were|does|did|has)(?:n'?t)? \w|do (?:any|both|all|these|those|the \w+s)\b"
    rf"|(?:{_AUXILIARY}) (?:the|that|this|these|those|my|our|your|any\w*|some\w+)\b)"
)
_INDIRECT = re.compile(
    rf"\b(?:tell me|(?:to|you|me) know|wonder(?:ing)?|find out|check|ask) (?:if|whether|{_WH})\b"
)
_SUPPOSES = re.compile(rf"{_LEAD}(?:only )?(?:{_CONDITION}|otherwise\b|failing that\b)")


def clauses(text: str) -> list[Clause]:
    """In order, without the punctuation between them. A conjunction opens its clause."""
    plain, found, at = lowered(text), [], 0
    breaks = [(one.start(), one.end(), one[0]) for one in _BREAK.finditer(plain)]
    for stop, following, mark in [*breaks, (len(plain), len(plain), "")]:
        piece = plain[at:stop]
        words = piece.strip()
        if any(map(str.isalnum, words)):
            start = stop - len(piece.lstrip())
            asks = "?" in mark or bool(_QUESTION.match(words) or _INDIRECT.search(words))
            supposes = bool(_SUPPOSES.match(words))
            found.append(Clause(asks, supposes, start=start, end=start + len(words)))
        at = following
    return found


def clause_at(text: str, offset: int) -> Clause:
    """The clause that holds `offset`, or else the last one before it."""
    found = clauses(text) or [Clause(start=0, end=len(text))]
    return next((one for one in reversed(found) if one.start <= offset), found[0])


def is_question(text: str) -> bool:
    return any(one.is_question for one in clauses(text))
