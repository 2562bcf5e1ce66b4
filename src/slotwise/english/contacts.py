"""Email addresses and phone numbers, as they were typed."""

import re
from collections.abc import Iterator
from typing import Literal

from slotwise.core.schema import SlotType
from slotwise.english.amounts import is_bare
from slotwise.english.bounds import bound_around
from slotwise.english.calendar_words import MONTHS
from slotwise.english.message import Message
from slotwise.english.spans import Contact

_FEWEST_DIGITS, _MOST_DIGITS = 7, 15
_EMAIL = re.compile(r"(?<![\w.+%-])\w[\w.+%'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}")
_SPOKEN_EMAIL = re.compile(
    r"\b[\w.+-]{1,64}(?: dot \w+){0,3}(?: at | ?[(\[]at[)\]] ?| @ ?|@ )"
    r"[\w-]{1,63}(?:(?: dot |\.)[a-z][\w-]{1,62}){1,4}"
)
_LINK = re.compile(r"\b(?:https?://|www\.)\S+")
_PHONE = re.compile(
    r"(?<![\w:/+£$€¥₹#])(?<!\d[.,-])(?:\+ ?|\(\+?)?\d(?:(?:[ .()/-]{1,3})?\d){5,19}"
    r"(?P<extension>,? ?(?:ext\.?|extension|x) ?\d{1,5})?"
)
_SPOKEN_PHONE = re.compile(r"\b(?:plus )?(?:(?:double |triple )?(?:\d{1,2}|oh?)\b[ ,-]{0,2}){7,15}")
_OTHER_NUMBERS = re.compile(
    r"(?<!\d[-.])\b(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:20)?\d\d)\b"
    r"(?![-.]\d\d(?:$|[-.]))"
    r"|^\d\d?[/.]\d\d? ?- ?\d\d?[/.]\d\d?$|^[1-9]\d*[05] ?- ?[1-9]\d*00$|^[1-9]\d{0,2}(?:[ .]000)+$"
)
_LAST_GROUP = re.compile(r" [ (/-]*\d{1,4}$")
_MONTH = re.compile(rf" (?:{'|'.join(MONTHS)})\b")
_INTRODUCED = re.compile(
    r"\b(?:phone|tel|telephone|mobile|cell|number|call|ring|text|reach|contact|whatsapp)\b[^\d]{0,25}$"
)


def find_emails(message: Message, expecting: SlotType | None) -> Iterator[Contact]:
    if "@" in message.text:
        for found in message.find(_EMAIL):
            yield _contact(message, "email", found.span(), message.as_typed(*found.span()))
    if expecting == "email":
        for found in message.find(_SPOKEN_EMAIL):
            address = re.sub(r" at | ?[(\[]at[)\]] ?| ?@ ?", "@", found[0]).replace(" dot ", ".")
            if not re.match(r"(?:me|us|it|is|am|m|s)@", address):  # "find me at example.org"
                yield _contact(message, "email", found.span(), address)
    for found in message.find(_LINK):
        message.take(*found.span())


def find_phones(message: Message, expecting: SlotType | None) -> Iterator[Contact]:
    for found in message.find(_SPOKEN_PHONE):
        said = found[0].rstrip(" ,-")
        if re.search("[a-z]", message.as_typed(found.start(), found.start() + len(said)).lower()):
            digits = re.sub(r"\boh?\b", "0", said).replace("plus", "+")
            digits = re.sub(r"triple (\d)", r"\1\1\1", re.sub(r"double (\d)", r"\1\1", digits))
            span = found.start(), found.start() + len(said)
            yield _contact(message, "phone", span, re.sub("[ ,-]", "", digits))
    for found in message.find(_PHONE):
        start, end = found.span()
        if not is_bare(message, end) or message.after(_MONTH, end):
            # The last figure may belong to the next word: "07700 900123 2 nights".
            last = _LAST_GROUP.search(found[0])
            if last and len(last[0]) < 4:
                end = start + last.start()
            elif message.text[end : end + 1].isalnum():
                continue
        number = message.text[start:end].removesuffix(found["extension"] or "")
        is_due = expecting == "phone" or bool(message.before(_INTRODUCED, start))
        if _is_phone(number, is_due):
            yield _contact(message, "phone", (start, end), message.as_typed(start, end))


def _is_phone(number: str, is_due: bool) -> bool:
    digits = re.sub(r"\D", "", number.replace("(0)", ""))
    if not _FEWEST_DIGITS <= len(digits) <= _MOST_DIGITS or _OTHER_NUMBERS.search(number):
        return False
    if number.lstrip("(").startswith("+"):
        return _is_possible_abroad(digits)
    is_shaped = len(digits) > 9 or number[0] in "0(" or re.fullmatch(r"\d{3}-\d{4}", number)
    return is_due or bool(is_shaped)


def _is_possible_abroad(digits: str) -> bool:
    """Whether the number is of a length that its country has."""
    import phonenumbers  # slow to import, and seldom needed

    return bool(phonenumbers.is_possible_number_string(f"+{digits}", phonenumbers.UNKNOWN_REGION))


def _contact(
    message: Message, kind: Literal["phone", "email"], span: tuple[int, int], text: str
) -> Contact:
    bound = bound_around(message, *span)
    if bound.op == "not":
        return Contact(kind, text, op="not", **message.take(bound.start, span[1]))
    return Contact(kind, text, **message.take(*span))
