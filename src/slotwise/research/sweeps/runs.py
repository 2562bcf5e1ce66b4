"""What a sweep keeps of each run. A result file is written last, so it marks a finished run."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from slotwise.core.errors import ProjectError, SlotwiseError, needing_train_extra
from slotwise.core.strict import Strict
from slotwise.files import parse_json, read_text, validate, write_text
from slotwise.model_folder.card import Card
from slotwise.model_folder.folder import is_model, work_folder
from slotwise.research.sweeps.cell import Cell, Evaluation

_MARKER_FILE = ".slotwise-sweep"
_RUNS_FOLDER = "runs"
_LONGEST_NAME = 100


class Outcome(Strict):
    evaluation: Evaluation
    result: dict[str, Any]
    card: Card
    """Holds the settings and the dev scores, and outlives the model."""


@dataclass(frozen=True)
class Run:
    """A cell's files. Cells that differ only in how they are scored share a folder and a model."""

    cell: Cell
    folder: Path
    scoring: str

    @classmethod
    def of(cls, cell: Cell, out: Path, model_key: str, evaluation_key: str) -> Self:
        runs = out / _RUNS_FOLDER
        # The key alone finds a run, since another file may label the same one differently.
        folder = next(runs.glob(f"*-{model_key}"), None)
        name = file_name([*cell.training_labels.values(), f"seed{cell.settings.seed}"])
        scoring = f"{cell.evaluation.split}-{evaluation_key}"
        return cls(cell, folder or runs / f"{name}-{model_key}", scoring)

    @property
    def model(self) -> Path:
        return self.folder / "model"

    @property
    def predictions(self) -> Path:
        return self.folder / f"{self.scoring}.predictions.json.gz"

    @property
    def result_file(self) -> Path:
        return self.folder / f"{self.scoring}.result.json"

    @property
    def is_done(self) -> bool:
        return self.result_file.is_file() and self.predictions.is_file()

    @property
    def state(self) -> str:
        if self.is_done:
            return "done"
        if is_model(self.model):
            return "trained"
        return "begun" if work_folder(self.model).is_dir() else "to do"

    def read(self) -> Outcome:
        path = self.result_file
        try:
            return validate(Outcome, parse_json(read_text(path), path), lambda _: str(path))
        except ProjectError as error:
            raise ProjectError(f"{error}. Remove this file to score the run again") from None

    def write(self, outcome: Outcome) -> None:
        write_text(self.result_file, outcome.model_dump_json(indent=1))


def file_name(labels: Iterable[str]) -> str:
    name = "_".join(re.sub(r"[^\w.+]+", "-", label).strip("-.") for label in labels)
    return name.encode()[-_LONGEST_NAME:].decode(errors="ignore").lstrip("-.")


def refuse_foreign(out: Path) -> None:
    if out.exists() and not (out / _MARKER_FILE).exists() and (out.is_file() or any(out.iterdir())):
        raise SlotwiseError(f"{out}: exists and is not a sweep's folder. Choose another")


@contextmanager
def holding(out: Path) -> Iterator[None]:
    """Mark `out` as a sweep's folder, and keep other sweeps out of it meanwhile."""
    with needing_train_extra("A sweep"):
        from filelock import FileLock, Timeout
    out.mkdir(parents=True, exist_ok=True)
    (out / _MARKER_FILE).touch()
    try:
        lock = FileLock(out / f"{_MARKER_FILE}.lock", timeout=0).acquire()
    except Timeout:
        raise SlotwiseError(f"{out}: another sweep is running in this folder") from None
    with lock:
        yield
