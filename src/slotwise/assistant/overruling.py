"""Where the words leave no doubt, they overrule the model.

A small model that has trained for minutes drops a "not", turns a bound round or misses a value
that was added after training. The rules that propose labels get just those things right.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from slotwise.assistant.misreadings import echoed_slots, invented_slots, is_reworded, misread_slots
from slotwise.core.move import Move
from slotwise.core.schema import Answer
from slotwise.core.state import DONTCARE, Comparison, Value, operands
from slotwise.core.text import locate, words
from slotwise.dialogue.context import Context
from slotwise.english.words import COMMON_WORDS
from slotwise.labelling.propose import asks_about_a_row, propose_change
from slotwise.model_folder.card import Learnt
from slotwise.replying.yes_no import with_rows_as_it
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.action_rule import choice_by_rule, plain_order
from slotwise.understanding.amounts import find_amounts

_NEGATION = re.compile(r"(?i)\b(?:no|not|non|never|without|dont|hate|avoid|skip)\b|n['’]t\b")
_CLAUSE_END = re.compile(r"(?i)[.,;!?]|\b(?:and|but)\b")
_HAVING = re.compile(r"(?i)\b(?:with|without|including|that (?:has|offers)) (?:an? )?$")
_DECLINING = re.compile(
    r"(?i)(?:\bnot|n['’]?t|\bno) (?:\w+ )?(?:need|want|care|matter|mind)|\bthank(?:s| you) for\b"
)
# A bare comma may be part of a list: "I don't need the address, phone or postcode".
_NEW_THOUGHT = re.compile(r"(?i)[.?!]|\bbut\b|, *(?=(?:i|just|can|could|please)\b)")
_RULING_OUT = re.compile(r"(?i)\b(?:no|not|rather than|instead of) (?:an? )?$")
_HOW_MUCH = re.compile(r"(?i)\bhow much (?:is|are) (?:it|they|that)\b")
_FREE = re.compile(r"(?i)\bfree(?=\s*(?:[?.]|$)| of charge| to (?:get|go|enter|visit))")

Tracked = Mapping[str, Value | None]


class Words:
    """What the rules find in one turn, for one domain. `text` is `user` as the model read it."""

    def __init__(self, user: str, text: str, context: Context, lexicon: Lexicon) -> None:
        self._user, self._text, self._context, self._lexicon = user, text, context, lexicon
        self._system = context.last_reply
        self._old = context.state.get(lexicon.name, {})
        self._named = lexicon.slots_named(user)
        self._said = propose_change(user, self._system, context.state, lexicon)

    def overrule(
        self, tracked: Tracked, move: Move, learnt: Learnt
    ) -> tuple[dict[str, Value | None], Move]:
        is_literal = learnt.has_actions  # simulated users spell out all that they want
        lexicon, text, system = self._lexicon, self._text, self._system
        misread = set(invented_slots(tracked, text, system, lexicon))
        if is_literal:
            misread.update(misread_slots(tracked, self._said, text, system, lexicon))
            misread.update(self._freed_unasked(tracked))
        else:
            misread.update(echoed_slots(tracked, self._said, text, system, lexicon))
        move = self._with_plain_action(move)
        is_booking = bool(
            self._context.booking.waiting_for
            or move.verb in ("book", "amend", "cancel")
            or tracked.keys() & lexicon.domain.booking_slots.keys()
        )
        tracked = {slot: value for slot, value in tracked.items() if slot not in misread}
        sure = {
            slot: said
            for slot, said in self._said.items()
            if self._is_sure(slot, said, tracked, move, is_booking)
        }
        change = self._freed_as_labelled({**tracked, **sure}, tracked, learnt.marks_indifference)
        if move.verb == "off_topic" and any(v != self._old.get(s) for s, v in sure.items()):
            move = replace(move, action=None)
        if DONTCARE in sure.values():
            asked = [one for one in move.requests if one in self._named and one not in sure]
            move = replace(move, requests=tuple(asked))
        has_row = (
            self._context.focus_on(lexicon.name).shown or lexicon.domain.name_slot in self._said
        )
        if not is_literal:
            move = replace(move, requests=(*move.requests, *_facts_asked(self._user, lexicon)))
        if has_row or (lexicon.table is None and self._old):
            move = self._with_questions(change, move, is_literal and not is_booking)
        return (change, move) if is_booking else self._with_choice(change, move)

    def _freed_unasked(self, tracked: Tracked) -> list[str]:
        """ "I don't mind" answers the last question, and lifts no wish that the user has stated."""
        stated = self._old.keys() - self._said.keys() - set(self._named)
        return [slot for slot in stated if tracked.get(slot) == DONTCARE]

    def _freed_as_labelled(
        self, change: dict[str, Value | None], tracked: Tracked, marks_indifference: bool | None
    ) -> dict[str, Value | None]:
        """An empty slot finds the same rows as a `dontcare` one, so labels have either."""
        freed = [
            slot
            for slot, said in self._said.items()
            if said == DONTCARE and slot not in tracked and slot not in self._old
        ]
        if marks_indifference is False:
            return {slot: value for slot, value in change.items() if slot not in freed}
        return change | dict.fromkeys(freed, DONTCARE) if marks_indifference else change

    def _with_plain_action(self, move: Move) -> Move:
        order = plain_order(self._user) if self._lexicon.domain.booking_slots else None
        if order and move.verb in ("", "off_topic"):
            return replace(move, action=order)
        if move.verb == "off_topic" and self._lexicon.domain_pattern.search(self._user):
            return replace(move, action=None)
        return move

    def _is_sure(
        self, slot: str, said: Value, tracked: Tracked, move: Move, is_booking: bool
    ) -> bool:
        kind = self._lexicon.domain.slots[slot]
        if kind.use != "search":
            return False
        if kind.type == "category" and said != DONTCARE:
            if self._is_in_doubt(slot, said, tracked):
                return False
            theirs = tracked.get(slot)
            is_strange = (
                isinstance(theirs, str)
                and theirs != DONTCARE
                and not self._lexicon.known(slot, theirs)
            )
            return is_strange or _is_sure_of_category(said, theirs, self._text)
        if is_booking:
            return False
        if said == DONTCARE:
            return slot in self._named and slot not in tracked
        if kind.type == "yesno":
            found = self._lexicon.slot_patterns[slot].search(self._user)
            is_open = slot not in move.requests and tracked.get(slot) != DONTCARE
            is_wish = bool(found and _HAVING.search(self._user[: found.start()]))
            return (is_open or is_wish) and _is_sure_of_answer(
                said, slot, self._user, self._lexicon
            )
        theirs = tracked.get(slot)
        if isinstance(said, str) and isinstance(theirs, str) and is_reworded(theirs, kind, said):
            return False
        return _is_sure_of_amount(said, slot, tracked, self._user)

    def _is_in_doubt(self, slot: str, said: Value, tracked: Tracked) -> bool:
        """A station may be either end of a trip, "north" part of a food, and "a hotel" any stay."""
        lexicon = self._lexicon
        if not isinstance(said, str):
            return False
        others = [name for name in lexicon.domain.searchable if name != slot]
        is_placed = any(said in (tracked.get(name), self._old.get(name)) for name in others)
        is_part = any(
            isinstance(other, str) and locate(said, other) and locate(other, self._user)
            for other in (tracked.get(name) for name in others if name not in self._said)
        )
        is_contrasted = any(
            found.slot == slot and found.value != said
            for found in lexicon.mentions(self._user)
            if _RULING_OUT.search(self._user[: found.start])
        )
        is_any_row = bool(lexicon.domain_pattern.fullmatch(said)) and not is_contrasted
        return is_placed or is_part or is_any_row

    def _with_questions(self, change: dict[str, Value | None], move: Move, is_plain: bool) -> Move:
        """Add what is asked of the row shown, and take it out of `change`."""
        asked = _asked_of_the_row(self._user, self._lexicon)
        for slot in asked:
            change.pop(slot, None)
        wishes = {*change, *self._said} - {self._lexicon.domain.name_slot}
        if is_plain and not (wishes or move.action):
            asked += self._named
            columns = self._lexicon.domain.columns
            prices = [name for name, slot in columns.items() if slot.type == "price"]
            asked += prices[:1] if _HOW_MUCH.search(self._user) else []
        return replace(move, requests=(*move.requests, *asked))

    def _with_choice(
        self, change: dict[str, Value | None], move: Move
    ) -> tuple[dict[str, Value | None], Move]:
        wishes = {s for s, v in change.items() if v not in (DONTCARE, None, self._old.get(s))}
        if choice := _missed_choice(move, wishes, self._text, self._context, self._lexicon):
            # What the model made of those words instead goes too.
            change = {s: value for s, value in change.items() if s in wishes or s in self._named}
            move = replace(move, action=choice)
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
    """The slots in a question such as "is it electric?", which is no new wish."""
    user = with_rows_as_it(user, lexicon)
    starts = {one.slot: one.start for one in reversed(lexicon.mentions(user))} | {
        name: found.start()
        for name, slot in lexicon.domain.columns.items()
        if slot.type == "yesno" and (found := lexicon.slot_patterns[name].search(user))
    }
    prices = [name for name, slot in lexicon.domain.columns.items() if slot.type == "price"]
    if prices and (found := _FREE.search(user)):
        starts[prices[0]] = found.start()
    return [
        slot
        for slot, start in starts.items()
        if slot != lexicon.domain.name_slot and asks_about_a_row(user[:start])
    ]


def _facts_asked(user: str, lexicon: Lexicon) -> list[str]:
    """A slot that cannot be searched by is only named in order to ask for it, or to decline it."""
    domain = lexicon.domain
    if any(kind.type in ("phone", "email") for kind in domain.booking_slots.values()):
        return []  # the user may be giving their own
    sentences = [one for one in _NEW_THOUGHT.split(user) if not _DECLINING.search(one)]
    named = lexicon.slots_named(". ".join(sentences))
    return [
        slot
        for slot in named
        if slot in domain.columns and slot not in domain.tracked and slot != domain.name_slot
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
