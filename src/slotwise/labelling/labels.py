"""Completing the labels of a dialogue: what it gives is kept, and the rest derived if it can be."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from slotwise.core import commands as c
from slotwise.core.dialogue import Act, Dialogue, Turn
from slotwise.core.move import Move, commands_of
from slotwise.core.state import State, apply, difference, operands, with_operands
from slotwise.core.template import Placeholder, placeholders
from slotwise.dialogue.context import Context, tracked_part
from slotwise.dialogue.corpus_form import with_booking
from slotwise.dialogue.facts import Facts
from slotwise.dialogue.query import query
from slotwise.dialogue.reporting import for_the_model
from slotwise.labelling.commands import turn_commands
from slotwise.labelling.delexicalise import delexicalise
from slotwise.labelling.derive import derive_acts, derive_domain, derive_requests
from slotwise.labelling.propose import LOGGED_DAY
from slotwise.replying.next_context import after_reply
from slotwise.replying.repair import with_total
from slotwise.tables.lexicon import Lexicons
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.moves import domain_meant, plain_action
from slotwise.understanding.reading import Reading, read


@dataclass(frozen=True)
class LabelledTurn:
    turn: Turn
    context: Context
    reading: Reading
    state: State | None
    """The tracked state after the turn; `None` if the turn has no such label."""
    facts: Facts
    template: str | None
    acts: tuple[Act, ...] | None
    commands: c.Commands
    """As `compact` should write them."""


def label_turns(
    dialogue: Dialogue, lexicons: Lexicons, reads_bookings: bool = False
) -> Iterator[LabelledTurn]:
    """Replay `dialogue` with its own states and replies.

    With `reads_bookings`, a reply that gives a reference shows that a booking was made.
    """
    context = Context()
    last_label: State = {}
    for turn in dialogue.turns:
        context = replace(context, scene=turn.scene) if turn.scene else context
        reading = read(turn.user, lexicons, LOGGED_DAY, context.domain, context.scene)
        before = tracked_part(context.state, lexicons)
        labelled = None if turn.state is None else canonical_state(turn.state, lexicons)
        change = {} if labelled is None else difference(before, labelled)
        if turn.booking and labelled is not None:
            # Code clears the details once a booking is over; a model should not learn to.
            labelled = apply(labelled, _booking_details(apply(before, labelled), lexicons))
        # Not `change`, which also undoes what code did to the state, in whatever domain.
        news = {} if labelled is None else difference(last_label, labelled)
        last_label = last_label if labelled is None else labelled
        named = turn.domain or derive_domain(turn, news, context.domain, lexicons)
        domain = named or domain_meant(None, news, reading, context, lexicons)
        lexicon = lexicons.get(domain or "")
        action = turn.action
        if action is None:
            evidence = Evidence(reading, context, lexicons, domain)
            action = plain_action(commands_of(change, Move(domain)), evidence)
        askable = lexicon.domain.columns if lexicon else {}
        requests = tuple(slot for slot in askable if slot in (turn.requests or ()))
        move = Move(domain, requests, action or None)
        state, facts = query(context, change, move, lexicons, reading.row_names.get(domain or ""))

        template, said = turn.template, facts
        if template is None and turn.system and not turn.booking and _can_delexicalise(facts):
            template, said = delexicalise(turn.system, facts, turn.spans or ())
        if turn.requests is None and template and lexicon:
            offer = context.last_reply
            derived = derive_requests(turn.user, offer, template, lexicon)
            # "I want to leave after 9" names a slot and does not ask for it.
            is_wish = set(facts.changed) & lexicon.domain.searchable.keys() - {facts.name_slot}
            asked = set(derived) - (lexicon.domain.tracked.keys() if is_wish else set())
            move = replace(move, requests=tuple(slot for slot in askable if slot in asked))
        said = replace(said, move=move)
        if reads_bookings and template and not turn.booking:
            said = _with_logged_booking(said, template)
            template = with_total(template, said)
        acts = derive_acts(template, lexicon) if turn.acts is None and template else turn.acts

        commands = turn_commands(turn, change, said.move, reading, lexicons)
        yield LabelledTurn(turn, context, reading, labelled, said, template, acts, commands)
        fills = turn.template and all(
            one.row < len(facts.rows) for one in _row_placeholders(turn.template)
        )
        context = after_reply(
            replace(context, state=state),
            turn.user,
            facts,
            turn.system or "",
            turn.template if fills else None,
        )


def canonical_state(state: State, lexicons: Lexicons) -> State:
    """The tracked part of a labelled state, in the database's spelling."""
    return {
        domain: {
            slot: with_operands(
                value, tuple(_spelt(lexicons, domain, slot, text) for text in operands(value))
            )
            for slot, value in slots.items()
        }
        for domain, slots in tracked_part(state, lexicons).items()
    }


def _spelt(lexicons: Lexicons, domain: str, slot: str, text: str) -> str:
    lexicon = lexicons[domain]
    is_spelt = slot in lexicon.domain.columns and not lexicon.domain.slots[slot].is_ordered
    return (lexicon.known_in_phrase(slot, text) if is_spelt else None) or text


def _with_logged_booking(facts: Facts, template: str) -> Facts:
    """The last detail makes a booking due too, since nothing foretells the reply "it is full"."""
    slots = facts.lexicon.domain.booking_slots if facts.lexicon else {}
    is_reported = any(one.source == "booking" for one in placeholders(template))
    is_complete = slots.keys() & facts.changed and not (facts.missing_details or facts.is_search)
    move = replace(facts.move, expects_booking=bool(slots and (is_reported or is_complete)))
    return for_the_model(with_booking(replace(facts, move=move), is_logged=is_reported))


def _row_placeholders(template: str) -> list[Placeholder]:
    return [one for one in placeholders(template) if one.source == "row"]


def _can_delexicalise(facts: Facts) -> bool:
    """Without its table, the names in a reply cannot be told from its other words."""
    return facts.name_slot is None or facts.matches is not None


def _booking_details(state: State, lexicons: Lexicons) -> State:
    return {
        domain: {s: v for s, v in slots.items() if s in lexicons[domain].domain.booking_slots}
        for domain, slots in state.items()
    }
