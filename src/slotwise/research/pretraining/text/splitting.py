"""English text as sentences. It needs no model, so every extractor sees the same ones."""

import re
from collections.abc import Iterator

from slotwise.research.pretraining.text.markup import tidy

MOST_SENTENCE_WORDS = 80
_MOST_SENTENCE_CHARACTERS = 800
_LEAST_UNPUNCTUATED_WORDS = 3

_ENDING = r"(?<![.!?…])([.!?…]+)((?:[\"'”’)\]]| '')*)"
_FINAL_ENDING = re.compile(_ENDING + "$")
_BOUNDARY = re.compile(_ENDING + r" (?=(?:`` |[\"'“‘(\[$£€])*(\w+))")
_BEFORE_A_NAME = re.compile(
    "Mr|Mrs|Ms|Messrs|Dr|Prof|Rev|Fr|Hon|Gen|Col|Maj|Capt|Lt|Sgt|Adm|Brig|Cmdr|Gov|Sen|Rep|Pres"
    r"|Mt|vs?|cf|e\.g|i\.e|viz|lit"
)
_ABBREVIATION = re.compile(
    r"[^\W\d]|(?:\w{1,2}\.)+[^\W\d]{1,2}|St|Ste|Ft|Jr|Sr|Inc|Ltd|Co|Corp|Bros|Dept|Univ|Ave|Rd|Blvd"
    "|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Nos?|[Vv]ols?|[Ff]ig|Op|pp|ca|fl|approx|est"
    "|etc|al|eds?|spp?|subsp|var|ft|sq|lbs?|oz"
)
_OPENER = re.compile(
    "The|An?|He|She|It|They|We|You|His|Her|Its|Their|This|These|That|There|In|On|At|As|After"
    "|But|However|When|While|During|Although|For|From|By|Since|Some|Many|Most"
)


def split_sentences(text: str) -> list[str]:
    """The sentences of a text that has one paragraph a line. Headings are left out."""
    found = (sentence for line in text.split("\n") for sentence in _split(tidy(line)))
    return [sentence for sentence in found if _is_sentence(sentence)]


def is_too_long(sentence: str) -> bool:
    return len(sentence) > _MOST_SENTENCE_CHARACTERS or len(sentence.split()) > MOST_SENTENCE_WORDS


def ends_sentence(text: str) -> bool:
    return _FINAL_ENDING.search(text[-10:]) is not None


def has_several_sentences(paragraph: str) -> bool:
    single_spaced = " ".join(paragraph.split())
    return next(_split(single_spaced)) != single_spaced


def _split(paragraph: str) -> Iterator[str]:
    start = 0
    for boundary in _BOUNDARY.finditer(paragraph):
        word = paragraph[paragraph.rfind(" ", 0, boundary.start()) + 1 : boundary.start()]
        if _ends_here(word.lstrip("\"'“‘(["), *boundary.groups()):
            yield paragraph[start : boundary.end() - 1]
            start = boundary.end()
    yield paragraph[start:]


def _ends_here(word: str, mark: str, closers: str, following: str) -> bool:
    if mark == "." and not closers:
        if _BEFORE_A_NAME.fullmatch(word) or (word == "no" and following.isdigit()):
            return False
        if _ABBREVIATION.fullmatch(word):
            is_initial = following == "A" and len(word) == 1
            return not is_initial and _OPENER.fullmatch(following) is not None
    if following[0].islower():  # as comments are typed, but not in "Yahoo! is" or '"Why?" he said'
        return not closers and not word[:1].isupper() and not mark.startswith(("..", "…"))
    return True


def _is_sentence(text: str) -> bool:
    if not any(character.isalpha() for character in text) or text.endswith((":", ";", ",")):
        return False
    if ends_sentence(text):
        return True
    words = text.split()
    is_title = text[0].isupper() and all(not word[0].islower() for word in words if len(word) > 3)
    return len(words) >= _LEAST_UNPUNCTUATED_WORDS and not is_title
