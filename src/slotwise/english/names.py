"""People's names.

No list holds the world's names, so a name is told by where it stands and by what it is not: the
everyday words of `not_names.txt`.
"""

import re
from collections.abc import Iterator, Sequence
from importlib.resources import files

from slotwise.english.calendar_words import MONTHS, WEEKDAYS
from slotwise.english.spans import Contact
from slotwise.english.words import COMMON_WORDS, lowered

_MOST_WORDS = 8
_NEVER, _DOUBTFUL, _OPENERS = (
    frozenset(re.sub("#.*", "", part).split())
    for part in files("slotwise.english").joinpath("not_names.txt").read_text("utf-8").split("\n\n")
)
_NEVER_ENDS = re.compile(r"(?:'s|n't|'ll|\w\wtions?|ously|ically|fully|ssible|\w{7}ing)$")
_CALENDAR = MONTHS | WEEKDAYS
_TITLES = frozenset(("mr", "mrs", "ms", "miss", "mx", "dr", "prof", "sir", "rev", "st", "jr", "sr"))
# Accents, and the vowel signs of Indic and Thai scripts, are no letters to `\w`.
_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff\u0e31-\u0e4e])++"
_WORD = re.compile(rf"{_LETTERS}(?:['-]{_LETTERS}){{0,4}}+(?![\w@]|\.\w+@)")
_GAP = re.compile(r"\.? {1,3}|\.")
_NAMED = re.compile(
    r"(?:(?:^|[^\w\s']|(?<=\d)|\b(?:my|our|his|her|the|and|with|under|on|in|use|booking|guest"
    r"|customer|contact|reservation|please|yes|ok|hi|hello|people|nights?|days?|\w+day|morning"
    r"|evening|tomorrow|tonight)|[ap]m)\s?"
    r"\b(?:(?P<part>first|given|last|family|second) |full )?(?P<noun>(?:sur)?name)"
    r"(?:'?s| (?:is|was|will be|would be|should be|to)| (?:on|for) (?:it|the \w+) is)?"
    r"|\b(?:under|in) (?:the )?name of|\b(?:i'?m called|i am called|named me|(?<!if )i go by))"
    r"(?: ?[:=,-] ?| )[\"']?"
)
_HINTED = re.compile(r"\b(?:(?P<self>i'?m|i am|call me)|this is|(?P<weak>it'?s|for|under)) ")
_BOOKING = re.compile(r"\b(?:book|reserv|table\b|appointment|cancel)")
_JOURNEY = re.compile(r"\b(?:\w+ing(?<!booking)|search|train|taxi|bus|flight|tickets?) $")
_SIGNED = re.compile(r" (?:here|speaking|is (?:my|the) name)\b")
_A_PHONE = re.compile(r",? \+?(?:\d[ -]?){9}")
_FRAME = re.compile(
    r"(?:(?:yes|yeah|yep|sure|ok|okay|oh|um+|er+m?|well|hi|hello|sorry|actually|just|please|and|no"
    r"|thanks|of course|i think|i said|it'?s|it is|that'?s|that is|this is|i'?m|i am|under|for"
    r"|(?:it|that)(?:'ll|'d| will| would| should) be|the \w+ is"
    r"|(?:you can |can you |could you )?(?:put|book|make|reserve|use|try|write|call)"
    r"(?: (?:it|that|me|us|the \w+))?(?: down)?(?: (?:as|in|to))?)[,.!]? +){0,6}[\"']?"
)
_TWO_PARTS = re.compile(r"([^\W\d]+), ([^\W\d]+)\.?")
_PAUSE = re.compile(r"[,;:!?\n(]\s*|\. +| - ")
_ENDS = re.compile(
    r"\s*(?:$|[^\w\s?'])|'(?!\w)|\s+(?:\+?\d{4}|\S+@|(?:please|pls|thanks?|thx|cheers|here"
    r"|speaking|not|phone|tel|mobile|email|is (?:my|the|fine)|will do|works)\b)"
)
_GOES_ON = re.compile(r"\s*\?|\s+(?:\d|(?:and|for|at|on|with|today|tomorrow|tonight|\w+day)\b)")
_NO_SURNAME = re.compile(
    r"(?:pl[sz]|thx|cheers|speaking|phone|tel\w*|mobile|email|number|tomorrow|tonight|\w+days)$"
)
_DAY_NUMBER = re.compile(r"\.?,? (?:the |at )?\d\d?(?!\d)")
_NATIONALITY = re.compile(r"ish$|ese$|[ei]can$|[ld]ian$|ing$|\w{3}ed$|^french$|^german$")


def could_be_a_name(text: str) -> bool:
    """Whether the whole of `text` may be a person's name."""
    text = text.strip(' ."')
    return _name_end(text, lowered(text), 0) == len(text)


def find_names(text: str, is_expected: bool, masked: Sequence[tuple[int, int]]) -> list[Contact]:
    """Those that are introduced, or else one that answers the question for a name.

    A name may reach over a row's name, as in Robin Smith where a cabin is called Robin.
    """
    plain = lowered(text)
    found = _introduced(text, plain)
    if not found and is_expected:
        found = list(_answers(text, plain))[:1]
    found = found or list(_hinted(text, plain, masked))[:1]
    return [one for one in found if not any(a <= one.start and one.end <= b for a, b in masked)]


def _introduced(text: str, plain: str) -> list[Contact]:
    found: list[Contact] = []
    parts = []
    for lead in _NAMED.finditer(plain) if re.search("name|called|go by", plain) else ():
        is_free = not found or lead.end() >= found[-1].end
        if is_free and (end := _name_end(text, plain, lead.end(), is_announced=True)):
            found.append(_person(text, lead.end(), end))
            parts.append("last" if lead["noun"] == "surname" else lead["part"])
    if len(found) == 2 and any(parts) and found[1].start - found[0].end < 30:
        given, family = found[::-1] if parts[0] in ("last", "family", "second") else found
        whole = f"{given.text} {family.text}"
        return [Contact("person", whole, start=found[0].start, end=found[1].end)]
    return found


def _answers(text: str, plain: str) -> Iterator[Contact]:
    """A name that fills a part of the message, but for words such as "it's" and "please"."""
    listed = _TWO_PARTS.fullmatch(text)
    if listed and text.istitle() and could_be_a_name(listed[1]) and could_be_a_name(listed[2]):
        yield _person(text, listed.start(1), listed.end(2))
    opening = len(plain) - len(plain.lstrip(" \n\"'"))
    for start in (opening, *(pause.end() for pause in _PAUSE.finditer(plain))):
        frame = _FRAME.match(plain, start)
        for at in dict.fromkeys((start, frame.end() if frame else start)):
            end = _name_end(text, plain, at)
            if not end:
                continue
            is_capital = text[at].isupper()
            is_placed = is_capital or start == opening or at > start or " " in plain[at:end]
            is_full = " " in plain[at:end] and (is_capital or not plain.startswith("?", end))
            if is_placed and (_ENDS.match(plain, end) or (is_full and _GOES_ON.match(plain, end))):
                yield _person(text, at, end)
                break
            if is_capital and re.match(r" (?:and|\d)", plain[end : end + 4]):
                yield _person(text, at, end)


def _hinted(text: str, plain: str, masked: Sequence[tuple[int, int]]) -> Iterator[Contact]:
    """ "I'm Tom Small" and "Tom Small here", where only capitals tell a name from other words."""
    for lead in _HINTED.finditer(plain):
        start = lead.end()
        if not text[start : start + 1].isupper() or not (end := _name_end(text, plain, start)):
            continue
        name = _capitalised(text, start, end)
        is_row = any(name.overlaps(*row) for row in masked)
        is_place = _JOURNEY.search(plain, max(0, lead.start() - 15), lead.start())
        if text.isupper() or (lead["weak"] and (is_row or is_place or not _BOOKING.search(plain))):
            continue
        is_own = lead["self"] and not _NATIONALITY.search(name.text.lower())
        if " " in name.text or is_own or lead["weak"] == "under":
            yield name
    if _SIGNED.search(plain) or _A_PHONE.search(plain):
        for name in _answers(text, plain):
            is_signed = _SIGNED.match(plain, name.end) and name.text.istitle()
            if is_signed or (" " in name.text and _A_PHONE.match(plain, name.end)):
                yield name


def _capitalised(text: str, start: int, end: int) -> Contact:
    """The name at `start:end`, as far as its last word with a capital."""
    words = [word for word in re.finditer(r"\S+", text[start:end]) if not word[0].islower()]
    return _person(text, start, start + words[-1].end())


def _name_end(text: str, plain: str, start: int, is_announced: bool = False) -> int | None:
    """The end of the longest name that starts at `start`."""
    words = list(_words(text, plain, start))
    capitals = [word for word in words if text[word.start()].isupper()]
    if len(capitals) > 1 and capitals[0] is words[0]:
        words = words[: words.index(capitals[-1]) + 1]  # "Ada Example called yesterday"
    if words and words[-1][0] in _CALENDAR and _DAY_NUMBER.match(plain, words[-1].end()):
        words.pop()
    said = [word[0] for word in words if word[0] not in _TITLES]
    if not said or len(words) > _MOST_WORDS or (len(said) == 2 and _is_date(*said)):
        return None
    is_titled = len(capitals) >= len(words)
    if words[0][0] in _OPENERS and not is_titled:
        return None
    is_vouched = words[0][0] in _TITLES or (is_announced and is_titled) or said == ["will"]
    sure = [word for word in said if word not in _DOUBTFUL and (word[1:] or not word.isascii())]
    return words[-1].end() if sure or is_vouched else None


def _words(text: str, plain: str, start: int) -> Iterator[re.Match[str]]:
    """From `start`, up to the first that cannot go on a name."""
    at = start
    for count in range(_MOST_WORDS + 1):
        word = _WORD.match(plain, at)
        if not word or _NEVER_ENDS.search(word[0]):
            return
        is_initial = word[0] == "i" and plain.startswith(".", word.end())
        if word[0] in _NEVER and not (is_initial or (count and _is_surname(text, start, word))):
            return
        is_small = text[at].islower()
        if count and is_small and word[0] in (_DOUBTFUL if text[start].isupper() else _OPENERS):
            return
        if count > 1 and word[0] in WEEKDAYS and word[0].endswith("day"):
            return
        yield word
        gap = _GAP.match(plain, word.end())
        if not gap or ("." in gap[0] and len(word[0]) > 1 and word[0] not in _TITLES):
            return
        at = gap.end()


def _is_surname(text: str, start: int, word: re.Match[str]) -> bool:
    """An everyday noun with a capital, after a name with one: Johnny Cash, Billie Holiday."""
    is_titled = text[start : word.end()].istitle()
    return is_titled and word[0] not in COMMON_WORDS and not _NO_SURNAME.match(word[0])


def _is_date(first: str, second: str) -> bool:
    return first in WEEKDAYS and second in MONTHS


def _person(text: str, start: int, end: int) -> Contact:
    return Contact("person", " ".join(text[start:end].split()), start=start, end=end)
