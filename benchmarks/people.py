"""How well an assistant that was never trained on a table understands real people searching it.

    python -m benchmarks.people FOLDER [--errors]

FOLDER holds projects whose dev split has each turn's state and requests. Set SLOTWISE_BASE to
score another base. Errors are listed only for every other dialogue, the "studied" half, so the
"unseen" half stays fair to changes that were made after reading them.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import slotwise
from slotwise.core.dialogue import Turn
from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE, State, operands
from slotwise.core.values import value_key
from slotwise.evaluation.accuracy import percent
from slotwise.evaluation.predictions import Predicted, read_predictions
from slotwise.project.folder import Project
from slotwise.recipes.compact import Compact

Wishes = set[tuple[str, frozenset[str]]]


class Verdict(NamedTuple):
    project: str
    half: str
    is_right: bool
    is_heard: bool | None
    """`None` for a turn that asks nothing."""
    error: str
    """What went wrong in this turn, and not already in an earlier one."""


def wishes(state: State, schema: Schema) -> Wishes:
    """Without `dontcare`, the name and the booking slots. A bound counts as its number."""
    return {
        (slot, frozenset(value_key(domain.slots[slot], text) for text in operands(value)))
        for name, domain in schema.domains.items()
        for slot, value in state.get(name, {}).items()
        if value != DONTCARE and slot != domain.name_slot and slot in domain.columns
    }


def verdicts(folder: Path) -> Iterator[Verdict]:
    project = Project(folder)
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "predictions.json"
        slotwise.evaluate(folder, project, split="dev", predictions=file)
        predictions = read_predictions(file)
    for number, dialogue in enumerate(project.dialogues("dev")):
        before: Wishes = set()
        for turn, predicted in zip(dialogue.turns, predictions[dialogue.id], strict=True):
            wrong = wishes(turn.state or {}, project.schema) ^ wishes(
                predicted.state, project.schema
            )
            is_heard = {*turn.requests} <= {*predicted.requests} if turn.requests else None
            error = _error(turn, predicted) if wrong - before or is_heard is False else ""
            yield Verdict(
                folder.name, ("studied", "unseen")[number % 2], not wrong, is_heard, error
            )
            before = wrong


def _error(turn: Turn, predicted: Predicted) -> str:
    return (
        f"{turn.user}\n  wanted {turn.state} {list(turn.requests or ())}\n"
        f"  heard  {predicted.state} {list(predicted.requests)}"
    )


def scores(some: Sequence[Verdict]) -> dict[str, float]:
    heard = [one.is_heard for one in some if one.is_heard is not None]
    return {
        "turns": len(some),
        "state": round(percent([one.is_right for one in some]), 1),
        "questions": len(heard),
        "heard": round(percent(heard), 1) if heard else float("nan"),
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.people", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--errors", action="store_true", help="list the studied half's")
    parser.add_argument("--no-spans", action="store_true", help="for a base trained without them")
    given = parser.parse_args()
    Compact.marks_spans = not given.no_spans
    folders = sorted(one.parent for one in given.folder.glob("*/assistant.yaml"))
    if not folders:
        parser.error(f"{given.folder} holds no projects")
    every = [verdict for folder in folders for verdict in verdicts(folder)]
    for one in every if given.errors else ():
        if one.error and one.half == "studied":
            print(one.error)
    groups = {
        name: [one for one in every if name in ("all", one.project, one.half)]
        for name in (*(folder.name for folder in folders), "studied", "unseen", "all")
    }
    for name, some in groups.items():
        print(f"{name:12}", json.dumps(scores(some)))


if __name__ == "__main__":
    main()
