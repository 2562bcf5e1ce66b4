"""From what the model tracked to a change and a move that can be acted on."""

from slotwise.core.move import Move
from slotwise.core.state import DONTCARE, Change, Value, operands, with_operands
from slotwise.core.text import locate
from slotwise.core.values import magnitude
from slotwise.grounding.action_rule import action_by_rule, is_off_topic
from slotwise.grounding.context import Context, Utterance, domain_in_focus
from slotwise.grounding.lexicon import Lexicon, Lexicons
from slotwise.model_folder.card import Learnt
from slotwise.recipes.base import Lookup


def understand(
    lookup: Lookup,
    user: str,
    utterance: Utterance,
    context: Context,
    lexicons: Lexicons,
    learnt: Learnt,
) -> tuple[Change, Move]:
    heard = f"{user}\n{context.history[-1].system if context.history else ''}"
    change: Change = {}
    for name, slots in lookup.change.items():
        for slot, value in slots.items():
            spelt = None if value is None else _spelt(value, slot, lexicons[name], heard)
            is_invented = value is not None and spelt is None
            if not is_invented and spelt != context.state.get(name, {}).get(slot):
                change.setdefault(name, {})[slot] = spelt

    domain = domain_in_focus(lookup.move.domain, change, utterance, context, lexicons)
    lexicon, action = lexicons.get(domain or ""), lookup.move.action
    if not learnt.has_actions:
        action = action_by_rule(utterance.text, lexicon, context.focus_on(domain), bool(change))
        values = [
            text for slots in change.values() for v in slots.values() if v for text in operands(v)
        ]
        if lexicons and not action and is_off_topic(user, lexicons, learnt.user_words, values):
            action = "off_topic"
    if action == "off_topic" and not utterance.names:
        return {}, Move(context.domain, action=action)
    askable = lexicon.domain.columns if lexicon else {}
    requests = tuple(slot for slot in askable if slot in lookup.move.requests)
    return change, Move(domain, requests, None if action == "off_topic" else action)


def _spelt(value: Value, slot: str, lexicon: Lexicon, heard: str) -> Value | None:
    """`value` in the database's spelling; `None` if it is neither known nor something said."""
    texts = [lexicon.spelling(slot, text, heard) for text in operands(value)]
    kind = lexicon.domain.slots[slot]
    kept = tuple(
        text
        for text in dict.fromkeys(texts)
        if text == DONTCARE
        or locate(text, heard)
        or (magnitude(kind, text) is not None if kind.is_ordered else lexicon.known(slot, text))
    )
    if not kept:
        return None
    is_range = not isinstance(value, str) and value.op == "between"
    if len(kept) == 1 and not isinstance(value, str) and (is_range or value.op == "any_of"):
        return None if is_range else kept[0]
    return with_operands(value, kept)
