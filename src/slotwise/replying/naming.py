"""When a reply must say which row it speaks of, although the logged replies often did not.

People who were logged leave a user with "there are three" or "the number is ...". A model that
learnt from them is asked for more.
"""

from dataclasses import replace

from slotwise.core.template import placeholders
from slotwise.dialogue.facts import MOST_MATCHES_FOR_AN_OFFER, Facts

_CONTACTS = frozenset(("address", "phone", "telephone"))


def with_name_due(facts: Facts, is_left_to_us: bool = False) -> Facts:
    """A narrow search gets an offer, and so does a user who leaves the choice to us. A fact or a
    booking gets its row's name, unless the search stands and nothing else matches."""
    if not (facts.rows and facts.matches and facts.lexicon):
        return facts
    is_changed = not facts.lexicon.domain.columns.keys().isdisjoint(facts.changed)
    if facts.move.requests or facts.is_booked:
        is_due = is_changed or facts.matches > 1
    else:
        is_due = is_changed and facts.matches <= MOST_MATCHES_FOR_AN_OFFER
        is_due |= is_left_to_us and facts.move.verb != "thanks"
    return replace(facts, is_name_due=is_due)


def with_details_due(facts: Facts) -> Facts:
    """Whoever asks to be told about a row learns where it is and how to ring it, as from code."""
    if not (facts.lexicon and facts.settled_row) or facts.move.requests:
        return facts
    domain = facts.lexicon.domain
    contacts = (
        slot
        for slot in domain.columns
        if slot in facts.settled_row.values and _CONTACTS & set(domain.slot_label(slot).split())
    )
    return replace(facts, move=replace(facts.move, requests=tuple(contacts)))


def as_named_in(template: str | None, facts: Facts) -> Facts:
    """For training. A reply that lacks the name is still learnt, under a prompt that lacks it."""
    has_name = any(one.slot == facts.name_slot for one in placeholders(template or ""))
    return with_name_due(facts) if has_name else facts
