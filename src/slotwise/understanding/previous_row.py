"""Putting a row's name for "the previous one", so that all that works by name works for it."""

from slotwise.english.back_references import back_reference
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.reading import DomainSpan


def with_back_reference_named(evidence: Evidence) -> str:
    """The message, with a name in place of any words that point back to that row."""
    reading, context, lexicon = evidence.reading, evidence.context, evidence.lexicon
    if not (context.previous_row and lexicon) or evidence.is_free_text_asked:
        return reading.text
    nouns = [reading.said(x).lower() for x in reading.all(DomainSpan) if x.domain == lexicon.name]
    place = back_reference(reading.text, nouns)
    if place is None:
        return reading.text
    said = reading.said(place).lower().split()
    # In a list "the last one" is a place, and in a timetable "the earlier one" is a time.
    is_a_place = "last" in said and context.focus_on(lexicon.name).listed
    is_timed = any(one.type in ("time", "date") for one in lexicon.domain.searchable.values())
    if is_a_place or (is_timed and "earlier" in said[:2]):
        return reading.text
    return reading.text[: place.start] + context.previous_row + reading.text[place.end :]
