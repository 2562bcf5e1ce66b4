"""The scorer of the MultiWOZ leaderboard (Nekvinda and Dušek, 2021)."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache, partial
from typing import Any

from rapidfuzz import fuzz

from slotwise.core.dialogue import Dialogue
from slotwise.core.schema import Schema
from slotwise.core.state import Value
from slotwise.evaluation.active_domains import from_states
from slotwise.evaluation.bleu import sacre_bleu
from slotwise.evaluation.metric import Metric
from slotwise.evaluation.predictions import Predicted, Predictions, all_give
from slotwise.evaluation.richness import richness
from slotwise.research.scorers.multiwoz.base import Entities, MultiwozScorer, Reply
from slotwise.research.scorers.multiwoz.database import minutes, open_databases, table_of
from slotwise.research.scorers.multiwoz.placeholders import PLACEHOLDER, slot_of, slots_in
from slotwise.research.scorers.multiwoz.slots import INDIFFERENT, column_name, respelt
from slotwise.research.scorers.multiwoz.standard_values import standard_value
from slotwise.tables.sources import Tables

_WITH_PLURAL = re.compile(rf"{PLACEHOLDER.pattern}(?:-?e?s)?")
_CLASS_WORDS = {
    **dict.fromkeys(("arrive", "leave"), "time"),
    **dict.fromkeys(("choice", "people", "stars", "stay"), "count"),
    **dict.fromkeys(("departure", "destination"), "place"),
    "car": "type",
    "id": "trainid",
    "postcode": "post",
    "row": "id",
}
_SKIPPED = INDIFFERENT | {"not mentioned"}
_FUZZY_SLOTS = ("name", "food", "departure", "destination")
_FUZZY_ENOUGH = 90


class StandardScorer(MultiwozScorer):
    def __init__(self, schema: Schema, tables: Tables) -> None:
        super().__init__(schema, tables)
        self._databases = open_databases(tables, _cell, _meets)

    def bleu(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> Metric:
        return sacre_bleu(
            [(normalised(said), normalised(gold)) for said, gold in self._pairs(one, predictions)]
            for one in dialogues
        )

    def details(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> dict[str, Any]:
        details = super().details(dialogues, predictions)
        if pairs := [pair for one in dialogues for pair in self._pairs(one, predictions)]:
            details["richness"] = richness([normalised(said) for said, _ in pairs])
            details["human_richness"] = richness([normalised(gold) for _, gold in pairs])
        return details

    def about(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> dict[str, str]:
        domains = "given" if all_give("active_domains", predictions) else "state"
        return super().about(dialogues, predictions) | {"domains": domains}

    def _replies(
        self, dialogue: Dialogue, predictions: Sequence[Predicted], with_domains: bool
    ) -> Iterator[Reply]:
        # The leaderboard's evaluator is shown no comparison, so none counts here.
        states = [
            {
                domain: _spelt({slot: one for slot, one in slots.items() if isinstance(one, str)})
                for domain, slots in turn.state.items()
            }
            for turn in predictions
        ]
        active = (t.active_domains for t in predictions) if with_domains else from_states(states)
        for at, (turn, domains) in enumerate(zip(dialogue.turns, active, strict=False)):
            slots = slots_in(predictions[at].response)
            for domain in domains:
                is_booked = turn.reference and domain in turn.reference.booked
                counted = slots if is_booked else slots - {"reference"}
                yield Reply(at, domain, counted, states[at].get(domain))

    def _offer(self, reply: Reply, offered: Entities) -> Entities | None:
        """A wider search leaves an offer standing. Any other replaces it, even an empty one."""
        if ("id" if reply.domain == "train" else "name") not in reply.slots:
            return None
        if reply.constraints is None:
            return frozenset()
        found = self._find(reply.domain, reply.constraints)
        return None if offered and offered <= found else found

    def _find(self, domain: str, constraints: Mapping[str, Value]) -> Entities:
        table, spelt = table_of(self._databases, domain), _spelt(constraints)
        return table.find(
            {s: v for s, v in spelt.items() if s in table.columns and v not in _SKIPPED}
        )

    def _matches(self, offered: Entities, wanted: Entities) -> bool:
        return offered <= wanted


@lru_cache(maxsize=2**16)
def normalised(response: str) -> str:
    """In lower case, with a class word in upper case for each placeholder."""
    text = _WITH_PLURAL.sub(_class_word, response.lower())
    return _retokeniser()(text.replace("-s", "").replace("-ly", ""))


def partial_ratio(one: str, other: str) -> int:
    """fuzzywuzzy's: the shorter text against windows of the longer, set on matching blocks."""
    short, long = sorted((one, other), key=len)
    if not short:
        return 0
    starts = {max(b - a, 0) for a, b, _ in SequenceMatcher(None, short, long).get_matching_blocks()}
    windows = (long[start : start + len(short)] for start in starts)
    return round(100 * max(SequenceMatcher(None, short, window).ratio() for window in windows))


def _class_word(found: re.Match[str]) -> str:
    slot = slot_of(found[1]) or ""
    return _CLASS_WORDS.get(slot, slot).upper()


@cache
def _retokeniser() -> Callable[[str], str]:
    from sacremoses import MosesDetokenizer, MosesTokenizer

    tokeniser, detokeniser = MosesTokenizer("en"), MosesDetokenizer("en")
    return lambda text: detokeniser.detokenize(tokeniser.tokenize(text))


def _spelt(slots: Mapping[str, Value]) -> dict[str, Value]:
    named = ((column_name(slot), value) for slot, value in slots.items())
    return {slot: respelt(value, partial(standard_value, slot)) for slot, value in named}


def _cell(slot: str, cell: str) -> str:
    """The evaluator's own tables differ from the corpus's in spelling "multiple sports" right."""
    return standard_value(slot, cell) if slot == "type" else cell


def _meets(slot: str, cell: str, wanted: str) -> bool:
    if cell == "?":
        return True
    if slot in ("arrive", "leave"):
        lateness = (minutes(cell) or 0) - (minutes(wanted) or 0)
        return lateness <= 0 if slot == "arrive" else lateness >= 0
    if slot not in _FUZZY_SLOTS:
        return cell == wanted
    # RapidFuzz tries every window, so it is a quick upper bound, but too generous to decide.
    may_match = fuzz.partial_ratio(cell, wanted) >= _FUZZY_ENOUGH - 1
    return may_match and partial_ratio(cell, wanted) >= _FUZZY_ENOUGH
