"""Joint goal accuracy and intent accuracy, over the turns that have the label."""

from collections.abc import Iterator, Sequence

from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.schema import Schema
from slotwise.core.state import State, operands
from slotwise.core.values import value_key
from slotwise.evaluation.predictions import Predicted, Predictions


def percent(verdicts: Sequence[bool]) -> float:
    return 100 * sum(verdicts) / len(verdicts)


def accuracies(
    dialogues: Sequence[Dialogue], predictions: Predictions, schema: Schema
) -> dict[str, float]:
    turns = list(paired(dialogues, predictions))
    verdicts = {
        "jga": [
            comparable(turn.state, schema) == comparable(predicted.state, schema)
            for turn, predicted in turns
            if turn.state is not None
        ],
        "intent_accuracy": [
            turn.intent == predicted.intent for turn, predicted in turns if turn.intent is not None
        ],
    }
    return {name: percent(some) for name, some in verdicts.items() if some}


def paired(
    dialogues: Sequence[Dialogue], predictions: Predictions
) -> Iterator[tuple[Turn, Predicted]]:
    for dialogue in dialogues:
        yield from zip(dialogue.turns, predictions[dialogue.id], strict=True)


def comparable(state: State, schema: Schema) -> set[tuple[str, str, str, frozenset[str]]]:
    """The tracked slots of `state`, free of spelling and order. `dontcare` is a value too."""
    entries: set[tuple[str, str, str, frozenset[str]]] = set()
    for domain, slots in state.items():
        tracked = schema.domains[domain].tracked if domain in schema.domains else {}
        for name in slots.keys() & tracked.keys():
            slot, value = tracked[name], slots[name]
            op = slot.comparison if isinstance(value, str) else value.op
            keys = frozenset(value_key(slot, text) for text in operands(value))
            entries.add((domain, name, op, keys))
    return entries
