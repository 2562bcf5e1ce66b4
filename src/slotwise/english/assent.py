"""Yes and no.

A booking is made or cancelled on `stance` alone, so its grammar is closed: a message assents only
if it can be cut, with no word left over, into phrases of assent and of courtesy. Whatever the
grammar lacks is no consent, and costs the user one more question.
"""

import re

from slotwise.core.text import fold
from slotwise.english.assent_phrases import OPENS_WITH_NO, OPENS_WITH_YES, Deed, Stance, grammars
from slotwise.english.negation import NOT

__all__ = ["Deed", "Stance", "finds_fault", "opening", "stance"]

_LONGEST_MESSAGE = 300
_LONGEST_PHRASE = 12
_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"[\U0001f3fb-\U0001f3ff\ufe0f]", ""),
        (r"[👍👌✅✔☑✓🆗💯]|(?<!\S)\+1(?!\S)", ", yes,"),
        (r"[👎❌🚫✖]", ", no,"),
        (r"[🙏😊🙂😀😃😄😁☺❤🎉🥳🙌]|:-?[)d](?!\w)", ", thanks,"),
        (r"\b(that|it|everything|this|all)'?s\b", r"\1 is"),
        (r"\b(i|we|that|it)'ll\b", r"\1 will"),
        (r"\b(i|we|that|it)'d\b", r"\1 would"),
        (r"\b(i|we|you)'ve\b", r"\1 have"),
        (r"\b(we|you|they)'re\b", r"\1 are"),
        (r"\bi'?m\b", "i am"),
        (r"\blet'?s\b", "let us"),
        (r"\b(do|does|is|did)n'?t\b", r"\1 not"),
        (r"\b(?:y+e+s+|y+e+a+[hp]?|y+e+p+|y+u+p+|ya+h?|yeh|yas|y|aye|uh.huh)\b", "yes"),
        (r"\b(?:o+k+(?:a+y+|ey|ie)?(?:[ -]doke?y)?|o\.k|kk?|alright(?:y)?|all right)\b", "ok"),
        (r"\b(?:no+|n)\b", "no"),
        (r"\b(?:nope|nah|naw)\b", "no,"),
        (r"\b(?:(?:i|we) )?do not(?: want to)?(?= ?(?:$|[,.!]|thank|please))", "no"),
        (r"\b(?:pls|plz|kindly)\b", "please"),
        (r"\b(?:thank ?(?:you|u)|thanx|thx|ty|ta|cheers)\b", "thanks"),
        (r"\b(?:right now|right away|straight away)\b", "now"),
        (r"&", " and "),
        (r'["*~]', " "),
    )
]
_UNFINISHED_OR_WRY = re.compile(
    r"\.\.|\band\W*$|^\W*(?:yeah right|just great)\W*$"
    # As often a polite no.
    r"|^\W*(?:it'?s (?:ok(?:ay)?|alright)(?:,? thank(?:s| you))?"
    r"|(?:that'?s (?:ok(?:ay)?|alright)|it'?s fine),? thank(?:s| you))\W*$"
)
_PAUSE = re.compile(r"[,.!;:\n]|\s-+\s")

_ENDS_ANSWER = (
    r" ?(?:$|[^\w\s?])| (?:i|we|it|that|you|please|thanks|but|and|so|yes|no|book|let|can|could"
    r"|what|how|where|when|then|actually)\b"
)
# "No" needs less after it than "good" or "stop" does, but "no sauna" is no answer.
_ENDS_A_NO = (
    rf"{_ENDS_ANSWER}| (?:this|the|an?|my|just|not|make|change|cancel|do|does|is|are|sorry|wait"
    r"|there|for|on|at|in|keep|give|find|show|tell|go|\w+day|tomorrow|\d\S*)\b"
)
_FAULT = re.compile(
    rf"\b(?:wrong|incorrect|mistake|misheard|misunderstood)\b|{NOT} (?:quite )?(?:right(?! now)"
    r"|correct|what i)\b"
)


def stance(text: str, deed: Deed) -> Stance | None:
    """Whether the whole of `text` agrees to `deed`, or refuses it."""
    if len(text) > _LONGEST_MESSAGE or _UNFINISHED_OR_WRY.search(fold(text)):
        return None
    pieces = [words for piece in _PAUSE.split(_respelt(text)) if (words := piece.split())]
    for answer, core, around in grammars(deed):
        cuts = [_cut(words, core, around) for words in pieces]
        if None not in cuts and any(cuts):
            return answer
    return None


def opening(text: str) -> Stance | None:
    """How `text` begins: "yes, but later" with a yes. It is never enough for consent."""
    plain = _respelt(text[:_LONGEST_MESSAGE]).strip(" ,.!")
    plain = re.sub(r"^(?:(?:oh|ah|well|um+|uh|er+m?|h+m+|actually|sorry)\b[ ,.!]*)+", "", plain)
    if re.match(r"no (?:problem|worries)\b", plain):
        return "yes"
    if re.match(r"no (?:(?:more|less|fewer|\w+er) than|matter|preference|idea|one)\b", plain):
        return None
    after_ok = re.sub(r"^ok\b[ ,.!]*", "", plain)
    for answer, found in (
        ("no", OPENS_WITH_NO.match(after_ok)),
        ("yes", OPENS_WITH_YES.match(plain)),
    ):
        if found and _is_whole(found):
            return "no" if answer == "no" else "yes"
    return None


def _is_whole(answer: re.Match[str]) -> bool:
    ends = _ENDS_A_NO if answer[0] == "no" else _ENDS_ANSWER
    is_word = answer[0] in ("yes", "ok", "sure")
    return is_word or bool(re.match(ends, answer.string[answer.end() :]))


def finds_fault(text: str) -> bool:
    """Whether the user says that a read-back is wrong, which is not to decline the booking."""
    return bool(_FAULT.search(fold(text)))


def _respelt(text: str) -> str:
    text = fold(text.replace("\n", ","))
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)
    return text


def _cut(words: list[str], core: re.Pattern[str], around: re.Pattern[str]) -> bool | None:
    """Whether a cutting of `words` into phrases has a core one; `None` if there is no cutting."""
    reached = {0: False}
    for start in range(len(words)):
        if start not in reached:
            continue
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            phrase = " ".join(words[start:end])
            is_core = bool(core.fullmatch(phrase))
            if is_core or around.fullmatch(phrase):
                reached[end] = reached.get(end, False) or reached[start] or is_core
    return reached.get(len(words))
