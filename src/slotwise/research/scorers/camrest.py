"""The CamRest676 scorer of Sequicity, with states compared slot by slot as in LABES.

Its rules are frozen. It shares no normaliser and no delexicaliser with the assistant, so that
no change to those can move a score.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import ProjectError
from slotwise.core.schema import Schema
from slotwise.core.state import State
from slotwise.evaluation.accuracy import paired
from slotwise.evaluation.bleu import token_bleu
from slotwise.evaluation.metric import Metric, rate, share
from slotwise.evaluation.predictions import Predicted, Predictions
from slotwise.evaluation.scorer import Scorer, Verdict
from slotwise.replying.fill import count_text
from slotwise.tables.sources import Tables

_DOMAIN = "restaurant"
_INFORMABLE = ("food", "area", "pricerange")
_POSTCODE = re.compile(r"\bc\.? ?b\.? ?\d{1,2}[, ]*\d[, ]*[a-z]\.? ?[a-z]\b")
_PHONE = re.compile(r"\b\d{5} ?\d{6}\b")
_PLACEHOLDER = re.compile(r"\[(\w+)\]")
_TOKEN = re.compile(r"\[\w+\]|\w+(?=n't)|n't|'\w+|\w+(?:-\w+)*|\S")


class _Reply(NamedTuple):
    turn: int
    tokens: list[str]
    state: State


class CamRestScorer(Scorer):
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

    def verdicts(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> list[Verdict]:
        return [_verdict(*self._replies(dialogue, predictions)) for dialogue in dialogues]

    def outcomes(
        self, dialogues: Sequence[Dialogue], predictions: Predictions
    ) -> dict[str, Metric]:
        """Success is an F1 over kinds of placeholder, and no share of the verdicts."""
        sides = [self._replies(dialogue, predictions) for dialogue in dialogues]
        kinds = [(_first_given(said).keys(), _first_given(gold).keys()) for said, gold in sides]
        return {
            "inform": rate([_verdict(*one).inform] for one in sides),
            "success": share((2 * len(given & due), len(given) + len(due)) for given, due in kinds),
        }

    def bleu(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> Metric:
        """The start and end markers count as words."""
        return token_bleu(
            [
                (["<s>", *said.tokens, "</s>"], ["<s>", *gold.tokens, "</s>"])
                for said, gold in zip(*self._replies(dialogue, predictions), strict=False)
            ]
            for dialogue in dialogues
        )

    def _replies(
        self, dialogue: Dialogue, predictions: Predictions
    ) -> tuple[list[_Reply], list[_Reply]]:
        """The system's and the corpus's, at the turns where the corpus has one."""
        said = [
            _Reply(at, self._tokens(_with_count(predicted)), predicted.state)
            for at, (turn, predicted) in enumerate(paired([dialogue], predictions))
            if turn.system is not None
        ]
        gold = [
            _Reply(at, self._tokens(turn.system), turn.state or {})
            for at, turn in enumerate(dialogue.turns)
            if turn.system is not None
        ]
        return said, gold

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


def _verdict(said: Sequence[_Reply], gold: Sequence[_Reply]) -> Verdict:
    """A dialogue succeeds if it takes nothing from the F1."""
    given, due = _first_given(said), _first_given(gold)
    success, inform = given.keys() == due.keys(), None
    if (goal := _last_with_value(gold)) and (wanted := _informed(goal.state)):
        if not said:
            return Verdict(False, success, 0, "there is no reply")
        offer = _last_with_value(said)
        judged = offer if offer and _informed(offer.state) else said[-1]
        found = _informed(judged.state)
        inform = found == wanted
        if not inform:
            cause = f"the state has {_listed(found)}, and the user wants {_listed(wanted)}"
            return Verdict(inform, success, judged.turn, cause)
    for kinds, others, cause in (
        (due, given, "no reply gives {}"),
        (given, due, "a reply gives {}, which no human reply does"),
    ):
        if odd := [kind for kind in kinds if kind not in others]:
            return Verdict(inform, success, kinds[odd[0]], cause.format(", ".join(odd)))
    return Verdict(inform, success)


def _listed(constraints: Mapping[str, str]) -> str:
    return ", ".join(f"{slot} {value}" for slot, value in constraints.items()) or "nothing"


def _last_with_value(replies: Sequence[_Reply]) -> _Reply | None:
    with_value = (one for one in reversed(replies) if any(map(_PLACEHOLDER.fullmatch, one.tokens)))
    return next(with_value, None)


def _first_given(replies: Sequence[_Reply]) -> dict[str, int]:
    """Each kind of placeholder but the name, and the turn that first holds it."""
    turns: dict[str, int] = {}
    for reply in replies:
        for token in reply.tokens:
            if token != "[name]" and _PLACEHOLDER.fullmatch(token):
                turns.setdefault(token, reply.turn)
    return turns
