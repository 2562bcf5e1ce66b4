"""Domains, requests and acts, derived from replies for dialogues that have no such labels."""

import re

from slotwise.core.dialogue import Act, Turn
from slotwise.core.state import Change
from slotwise.core.template import PLACEHOLDER, placeholders
from slotwise.core.text import fold
from slotwise.english.words import sentences
from slotwise.replying.check import denies
from slotwise.tables.lexicon import Lexicon, Lexicons

_ANYTHING_ELSE = re.compile(
    r"\b(?:anything|something) else\b|\bbe all\b|\b(?:more|other|further)\b"
)
_FAREWELL = re.compile(r"\b(?:bye|goodbye|welcome|enjoy|thank you|have a (?:good|nice|great))\b")


def derive_domain(turn: Turn, change: Change, last: str | None, lexicons: Lexicons) -> str | None:
    """The domain that a turn's labels point to, or else its words. `None` if nothing does."""
    changed = [name for name, slots in change.items() if any(slots.values())]
    acted_on = [act.domain for act in turn.acts or () if act.domain]
    labelled = [name for name in changed if name in acted_on] or changed or acted_on
    if len(set(labelled)) == 1 or len(lexicons) == 1:
        return next(iter(labelled), None)

    def evidence(name: str) -> tuple[int, bool]:
        lexicon, reply = lexicons[name], turn.system or ""
        has_row = any(one.slot == lexicon.domain.name_slot for one in lexicon.mentions(reply))
        nouns = sum(bool(lexicon.domain_pattern.search(text)) for text in (turn.user, reply))
        # Of two that are spoken of alike, the newer is the one that the talk has moved on to.
        return 3 * has_row + nouns, (name == last) != bool(labelled)

    best = max(labelled or lexicons, key=evidence, default=None)
    return best if best and (labelled or evidence(best)[0]) else None


def derive_requests(user: str, offer: str, template: str, lexicon: Lexicon) -> tuple[str, ...]:
    """The slots that the user asked for, judged by those that the reply gives.

    A reply gives facts unasked too, so someone must have named the slot: the user, or the
    system in the `offer` before. Failing that, a reply that gives facts and does not introduce
    a row is answering a question in other words, such as "where is it?".
    """
    domain = lexicon.domain
    in_rows = [one.slot for one in placeholders(template) if one.source == "row"]
    given = [slot for slot in dict.fromkeys(in_rows) if slot != domain.name_slot]
    named = lexicon.slots_named(user)
    offered = [
        slot for slot in lexicon.slots_named(_questions(offer)) if slot not in domain.tracked
    ]
    if asked := [slot for slot in given if slot in named or slot in offered]:
        return tuple(asked)
    is_answer = "?" in user or domain.name_slot not in in_rows
    return tuple(slot for slot in given if is_answer and slot not in domain.tracked)


def derive_acts(template: str, lexicon: Lexicon | None) -> tuple[Act, ...]:
    slots: dict[str, list[str]] = {}
    for sentence in sentences(template):
        given = [one.slot for one in placeholders(sentence) if one.slot]
        prose = fold(PLACEHOLDER.sub("", sentence))
        if lexicon and denies(sentence):
            slots.setdefault("nooffer", [])
            continue
        if lexicon and placeholders(sentence):
            slots.setdefault("inform", []).extend(given)
        if sentence.endswith("?"):
            asked = [s for s in lexicon.slots_named(prose) if s not in given] if lexicon else []
            if lexicon and asked:
                act = "request" if set(asked) <= set(lexicon.domain.tracked) else "offer"
                slots.setdefault(act, []).extend(asked)
            elif _ANYTHING_ELSE.search(prose):
                slots.setdefault("reqmore", [])
        elif _FAREWELL.search(prose):
            slots.setdefault("bye", [])
    return tuple(
        Act(
            act=act,
            domain=lexicon.name if lexicon and act not in ("reqmore", "bye") else None,
            slots=tuple(dict.fromkeys(named)),
        )
        for act, named in slots.items()
    )


def _questions(text: str) -> str:
    return " ".join(sentence for sentence in sentences(text) if sentence.endswith("?"))
