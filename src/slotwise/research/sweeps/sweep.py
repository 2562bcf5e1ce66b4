"""`slotwise sweep`: train and score every cell that the folder does not hold yet."""

import logging
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from slotwise.core.errors import ProjectError, SlotwiseError, needing_train_extra
from slotwise.evaluation.evaluate import evaluate
from slotwise.model_folder.folder import ModelFolder, is_model
from slotwise.research.sweeps.cell import Cell
from slotwise.research.sweeps.file import Sweep
from slotwise.research.sweeps.inputs import Inputs, missing_folders
from slotwise.research.sweeps.runs import Outcome, Run, holding, refuse_foreign
from slotwise.research.sweeps.summary import Summary, summarise
from slotwise.research.sweeps.tables import gather_predictions, write_tables
from slotwise.training.train import train

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Report:
    summary: Summary
    folder: Path
    failures: dict[str, str]
    """A cell's name → why it has no result."""

    def as_json(self) -> dict[str, Any]:
        return self.summary.as_json() | {"folder": str(self.folder), "failures": self.failures}


def list_runs(sweep: Sweep, out: Path | None) -> list[tuple[Cell, str]]:
    """Each cell with its state. Nothing is written, and no model is loaded."""
    inputs, states = Inputs(), []
    for cell in sweep.cells:
        if missing := missing_folders(cell):
            states.append((cell, f"needs {', '.join(map(str, missing))}"))
        else:
            states.append((cell, _plan([cell], out, inputs)[0].state if out else "to do"))
    return states


def run_sweep(
    sweep: Sweep, out: Path, *, keep_models: bool | None = None, progress: bool = False
) -> Report:
    """A run that fails does not stop the others; the report names it."""
    keeps_models = sweep.keep_models if keep_models is None else keep_models
    with needing_train_extra("A sweep"):
        from slotwise.research.sweeps.plots import write_plots
    refuse_foreign(out)
    _refuse_missing(sweep.cells)
    inputs = Inputs()
    runs = _plan(sweep.cells, out, inputs)
    by_model: dict[Path, list[Run]] = defaultdict(list)
    for run in runs:
        if run.is_done:
            run.read()
        else:
            inputs.check(run.cell)
            by_model[run.folder].append(run)
    done = sum(run.is_done for run in runs)
    logger.info("%d of %d runs are done already", done, len(runs))

    folder = out / sweep.name
    failures: dict[str, str] = {}
    with holding(out):
        for number, sharing in enumerate(by_model.values(), start=1):
            logger.info("Model %d of %d: %s", number, len(by_model), sharing[0].cell.name)
            try:
                _finish(sharing, inputs, keeps_models, progress)
            except KeyboardInterrupt:
                logger.info("A sweep needs no --resume: the same command goes on from here")
                raise
            except SlotwiseError as error:
                logger.error("Failed: %s", error)
                failures |= {run.cell.name: str(error) for run in sharing if not run.is_done}
            # A sweep can take weeks, and its table is of use before then.
            write_tables(summarise(sweep, runs), folder)
        summary = summarise(sweep, runs)
        write_tables(summary, folder)
        gather_predictions(summary, folder)
        write_plots(summary, folder)
    return Report(summary, folder, failures)


def _refuse_missing(cells: Sequence[Cell]) -> None:
    for cell in cells:
        for folder in missing_folders(cell):
            key = {cell.score_on: "score_on", cell.project: "project"}.get(folder, "base")
            place = cell.places[key]
            advice = f". Say where it is with --use {folder}=FOLDER" * (not place.startswith("--"))
            raise ProjectError(f"{place}: {key}: there is no folder {folder}{advice}")


def _plan(cells: Sequence[Cell], out: Path, inputs: Inputs) -> list[Run]:
    folders: dict[str, Path] = {}
    runs = []
    for cell in cells:
        key = inputs.model_key(cell)
        run = Run.of(cell, out, key, inputs.evaluation_key(cell))
        runs.append(Run(cell, folders.setdefault(key, run.folder), run.scoring))
    return runs


def _finish(sharing: Sequence[Run], inputs: Inputs, keeps_model: bool, progress: bool) -> None:
    """Train one model, unless it is there, and score it in each way that is wanted."""
    cell, model = sharing[0].cell, sharing[0].model
    was_kept = is_model(model) and any(model.parent.glob("*.result.json"))
    if not is_model(model):
        settings = {**cell.given, "base": cell.base}
        train(
            inputs.project(cell.project), model, settings=settings, resume=True, progress=progress
        )
    card = ModelFolder.read(model).card
    for run in sharing:
        if not run.is_done:
            result = evaluate(
                model,
                inputs.project(run.cell.score_on),
                predictions=run.predictions,
                progress=progress,
                **run.cell.evaluation.model_dump(exclude={"score_on"}),
            )
            run.write(Outcome(evaluation=run.cell.evaluation, result=result, card=card))
    if not keeps_model and not was_kept:
        # Renamed first, so that a removal cut short is not taken for a model.
        shutil.rmtree(model.with_name("removed"), ignore_errors=True)
        shutil.rmtree(model.rename(model.with_name("removed")))
