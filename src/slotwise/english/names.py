"""People's names.

No list holds the world's names, so a name is told by where it stands and by what it is not: the
everyday words of `not_names.txt`.
"""

import re
from collections.abc import Iterator
from importlib.resources import files

from slotwise.english.day_forms import MONTHS, WEEKDAYS
from slotwise.english.spans import Contact
from slotwise.english.words import lowered

_MOST_WORDS = 8
_NEVER = frozenset(files(__package__).joinpath("not_names.txt").read_text("utf-8").split())
# Names somewhere, and words everywhere: each needs a surer name beside it.
_DOUBTFUL = frozenset(
    "a all an back book call can do fine free go good hang he in no oh ok on price real say see "
    "she so to you my way new early late top".split()
) | WEEKDAYS.keys() - {"sun"}
_TITLES = frozenset("mr mrs ms miss mx dr prof sir rev st jr sr".split())
_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff\u0e31-\u0e4e])+"
_WORD = re.compile(rf"{_LETTERS}(?:['-]{_LETTERS}){{0,4}}(?![\w@])")
_GAP = re.compile(r"\.? {1,3}|\.")
_NAMED = re.compile(
    r"(?:(?:^|[^\w\s']|(?<=\d)|\b(?:my|our|his|her|the|and|with|under|use|booking|guest|customer|contact"
    r"|reservation|please|yes|ok|hi|hello|people|nights?|days?|[ap]m|\w+day))\s?"
    r"\b(?:(?P<part>first|given|last|family|second) |full )?(?P<noun>(?:sur)?name)"
    r"(?:'?s| (?:is|was|will be|would be|should be|to)| (?:on|for) (?:it|the \w+) is)?"
    r"|\b(?:under|in) (?:the )?name of|\b(?:i'?m called|i am called|named me|i go by))"
    r"(?: ?[:=,-] ?| )[\"']?"
)
_HINTED = re.compile(
    r"\b(?:(?P<self>i'?m|i am|call me)|this is|(?P<under>under)"
    r"|(?:book(?:ing|ed)?(?: it)?|reservation|table|appointment)(?: is)? for) "
)
_SIGNED = re.compile(r" (?:here|speaking)\b")
_FRAME = re.compile(
    r"(?:(?:yes|yeah|yep|sure|ok|okay|oh|um+|er+m?|well|hi|hello|sorry|actually|just|please|and"
    r"|it'?s|it is|that'?s|that is|(?:it|that)(?:'ll|'d| will| would| should) be|this is|i'?m|i am"
    r"|(?:you can |can you )?(?:put|book|make|reserve|use|try|write|call)(?: (?:it|that|me|us"
    r"|the \w+))?(?: down)?(?: (?:as|in|to))?|(?:the \w+ is )?(?:under|for)) ){0,5}[\"']?"
)
_PAUSE = re.compile(r"[,;:!?\n(]\s*|\. +| - ")
_ENDS = re.compile(
    r"\s*(?:$|[^\w\s?'])|'(?!\w)|\s+(?:\d|(?:please|pls|thanks?|thx|cheers|here|speaking|and|not"
    r"|phone|tel|mobile|email|for|at|on|with|is (?:my|the|fine)|will do|works)\b|\S+@)"
)


def could_be_a_name(text: str) -> bool:
    """Whether the whole of `text` may be a person's name."""
    text = text.strip(' ."')
    return bool(text) and _name_end(text, lowered(text), 0) == len(text)


def find_names(text: str, is_expected: bool) -> Iterator[Contact]:
    """Those that are introduced, and if there is none, one that answers a question for a name."""
    plain = lowered(text)
    found = (
        _introduced(text, plain) if "name" in plain or "called" in plain or "go by" in plain else []
    )
    found = found or (list(_answers(text, plain))[:1] if is_expected else [])
    yield from found or list(_hinted(text, plain, is_expected))[:1]


def _introduced(text: str, plain: str) -> list[Contact]:
    found: list[Contact] = []
    parts = []
    for lead in _NAMED.finditer(plain):
        is_free = not found or lead.end() >= found[-1].end
        if is_free and (end := _name_end(text, plain, lead.end())):
            found.append(_person(text, lead.end(), end))
            parts.append("last" if lead["noun"] == "surname" else lead["part"])
    if len(found) == 2 and all(parts) and found[1].start - found[0].end < 30:
        given, family = found if parts[0] in ("first", "given") else found[::-1]
        whole = f"{given.text} {family.text}"
        return [Contact("person", whole, start=found[0].start, end=found[1].end)]
    return found


def _answers(text: str, plain: str) -> Iterator[Contact]:
    """A name that fills a part of the message, but for words such as "it's" and "please"."""
    for start in (len(plain) - len(plain.lstrip()), *(one.end() for one in _PAUSE.finditer(plain))):
        frame = _FRAME.match(plain, start)
        for at in dict.fromkeys((start, frame.end() if frame else start)):
            end = _name_end(text, plain, at)
            if end and _ENDS.match(plain, end) and not _is_date(plain, at, end):
                yield _person(text, at, end)
                break


def _hinted(text: str, plain: str, is_expected: bool) -> Iterator[Contact]:
    """ "I'm Tom Small" and "Tom Small here", where only capitals tell a name from other words."""
    for lead in _HINTED.finditer(plain):
        start = lead.end()
        end = _name_end(text, plain, start, needs_capitals=True)
        if end and not _is_date(plain, start, end):
            is_sure = (
                is_expected
                or lead["under"]
                or (lead["self"] and not _is_adjective(plain[start:end]))
            )
            if is_sure or " " in plain[start:end]:
                yield _person(text, start, end)
    if _SIGNED.search(plain):
        for one in _answers(text, plain):
            if _SIGNED.match(plain, one.end) and one.text.istitle():
                yield one


def _name_end(text: str, plain: str, start: int, needs_capitals: bool = False) -> int | None:
    """The end of the longest name that starts at `start`."""
    words: list[re.Match[str]] = []
    at = start
    while len(words) <= _MOST_WORDS and (word := _WORD.match(plain, at)):
        is_capital = text[at].isupper()
        is_initial = word[0] == "i" and plain.startswith(".", word.end())
        if (word[0] in _NEVER and not is_initial) or word[0].endswith(("'s", "n't", "'ll")):
            break
        if (
            word[0] in _DOUBTFUL
            and not is_capital
            and words
            and (text[start].isupper() or word[0] in ("on", "in", "to", "a", "my", "so"))
        ):
            break
        words.append(word)
        gap = _GAP.match(plain, word.end())
        if not gap or ("." in gap[0] and len(word[0]) > 1 and word[0] not in _TITLES):
            break
        at = gap.end()
    if needs_capitals or (
        words and text[start].isupper() and sum(text[one.start()].isupper() for one in words) > 1
    ):
        while words and text[words[-1].start()].islower():
            words.pop()
    if not words or len(words) > _MOST_WORDS or (needs_capitals and not text[start].isupper()):
        return None
    sure = [one[0] for one in words if one[0] not in _DOUBTFUL and one[0] not in _TITLES]
    if not any(len(one) > 1 or not one.isascii() for one in sure):
        return None
    if words[0][0] in (
        "a",
        "no",
        "ok",
        "my",
        "you",
        "book",
        "call",
        "in",
        "on",
        "all",
        "see",
        "say",
        "to",
    ) and not all(text[one.start()].isupper() for one in words):
        return None
    return words[-1].end()


def _is_date(plain: str, start: int, end: int) -> bool:
    words = plain[start:end].split()
    is_numbered = re.match(r",? (?:the )?\d\d?(?!\d)", plain[end : end + 10])
    return words[-1] in MONTHS and bool(is_numbered) and len(words) <= 2


def _is_adjective(word: str) -> bool:
    return word.endswith(("ish", "ese", "ican", "alian", "dian", "ing", "ed")) or word in (
        "french",
        "german",
    )


def _person(text: str, start: int, end: int) -> Contact:
    return Contact("person", " ".join(text[start:end].split()), start=start, end=end)
