"""From what the model tracked to a change and a move that can be acted on.

Code has the last word on what the database holds: how a value is spelt and which slot it belongs
to, also for values added after training.
"""

from collections.abc import Iterator
from dataclasses import replace

from slotwise.assistant.carrying import carried_over, place_meant
from slotwise.assistant.misreadings import is_reworded
from slotwise.assistant.overruling import Words, is_about
from slotwise.booking.cues import is_consent
from slotwise.core.move import Move
from slotwise.core.state import (
    DONTCARE,
    Change,
    Comparison,
    Value,
    operands,
    with_operands,
)
from slotwise.core.text import locate
from slotwise.core.values import magnitude
from slotwise.dialogue.context import Context, Utterance, domain_in_focus
from slotwise.recipes.base import Lookup, Recipe
from slotwise.tables.lexicon import Lexicon, Lexicons
from slotwise.understanding.action_rule import action_by_rule, is_off_topic
from slotwise.understanding.move_rule import move_by_rule


def understand(
    lookup: Lookup,
    user: str,
    utterance: Utterance,
    context: Context,
    lexicons: Lexicons,
    recipe: Recipe,
) -> tuple[Change, Move]:
    learnt = recipe.learnt
    system = context.last_reply
    if not learnt.has_actions and _agrees_to_a_read_back(user, context):
        lookup = _in_the_users_words(lookup, user, context, lexicons)
    change: Change = {}
    # A model that learnt from simulated users never met "the same day", so it would only guess.
    recalled = "" if learnt.has_actions else _recalled(context, lexicons)
    for name, slot, value in _tracked_values(lookup, user, f"{system}\n{recalled}", lexicons):
        is_place = lexicons[name].table is None and _is_free_detail(slot, lexicons[name])
        if is_place and isinstance(value, str):
            value = place_meant(value, context, lexicons[name])
        change.setdefault(name, {})[slot] = value
    change = _moved_to_the_named_row(change, utterance, lexicons)
    move = lookup.move or move_by_rule(change, utterance, context, lexicons)
    domain = domain_in_focus(move.domain, change, utterance, context, lexicons)
    lexicon = lexicons.get(domain or "")
    answer = recipe.schema.answers[move.argument] if move.verb == "answer" else None
    if answer and utterance.names and not is_about(answer, user):
        move = replace(move, action=None)
    if lexicon and "state" in learnt.tasks and move.verb != "answer":
        tracked = change.get(lexicon.name, {})
        said = Words(user, utterance.text, context, lexicon)
        change[lexicon.name], move = said.overrule(tracked, move, learnt)
        if not learnt.has_actions:
            change[lexicon.name] |= carried_over(user, context, lexicon)
    action = move.action
    change = _without_repeats(change, context, lexicons)

    if not learnt.has_actions:
        action = action_by_rule(utterance.text, lexicon, context.focus_on(domain), bool(change))
        values = [str(value) for slots in change.values() for value in slots.values()]
        offered = lexicon.slots_named(system) if lexicon and system.endswith("?") else []
        is_answer = action or move.expects_booking or set(offered) & set(move.requests)
        if lexicons and not is_answer and is_off_topic(user, lexicons, learnt.user_words, values):
            action = "off_topic"
    if action == "off_topic" and not utterance.names:
        return {}, Move(context.domain, action=action)
    askable = lexicon.domain.columns if lexicon else {}
    requests = tuple(slot for slot in askable if slot in move.requests)
    action = None if action == "off_topic" else action
    return change, Move(domain, requests, action, move.expects_booking and domain == move.domain)


def _agrees_to_a_read_back(user: str, context: Context) -> bool:
    is_read_back = context.booking.waiting_for in ("confirm", "confirm_cancel")
    is_plain = not locate("same", user)  # "yes, the same day as my train" gives a value unsaid
    return is_read_back and is_plain and is_consent("yes", user, context.booking.action)


def _in_the_users_words(lookup: Lookup, user: str, context: Context, lexicons: Lexicons) -> Lookup:
    """No logged reply reads a booking back, so the model takes ours for an offer of new values."""

    def is_said(value: Value | None, slot: str, lexicon: Lexicon) -> bool:
        kind = lexicon.domain.slots[slot]
        if kind.type == "yesno" or value is None or value == DONTCARE:
            return slot in lexicon.slots_named(user)
        return any(locate(one, user) or is_reworded(one, kind, user) for one in operands(value))

    change = {
        name: {slot: v for slot, v in slots.items() if is_said(v, slot, lexicons[name])}
        for name, slots in lookup.change.items()
    }
    if any(change.values()):
        return replace(lookup, change=change)
    return Lookup({}, Move(context.booking.domain))


def _is_free_detail(slot: str, lexicon: Lexicon) -> bool:
    kind = lexicon.domain.slots[slot]
    return (kind.use, kind.type) == ("book", "text")


def _recalled(context: Context, lexicons: Lexicons) -> str:
    """The values that "the same day" or "to the hotel" can stand for."""
    stated = (value for slots in context.state.values() for value in slots.values())
    shown = (
        row.values.get(lexicons[name].domain.name_slot or "", "")
        for name, focus in context.focus.items()
        for row in focus.shown[:1]
    )
    return "\n".join(one for one in (*stated, *shown) if isinstance(one, str))


def _tracked_values(
    lookup: Lookup, user: str, earlier: str, lexicons: Lexicons
) -> Iterator[tuple[str, str, Value | None]]:
    for name, slots in lookup.change.items():
        for slot, value in slots.items():
            if value is None:
                yield name, slot, None
                continue
            spelt = _spelt(value, slot, lexicons[name], f"{user}\n{earlier}")
            if spelt and not _belongs_elsewhere(spelt, slot, lexicons[name], user, lexicons):
                yield name, slot, spelt


def _moved_to_the_named_row(change: Change, utterance: Utterance, lexicons: Lexicons) -> Change:
    """Booking details go to the domain of the row that is named, which a model can only guess."""
    if len(utterance.names) != 1 or len(change) != 1 or change.keys() == utterance.names.keys():
        return change
    (meant,), ((guessed, slots),) = utterance.names, change.items()
    details = lexicons[guessed].domain.booking_slots
    if slots.keys() - details.keys() or lexicons[guessed].domain_pattern.search(utterance.text):
        return change
    if lexicons[guessed].table is None:
        return change  # it has no row of its own to book, so the row is a place to go to
    by_type = {kind.type: slot for slot, kind in lexicons[meant].domain.booking_slots.items()}
    return {
        meant: {by_type[details[s].type]: v for s, v in slots.items() if details[s].type in by_type}
    }


def _spelt(value: Value, slot: str, lexicon: Lexicon, heard: str) -> Value | None:
    """`value` in the database's spelling; `None` if it is neither known nor something said."""
    texts = [lexicon.spelling(slot, text, heard) for text in operands(value)]
    kind = lexicon.domain.slots[slot]

    def is_real(text: str) -> bool:
        if text == DONTCARE or (kind.is_ordered and kind.use == "search"):
            return text == DONTCARE or magnitude(kind, text) is not None
        is_said = text in ("yes", "no") if kind.type == "yesno" else locate(text, heard)
        return bool(is_said or lexicon.known(slot, text) or is_reworded(text, kind, heard))

    kept = tuple(filter(is_real, dict.fromkeys(texts)))
    if len(kept) == 1 and isinstance(value, Comparison) and value.op in ("between", "any_of"):
        return kept[0] if value.op == "any_of" else None
    return with_operands(value, kept) if kept else None


def _belongs_elsewhere(
    value: Value, slot: str, lexicon: Lexicon, user: str, lexicons: Lexicons
) -> bool:
    """Whether the value is really part of a row's name, a slot's name or another slot's value."""
    span = locate(value, user) if isinstance(value, str) else None
    if span is None or not isinstance(value, str) or slot not in lexicon.domain.columns:
        return False
    around = [
        (one.name, found.slot, found.slot == one.domain.name_slot)
        for one in lexicons.values()
        for found in one.mentions(user)
        if found.start <= span[0] and span[1] <= found.end
        if found.slot in one.domain.searchable or found.slot == one.domain.name_slot
    ]
    said_here = [m for m in lexicon.mentions(user) if (m.slot, m.value) == (slot, value)]
    if said_here:
        return False
    if not around:
        is_unknown = lexicon.domain.slots[slot].type == "category" and not lexicon.known(
            slot, value
        )
        return is_unknown and _is_no_category(value, slot, lexicon)
    return any(is_name for *_, is_name in around) or lexicon.known(slot, value) is None


def _is_no_category(value: str, slot: str, lexicon: Lexicon) -> bool:
    """Left in the state, "price range = 2" or "type = restaurant" would fail every search."""
    if value.isdecimal():
        return not any(sign.isdecimal() for one in lexicon.values(slot) for sign in one)
    nouns = [*lexicon.slot_patterns.values(), *(one.domain_pattern for one in lexicon.own_first)]
    return any(noun.fullmatch(value) for noun in nouns)


def _without_repeats(change: Change, context: Context, lexicons: Lexicons) -> Change:
    """Only what differs from the state. A booking detail said again still counts as said."""
    kept = {
        name: {
            slot: value
            for slot, value in slots.items()
            if value != context.state.get(name, {}).get(slot)
            or (value and slot in lexicons[name].domain.booking_slots)
        }
        for name, slots in change.items()
    }
    return {name: slots for name, slots in kept.items() if slots}
