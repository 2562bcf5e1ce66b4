"""The step between the query and the reply. A booking is made here, before it is spoken of."""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from slotwise.booking import cues
from slotwise.booking.flow import Desk
from slotwise.booking.store import Store
from slotwise.booking.turn import Request
from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE, Change, State, apply
from slotwise.dialogue.context import Context
from slotwise.dialogue.facts import Facts
from slotwise.tables.sources import Tables

REHEARSAL_TIME = datetime(2030, 3, 6, 8, 0)


@dataclass(frozen=True)
class Actor:
    schema: Schema
    desk: Desk

    def act(
        self, context: Context, state: State, facts: Facts, change: Change, text: str, key: str
    ) -> tuple[Context, State, Facts]:
        """`key` is unique to the conversation and the turn, so that a retry books only once."""
        move, lexicon = facts.move, facts.lexicon
        slots = lexicon.domain.slots if lexicon else {}
        said = {
            slot: value
            for slot, value in change.get(move.domain or "", {}).items()
            if slot in slots and isinstance(value, str) and value != DONTCARE
        }
        given = {slot: value for slot, value in said.items() if slots[slot].use == "book"}
        times = tuple(said[slot] for slot in said.keys() - given if slots[slot].type == "time")
        is_about_the_last = context.booking.last_reference and (
            cues.asks_for_a_change(text) or (cues.is_question(text) and not given)
        )
        is_due = move.expects_booking and context.booking.domain is None and not is_about_the_last
        verb = "book" if is_due and move.verb in ("", "yes") else move.verb
        request = Request(
            move.domain, verb, given, text, facts.settled_row, facts.is_search, key, times
        )
        progress, step = self.desk.advance(context.booking, request)
        if step and step.is_final:
            domains = self.schema.domains
            state = apply(
                state, {name: dict.fromkeys(domains[name].booking_slots) for name in state}
            )
        answer = self.schema.answers[move.argument].text if move.verb == "answer" else None
        return (
            replace(context, booking=progress),
            state,
            replace(facts, booking=step, answer=answer),
        )


class Bystander:
    """In an actor's place, where an utterance is only to be understood."""

    def act(
        self, context: Context, state: State, facts: Facts, change: Change, text: str, key: str
    ) -> tuple[Context, State, Facts]:
        return context, state, facts


def rehearsal(schema: Schema, tables: Tables, seed: str = "") -> Actor:
    """An actor whose bookings stay in memory, reach no handler and are made on a fixed day."""
    unhandled = {"function": None, "webhook": None}
    domains = {
        name: domain.model_copy(update={"booking": domain.booking.model_copy(update=unhandled)})
        for name, domain in schema.domains.items()
    }
    schema = schema.model_copy(update={"domains": domains})
    return Actor(
        schema, Desk(schema, tables, Store("sqlite://", Random(seed)), lambda: REHEARSAL_TIME)
    )
