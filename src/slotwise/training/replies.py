"""Which of the replies in the training dialogues are learnt, and how much each counts."""

from collections import Counter
from collections.abc import Sequence, Set
from itertools import compress

from slotwise.core.template import PLACEHOLDER, placeholders
from slotwise.core.text import words
from slotwise.english.words import COMMON_WORDS
from slotwise.labelling.labels import LabelledTurn
from slotwise.labelling.private import private_detail
from slotwise.replying.check import refusal
from slotwise.tables.sources import Tables

REPLIES_FOR_A_VOICE = 100
_MOST_ROWS_SCANNED = 20_000
_RARE_SHARE = 0.005
_TERSE_WEIGHT = 0.2


def reply_weights(labelled: Sequence[LabelledTurn], tables: Tables) -> list[float]:
    """The weight of each turn's reply in the loss; 0 for one that must not be learnt."""
    leaks = _rare_table_words(labelled, tables)
    soundness = [why_not_learnt(one, leaks) is None for one in labelled]
    weights = _offer_weights(list(compress(labelled, soundness)))
    return [
        weights[_offer_kind(one)] if is_sound else 0.0
        for one, is_sound in zip(labelled, soundness, strict=True)
    ]


def why_not_learnt(one: LabelledTurn, leaks: Set[str] = frozenset()) -> str | None:
    """Teaching a reply that the check would refuse only teaches the model to be refused."""
    if one.facts.is_for_code or (one.turn.booking and not one.template):
        return "comes from fixed wording in a turn like this, not from the model"
    if not one.template:
        return "is left out until you write one for this state"
    if one.turn.template is None:
        said = [*(exchange.user for exchange in one.context.history), one.turn.user]
        if detail := private_detail(one.template, said):
            return f"spells out {detail} that no row or state bears out"
        if "system" not in one.turn.corrected and _prose_words(one.template) & leaks:
            return "holds part of a table's value"
    return refusal(one.template, one.facts)


def _offer_kind(one: LabelledTurn) -> str | None:
    """For a reply that offers one new row: is it `full`, confirming what the user searched for
    and giving at least two searchable slots, or `terse`?"""
    facts, used = one.facts, placeholders(one.template or "")
    names = [placeholder for placeholder in used if placeholder.slot == facts.name_slot]
    if facts.lexicon is None or facts.is_familiar or len(names) != 1:
        return None
    searchable = facts.lexicon.domain.searchable.keys() - {facts.name_slot}
    spelt = facts.lexicon.mentions(PLACEHOLDER.sub(" ", one.template or ""))
    given = searchable & ({p.slot for p in used} | {mention.slot for mention in spelt})
    is_full = searchable & facts.constraints.keys() <= given and len(given) >= min(
        2, len(searchable)
    )
    return "full" if is_full else "terse"


def _offer_weights(sound: Sequence[LabelledTurn]) -> dict[str | None, float]:
    """Favour full offers, which let a user catch a mistake, without favouring offers as such."""
    counts = Counter(map(_offer_kind, sound))
    total = counts["full"] + _TERSE_WEIGHT * counts["terse"]
    scale = (counts["full"] + counts["terse"]) / total if total else 1.0
    return {None: 1.0, "full": scale, "terse": scale * _TERSE_WEIGHT}


def _rare_table_words(labelled: Sequence[LabelledTurn], tables: Tables) -> set[str]:
    """Words of names and facts that few replies use: half a name or address left in a template."""
    used = Counter(word for one in labelled for word in _prose_words(one.template or ""))
    in_tables = {
        word.key
        for table in tables.values()
        for row in table.find({}, limit=_MOST_ROWS_SCANNED)
        for name, text in row.values.items()
        if table.domain.slots[name].type == "text"
        for word in words(text)
    }
    rare = {word for word in in_tables if used[word] <= max(_RARE_SHARE * len(labelled), 1)}
    return rare - COMMON_WORDS


def _prose_words(template: str) -> set[str]:
    return {word.key for word in words(PLACEHOLDER.sub(" ", template))}
