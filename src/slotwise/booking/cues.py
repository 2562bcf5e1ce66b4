"""What the words of a turn show of consent, so that one wrong label never makes a booking."""

import re

from slotwise.core.text import fold

_YES = (
    r"yes|y|yeah|yep|yup|sure|ok|okay|correct|confirm|confirmed|go ahead|please do|do it"
    r"|that'?s (?:right|correct|fine)|sounds good|that works(?: for me)?|perfect"
)
_POLITE = r"please|thanks|thank you|it|that|and|now|the booking"
_NEGATION = (
    r"\b(?:no|nope|nah|not|never|nevermind|neither|cannot|stop|wrong|incorrect|forget"
    r"|(?:do|does|did|is|wo|ca|would|should)nt)\b|n't\b"
)
_ASSENT = (
    rf"\b(?:{_YES}|of course|absolutely|definitely|certainly|agreed|alright|go for it"
    r"|(?:all|looks|is) (?:good|right|fine)|(?:that|it) works)\b"
)
_RESERVATION = (
    r"\b(?:but|instead|except|change|wait|hold on|hang on|maybe|perhaps|unless|if|make it"
    r"|let me|think|moment|minute|second|sec|later|check|ask|get back|h+m+|u+m+)\b|\?"
)
_CHANGE = r"\b(?:change|move|amend|switch|extend|shorten|make (?:it|that)|instead)\b"
_QUESTION = r"\?|^(?:what|which|how|where|when|why|who|is|are|does|do|tell me)\b"


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[\w']+", fold(text)))


def is_negated(text: str) -> bool:
    return bool(re.search(_NEGATION, fold(text)))


def is_question(text: str) -> bool:
    return bool(re.search(_QUESTION, fold(text)))


def asks_for_a_change(text: str) -> bool:
    return bool(re.search(_CHANGE, fold(text)))


def asks_to_amend(text: str) -> bool:
    """ "Can you move it to 9?", but not "move it to 9, and book another"."""
    said = fold(text)
    is_asked = re.search(r"\b(?:change|move|amend|extend|shorten) (?:it|that|my|our|the)\b", said)
    return bool(is_asked) and not (is_negated(text) or re.search(r"\b(?:book|reserve)\b", said))


def asks_for_the_reference(text: str) -> bool:
    """ "What was my reference?", but not "book it, and give me the reference"."""
    said = fold(text)
    is_named = re.search(r"\b(?:reference|(?:confirmation|booking|reservation) number)\b", said)
    return bool(is_named) and not re.search(
        r"\b(?:book|reserve|another|thanks? (you )?for)\b", said
    )


def finds_fault(text: str) -> bool:
    """Whether the user says that a read-back is wrong, which is not to say that they decline."""
    return bool(
        re.search(r"\b(?:wrong|incorrect|mistake)\b|(?:not|n't) (?:right|correct)", fold(text))
    )


def opens_with_yes(text: str) -> bool:
    return bool(re.match(rf"(?:{_YES})\b", _plain(text)))


def is_refusal(verb: str, text: str) -> bool:
    """A no; or what the model took for a yes or a wish to book, against the words."""
    if verb == "no" or re.fullmatch(rf"(?:no|nope|nah)(?: (?:{_POLITE}))*", _plain(text)):
        return True
    if verb == "yes":
        return is_negated(text) and not opens_with_yes(text)
    return bool(re.search(r"\b(?:don'?t|not) (?:want to )?(?:book|reserve)\b", fold(text)))


def is_consent(verb: str, text: str, action: str) -> bool:
    """Whether the turn agrees, with no reservation, to `action`: book, amend or cancel."""
    deed = "change" if action == "amend" else action
    rest = re.sub(rf"\b{deed} (?:it|that)\b(?! (?:to|for)\b)", "do it", fold(text))
    contrary = r"\bkeep\b" if action == "cancel" else r"\bcancel\b"
    if verb == "no" or is_negated(text) or re.search(f"{_RESERVATION}|{contrary}", rest):
        return False
    only_yes = rf"(?:please )?(?:{_YES})(?: (?:{_YES}|{_POLITE}|{deed}))*"
    return bool(re.search(_ASSENT, rest) if verb == "yes" else re.fullmatch(only_yes, _plain(rest)))
