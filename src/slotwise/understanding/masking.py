"""A message with a stock word for each thing that was spotted, so that only its act is left."""

import re

from slotwise.core.roles import price_slot
from slotwise.english.degrees import degrees
from slotwise.english.spans import Amount, Clock, Code, Contact, Days, Duration, Headcount, Span
from slotwise.tables.lexicon import Lexicons
from slotwise.understanding.reading import DomainSpan, Reading, RowSpan, SlotSpan, ValueSpan

_STOCK_WORDS: dict[type[Span], str] = {
    RowSpan: "Alpha",
    ValueSpan: "blue",
    Days: "Monday",
    Clock: "5 pm",
    Duration: "2 days",
    Headcount: "5 people",
    Code: "0123",
}
_FILLERS = re.compile(
    r"(?i)^(?:(?:and|but|so|also|ok|okay|o+h|ah|u+m+|erm?|h+m+|well|right|hi|hey|now)\b[ ,.]*)+"
    r"(?=\S+ \S)|(?:[ ,]+(?:then|pls|plz|tbh|mate|btw|lol|though))+$"
)
_BOUNDS = {"under": "under ", "at_most": "under ", "over": "over ", "at_least": "over "}


def masked(reading: Reading, part: Span, lexicons: Lexicons) -> str:
    """ "How many lake cabins cost under £90" becomes "How many blue items cost under 5"."""
    pieces, position, graded = [], part.start, degrees(reading.text)
    for span in sorted(reading.at(Span, part.start, part.end), key=lambda x: (x.start, -x.end)):
        is_graded = any(one.overlaps(span.start, span.end) for one in graded)  # "too small"
        if (
            span.start >= position
            and not is_graded
            and (word := _stock_word(span, reading, lexicons))
        ):
            pieces += [reading.text[position : span.start], word]
            position = span.end
    text = "".join([*pieces, reading.text[position : part.end]]).strip(" .,!?")
    return _FILLERS.sub("", text) or text


def _stock_word(span: Span, reading: Reading, lexicons: Lexicons) -> str | None:
    plural = "s" * reading.said(span).lower().endswith("s")
    match span:
        case DomainSpan():
            return f"item{plural}"
        case SlotSpan(name, slot, is_exact):
            domain = lexicons[name].domain
            if slot in domain.columns and domain.slots[slot].type == "yesno":
                return "feature"
            is_plain = slot in (price_slot(domain), domain.name_slot, *domain.booking_slots)
            return f"style{plural}" if is_exact and not is_plain else None
        case Amount():
            return f"{_BOUNDS.get(span.op or '', '')}5"
        case Contact(kind):
            return "Sam" if kind == "person" else "0123"
    return _STOCK_WORDS.get(type(span))
