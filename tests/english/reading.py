"""Spans as short texts, so that a table of examples can hold them."""

from datetime import date

from slotwise.english.scan import scan
from slotwise.english.spans import Amount, Clock, Code, Contact, Days, Duration, Headcount

WEDNESDAY = date(2026, 12, 30)


def read(text, today=WEDNESDAY, **setting):
    return "; ".join(map(shown, scan(text, today, **setting)))


def shown(span):
    match span:
        case Amount():
            parts = [*(f"{one:.10g}" for one in span.numbers), span.unit or span.dimension]
        case Headcount():
            parts = ["party", span.size]
        case Days():
            parts = ["doubt"] if span.doubt else [span.first, span.last]
        case Clock():
            parts = [
                "|".join(f"{one:%H:%M}" for one in span.times),
                span.until and f"{span.until:%H:%M}",
            ]
        case Duration():
            parts = ["for", span.count, span.unit]
        case Contact():
            parts = [span.kind, span.text]
        case Code():
            parts = ["code", span.text]
    return " ".join(str(part) for part in [span.op, *parts] if part not in (None, ""))


def marked(line):
    """The text without its square brackets, and the start and the end of what they held."""
    return line.replace("[", "").replace("]", ""), line.index("["), line.index("]") - 1
