"""The step between the query and the reply. A booking is made here, before it is spoken of."""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from slotwise.booking.flow import Desk
from slotwise.booking.store import Store
from slotwise.booking.turn import Request
from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE, Change, State, apply
from slotwise.database.sources import Tables
from slotwise.grounding.context import Context
from slotwise.grounding.facts import Facts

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
        booking_slots = lexicon.domain.booking_slots if lexicon else {}
        given = {
            slot: value
            for slot, value in change.get(move.domain or "", {}).items()
            if slot in booking_slots and isinstance(value, str) and value != DONTCARE
        }
        is_due = move.expects_booking and context.booking.domain is None
        verb = "book" if is_due and move.verb in ("", "yes") else move.verb
        request = Request(move.domain, verb, given, text, facts.settled_row, facts.is_search, key)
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
