"""Inform, Success and BLEU for any project, from its states, requests and replies.

A dialogue counts if its own replies name a row. It is informed if, in each such domain, every
row that matched the assistant's state when it last named one also meets the user's real
constraints. It succeeds if it is informed and the replies gave every slot that was asked for.
"""

from collections.abc import Sequence

from sacrebleu.metrics.bleu import BLEU

from slotwise.core.dialogue import Dialogue
from slotwise.core.schema import Schema
from slotwise.core.state import Value
from slotwise.database.sources import Tables
from slotwise.database.table import MATCH_CAP
from slotwise.evaluation.accuracy import percent
from slotwise.evaluation.predictions import Predicted, Predictions, bare
from slotwise.grounding.labels import LabelledTurn, label_turns
from slotwise.grounding.lexicon import build_lexicons


class GenericScorer:
    def __init__(self, schema: Schema, tables: Tables) -> None:
        self._tables = tables
        self._lexicons = build_lexicons(schema, tables, {})
        self._labelled: dict[str, list[LabelledTurn]] = {}

    def human(self, dialogues: Sequence[Dialogue]) -> Predictions:
        return {dialogue.id: self._recorded(dialogue) for dialogue in dialogues}

    def score(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> dict[str, float]:
        informed, succeeded, replies, references = [], [], [], []
        for dialogue in dialogues:
            labels, said = self._labels(dialogue), predictions[dialogue.id]
            for label, predicted in zip(labels, said, strict=True):
                if label.template:
                    replies.append(predicted.response)
                    references.append(bare(label.template))
            goals, offers = self._offers(self._recorded(dialogue)), self._offers(said)
            if goals and all(label.state is not None for label in labels):
                informed.append(
                    all(self._meets(d, offers.get(d), goal) for d, goal in goals.items())
                )
                asked = {
                    (one.facts.move.domain, s) for one in labels for s in one.facts.move.requests
                }
                succeeded.append(informed[-1] and all(_gives(said, *one) for one in asked))
        scores: dict[str, float] = {}
        if informed:
            scores |= {"inform": percent(informed), "success": percent(succeeded)}
        if references:
            scores["bleu"] = (
                BLEU(lowercase=True, force=True).corpus_score(replies, [references]).score
            )
        return scores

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

    def _offers(self, turns: Sequence[Predicted]) -> dict[str, dict[str, Value]]:
        """Each domain's state at the last turn that named one of its rows."""
        return {
            domain: turn.state.get(domain, {})
            for turn in turns
            for domain in turn.active_domains
            if domain in self._tables
            and f"[{self._tables[domain].domain.name_slot}]" in turn.response
        }

    def _meets(self, domain: str, offer: dict[str, Value] | None, goal: dict[str, Value]) -> bool:
        table = self._tables[domain]
        rows = [] if offer is None else table.find(table.effective(offer), limit=MATCH_CAP)
        return bool(rows) and len(table.find(goal, among=rows)) == len(rows)


def _gives(turns: Sequence[Predicted], domain: str | None, slot: str) -> bool:
    return any(domain in turn.active_domains and f"[{slot}]" in turn.response for turn in turns)
