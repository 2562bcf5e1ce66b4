"""What the two MultiWOZ scorers agree on: goals, automatic matches and the final conjunction.

A dialogue is informed if, in each domain of its goal, the entities on offer at the end match
the goal. It succeeds if it is informed and the replies gave all that was requested.
"""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import ProjectError
from slotwise.core.schema import Schema
from slotwise.core.state import Value
from slotwise.evaluation.accuracy import percent
from slotwise.evaluation.predictions import Predicted, Predictions, all_give
from slotwise.evaluation.scorer import Scorer, Verdict
from slotwise.research.scorers.multiwoz.database import SEARCHED
from slotwise.research.scorers.multiwoz.goals import DOMAINS, Goal, goals_of
from slotwise.research.scorers.multiwoz.placeholders import slots_in, unknown_in
from slotwise.research.scorers.multiwoz.references import References
from slotwise.research.scorers.multiwoz.slots import project_state
from slotwise.tables.sources import Tables

Entities = frozenset[str]


class Reply(NamedTuple):
    """One turn of predictions, as it bears on one domain."""

    turn: int
    domain: str
    slots: set[str]
    """Those of its placeholders that count."""
    constraints: Mapping[str, Value] | None


class MultiwozScorer(Scorer):
    def __init__(self, schema: Schema, tables: Tables) -> None:
        if not schema.domains or not schema.domains.keys() <= {*DOMAINS, "bus"}:
            raise ProjectError("the standard and legacy scorers need a MultiWOZ project")
        self._references = References(schema, tables)

    @abstractmethod
    def _replies(
        self, dialogue: Dialogue, predictions: Sequence[Predicted], with_domains: bool
    ) -> Iterator[Reply]: ...

    @abstractmethod
    def _offer(self, reply: Reply, offered: Entities) -> Entities | None:
        """What `reply` offers in place of `offered`, if it does."""

    @abstractmethod
    def _find(self, domain: str, constraints: Mapping[str, Value]) -> Entities: ...

    @abstractmethod
    def _matches(self, offered: Entities, wanted: Entities) -> bool: ...

    def human(self, dialogues: Sequence[Dialogue]) -> Predictions:
        return {
            dialogue.id: [
                Predicted(response=reference or "", state=turn.state or {})
                for turn, reference in zip(
                    dialogue.turns, self._references.of(dialogue), strict=True
                )
            ]
            for dialogue in dialogues
        }

    def verdicts(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> list[Verdict]:
        with_domains = all_give("active_domains", predictions)
        return [
            self._verdict(one, list(self._replies(one, predictions[one.id], with_domains)))
            for one in dialogues
        ]

    def in_project_terms(self, predictions: Predictions) -> Predictions:
        return {
            name: [turn.model_copy(update={"state": project_state(turn.state)}) for turn in turns]
            for name, turns in predictions.items()
        }

    def details(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> dict[str, Any]:
        verdicts = self.verdicts(dialogues, predictions)
        domains = {
            domain: {
                "inform": round(percent([bool(one.inform) for one in some]), 2),
                "success": round(percent([bool(one.success) for one in some]), 2),
                "dialogues": len(some),
            }
            for domain in DOMAINS
            if (some := [one.domains[domain] for one in verdicts if domain in one.domains])
        }
        responses = {turn.response for one in dialogues for turn in predictions[one.id]}
        details = {
            "domains": domains,
            "references": self._references.source(dialogues),
            "unknown_placeholders": sorted({p for one in responses for p in unknown_in(one)}),
        }
        return {name: detail for name, detail in details.items() if detail}

    def about(self, dialogues: Sequence[Dialogue], predictions: Predictions) -> dict[str, str]:
        return {"references": self._references.source(dialogues)}

    def _pairs(self, dialogue: Dialogue, predictions: Predictions) -> list[tuple[str, str]]:
        """Each response, with its reference."""
        turns = zip(predictions[dialogue.id], self._references.of(dialogue), strict=False)
        return [(turn.response, reference) for turn, reference in turns if reference is not None]

    def _verdict(self, dialogue: Dialogue, replies: Sequence[Reply]) -> Verdict:
        domains = {
            name: self._judge(dialogue, name, goal, [r for r in replies if r.domain == name])
            for name, goal in goals_of(dialogue).items()
        }
        if not domains:
            return Verdict()
        # A failure to inform comes first, and then the earliest turn.
        worst = min(
            domains.values(), key=lambda v: (v.inform, v.success, v.turn is None, v.turn or 0)
        )
        if not worst.inform:
            domains = {name: replace(one, success=False) for name, one in domains.items()}
        return replace(worst, domains=domains)

    def _judge(
        self, dialogue: Dialogue, domain: str, goal: Goal, replies: Sequence[Reply]
    ) -> Verdict:
        if domain in SEARCHED and "name" not in goal.constraints:
            offered: Entities = frozenset()
            at = None
            for reply in replies:
                if (offer := self._offer(reply, offered)) is not None:
                    offered, at = offer, reply.turn
            cause = ""
            if offered and not self._matches(offered, self._find(domain, goal.constraints)):
                wanted = ", ".join(f"{slot} {value}" for slot, value in goal.constraints.items())
                cause = f"the offer does not meet the goal ({wanted})"
            elif not offered and (domain != "train" or "id" in goal.requests):
                cause = "no reply names one" if at is None else "no row matches the state"
                if at is None:
                    at = self._due(dialogue, domain, "id" if domain == "train" else "name")
            if cause:
                return Verdict(False, False, at, f"{domain}: {cause}")
        given = {slot for reply in replies for slot in reply.slots}
        if missing := [slot for slot in goal.requests if slot not in given]:
            cause = f"{domain}: no reply that counts gives the {', '.join(missing)}"
            return Verdict(True, False, self._due(dialogue, domain, missing[0]), cause)
        return Verdict(True, True)

    def _due(self, dialogue: Dialogue, domain: str, slot: str) -> int | None:
        """The first turn at which the corpus's own reply gives `slot`."""
        for at, reference in enumerate(self._references.of(dialogue)):
            gold = dialogue.turns[at].reference
            if gold and domain in gold.domains and slot in slots_in(reference or ""):
                return at
        return None
