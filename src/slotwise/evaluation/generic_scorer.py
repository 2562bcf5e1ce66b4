"""Inform, Success and BLEU for any project, from its states, requests and replies.

A dialogue counts if its own replies name a row. It is informed if, in each such domain, every
row that matched the assistant's state when it last named one also meets the user's real
constraints. It succeeds if it is informed and the replies gave every slot that was asked for.
"""

from collections.abc import Sequence

from slotwise.core.dialogue import Dialogue
from slotwise.core.schema import Schema
from slotwise.core.state import Value
from slotwise.evaluation.active_domains import from_states
from slotwise.evaluation.bleu import sacre_bleu
from slotwise.evaluation.metric import Metric
from slotwise.evaluation.predictions import Predicted, Predictions, all_give, bare
from slotwise.evaluation.scorer import Scorer, Verdict
from slotwise.labelling.labels import LabelledTurn, label_turns
from slotwise.tables.lexicon import build_lexicons
from slotwise.tables.sources import Tables
from slotwise.tables.table import MATCH_CAP


class GenericScorer(Scorer):
    def __init__(self, schema: Schema, tables: Tables) -> None:
        self._tables = tables
        self._lexicons = build_lexicons(schema, tables, {})
        self._labelled: dict[str, list[LabelledTurn]] = {}

    def human(self, dialogues: Sequence[Dialogue]) -> Predictions:
        return {dialogue.id: self._recorded(dialogue) for dialogue in dialogues}

    def verdicts(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> list[Verdict]:
        if not all_give("active_domains", predictions):
            predictions = {name: _with_domains(turns) for name, turns in predictions.items()}
        return [self._verdict(dialogue, predictions[dialogue.id]) for dialogue in dialogues]

    def bleu(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> Metric:
        pairs = (
            [
                (predicted.response, bare(label.template))
                for label, predicted in zip(self._labels(one), predictions[one.id], strict=False)
                if label.template
            ]
            for one in dialogues
        )
        return sacre_bleu(pairs, lowercase=True)

    def _verdict(self, dialogue: Dialogue, said: Sequence[Predicted]) -> Verdict:
        labels, recorded = self._labels(dialogue), self._recorded(dialogue)
        goals, offers = self._offers(recorded), self._offers(said)
        if not goals or any(label.state is None for label in labels):
            return Verdict()
        for domain, due in goals.items():
            if domain not in offers:
                return Verdict(False, False, due, f"{domain}: no reply names one")
            at = offers[domain]
            offer, goal = said[at].state.get(domain, {}), recorded[due].state.get(domain, {})
            if not self._meets(domain, offer, goal):
                cause = f"{domain}: the state at the last offer does not meet the constraints"
                return Verdict(False, False, at, cause)
        for at, move in enumerate(label.facts.move for label in labels):
            for slot in move.requests:
                if not _gives(said, move.domain, slot):
                    return Verdict(True, False, at, f"{move.domain}: no reply gives [{slot}]")
        return Verdict(True, True)

    def _labels(self, dialogue: Dialogue) -> list[LabelledTurn]:
        if dialogue.id not in self._labelled:
            self._labelled[dialogue.id] = list(label_turns(dialogue, self._lexicons))
        return self._labelled[dialogue.id]

    def _recorded(self, dialogue: Dialogue) -> list[Predicted]:
        return [
            Predicted(
                response=bare(label.template or ""),
                state={domain: dict(label.facts.state)} if domain else {},
                active_domains=(domain,) if domain else (),
            )
            for label in self._labels(dialogue)
            for domain in [label.facts.move.domain]
        ]

    def _offers(self, turns: Sequence[Predicted]) -> dict[str, int]:
        """The last turn that named a row of each domain."""
        return {
            domain: at
            for at, turn in enumerate(turns)
            for domain in turn.active_domains
            if domain in self._tables
            and f"[{self._tables[domain].domain.name_slot}]" in turn.response
        }

    def _meets(self, domain: str, offer: dict[str, Value], goal: dict[str, Value]) -> bool:
        table = self._tables[domain]
        rows = table.find(table.effective(offer), limit=MATCH_CAP)
        return bool(rows) and len(table.find(goal, among=rows)) == len(rows)


def _with_domains(turns: Sequence[Predicted]) -> list[Predicted]:
    estimates = zip(turns, from_states(turn.state for turn in turns), strict=True)
    return [turn.model_copy(update={"active_domains": domains}) for turn, domains in estimates]


def _gives(turns: Sequence[Predicted], domain: str | None, slot: str) -> bool:
    return any(domain in turn.active_domains and f"[{slot}]" in turn.response for turn in turns)
