"""Values that a reply gives twice, as a small model's does when it loses its place."""

from slotwise.core.template import PLACEHOLDER, Placeholder, parse_placeholder, placeholders
from slotwise.dialogue.facts import Facts
from slotwise.english.words import sentences


def without_echoes(template: str, facts: Facts) -> str:
    """Less each phrase that ends in a detail or a fact which its sentence has given, and each
    sentence that tells only such facts again. A name or a wish may well come twice."""
    slots = facts.lexicon.domain.slots if facts.lexicon else {}

    def is_told_once(one: Placeholder) -> bool:
        is_wish = one.slot in slots and slots[one.slot].use == "search"
        return one.source != "count" and one.slot != facts.name_slot and not is_wish

    told: set[Placeholder] = set()
    kept, is_changed = [], False
    for sentence in sentences(template):
        own = set(filter(is_told_once, placeholders(sentence)))
        shorter = "" if own and own <= told else _without_repeated_phrases(sentence, own)
        is_changed |= shorter != sentence
        kept.append(shorter)
        told |= own
    return " ".join(filter(None, kept)) if is_changed else template


def _without_repeated_phrases(sentence: str, once: set[Placeholder]) -> str:
    text, position, seen = "", 0, set()
    for found in PLACEHOLDER.finditer(sentence):
        one = parse_placeholder(found)
        text += "" if one in seen and one in once else sentence[position : found.end()]
        position = found.end()
        seen.add(one)
    return text + sentence[position:]
