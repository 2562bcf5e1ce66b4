"""What a model keeps of the owner's corrections, besides what its weights learn from them."""

from collections.abc import Sequence

from slotwise.core.commands import Set, of_kind
from slotwise.core.schema import Schema
from slotwise.core.state import Change, difference
from slotwise.core.text import locate, words
from slotwise.dialogue.context import tracked_part
from slotwise.english.words import COMMON_WORDS
from slotwise.labelling.labels import LabelledTurn
from slotwise.model_folder.card import Corrected, Taught
from slotwise.tables.lexicon import Lexicons
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.rules.corrections import turn_digest


def corrected_turns(turns: Sequence[LabelledTurn], lexicons: Lexicons) -> tuple[Corrected, ...]:
    """Without these, a rule could overrule a model that has learnt its correction."""
    return tuple(
        _corrected(one, lexicons)
        for one in turns
        if {"state", "requests", "action", "domain"} & set(one.turn.corrected)
    )


def taught_values(turns: Sequence[LabelledTurn], schema: Schema) -> tuple[Taught, ...]:
    """Without these, the rules would drop a corrected value for want of support in the words."""
    found = (
        Taught(domain=wish.domain, slot=wish.slot, value=wish.value, words=telling)
        for one in turns
        if "state" in one.turn.corrected and (telling := _telling_words(one.turn.user))
        for wish in of_kind(Set, one.commands)
        if wish.domain and wish.slot in schema.domains[wish.domain].searchable
        if isinstance(wish.value, str) and not locate(wish.value, one.turn.user)
    )
    return tuple(dict.fromkeys(found))


def _telling_words(text: str) -> tuple[str, ...]:
    return tuple(sorted({word.key for word in words(text) if word.key.isalpha()} - COMMON_WORDS))


def _corrected(one: LabelledTurn, lexicons: Lexicons) -> Corrected:
    labels, move = one.turn.corrected, one.facts.move
    return Corrected(
        turn=turn_digest(Evidence(one.reading, one.context, lexicons, move.domain)),
        domain=move.domain,
        change=_new_wishes(one, lexicons) if "state" in labels else None,
        requests=move.requests if "requests" in labels else None,
        action=(move.action or "") if "action" in labels else None,
    )


def _new_wishes(one: LabelledTurn, lexicons: Lexicons) -> Change:
    """Without a booking's details, which are private and which the form alone collects."""
    change = difference(tracked_part(one.context.state, lexicons), one.state or {})
    wishes = {
        name: {s: v for s, v in slots.items() if s in lexicons[name].domain.searchable}
        for name, slots in change.items()
    }
    return {name: slots for name, slots in wishes.items() if slots}
