"""The booking steps that a model words itself, if its dialogues taught it to report bookings.

Those are a booking just made, and the search for a row to book. Code still words every question
about a detail and every read-back, since it has to understand the answer.
"""

from dataclasses import replace
from decimal import Decimal

from slotwise.booking.pricing import money
from slotwise.booking.turn import Step
from slotwise.core.schema import Domain, Slot
from slotwise.core.values import parse_number
from slotwise.dialogue.facts import Facts
from slotwise.tables.table import Row


def for_the_model(facts: Facts) -> Facts:
    """`facts`, opened to the model if their booking step is one that it may word."""
    step, lexicon = facts.booking, facts.lexicon
    if step is None or lexicon is None or step.about.domain != lexicon.name:
        return facts
    if step.status == "need item":
        return replace(facts, is_open=True)
    domain, rows = lexicon.domain, facts.rows[:1]
    row = rows[0] if rows else None
    item = row.values.get(domain.name_slot or "", str(row.id)) if row else None
    if step.status != "booked" or item != step.about.item or step.about.quantity > 1:
        return facts
    # What was booked is what the form took, which the tracker's state need not be.
    details = {
        name: _without_unit(step.values[name], slot)
        for name, slot in domain.booking_slots.items()
        if name in step.values
    }
    searched = {name: value for name, value in facts.state.items() if name in domain.columns}
    opened = replace(
        facts, state=searched | details, rows=rows, booking=_priced(step, domain, row), is_open=True
    )
    told = [one.slot for one in opened.required if one.source == "booking"]
    return opened if step.values.keys() >= set(told) else facts


def _without_unit(value: str, slot: Slot) -> str:
    """People write "[state.stay] nights"."""
    number, _, unit = value.rpartition(" ")
    return number if number and slot.unit in (unit, f"{unit}s") else value


def _priced(step: Step, domain: Domain, row: Row | None) -> Step:
    """`step` with the whole booking's price, under the name of the row's price."""
    count = parse_number(step.values.get(domain.booking.price_per or "", ""))
    totals = {
        name: money(Decimal(str(amount)) * int(count), cell)
        for name, cell in (row.values.items() if row and count else ())
        if domain.slots[name].type == "price" and count and count == int(count)
        if (amount := parse_number(cell)) is not None
    }
    return replace(step, values={**totals, **step.values})
