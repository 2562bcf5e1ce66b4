"""The steps of a turn as the papers evaluate it: whatever the model writes, stands."""

from dataclasses import replace

from slotwise.booking.turn import Step
from slotwise.core import commands as c
from slotwise.core.move import Move, commands_of, move_of
from slotwise.core.schema import GENERAL
from slotwise.core.state import Change, State, apply
from slotwise.core.template import bare_placeholder, substitute
from slotwise.dialogue.facts import Facts, look_up
from slotwise.engines.decoding import Decode
from slotwise.recipes.base import Lookup
from slotwise.replying.fill import text_for
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.moves import domain_meant, domain_spoken_of, plain_action
from slotwise.understanding.rules.questions import add_plain_questions


def unconstrained(request: Decode) -> Decode:
    return replace(request, grammar=None, choices=(), end_penalty=0.0)


def query_as_predicted(
    lookup: Lookup, evidence: Evidence, oracle_domain: str | None
) -> tuple[State, Facts]:
    context, reading, lexicons = evidence.context, evidence.reading, evidence.lexicons
    change, move = (
        (lookup.change, lookup.move) if lookup.commands is None else _as_labels(lookup, evidence)
    )
    state = apply(context.state, change)
    named = move.domain if move else domain_spoken_of(change, reading, context)
    domain = domain_meant(named, change, reading, context, lexicons)
    if oracle_domain is not None:
        domain = None if oracle_domain == GENERAL else oracle_domain
    if domain is None:
        return state, Facts(Move())
    wishes, evidence = commands_of(change, Move(domain)), replace(evidence, domain=domain)
    move = move or move_of(add_plain_questions(wishes, evidence), domain)
    move = move if domain == move.domain else Move(domain)
    changed = set(change.get(domain, {}))
    facts = look_up(
        lexicons[domain], state.get(domain, {}), changed, move, context.focus_on(domain)
    )
    if not move.action and plain_action(wishes, evidence) == "thanks":
        # As in training, where the prompt of a goodbye differs. The query stays as predicted.
        facts = replace(facts, move=replace(facts.move, action="thanks"))
    # Nothing is booked under this protocol, so no value fills a booking's placeholder.
    return state, replace(
        facts, booking=Step("booked"), is_open=True
    ) if move.expects_booking else facts


def as_written(template: str, facts: Facts) -> str:
    """The reply, with any placeholder that nothing fills left standing."""
    return substitute(template, lambda one: text_for(one, facts) or bare_placeholder(one))


def _as_labels(lookup: Lookup, evidence: Evidence) -> tuple[Change, Move]:
    change: Change = {}
    domain = None
    for one in lookup.commands or ():
        domain = one.domain or domain
        name_slot = evidence.lexicons[domain].domain.name_slot if domain else None
        if isinstance(one, c.Set | c.Clear) and domain:
            change.setdefault(domain, {})[one.slot] = getattr(one, "value", None)
        elif isinstance(one, c.Name) and domain and name_slot:
            change.setdefault(domain, {})[name_slot] = one.name
    is_due = bool(lookup.move and lookup.move.expects_booking)
    return change, replace(move_of(lookup.commands or (), domain), expects_booking=is_due)
