"""Whether a thing that a message names is wanted, refused or just not needed."""

import re
from typing import Literal

from slotwise.english.words import COMMON_WORDS, lowered

Polarity = Literal["wanted", "refused", "unneeded"]

NOT = (
    r"(?:\bnot|\bnever|\bcannot|\bno longer"
    r"|\b(?:do|does|did|is|are|was|were|wo|ca|would|should|could|must|need|have|has|ai)n'?t)"
)
"""A pattern for the negation of a verb."""
_ADVERBS = r"(?: (?:really|actually|particularly|even|much|too|that|so|very|at all|necessarily))*"
NO_MATTER = (
    rf"(?:{NOT}{_ADVERBS} (?:care|(?<!wouldn't )(?<!would not )mind"
    r"|matter|important|picky|fussy|fussed|bothered|concerned"
    r"|worried|worry|particular|(?:an?|of) (?:big )?(?:issue|concern|factor|priority|deal)"
    r"|(?:have|got) (?:an?|any) (?:\w+ ){0,2}preferences?|make (?:a|any) difference)"
    r"|\bno (?:\w+ ){0,2}preferences?|\bno (?:matter|object|difference|concern)"
    r"|\b(?:irrelevant|regardless|unimportant|indifferent|could(?:n'?t)? care less))\b"
)
"""A pattern for "don't care", "is not important" and their kin."""
_NO_NEED = (
    rf"(?:{NOT}{_ADVERBS} (?:be )?(?:need(?:ed|ing)?|required?|necessary|essential|a must"
    r"|(?:have|has) to)|\bno need|\bneed(?:n'?t| not)|\bunnecessary|\boptional"
    r"|\b(?:can|could) (?:do|live|go|manage) without|\bwith or without|\bwhether or not"
    r"|\bforget|\bnever ?mind)\b"
)
# These hold a negative word, and deny nothing that follows.
_HARMLESS = (
    r"\b(?:no (?:problem|worries|doubt|thanks?|wait|sorry|actually)|why (?:not|don'?t)"
    r"|(?:if|or) not|not (?:only|just|bad|sure)|(?:nothing|none) but"
    r"|would(?:n'?t| not) (?:mind|say no)"
    r"|(?:no|not|nothing) (?:\w+er|more|less) than|(?:can'?t|cannot) wait"
    r"|if (?:there(?:'s| is| are)?|that(?: does)?|you (?:do|can)) ?(?:no|not|isn'?t|aren'?t|n'?t)"
    r"|(?:do|does|is|are|have|would|could|ca|wo)n'?t (?:you|there|they)"
    r"|no(?= (?:i|we|it|that|the|a|an|just|make|let|please|how|what|can|do|but|not|in|on|at|for)\b)"
    rf"|(?<=you ){NOT} (?:happen to )?have)\b|{NOT}{_ADVERBS} "
    r"(?:know|remember|forget|suppose|tried|done|played|ridden|been|visited|seen|had|find|see|decided?)\b"
)
_BEFORE_NOT = r"\b(?:do|does|did|would|will|can|am|i'm|im|we're|rather) (?=not\b)"
_ON_ONE_WORD = ("non", "less", "least")
_TRIGGER = re.compile(
    rf"(?P<harmless>(?:{_BEFORE_NOT})?(?:{_HARMLESS}))"
    rf"|(?P<unneeded>(?:{_BEFORE_NOT})?(?:{NO_MATTER}|{_NO_NEED}))"
    rf"|(?P<verb>(?:{_BEFORE_NOT}not\b|(?!not){NOT}\b)"
    r"|\b(?:hate|dislike|avoid|avoiding|exclude|skip|allergic to|(?:tired|sick) of|nothing)\b)"
    r"|(?P<phrase>\b(?:no|not|non|none of|neither|nor|without|except|excluding|minus|nowhere"
    r"|(?<!at )(?<!or )(?:less|least)(?= (?!than)[a-z])"
    r"|(?:other|rather) than|instead of|(?:apart|aside|away|far) from|besides|as opposed to"
    r"|(?:any\w*(?: (?!similar|like|same|comparable)\w+){0,3}?|every\w+|all)"
    r" but(?! (?:i|it|we|not|no|please|make)\b))\b|\bw/o\b)"
)
_WISH = r"want|need|like|love|prefer|would|will|am|are|should|must|have|has|can|do|said|meant"
_NEW_CLAUSE = re.compile(
    r"[.!?;:\n(](?!\d)| - |\b(?:but|just|only|instead|rather|however|though|because|so|then"
    r"|(?:as|so) long as|(?:how|what) about|(?:give|show|find|get|tell) me|make it|let'?s|prefer"
    rf"|(?:i|we)(?:'\w+| (?:really |still |also )?(?:{_WISH}))"
    r"|and (?:an?|the|with|in|it|is|has|have|need|want|should|must|help|find"
    r"|also|one|some\w*|near|by|for|under))\b"
)
_NEW_PHRASE = re.compile(r"\b(?:with|in|on|at|by|near|for|under|over|from|and|that|which|please)\b")
_BOUND = re.compile(r"\b(?:over|under|above|below|than|before|after|exceed\w*) [£$€]?\d")
_REST_OF_LIST = re.compile(r"(?:, [\w-]+(?: [\w-]+)?){1,5},? n?or ")
_LINKING = r"(?: (?!(?:i|we|it|and|but|that|which|with)\b)[\w']+){0,3}? ?"
_UNNEEDED_AFTER = re.compile(
    rf"{_LINKING}(?:{NO_MATTER}|{_NO_NEED})(?= ?(?:$|[^\w\s]|(?:to|for) (?:me|us)\b"
    r"|(?:at all|much|really|though|but|either|any ?more|as long|so|just|and|i|please)\b))"
    r"| or not\b"
)
_REFUSED_AFTER = re.compile(
    rf"-free\b|{_LINKING}(?:(?:is|are) (?:out(?! of)|no good)\b|{NOT}{_ADVERBS}"
    r" (?:for (?:me|us)|my thing|wanted|an option|(?:do|work|suit|good|ok)(?= ?(?:$|\W\W|\W$"
    r"|for (?:me|us)|me|us)))\b)"
)
_FAINTLY_NEGATIVE = re.compile(
    r"\b(?:none|nope|nah|than|out|off|free|else|too|enough|already|bored|scared|afraid|lose"
    r"|drop|ditch|remove|rid|stop|steer|bar|sans|minus|pass)\b"
    r"|(?<!similar )(?<!same )(?<!like that )(?<!like this )\bbut\b"
)
_REACH = 120


def polarity(text: str, start: int, end: int) -> Polarity:
    """How the user stands to the thing at `text[start:end]`. Two refusals cancel out."""
    plain = lowered(text[max(0, start - _REACH) : end + _REACH])
    start, end = min(start, _REACH), min(start, _REACH) + end - start
    triggers = [
        one
        for one in _TRIGGER.finditer(plain)
        if one.end() <= start and one.lastgroup != "harmless" and _reaches(one, plain, start)
    ]
    if any(one.lastgroup == "unneeded" for one in triggers):
        return "unneeded"
    if triggers:
        is_double = len(triggers) > 1 and triggers[-1][0] in ("without", "except", "other than")
        return "wanted" if is_double and triggers[-2].lastgroup == "verb" else "refused"
    if _UNNEEDED_AFTER.match(plain, end):
        return "unneeded"
    return "refused" if _REFUSED_AFTER.match(plain, end) else "wanted"


def has_a_negative(text: str) -> bool:
    """Whether anything at all may be refused in `text`."""
    plain = lowered(text)
    triggers = (one for one in _TRIGGER.finditer(plain) if one.lastgroup != "harmless")
    return any(triggers) or bool(_FAINTLY_NEGATIVE.search(plain))


def _reaches(trigger: re.Match[str], plain: str, start: int) -> bool:
    """A negated verb reaches to the end of its clause, and "no" only over its own phrase."""
    between = plain[trigger.end() : start]
    if trigger.lastgroup == "unneeded":
        between = re.sub(r"^ (?:if|whether) (?:i|we)\b", "", between)
    if _NEW_CLAUSE.search(re.sub(r"^ (?:think (?:i|we)(?:'\w+)?|so|prefer)\b", "", between)):
        return False
    if "," in between:
        comma = plain.index(",", trigger.end())
        items = _REST_OF_LIST.match(plain, comma)
        return bool(items and between[0] != "," and start <= items.end() + len("the "))
    if _BOUND.search(plain, trigger.end(), start + 2):
        return False  # it is the bound that is denied: "nothing over 100 by the lake"
    if trigger.lastgroup != "phrase":
        return True
    if trigger[0] in _ON_ONE_WORD:
        return len(between) <= 1
    head = next(
        (one for one in re.finditer(r"[\w']+", between) if one[0] not in COMMON_WORDS), None
    )
    if head and re.fullmatch(r"\w+ing|interested|keen|fond|fan|located|close", head[0]):
        return True
    return not (head and _NEW_PHRASE.search(between, head.end()))
