"""Letters and digits that may be a booking's reference, rightly typed or not: "7KQ2M-X9D4T"."""

import re
from collections.abc import Iterator

from slotwise.english.amounts import UNIT
from slotwise.english.calendar_words import MONTHS
from slotwise.english.message import Message
from slotwise.english.spans import Code

# A reference is two halves of five. It has no vowels, so it may lack digits and still be no word.
_HALF = r"(?!\d{5})[2-9b-df-hj-km-np-tv-xz]{5}"
_CODE = re.compile(
    rf"(?<![\w@.£$€-])(?:(?P<reference>{_HALF}[ -]?{_HALF})"
    r"|(?=[a-z-]{0,23}\d)[a-z\d][a-z\d-]{4,22}[a-z\d])(?![\w@-]|[.:]\d)"
)
_KNOWN = rf"{UNIT}|{'|'.join(MONTHS)}|[ap]m|st|nd|rd|th|k|to|x|ish|t"
# Dates, times and measures, "4-bedroom", and "under-18s".
_ORDINARY = re.compile(
    rf"(?:\d++|-|(?:{_KNOWN})(?![a-z]))+|[\d-]+[a-z-]+|(?:[a-z]+-)+\d{{1,3}}s?(?:-[a-z]+)*"
)


def find_codes(message: Message) -> Iterator[Code]:
    for found in message.find(_CODE):
        typed = message.as_typed(*found.span())
        is_reference = found["reference"] and len(set(found[0])) > 3
        if is_reference or (typed.lower() == found[0] and not _ORDINARY.fullmatch(found[0])):
            yield Code(typed, **message.take(*found.span()))
