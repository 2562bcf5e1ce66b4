"""Numbers in words: "twenty-five", "a hundred and ten", "the third", "a couple of", "a dozen"."""

import re

from slotwise.core.values import SCALES, WORD_VALUES, leading_number
from slotwise.english.words import COMMON_WORDS

_IRREGULAR = {
    "first": "one", "second": "two", "third": "three", "fifth": "five", "eighth": "eight",
    "ninth": "nine", "twelfth": "twelve", "twentieth": "twenty", "thirtieth": "thirty",
}  # fmt: skip
ORDINALS = _IRREGULAR | {
    f"{word}th": word
    for word, value in WORD_VALUES.items()
    if 3 < value < 20 and word not in _IRREGULAR.values()
}
"""Each ordinal that a day of the month needs, with its cardinal."""
_WORD = "|".join([*WORD_VALUES, *ORDINALS, "hundred", "thousand", "million", "fourty"])
_RUN = re.compile(
    r"\b(?:(?P<dozens>(?:half an?|an?|one|two|three) dozen)"
    r"|(?P<pair>(?:a )?couple(?: of)?(?= (?:hundred|thousand|grand|more|extra|people|[a-z]+s)\b)"
    r"(?! (?:is|was|has|this|plus)\b)(?: (?P<scale>hundred|thousand|grand)\b)?)"
    r"|(?P<note>a (?:tenn|fiv)er)"
    rf"|(?P<grand>a grand(?= ?(?:$|[^\w\s]|(?:or|max|tops|for|a|per|at|and|please)\b)))"
    rf"|(?:a (?=hundred|thousand|million)|(?<!\d )|(?!hundred|thousand|million))"
    rf"(?:{_WORD})(?:(?:[ -]| and )(?:{_WORD}|grand|k)){{0,12}})\b"
)
_DECIMALS = re.compile(rf" point((?: (?:{'|'.join(list(WORD_VALUES)[:10])})\b){{1,3}})")
_POINTS_AT = re.compile(
    r"\b(?:the|this|that|wh\w+|any|no|another|each|every|other|some|last|next"
    r"|(?:the|an?|that|this|any|another|your) (?:(?:most|more|less|least|very|really) )?"
    r"(?!(?:for|at|of|is|to|be|in|by|with|and|or|just|only|than)\b)[\w-]+"
    r"|\w{3,}(?:er|est)(?<!number)(?<!under)(?<!over)(?<!after)) $"
)
_GIVES_A_NUMBER = re.compile(
    r"(?:^|[^\w ]|\d|\b(?:for|just|only|at|than|under|over|least|most|by|past|half|is|be|of|to|or"
    r"|and|number|exactly|until|after|before|from|between|plus|it|yes|no|ok|oh|zero|sleeps|are"
    rf"|{'|'.join(WORD_VALUES)})) ?$"
)
_DESCRIBED = re.compile(r" (?:that|with|without|which|who|where|near|by|of (?!us))\b")
_COUNTS = re.compile(
    r"-\w| (?:more |extra )?(?:bed|bath|room|night|day|week|hour|month|person|adult|child|star"
    r"|[ap]\.?m\b|o'? ?clock)"
)


def spelt_numbers(text: str) -> list[tuple[int, int, str]]:
    """The start, the end and the digits of each in a lower-case text. An ordinal ends in "th"."""
    found: list[tuple[int, int, str]] = []
    for run in _RUN.finditer(text):
        if run["dozens"]:
            count = run[0].split()[0]
            found.append(
                (*run.span(), str(6 if count == "half" else 12 * WORD_VALUES.get(count, 1)))
            )
        elif run["note"]:
            found.append((*run.span(), "10" if "ten" in run[0] else "5"))
        elif run["pair"] or run["grand"]:
            found.append(
                (*run.span(), str(2 * SCALES.get(run["scale"], 1) if run["pair"] else 1000))
            )
        else:
            found += _numbers_in(run)
    return found


def _numbers_in(run: re.Match[str]) -> list[tuple[int, int, str]]:
    text, found = run.string, []
    words = list(re.compile("[a-z]+").finditer(text, *run.span()))
    while words:
        start = words[0].start()
        words = words[words[0][0] == "a" :]
        said = [word[0].replace("fourty", "forty") for word in words]
        last = next((at for at, word in enumerate(said) if word in ORDINALS), len(said))
        size, used = leading_number([ORDINALS.get(word, word) for word in said[: last + 1]])
        if used:
            end, digits = words[used - 1].end(), f"{size}{'th' if used > last else ''}"
            if decimals := _DECIMALS.match(text, end):
                end = decimals.end()
                digits += "." + "".join(str(WORD_VALUES[one]) for one in decimals[1].split())
            if text[start:end] != "one" or not _is_pronoun(text, start, end):
                found.append((start, end, digits))
        words = words[used or 1 :]
    return found


def _is_pronoun(text: str, start: int, end: int) -> bool:
    """ "The cheap one", "one with a sauna" and "do you have one?" count nothing."""
    if _COUNTS.match(text, end):
        return False
    before = text[max(0, start - 40) : start]
    following = re.match(r" ([a-z]+)", text[end : end + 20])
    is_last = not following or following[1] in COMMON_WORDS or following[1].endswith(("ing", "ble"))
    if _POINTS_AT.search(before) or (is_last and not _GIVES_A_NUMBER.search(before)):
        return True
    return bool(_DESCRIBED.match(text, end)) and not before.endswith(("for ", "at "))
