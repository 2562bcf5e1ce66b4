"""From a drawn phrase to what someone types: their punctuation, capitals, shorthand and slips."""

import re
from random import Random

from slotwise.core import commands as c
from slotwise.core.state import operands
from slotwise.english.words import COMMON_WORDS, article, mistyped

_ARTICLE = re.compile(r"\ba~ +(\w*)")
_LOOSE_SIGNS = re.compile(
    r" +(?=[,.?!¿](?: |$|[,.?!]))|(?<=[?!¿])[.,]+|[,.]+(?=[,?!¿]|\. )|^[,. ]+"
)
_EARLY_QUESTION_MARK = re.compile(r"\?(?= (?:and|please|pls|but|then|for|or)\b)")
_SENTENCE = re.compile(r"(?:^|(?<=[.?!] ))[a-z]|\bi\b")
_SHORTHAND = {
    "you": "u", "your": "ur", "are": "r", "please": "pls", "thanks": "thx", "something": "smth",
    "with": "w/", "without": "w/o", "and": "&", "people": "ppl", "what": "wat", "about": "abt",
    "anything": "anythin", "because": "cos", "okay": "k", "though": "tho", "really": "rly",
    "looking": "lookin", "have": "hav", "would": "wud", "could": "cud", "the": "teh",
}  # fmt: skip
_LITTLE_WORDS = frozenset(("a", "an", "the", "do", "does", "is", "am"))


def tidy(text: str) -> str:
    """Settle each `a~` into "a" or "an", and the signs where two phrases meet."""
    text = _ARTICLE.sub(lambda found: f"{article(found[1] or 'x')} {found[1]}", text)
    text = _LOOSE_SIGNS.sub("", _LOOSE_SIGNS.sub("", " ".join(text.split())))
    return _EARLY_QUESTION_MARK.sub("", text).rstrip(", ")


def copied(commands: c.Commands) -> list[str]:
    """The texts that commands take from their message."""
    texts: list[str] = []
    for command in commands:
        match command:
            case c.Set(_, value):
                texts += [*operands(value), command.words]
            case c.Name(text) | c.Wish(text) | c.AskAbout(text) | c.Adjust(_, text):
                texts.append(text)
    return texts


def typed(text: str, commands: c.Commands, random: Random) -> str:
    """`text` in someone's style. What `commands` copy stays, and so does a `¿`, as a "?"."""
    kept = set(" ".join(copied(commands)).lower().split())
    tokens, luck = tidy(text).split(), random.random
    is_bare, is_short, is_foreign = luck() < 0.35, luck() < 0.05, luck() < 0.04 and len(tokens) > 4
    drops_apostrophes = luck() < (0.5 if is_bare else 0.05)
    slips = 0.0 if luck() > 0.13 else 0.18
    written = []
    for at, token in enumerate(tokens):
        word = token.rstrip(",.?!¿")
        signs, low = token[len(word) :], word.lower()
        is_refusal = low == "no" and tokens[(at + 1) % len(tokens)].lower() not in COMMON_WORDS
        parts_numbers = word[-1:].isdigit() and tokens[(at + 1) % len(tokens)][0].isdigit()
        if (
            is_bare
            and word
            and not (token.lower() in kept or "¿" in signs or is_refusal or parts_numbers)
        ):
            signs = ""
        if low not in kept and token.lower() not in kept:
            if is_foreign and low in _LITTLE_WORDS and at and not signs:
                continue
            if is_short and luck() < 0.7:
                word = _SHORTHAND.get(low, word)
            if drops_apostrophes:
                word = word.replace("'", "")
            if len(word) > 3 and luck() < slips and word.isalpha():
                word = mistyped(word, random)
        written.append(word + signs)
    text, style = " ".join(written).replace("¿", "?"), luck()
    if style < 0.01:
        return text.upper()
    if is_bare or style < 0.25:
        return text.lower() if luck() < 0.6 else text
    ending = random.choice(("", "", ".", ".", ".", ".", "!", "...")) if text[-1:].isalpha() else ""
    return _SENTENCE.sub(lambda found: found[0].upper(), text) + ending
