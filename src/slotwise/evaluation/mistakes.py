"""Where predicted states and intents differ from the labels, turn by turn and in total."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.schema import Schema
from slotwise.core.state import State
from slotwise.evaluation.accuracy import comparable, paired, wrong_slots
from slotwise.evaluation.predictions import Predicted, Predictions
from slotwise.replying.fill import describe


class SlotMistake(NamedTuple):
    domain: str
    slot: str
    expected: str | None
    found: str | None

    @property
    def kind(self) -> Literal["missed", "wrong", "extra"]:
        return "missed" if self.found is None else "extra" if self.expected is None else "wrong"


@dataclass
class Tally:
    """The values of one slot or domain, counted at every turn whose state holds them."""

    labelled: int = 0
    kinds: Counter[str] = field(default_factory=Counter)
    confusions: Counter[SlotMistake] = field(default_factory=Counter)
    """Counted once a dialogue, since a mistake stays in the state for the turns after it."""

    @property
    def errors(self) -> int:
        return self.kinds.total()

    @property
    def right(self) -> int:
        return self.labelled - self.kinds["missed"] - self.kinds["wrong"]

    @property
    def f1(self) -> float:
        predicted = self.right + self.kinds["wrong"] + self.kinds["extra"]
        return 200 * self.right / (self.labelled + predicted)


class IntentMistake(NamedTuple):
    expected: str
    found: str | None
    utterances: list[str]
    labelled: int
    """How many turns have the expected intent."""


def slot_mistakes(turn: Turn, predicted: Predicted, schema: Schema) -> list[SlotMistake]:
    """Values are compared as joint accuracy compares them."""
    if turn.state is None:
        return []

    def shown(state: State, domain: str, slot: str) -> str | None:
        value = state.get(domain, {}).get(slot)
        return None if value is None else describe(value)

    return [
        SlotMistake(*place, shown(turn.state, *place), shown(predicted.state, *place))
        for place in sorted(wrong_slots(turn.state, predicted.state, schema))
    ]


def tally_slots(
    dialogues: Sequence[Dialogue], predictions: Predictions, schema: Schema
) -> tuple[dict[str, Tally], dict[str, Tally]]:
    """The tallies by domain and by slot, each with the most errors first."""
    domains: dict[str, Tally] = defaultdict(Tally)
    slots: dict[str, Tally] = defaultdict(Tally)

    def tallies(domain: str, slot: str) -> tuple[Tally, Tally]:
        return domains[domain], slots[f"{domain} {slot}"]

    for dialogue in dialogues:
        mistakes: Counter[SlotMistake] = Counter()
        for turn, predicted in paired([dialogue], predictions):
            mistakes.update(slot_mistakes(turn, predicted, schema))
            for entry in comparable(turn.state or {}, schema):
                for tally in tallies(*entry[:2]):
                    tally.labelled += 1
        for mistake, turns in mistakes.items():
            for tally in tallies(mistake.domain, mistake.slot):
                tally.kinds[mistake.kind] += turns
                tally.confusions[mistake] += 1
    return _worst_first(domains.items()), _worst_first(slots.items())


def _worst_first(tallies: Iterable[tuple[str, Tally]]) -> dict[str, Tally]:
    return dict(sorted(tallies, key=lambda one: (-one[1].errors, one[0])))


def confused_intents(
    dialogues: Sequence[Dialogue], predictions: Predictions
) -> list[IntentMistake]:
    """Each pair of a label and the intent that it was taken for, the commonest first."""
    labelled: Counter[str] = Counter()
    utterances: dict[tuple[str, str | None], list[str]] = defaultdict(list)
    for turn, predicted in paired(dialogues, predictions):
        if turn.intent is not None:
            labelled[turn.intent] += 1
            if predicted.intent != turn.intent:
                utterances[turn.intent, predicted.intent].append(turn.user)
    mistakes = [IntentMistake(*pair, said, labelled[pair[0]]) for pair, said in utterances.items()]
    return sorted(mistakes, key=lambda one: (-len(one.utterances), one.expected))
