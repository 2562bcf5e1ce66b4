"""How fast a turn and a training step are, beside the peers. Run it on an idle Linux machine.

    python -m benchmarks.speed multiwoz-2.0 [--json]

The first run trains its models. docs/performance.md has the method.
"""

import argparse
import json
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.hardware import hardware
from benchmarks.speed import contenders, turns
from benchmarks.speed.contenders import CTRANSLATE2, FLOOR, OURS, PAPERS, PPTOD, UNDRAFTED
from benchmarks.speed.models import TABLE_6, trained
from benchmarks.speed.peers import CTranslate2
from slotwise.core.errors import SlotwiseError
from slotwise.model_folder.folder import ModelFolder
from slotwise.project.folder import Project

_COLUMNS = {
    "median_ms": "Median, ms",
    "p95_ms": "p95, ms",
    "turns_a_second": f"Turns a second, {turns.BATCH} at once",
    "peak_mb": "Peak MB, one at once",
    "start_seconds": "First reply, s",
    "batched_as_alone": "Same in a batch, %",
    "alone_as_ours": "Same as ours, %",
}


def time_turns(project: Project, models: dict[str, Path], count: int) -> dict[str, Any]:
    ours, dialogues = models[OURS.model], Random(0).sample(project.dialogues("dev"), count)
    if sum(len(one.turns) for one in dialogues) < turns.BATCH:
        raise SystemExit(f"{count} dialogues do not fill a batch of {turns.BATCH} turns")
    CTranslate2.convert(ours, contenders.vocabulary_of(ModelFolder.read(ours)))
    figures = turns.race(models, dialogues)
    median = {one: some["median_ms"] for one, some in figures.items()}
    rate = {one: some.get("turns_a_second") for one, some in figures.items()}
    opening = dialogues[0].turns[0].user
    return {
        "turns": sum(len(one.turns) for one in dialogues),
        "contenders": {f"{one.model} on {one.engine}": some for one, some in figures.items()},
        "dev_scores": {name: ModelFolder.read(at).card.dev_scores for name, at in models.items()},
        "ratios": {
            "faster_than_the_papers_stack": median[PAPERS] / median[OURS],
            "of_which_the_engine": median[PAPERS] / median[PPTOD],
            "of_which_the_layout": median[PPTOD] / median[OURS],
            "faster_than_ctranslate2": median[CTRANSLATE2] / median[OURS],
            "throughput_over_ctranslate2": rate[OURS] / rate[CTRANSLATE2],
            "faster_than_without_drafts": median[UNDRAFTED] / median[OURS],
            "time_over_the_floor": median[OURS] / median[FLOOR],
            "turn_100_over_turn_2": turns.hundredth_turn(ours, dialogues[:8]),
        },
        "seconds": {
            "chat_to_first_reply": turns.first_line_seconds("chat", ours, "--json", typed=opening),
            "help": turns.first_line_seconds("--help"),
        },
    }


def time_training(project: Project, steps: int) -> dict[str, Any]:
    from benchmarks.speed.training import training_rates

    rates = training_rates(project, steps)
    return {
        "training_turns_a_second": rates,
        "training_ratios": {
            "faster_than_the_baseline": rates["compact"] / rates["baseline"],
            "the_same_in_fp32": rates["compact_in_fp32"] / rates["baseline"],
            "of_which_the_loop": rates["pptod"] / rates["baseline"],
            "of_which_the_layout": rates["compact"] / rates["pptod"],
        },
    }


def show(result: dict[str, Any]) -> None:
    for heading, part in result.items():
        print(f"\n{heading.replace('_', ' ').capitalize()}")
        if heading == "contenders":
            print(f"| | {' | '.join(_COLUMNS.values())} |\n{'|---' * (len(_COLUMNS) + 1)}|")
            for name, some in part.items():
                print(f"| {name} | {' | '.join(str(some.get(one, '')) for one in _COLUMNS)} |")
        else:
            for name, value in part.items() if isinstance(part, dict) else [("count", part)]:
                print(f"  {name.replace('_', ' '):32}{value}")


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.speed",
        description=__doc__.splitlines()[0],
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("project", type=Project, help="an imported MultiWOZ")
    parser.add_argument("--models", type=Path, default="results/speed", help="their folder")
    parser.add_argument("--model-steps", type=int, default=1000, help="of the compact model")
    parser.add_argument("--further-steps", type=int, default=160, help="of each of the others")
    parser.add_argument("--no-table-6", action="store_true", help="spares three of five models")
    parser.add_argument("--dialogues", type=int, default=16, help="0 times no turns")
    parser.add_argument("--steps", type=int, default=12, help="0 times no training")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    result = {"hardware": hardware()}
    if given.dialogues:
        layouts = [PAPERS.model] if given.no_table_6 else TABLE_6
        steps = given.model_steps, given.further_steps
        models = trained(given.project, given.models, layouts, *steps)
        result |= time_turns(given.project, models, given.dialogues)
    if given.steps:
        result |= time_training(given.project, given.steps)
    result = json.loads(json.dumps(result), parse_float=lambda text: round(float(text), 2))
    if given.json:
        print(json.dumps(result, indent=2))
    else:
        show(result)


if __name__ == "__main__":
    try:
        main()
    except SlotwiseError as error:
        raise SystemExit(str(error)) from None
