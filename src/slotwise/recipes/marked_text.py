"""A message as `compact` reads it: each span is followed by what code knows of it.

in the woods [ setting = forest ] for a family of five [ party of 5 ] under £90 [ under 90 money ]
"""

from collections import defaultdict
from collections.abc import Collection

from slotwise.core.notation import OPERATORS, Notation, clean
from slotwise.core.text import key
from slotwise.core.values import number_text
from slotwise.english.spans import Amount, Clock, Contact, Days, Duration, Headcount, Span
from slotwise.understanding.reading import DomainSpan, Reading, RowSpan, SlotSpan, ValueSpan

_MOST_MARKS_AT_A_PLACE = 3
_KINDS = {Days: "date", Clock: "time", Duration: "duration"}


def marked_text(reading: Reading, notation: Notation, domains: Collection[str]) -> str:
    """Only the spans of `domains` are marked."""
    marks: dict[int, dict[str, None]] = defaultdict(dict)
    for span in reading.spans:
        domain = getattr(span, "domain", None)
        if (domain is None or domain in domains) and (mark := _mark(span, reading, notation)):
            is_in_doubt = domain and len(domains) > 1 and not isinstance(span, DomainSpan)
            marks[span.end][f"{domain} {mark}".replace("_", " ") if is_in_doubt else mark] = None
    pieces, position = [], 0
    for end in sorted(marks):
        told = ", ".join(list(marks[end])[:_MOST_MARKS_AT_A_PLACE])
        pieces += [clean(reading.text[position:end]), f"[ {told} ]"]
        position = end
    return " ".join(filter(None, [*pieces, clean(reading.text[position:])]))


def _mark(span: Span, reading: Reading, notation: Notation) -> str:
    said = key(reading.said(span))
    match span:
        case RowSpan():
            return "name" if span.is_exact else "part of name"
        case ValueSpan(domain, slot, value):
            name = notation.names[domain][slot]
            return name if said == key(value) else f"{name} = {clean(value)}"
        case SlotSpan(domain, slot):
            name = notation.names[domain][slot]
            return "" if said.startswith(key(name)) else name
        case DomainSpan(domain):
            return "" if said.startswith(key(domain)) else domain.replace("_", " ")
        case Amount(numbers, _, dimension):
            bound = OPERATORS[span.op] if span.op else ""
            return f"{bound} {' | '.join(map(number_text, numbers))} {dimension}".strip()
        case Headcount(size):
            return f"party of {size}"
        case Contact(kind):
            return kind
    return _KINDS.get(type(span), "")
