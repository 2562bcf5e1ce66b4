"""The steps of a turn as the papers evaluate it: whatever the model writes, stands."""

from dataclasses import replace

from slotwise.booking.turn import Step
from slotwise.core.move import Move
from slotwise.core.schema import GENERAL
from slotwise.core.state import State, apply
from slotwise.core.template import bare_placeholder, substitute
from slotwise.dialogue.context import Context, Utterance, domain_in_focus
from slotwise.dialogue.facts import Facts, look_up
from slotwise.engines.decoding import Decode
from slotwise.recipes.base import Lookup
from slotwise.replying.fill import text_for
from slotwise.tables.lexicon import Lexicons
from slotwise.understanding.action_rule import action_by_rule
from slotwise.understanding.move_rule import move_by_rule


def unconstrained(request: Decode) -> Decode:
    return replace(request, grammar=None, choices=(), end_penalty=0.0)


def ground_as_predicted(
    lookup: Lookup,
    utterance: Utterance,
    context: Context,
    lexicons: Lexicons,
    oracle_domain: str | None,
) -> tuple[State, Facts]:
    state = apply(context.state, lookup.change)
    move = lookup.move or move_by_rule(lookup.change, utterance, context, lexicons)
    domain = domain_in_focus(move.domain, lookup.change, utterance, context, lexicons)
    if oracle_domain is not None:
        domain = None if oracle_domain == GENERAL else oracle_domain
    if domain is None:
        return state, Facts(Move())
    move = move if domain == move.domain else Move(domain)
    slots, changed = state.get(domain, {}), set(lookup.change.get(domain, {}))
    focus = context.focus_on(domain)
    facts = look_up(lexicons[domain], slots, changed, move, focus)
    if not move.action and action_by_rule(utterance.text, None, focus, bool(changed)) == "thanks":
        # As in training, where the prompt of a goodbye differs. The query stays as predicted.
        facts = replace(facts, move=replace(facts.move, action="thanks"))
    return state, _as_if_booked(facts) if move.expects_booking else facts


def _as_if_booked(facts: Facts) -> Facts:
    """Nothing is booked under this protocol, so no value fills a booking's placeholder."""
    return replace(facts, booking=Step("booked", ""), is_open=True)


def as_written(template: str, facts: Facts) -> str:
    """The reply, with any placeholder that nothing fills left standing."""
    return substitute(template, lambda one: text_for(one, facts) or bare_placeholder(one))
