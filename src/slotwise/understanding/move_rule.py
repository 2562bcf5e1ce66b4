"""The domain and the requests of a turn by rule, for recipes that predict only a state."""

import re

from slotwise.core.move import Move
from slotwise.core.state import Change
from slotwise.core.text import fold
from slotwise.dialogue.context import Context, Utterance, domain_in_focus
from slotwise.english.words import sentences
from slotwise.tables.lexicon import Lexicon, Lexicons

_ASKS = re.compile(
    r"\b(?:what(?:'?s)?|which|tell me|give me|know|(?:and|have|get) (?:the|their|its))\b"
)
_INDIFFERENCE = re.compile(r"\b(?:any|care|matter|mind|preference|whatever|regardless)\b")
_DECLINES = re.compile(r"\b(?:don'?t|do not|no) (?:need|want)\b[^.,;!?]*")
_ACCEPTS = re.compile(r"^(?:yes|yeah|yep|sure|of course|please|both)\b")
_AS_WELL = re.compile(r"\b(?:and (?:also )?(?:the|their)|also|as well|too)\b")
_THEIR_NUMBER = re.compile(r"\b(?:the|their|its|contact) number\b(?! of)")
_ALREADY_GIVEN = re.compile(r"\b(?:thanks?(?: you)?(?: \w+ much)? for|already)\b[^.,;!?]*")
_WHERE = re.compile(r"\bwhere (?:is|are|it is|they are)\b")


def move_by_rule(
    change: Change, utterance: Utterance, context: Context, lexicons: Lexicons
) -> Move:
    """The move less its action, which `action_by_rule` finds for any recipe."""
    named = [name for name, one in lexicons.items() if one.domain_pattern.search(utterance.text)]
    filled = [domain for domain, slots in change.items() if any(slots.values())]
    # Of the domains that changed, or else of those named: a new one before the one in focus.
    candidates = [one for one in filled if one in named] or filled or named
    fresh = [one for one in candidates if one != context.domain] or candidates
    chosen = fresh[-1] if fresh else None
    domain = domain_in_focus(chosen, {}, utterance, context, lexicons)
    if domain is None:
        return Move()
    changed = set(change.get(domain, {}))
    return Move(domain, tuple(_requests(utterance.text, changed, context, lexicons[domain])))


def _requests(user: str, changed: set[str], context: Context, lexicon: Lexicon) -> list[str]:
    domain, text = lexicon.domain, _ALREADY_GIVEN.sub("", _DECLINES.sub("", fold(user)))
    facts = [slot for slot in domain.columns if slot not in domain.tracked]
    prose = re.sub(r"\[\w+\]", " ", text)
    asked = [slot for slot in lexicon.slots_named(prose) if slot in facts]
    if _THEIR_NUMBER.search(text):
        asked += [slot for slot in facts if "phone" in domain.slot_label(slot)]
    # A slot that can also be searched by is asked for only of a row in view, or beside a fact.
    if asked or context.focus_on(lexicon.name).shown:
        for sentence in sentences(prose):
            if _ASKS.search(sentence) and not _INDIFFERENCE.search(sentence):
                valued = changed | {mention.slot for mention in lexicon.mentions(sentence)}
                asked += [slot for slot in lexicon.slots_named(sentence) if slot not in valued]
        if _WHERE.search(text) and not asked and not changed and "address" in facts:
            asked.append("address")
    if _ACCEPTS.search(text) and context.history and (not asked or _AS_WELL.search(text)):
        offers = (one for one in sentences(context.history[-1].system) if one.endswith("?"))
        offer = re.sub(r"\[\w+\]", " ", " ".join(offers))
        asked += [slot for slot in lexicon.slots_named(offer) if slot in facts]
    return [slot for slot in domain.columns if slot in asked and slot != domain.name_slot]
