"""Values that a user carries over from another domain: "in the same area", "a taxi to the hotel".

The area may be a row's, which the model never reads, and it tends to guess even one that it does.
"""

import re
from collections.abc import Iterator

from slotwise.core.state import DONTCARE
from slotwise.core.text import key
from slotwise.dialogue.context import Context
from slotwise.tables.lexicon import Lexicon

_SAME = re.compile(r"(?i)\bsame\b((?: (?!as\b|for\b|with\b|at\b|on\b|in\b)[\w'-]+){1,6})")
_DETERMINER = re.compile(r"(?i)^(?:the|my|our|that) ")
_DENIED = re.compile(r"(?i)(?:\bnot|n['’]t)\b[^.,?!]*$")


def carried_over(user: str, context: Context, lexicon: Lexicon) -> dict[str, str]:
    """Slot → value, for each slot that `user` wants to be the same as before."""
    carried = {}
    for found in _SAME.finditer(user):
        if _DENIED.search(user[: found.start()]):
            continue
        others = _meant_domains(user[found.end() :], context, lexicon)
        for slot in lexicon.domain.tracked.keys() - {lexicon.domain.name_slot}:
            called = lexicon.slot_patterns[slot].search(found[1])
            values = (
                (v for one in others for v in _values(called[0], context, one)) if called else ()
            )
            if value := next(iter(values), None):
                carried[slot] = lexicon.spelling(slot, value, "")
    return dict(sorted(carried.items()))


def place_meant(text: str, context: Context, lexicon: Lexicon) -> str:
    """The name of the row that `text` stands for, in a domain that has no rows of its own."""
    noun = _DETERMINER.sub("", text)
    for other in _meant_domains(noun, context, lexicon):
        name_slot = other.domain.name_slot or ""
        for row in context.focus_on(other.name).shown[:1]:
            name = row.values.get(name_slot, "")
            kinds = {key(row.values.get(slot, "")) for slot in other.domain.searchable}
            is_its_start = len(noun.split()) > 1 and key(name).startswith(key(noun))
            if name and (
                other.domain_pattern.fullmatch(noun) or key(noun) in kinds or is_its_start
            ):
                return name
    return text


def _meant_domains(rest: str, context: Context, lexicon: Lexicon) -> list[Lexicon]:
    """The one that is named after "the same", or else those spoken of, the latest first."""
    spoken_of = [
        one
        for one in [*context.focus, *context.state, context.domain]
        if one and one != lexicon.name
    ]
    others = [lexicon.siblings[one] for one in reversed(spoken_of)]
    return [one for one in others if one.domain_pattern.search(rest)] or others


def _values(wording: str, context: Context, other: Lexicon) -> Iterator[str]:
    shown = context.focus_on(other.name).shown[:1]
    for slot in other.slots_named(wording):
        stated = context.state.get(other.name, {}).get(slot)
        for value in (stated, *(row.values.get(slot) for row in shown)):
            if isinstance(value, str) and value != DONTCARE:
                yield value
