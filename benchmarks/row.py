"""Train, predict and score one row of docs/results.md, as `rows.yaml` defines it.

    python -m benchmarks.row multiwoz-5 [--seed 1] [--projects FOLDER]
    python -m benchmarks.row multiwoz-5 --rescore    # from the committed predictions

A run that was stopped goes on from its checkpoint.
"""

import argparse
import json
import logging
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import yaml

import slotwise
from benchmarks.hardware import hardware
from slotwise.core.errors import SlotwiseError
from slotwise.evaluation.predictions import Predicted, read_predictions, write_predictions
from slotwise.evaluation.score import score
from slotwise.files import write_text
from slotwise.model_folder.folder import ModelFolder, is_model
from slotwise.project.folder import Project

HERE = Path(__file__).parent


class Row(NamedTuple):
    project: str
    settings: dict[str, Any]
    replies_against: str | None = None
    """The project whose goals and references judge the replies, if it is another."""
    scorers: tuple[str, ...] = ()
    """For that project."""
    evaluation: Mapping[str, Any] = MappingProxyType({})
    """Options of `slotwise.evaluate`."""
    model_of: str | None = None
    """Another row, whose model this one scores in another way."""


def scores(row: Row, predictions: Path, projects: Path, split: str) -> dict[str, Any]:
    """Against the row's own project, and then its replies with and without the check."""
    results = {"own": score(predictions, Project(projects / row.project), split=split)}
    if row.replies_against:
        judge = Project(projects / row.replies_against)
        with tempfile.TemporaryDirectory() as folder:
            unchecked = _without_check(predictions, Path(folder) / "unchecked.json")
            for scorer in row.scorers:
                for name, path in {scorer: predictions, f"{scorer}_unchecked": unchecked}.items():
                    results[name] = score(path, judge, split=split, scorer=scorer)
    return results


def _without_check(predictions: Path, out: Path) -> Path:
    """A later turn follows the corpus's reply, so a refusal changes no turn but its own."""
    first_candidates = {
        name: [*map(_first_candidate, one)] for name, one in read_predictions(predictions).items()
    }
    write_predictions(out, first_candidates)
    return out


def _first_candidate(turn: Predicted) -> Predicted:
    if turn.unchecked is None:
        return turn
    return turn.model_copy(update={"response": turn.unchecked, "fallback": False})


def run(row: Row, model: Path, predictions: Path, projects: Path, split: str) -> dict[str, Any]:
    """Says how the predictions were made."""
    project = Project(projects / row.project)
    if not is_model(model):
        slotwise.train(project, model, settings=row.settings, resume=True, progress=True)
    card = ModelFolder.read(model).card
    used = card.settings | {"recipe": card.recipe, "seed": card.seed}
    if differing := [name for name in used if row.settings.get(name, used[name]) != used[name]]:
        raise SlotwiseError(f"{model}: was trained with other {', '.join(differing)}. Remove it")
    options: dict[str, Any] = {"split": split, "predictions": predictions, **row.evaluation}
    result = slotwise.evaluate(model, project, progress=True, **options)
    return {
        "signature": result["signature"],
        "seed": card.seed,
        "base": card.base,
        "pretrained_on": [one.name for one in card.trained_on[:-1]],
        "settings": row.settings,
        "data": card.data,
        "steps": card.steps,
        "training": card.run,
        "hardware": hardware(),
        "dev_scores": card.dev_scores,
        "seen_in_training": result.get("seen_in_training", []),
    }


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.row",
        description=__doc__.splitlines()[0],
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("row", help="a name in the file of --rows")
    parser.add_argument("--seed", type=int, default=0, help="of the sample and of training")
    parser.add_argument(
        "--rescore", action="store_true", help="score the saved predictions, with no training"
    )
    parser.add_argument("--split", choices=("dev", "test"), default="test", help="to score")
    parser.add_argument("--rows", type=Path, default=HERE / "rows.yaml", help="defines the rows")
    parser.add_argument("--projects", type=Path, default=Path(), help="holds the imported corpora")
    parser.add_argument(
        "--models", type=Path, default=Path("results/rows"), help="holds the trained models"
    )
    parser.add_argument(
        "--results",
        type=Path,
        default=HERE / "results",
        help="holds the test split's results and predictions",
    )
    given = parser.parse_args(arguments)
    rows = yaml.safe_load(given.rows.read_bytes())
    if given.row not in rows:
        parser.error(f"there is no row {given.row!r}. The rows are {', '.join(rows)}")
    row = Row(**rows[given.row])
    row = row._replace(settings=row.settings | {"seed": given.seed})
    of_the_seed = f"-seed{given.seed}" if given.seed else ""
    name, model = (
        given.row + of_the_seed,
        given.models / f"{row.model_of or given.row}{of_the_seed}",
    )
    stem = given.results / name if given.split == "test" else given.models / f"{name}-dev"
    predictions = Path(f"{stem}.predictions.json.gz")

    folders = [given.projects / one for one in (row.project, row.replies_against) if one]
    for folder in folders:
        if not folder.is_dir():
            parser.error(f"{folder} is missing. Import it, or give --projects")
    if given.rescore:
        if not predictions.is_file():
            parser.error(f"{predictions} is missing. Run the row without --rescore to make it")
        result = {"scores": scores(row, predictions, given.projects, given.split)}
    else:
        for folder in folders:
            Project(folder).check()
        result = run(row, model, predictions, given.projects, given.split)
        result["scores"] = scores(row, predictions, given.projects, given.split)
        write_text(Path(f"{stem}.json"), json.dumps(result, indent=1) + "\n")
    print(json.dumps(result, indent=1))


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("slotwise").setLevel(logging.INFO)
    try:
        main()
    except (SlotwiseError, OSError) as error:
        sys.exit(str(error))
