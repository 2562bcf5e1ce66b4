"""Where the words leave no doubt, they overrule the model.

A small model that has trained for minutes drops a "not", turns a bound round or misses a value
that was added after training. The rules that propose labels get just those things right.
"""

import re
from collections.abc import Mapping

from slotwise.assistant.misreadings import invented_slots, misread_slots
from slotwise.core.move import Move
from slotwise.core.schema import Answer
from slotwise.core.state import DONTCARE, Comparison, Value, operands
from slotwise.core.text import locate, words
from slotwise.grounding.action_rule import choice_by_rule, opens_with_an_order_to_book
from slotwise.grounding.amounts import find_amounts
from slotwise.grounding.context import Context
from slotwise.grounding.english import COMMON_WORDS
from slotwise.grounding.lexicon import Lexicon
from slotwise.grounding.propose import asks_about_a_row, propose_change

_NEGATION = re.compile(r"(?i)\b(?:no|not|non|never|without|dont|hate|avoid|skip)\b|n['’]t\b")
_CLAUSE_END = re.compile(r"(?i)[.,;!?]|\b(?:and|but)\b")

Tracked = Mapping[str, Value | None]


def overrule(
    tracked: Tracked,
    move: Move,
    user: str,
    text: str,
    context: Context,
    lexicon: Lexicon,
    is_literal: bool,
) -> tuple[dict[str, Value | None], Move]:
    """One domain's change and the move. `text` is `user` as the model read it.

    A model `is_literal` if it learnt from simulated users, who spell out all that they want.
    """
    if (
        move.verb in ("", "off_topic")
        and lexicon.domain.booking_slots
        and opens_with_an_order_to_book(user)
    ):
        move = Move(move.domain, move.requests, "book")
    elif move.verb == "off_topic" and lexicon.domain_pattern.search(user):
        move = Move(move.domain, move.requests)
    is_booking = bool(
        context.booking.waiting_for
        or move.verb in ("book", "amend", "cancel")
        or tracked.keys() & lexicon.domain.booking_slots.keys()
    )
    system = context.history[-1].system if context.history else ""
    old = context.state.get(lexicon.name, {})
    named = lexicon.slots_named(user)
    proposed = propose_change(user, system, context.state, lexicon)
    misread = set(misread_slots(tracked, proposed, text, system, lexicon) if is_literal else ())
    misread.update(invented_slots(tracked, text, system, lexicon))
    tracked = {slot: value for slot, value in tracked.items() if slot not in misread}
    change, requests, action = dict(tracked), move.requests, move.action
    for slot, said in proposed.items():
        kind = lexicon.domain.slots[slot]
        if kind.use != "search":
            continue
        if said == DONTCARE:
            is_sure = slot in named and slot not in tracked and not is_booking
            if is_sure:
                requests = tuple(one for one in requests if one in named and one != slot)
        elif kind.type == "category":
            is_sure = _is_sure_of_category(said, tracked.get(slot), text)
        elif kind.type == "yesno":
            is_open = slot not in requests and tracked.get(slot) != DONTCARE and not is_booking
            is_sure = is_open and _is_sure_of_answer(said, slot, user, lexicon)
        else:
            is_sure = not is_booking and _is_sure_of_amount(said, slot, tracked, user)
        if is_sure:
            change[slot] = said
            action = None if action == "off_topic" and said != old.get(slot) else action

    if context.focus_on(lexicon.name).shown:
        for slot in _asked_of_the_row(user, lexicon):
            change.pop(slot, None)
            requests = (*requests, slot)
        if is_literal and not (change or requests or action or proposed or is_booking):
            requests = tuple(named)
    move = Move(move.domain, requests, action)
    wishes = {s for s, value in change.items() if value not in (DONTCARE, None, old.get(s))}
    if not is_booking and (choice := _missed_choice(move, wishes, text, context, lexicon)):
        # What the model made of those words instead goes too.
        change = {s: value for s, value in change.items() if s in wishes or s in named}
        move = Move(move.domain, requests, choice)
    if move.verb in ("lowest", "highest") and change.get(move.argument) == DONTCARE:
        del change[move.argument]  # "the fewest beds" does not lift a bound on the beds
    return change, move


def is_about(answer: Answer, user: str) -> bool:
    """Whether `user` shares a telling word with a question of the fixed answer."""
    known = {word.key for question in answer.questions for word in words(question)}
    return any(word.key in known - COMMON_WORDS for word in words(user))


def _is_sure_of_category(said: Value, tracked: Value | None, text: str) -> bool:
    is_unsaid = tracked is None or not all(locate(one, text) for one in operands(tracked))
    if is_unsaid or isinstance(said, Comparison):
        return True
    # "Not thai" leaves standing what was wanted before, which is not in the text.
    return bool(_NEGATION.search(text)) and not locate(said, text)


def _is_sure_of_answer(said: Value, slot: str, user: str, lexicon: Lexicon) -> bool:
    """A slot's name means yes only if nothing near it could turn it round."""
    found = lexicon.slot_patterns[slot].search(user)
    if found is None or said == "no":
        return found is not None
    before = _CLAUSE_END.split(user[: found.start()])[-1]
    after = _CLAUSE_END.split(user[found.end() :])[0].split()[:2]
    return not _NEGATION.search(" ".join([before, *after]))


def _is_sure_of_amount(said: Value, slot: str, tracked: Tracked, user: str) -> bool:
    amounts = set(operands(said))
    if slot not in tracked and any(v and amounts & set(operands(v)) for v in tracked.values()):
        return False  # the model has given the amount to another slot, and may know better
    is_bound = any(one.op and amounts >= set(one.operands) for one in find_amounts(user))
    return is_bound or slot not in tracked


def _asked_of_the_row(user: str, lexicon: Lexicon) -> list[str]:
    """The yes/no slots in a question such as "is it electric?", which is no new wish."""
    return [
        name
        for name, slot in lexicon.domain.columns.items()
        if slot.type == "yesno" and (found := lexicon.slot_patterns[name].search(user))
        if asks_about_a_row(user[: found.start()])
    ]


def _missed_choice(
    move: Move, wishes: set[str], text: str, context: Context, lexicon: Lexicon
) -> str | None:
    choice = Move(action=choice_by_rule(text, lexicon, context.focus_on(lexicon.name)))
    if choice.verb in ("lowest", "highest"):
        is_open = move.verb in ("", "off_topic", "list", "lowest", "highest")
        return choice.action if is_open and choice.argument not in wishes else None
    is_open = move.verb in ("", "off_topic") and not (wishes or move.requests)
    return choice.action if is_open else None
