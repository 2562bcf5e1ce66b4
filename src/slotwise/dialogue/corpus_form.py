"""Bookings in a corpus that logged them only as replies.

Its users answered the logged replies and never hear our read-back, so they cannot agree to it.
Here a booking that is asked for succeeds as soon as it has its details, and nothing is stored.
"""

from dataclasses import replace
from datetime import datetime

from slotwise.booking.display import values_of
from slotwise.booking.turn import Note, Progress, Step
from slotwise.dialogue.base_form import Form
from slotwise.dialogue.facts import Facts
from slotwise.dialogue.rehearsal import REHEARSAL_TIME

_REFERENCE = "00000000"


class CorpusForm(Form):
    """The state keeps its booking slots, as the corpus's labels do."""

    def now(self) -> datetime:
        return REHEARSAL_TIME

    def with_booking(self, facts: Facts) -> Facts:
        return with_booking(facts)


def with_booking(facts: Facts, *, is_logged: bool = False) -> Facts:
    """`is_logged` says that a reply has reported the booking, whatever its labels lack."""
    lexicon, move = facts.lexicon, facts.move
    if lexicon is None or not (slots := lexicon.domain.booking_slots):
        return facts
    is_offered = move.verb in ("", "yes") and not facts.is_search and slots.keys() & facts.changed
    if not (move.expects_booking or move.verb == "book" or is_offered):
        return facts
    row = facts.settled_row
    if move.expects_booking and (is_logged or not facts.missing_details):
        row = next(iter(facts.rows or facts.focus.shown), None)
    details = {name: value for name in slots if isinstance(value := facts.state.get(name), str)}
    item = row.values.get(facts.name_slot or "", str(row.id)) if row else None
    about = Progress(lexicon.name, item=item, details=details)
    if row is None and lexicon.table is not None:
        status, note = "need item", Note("need_item")
    elif facts.missing_details and not is_logged:
        slot = facts.missing_details[0]
        status, note = f"need {slot}", Note("question", {"slot": slot})
    else:
        status, note, about = "booked", Note("booked"), replace(about, reference=_REFERENCE)
        facts = replace(facts, rows=(row,) if row else ())
    # Only the service behind a domain with no table could tell, say, a taxi's number.
    outside = {name: f"({name})" for name in facts.outside_slots if status == "booked"}
    values = values_of(lexicon.schema, about) | outside
    return replace(facts, booking=Step(status, (note,), about, values))
