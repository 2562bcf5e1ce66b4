"""Yes and no in a reply. They are words and no placeholders, so the model can get them wrong."""

import re
from collections.abc import Iterator

from slotwise.core.template import COUNT, PLACEHOLDER, placeholders
from slotwise.core.text import fold
from slotwise.core.values import value_key
from slotwise.dialogue.facts import Facts
from slotwise.english.words import sentences

_VERDICT = re.compile(r"(?i)^(?:yes|yep|yeah|no(?=\s*[,.!]| it| they))\b[\s,.!]*")
_OF_THE_ROW = re.compile(r"(?i)(?:it|they|that|(?:the )?\[row\.\w+\])(?!\w)")
_STATES = re.compile(
    r"\b(?:is|are|has|have|do|does|with|without|offer|include|provide)(?:s|n'?t)?\b"
)
_NEW_CLAUSE = re.compile(r"[;,]|\b(?:but|however|(?:al)?though|and (?=it |has |does |is ))")
_DENIED = re.compile(r"\b(?:no|not|neither|none|without|lacks?|dont|doesnt)\b|n't\b")
_DENIED_AFTER = re.compile(r" (?:is|are)(?: not|n't| unavailable)")
_ALL = re.compile(r"\b(?:all|both|several|many|none|neither|there are)\b")


def without_verdicts(template: str, facts: Facts) -> str:
    """The answer to a yes-or-no question, less the "Yes" and "It does" that nothing can check."""
    if not facts.is_yes_or_no or facts.lexicon is None:
        return template
    kept = []
    for sentence in sentences(template):
        rest = _VERDICT.sub("", sentence)
        has_value = any(one.slot != facts.name_slot for one in placeholders(rest))
        is_checked = has_value or facts.lexicon.mentions(_prose(rest)) or _claims(rest, facts)
        if rest and (is_checked or not _OF_THE_ROW.match(rest)):
            kept.append(rest if rest == sentence else rest[0].upper() + rest[1:])
    return " ".join(kept)


def claims_in_words(template: str, facts: Facts) -> Iterator[tuple[str, bool]]:
    """Each yes/no slot that is told of as in "it has no parking", and whether truly."""
    subjects = facts.rows[:1]
    for sentence in sentences(template):
        used = placeholders(sentence)
        named = tuple(facts.rows_shown([one for one in used if one.row < len(facts.rows)]))
        subjects = named or subjects
        is_of_all = not named and (COUNT in used or _ALL.search(fold(sentence)))
        for slot, answer in _claims(sentence, facts).items():
            if is_of_all:
                yield slot, _holds_of_all(slot, answer, facts)
            else:
                yield slot, all(_is(row.values.get(slot), answer, slot, facts) for row in subjects)


def _prose(sentence: str) -> str:
    return PLACEHOLDER.sub("_", sentence)


def _claims(sentence: str, facts: Facts) -> dict[str, str]:
    """Slot → "yes" or "no"."""
    prose, lexicon = fold(_prose(sentence)), facts.lexicon
    if lexicon is None or not facts.matches or sentence.endswith("?") or not _STATES.search(prose):
        return {}
    filled = {one.slot for one in placeholders(sentence)}
    claims = {}
    for name, slot in lexicon.domain.columns.items():
        found = slot.type == "yesno" and lexicon.slot_patterns[name].search(prose)
        if found and name not in filled:
            before = _NEW_CLAUSE.split(prose[: found.start()])[-1]
            is_denied = _DENIED.search(before) or _DENIED_AFTER.match(prose, found.end())
            claims[name] = "no" if is_denied else "yes"
    return claims


def _is(cell: str | None, answer: str, slot: str, facts: Facts) -> bool:
    assert facts.lexicon is not None
    kind = facts.lexicon.domain.slots[slot]
    return cell is not None and value_key(kind, cell) == value_key(kind, answer)


def _holds_of_all(slot: str, answer: str, facts: Facts) -> bool:
    table = facts.lexicon.table if facts.lexicon else None
    if table is None or slot in facts.constraints:
        return facts.constraints.get(slot) == answer
    return table.count(facts.constraints | {slot: answer}) == facts.matches
