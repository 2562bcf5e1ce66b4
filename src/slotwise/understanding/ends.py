"""Which end of a trip a span is for, where a domain has a slot for each."""

from collections.abc import Iterable

from slotwise.english.directions import direction_before, direction_of
from slotwise.english.spans import Clock, Span
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.reading import Reading


def slots_in_direction(
    span: Span, slots: Iterable[str], lexicon: Lexicon, reading: Reading
) -> list[str]:
    """Those of `slots` that the words before `span` point to: "from", "to", "leaving at"."""
    said = direction_before(reading.text, span.start, isinstance(span, Clock))
    return [one for one in slots if said and direction_of(lexicon.domain.slot_label(one)) == said]


def times_meant(span: Clock, lexicon: Lexicon, reading: Reading) -> list[str]:
    """Of a trip's two times, the one that its verb tells, or else its bound: "by 9" is arrival."""
    times = {name: one for name, one in lexicon.domain.tracked.items() if one.type == "time"}
    bounded = [name for name, one in times.items() if span.op and one.comparison == span.op]
    return slots_in_direction(span, times, lexicon, reading) or bounded
