"""What a logged reply must not teach: facts that go stale, and a customer's own details.

The rules lean towards naming a detail: a false alarm costs one training example, while a miss
lets a model tell one customer about another.
"""

import re
from collections.abc import Iterator, Sequence

from slotwise.core.template import PLACEHOLDER
from slotwise.core.text import words
from slotwise.core.values import NUMBER_WORDS
from slotwise.english.words import COMMON_WORDS

# A word that no rule takes for a name, so that "[row.name] Street" is no address.
_BLANK = "_"
_LARGE = "thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|million"
_SPELT = rf"(?:{'|'.join(NUMBER_WORDS)}|{_LARGE})"
_DIGIT = rf"(?:oh|double|{'|'.join(NUMBER_WORDS[:10])})"
_MONEY = "pounds?|dollars?|euros?|cents?|pence|quid|bucks?|grand|rupees?|yen|francs?|gbp|usd|eur"
_UNITS = "percent|per cent|[ap]m|o'?clock|minutes|hours|days|weeks|months|years|miles"
_STREETS = "street|road|avenue|boulevard|lane|crescent|terrace|rd|ave|blvd"
# These are everyday words too, so they count only with a capital.
_OTHER_STREETS = "St|Drive|Way|Close|Court|Place|Square|Row|Hill|Gardens|Grove|Parade|Mews|Walk"
_PATTERNS = {
    "an email address": r"\S@[\w-]+\.\w|(?i:\b\w+ at \w+ dot \w+)",
    "a URL": r"(?i:\bhttps?://|\bwww\.\w)|\w\.(?:com|org|net|io|co|gov|edu|info|app|shop|uk|de|eu)\b"
    r"|\w\.[a-z]{2,}/\w",
    "a price": rf"(?i)[$£€¥₹] ?\d|\d ?[$£€¥₹]|(?:\d ?|\b{_SPELT}[ -])(?:{_MONEY})\b"
    r"|\ba (?:fiver|tenner|pound|dollar|euro)\b",
    "a number": rf"(?i)\d|\b(?:{_LARGE})\b|\b{_SPELT}[ -](?:{_UNITS})\b"
    rf"|\b(?:{_DIGIT}[ ,-]+){{2}}{_DIGIT}\b|\b(?:half|quarter) (?:past|to) {_SPELT}\b",
}
_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]+)*"
_STREET = re.compile(rf"(?=\b({_WORD})(?:['’]s)? ((?i:{_STREETS})|{_OTHER_STREETS})\b)")
_NOT_STREET_NAMES = COMMON_WORDS | {"across", "along", "busy", "quiet", "off", "serves", "nearby"}
_KIND_OF_THING = re.compile(r"(?i)[ -](?:bikes?|bicycles?|food|parking|trips?|tyres?|tires?)\b")

_TITLED = re.compile(rf"\b(?i:mrs?|ms|mx|dr|prof|(?-i:Miss))\b\.? ({_WORD})")
_GREETED = re.compile(
    r"\b(?i:hi|hello|hey|dear|good (?:morning|afternoon|evening)|thanks|thank you|welcome|sorry"
    rf"|cheers|bye|goodbye|no problem)(?i: there| back| again)?,? ({_WORD})(?= ?(?:[,.!?:;–—-]|$)"
    r"| (?i:and|how|what|for|i|we|the|your?|thanks?|[A-Z]\w+[,.!])\b)"
)
_INTRODUCED = re.compile(
    r"(?i)\b(?:(?P<sure>(?:my|first|last|full|the) (?:sur)?name(?:['’]s| is|:)|name['’]s|call me"
    r"|(?:under|in) the name(?: of)?)|i['’]?m|i am|this is|it['’]?s|under|regards,?|thanks,)"
    rf"\s+(?=(?P<name>{_WORD}(?: {_WORD}){{0,2}}))"
)
_SIGNED = re.compile(rf"({_WORD}(?: {_WORD})?) (?:here|speaking)(?:[,.!]|$)")
_NOT_NAMES = COMMON_WORDS | {
    *("sir", "madam", "customer", "friend", "everyone", "folks", "anyway", "anytime", "enjoy"),
    *("kindly", "welcome", "later", "soon", "though", "unfortunately", "however", "cheers"),
    *("aboard", "morning", "afternoon", "evening", "team", "goodnight"),
}


def private_detail(template: str, user_texts: Sequence[str]) -> str | None:
    """The first kind of detail that `template` spells out, such as "a price"; `None` if none.

    `user_texts` is what the user has said in the dialogue so far.
    """
    prose = PLACEHOLDER.sub(_BLANK, template)
    for detail, pattern in _PATTERNS.items():
        if re.search(pattern, prose):
            return detail
    if any(_is_street(found) for found in _STREET.finditer(prose)):
        return "a street address"
    given = {name for text in user_texts for name in _names_given(text)}
    addressed = [found[1] for pattern in (_TITLED, _GREETED) for found in pattern.finditer(prose)]
    if any(map(_may_be_name, addressed)) or any(word.key in given for word in words(prose)):
        return "a customer's name"
    return None


def _is_street(found: re.Match[str]) -> bool:
    name, kind = found[1], found[2]
    if words(name)[0].key in _NOT_STREET_NAMES:
        # "New Street" is one, and "the street" is not.
        return kind.istitle() and name.istitle() and found.start() > 0
    return not _KIND_OF_THING.match(found.string, found.end(2))


def _may_be_name(word: str) -> bool:
    return words(word)[0].key not in _NOT_NAMES or word in ("Will", "May", "Don")


def _names_given(text: str) -> Iterator[str]:
    """The keys of the words that the user offers as a name."""
    offered = [(found["name"], bool(found["sure"])) for found in _INTRODUCED.finditer(text)]
    offered += [(found[1], False) for found in _SIGNED.finditer(text)]
    offered += [(found[1], True) for found in _TITLED.finditer(text)]
    for name, is_sure in offered:
        for word in name.split():
            # After "I'm", only the capital tells Sam from hungry.
            if words(word)[0].key in _NOT_NAMES or not (
                is_sure or (word[0].isupper() and not word.isupper())
            ):
                break
            yield from (one.key for one in words(word) if one.key not in _NOT_NAMES)
