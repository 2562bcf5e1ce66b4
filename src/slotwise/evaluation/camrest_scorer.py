"""The CamRest676 scorer of Sequicity, with states compared slot by slot as in LABES.

Its rules are frozen. It shares no normaliser and no delexicaliser with the assistant, so that
no change to those can move a score.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import ProjectError
from slotwise.core.schema import Schema
from slotwise.core.state import State
from slotwise.database.sources import Tables
from slotwise.evaluation.accuracy import paired, percent
from slotwise.evaluation.predictions import Predicted, Predictions
from slotwise.grounding.fill import count_text

_DOMAIN = "restaurant"
_INFORMABLE = ("food", "area", "pricerange")
_POSTCODE = re.compile(r"\bc\.? ?b\.? ?\d{1,2}[, ]*\d[, ]*[a-z]\.? ?[a-z]\b")
_PHONE = re.compile(r"\b\d{5} ?\d{6}\b")
_PLACEHOLDER = re.compile(r"\[(\w+)\]")
_TOKEN = re.compile(r"\[\w+\]|\w+(?=n't)|n't|'\w+|\w+(?:-\w+)*|\S")


class CamRestScorer:
    def __init__(self, schema: Schema, tables: Tables) -> None:
        if _DOMAIN not in tables or not set(_INFORMABLE) <= set(schema.domains[_DOMAIN].slots):
            raise ProjectError("the camrest scorer needs CamRest676's restaurant table and slots")
        slots = schema.domains[_DOMAIN].slots
        self._slot_of = {value: slot for slot in _INFORMABLE for value in slots[slot].values}
        for row in tables[_DOMAIN].find({}):
            for slot in {"name", "address", *_INFORMABLE} & row.values.keys():
                self._slot_of[row.values[slot].lower()] = slot
        longest_first = sorted(self._slot_of, key=len, reverse=True)
        self._values = re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")

    def human(self, dialogues: Sequence[Dialogue]) -> Predictions:
        return {
            dialogue.id: [
                Predicted(response=turn.system or "", state=turn.state or {})
                for turn in dialogue.turns
            ]
            for dialogue in dialogues
        }

    def score(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> dict[str, float]:
        matched: list[bool] = []
        outcomes: Counter[str] = Counter()
        pairs: list[tuple[list[str], list[str]]] = []
        for dialogue in dialogues:
            turns = [pair for pair in paired([dialogue], predictions) if pair[0].system is not None]
            gold = [self._tokens(turn.system or "") for turn, _ in turns]
            said = [self._tokens(_with_count(predicted)) for _, predicted in turns]
            pairs += zip(said, gold, strict=True)
            if wanted := _constraints(gold, [turn.state or {} for turn, _ in turns]):
                states = [predicted.state for _, predicted in turns]
                found = _constraints(said, states) or _informed(states[-1])
                matched.append(found == wanted)
            given, expected = _slots_given(said), _slots_given(gold)
            outcomes.update(hit=2 * len(given & expected), miss=len(given ^ expected))
        if not matched:
            return {}
        return {
            "inform": percent(matched),
            "success": 100 * outcomes["hit"] / max(outcomes.total(), 1),
            "bleu": marked_bleu(pairs),
        }

    def _tokens(self, reply: str) -> list[str]:
        text = _PHONE.sub("[phone]", _POSTCODE.sub("[postcode]", " ".join(reply.lower().split())))
        parts = re.split(r"(\[\w+\])", text)
        parts[::2] = [self._values.sub(lambda v: f"[{self._slot_of[v[0]]}]", p) for p in parts[::2]]
        return _TOKEN.findall("".join(parts))


def _with_count(predicted: Predicted) -> str:
    """The protocol has no placeholder for a count, so its references keep theirs as words."""
    return predicted.response.replace("[count]", count_text(predicted.matches or 0))


def _informed(state: State) -> dict[str, str]:
    slots = state.get(_DOMAIN, {})
    return {s: str(slots[s]).lower() for s in _INFORMABLE if slots.get(s, "dontcare") != "dontcare"}


def _constraints(replies: Sequence[Sequence[str]], states: Sequence[State]) -> Mapping[str, str]:
    """The constraints at the last turn whose reply holds a placeholder."""
    for reply, state in zip(reversed(replies), reversed(states), strict=True):
        if any(_PLACEHOLDER.fullmatch(token) for token in reply):
            return _informed(state)
    return {}


def _slots_given(replies: Sequence[Sequence[str]]) -> set[str]:
    return {t for reply in replies for t in reply if _PLACEHOLDER.fullmatch(t)} - {"[name]"}


def marked_bleu(pairs: Sequence[tuple[Sequence[str], Sequence[str]]]) -> float:
    """Corpus BLEU-4 of (reply, reference) pairs; the start and end markers count as words."""
    marked = [(["<s>", *reply, "</s>"], ["<s>", *reference, "</s>"]) for reply, reference in pairs]
    log_precision = 0.0
    for size in range(1, 5):
        hits = total = 0
        for pair in marked:
            said, wanted = (
                Counter(zip(*(one[at:] for at in range(size)), strict=False)) for one in pair
            )
            hits, total = hits + (said & wanted).total(), total + said.total()
        log_precision += math.log(hits / (total + 1e-7) + 1e-7) / 4
    length, reference_length = (sum(map(len, side)) for side in zip(*marked, strict=True))
    return 100 * math.exp(min(0, 1 - reference_length / length) + log_precision)
