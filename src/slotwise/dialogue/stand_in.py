"""Bookings in a corpus that logged them only as replies.

Its users answered the logged replies and never hear our read-back, so they cannot agree to it.
Here a booking that is asked for succeeds at once, and nothing is stored.
"""

from dataclasses import replace

from slotwise.booking.stock import item_of
from slotwise.booking.turn import Progress, Step
from slotwise.booking.wording import ask, say
from slotwise.core.state import Change, State
from slotwise.dialogue.context import Context
from slotwise.dialogue.facts import Facts

_REFERENCE = "00000000"


class StandIn:
    """In an actor's place. The state keeps its booking slots, as the corpus's labels do."""

    def act(
        self, context: Context, state: State, facts: Facts, change: Change, text: str, key: str
    ) -> tuple[Context, State, Facts]:
        return context, state, with_booking(facts)


def with_booking(facts: Facts) -> Facts:
    lexicon, move = facts.lexicon, facts.move
    if lexicon is None or not (slots := lexicon.domain.booking_slots):
        return facts
    is_offered = move.verb in ("", "yes") and not facts.is_search and slots.keys() & facts.changed
    if not (move.expects_booking or move.verb == "book" or is_offered):
        return facts
    row = facts.settled_row
    if move.expects_booking:
        row = next(iter(facts.rows or facts.focus.shown), None)
    details = {name: value for name in slots if isinstance(value := facts.state.get(name), str)}
    progress = Progress(lexicon.name, item=item_of(lexicon.domain, row), details=details)
    if row is None and lexicon.table is not None:
        return replace(facts, booking=say(lexicon.schema, progress, "need item"))
    if facts.missing_details and not move.expects_booking:
        return replace(facts, booking=ask(lexicon.schema, progress, facts.missing_details[0]))
    step = say(lexicon.schema, replace(progress, reference=_REFERENCE), "booked")
    return replace(facts, rows=(row,) if row else (), booking=_with_outside_facts(step, facts))


def _with_outside_facts(step: Step, facts: Facts) -> Step:
    """Only the service behind a domain with no table could tell, say, a taxi's number."""
    unknown = {name: f"({name})" for name in facts.outside_slots}
    return replace(step, values={**step.values, **unknown})
