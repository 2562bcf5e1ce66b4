"""The folder that a run works in: its lock, its checkpoint, and the model's move into place."""

import logging
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic

import torch
from filelock import FileLock, Timeout

from slotwise.core.errors import ModelError
from slotwise.engines.cores import usable_cores
from slotwise.model_folder.card import Card, TokenLayout
from slotwise.model_folder.folder import CARD_FILE, is_model, read_record, work_folder
from slotwise.model_folder.provenance import Provenance
from slotwise.training.allocator import keeping_freed_memory
from slotwise.training.checkpoint import CHECKPOINT_FILE, RunState, Setup, read_run_state
from slotwise.training.export import publish
from slotwise.training.learner import Learner
from slotwise.training.processes import Processes

LOGS_FOLDER = "logs"
_FREE_TO_CHANGE = {"threads", "checkpoint_seconds", "micro_batch"}

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Made:
    """What a model's card and records need to know of the weights in the draft."""

    base: str
    record: dict[str, Any]
    provenance: Provenance = field(default_factory=Provenance)
    tokens: TokenLayout | None = None


@dataclass(frozen=True)
class Run(Generic[Setup]):
    state: RunState[Setup]
    work: Path
    processes: Processes
    started: float
    """On the monotonic clock, and earlier by the time that the run took before it was resumed."""
    shows_progress: bool

    @property
    def draft(self) -> Path:
        """Where the main process writes the model."""
        return self.work / "model"

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.started

    def record(self, learner: Learner | None = None) -> dict[str, Any]:
        """The fields of the model's card that every kind of run fills alike."""
        state = self.state
        settings = state.settings.model_dump(mode="json", exclude={"recipe", "base", "seed"})
        if learner:
            settings |= {
                "learning_rate": learner.learning_rate,
                "relative_rate": learner.is_relative,
            }
        return {
            "recipe": state.settings.recipe,
            "seed": state.settings.seed,
            "steps": state.steps,
            "settings": settings,
            "run": {
                "minutes": round(self.seconds / 60, 2),
                "device": learner.device.type if learner else "cpu",
                "precision": learner.precision if learner else "fp32",
                "threads": torch.get_num_threads(),
                "processes": self.processes.count,
            },
            "dev_scores": state.dev_scores,
            "selected_step": state.best_step or state.steps,
        }


def run_into(
    out: Path,
    wanted: RunState[Setup],
    write_draft: Callable[[Run[Setup]], None],
    *,
    resume: bool,
    overwrite: bool,
    progress: bool,
    started: float,
) -> Card:
    """Begin the `wanted` run or resume its checkpoint, and move the finished draft to `out`."""
    processes, work = Processes(), work_folder(out)
    with ExitStack() as held:

        def begin() -> str:
            held.enter_context(_working_in(out))
            state = _new_or_resumed(out, wanted, resume, overwrite)
            shutil.rmtree(work / "model", ignore_errors=True)
            return state.model_dump_json()

        state = type(wanted).model_validate_json(processes.from_main(begin))
        if processes.total(state.data != wanted.data):
            raise ModelError(f"{out}: the hosts of this run were given different data")
        run = Run(state, work, processes, started - state.seconds, progress and processes.is_main)
        held.callback(torch.set_num_threads, torch.get_num_threads())
        torch.set_num_threads(
            state.settings.threads or min(torch.get_num_threads(), usable_cores())
        )
        with keeping_freed_memory():
            write_draft(run)
        if processes.is_main:
            if (work / LOGS_FOLDER).is_dir():
                shutil.copytree(work / LOGS_FOLDER, run.draft / LOGS_FOLDER)
            publish(run.draft, out.resolve())
            (work / CHECKPOINT_FILE).unlink(missing_ok=True)
        # No process returns before the model is whole, since its program may go on to use it.
        return processes.from_main(lambda: read_record(Card, out / CARD_FILE))


@contextmanager
def _working_in(out: Path) -> Iterator[None]:
    """Hold the work folder for this run alone. It stays behind only if it has a checkpoint."""
    work = work_folder(out)
    if work.exists() and any(work.iterdir()) and not (work / "lock").exists():
        raise ModelError(f"{work}: training needs this folder for its checkpoints. Move it away")
    work.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(work / "lock", timeout=0).acquire()
    except Timeout:
        raise ModelError(f"{out}: another run is training into this folder") from None
    try:
        with lock:
            yield
    finally:
        if (work / CHECKPOINT_FILE).exists():
            (work / "lock").touch()
        else:
            shutil.rmtree(work)


def _new_or_resumed(
    out: Path, wanted: RunState[Setup], resume: bool, overwrite: bool
) -> RunState[Setup]:
    checkpoint = work_folder(out) / CHECKPOINT_FILE
    if not (resume and checkpoint.exists()):
        if checkpoint.exists() and not overwrite:
            raise ModelError(f"{out}: has an unfinished run. Pass --resume, or --overwrite")
        if is_model(out) and not overwrite:
            raise ModelError(f"{out}: holds a finished model, and there is nothing to resume")
        if resume:
            logger.info("There is no checkpoint yet, so training starts from the beginning")
        checkpoint.unlink(missing_ok=True)
        return wanted

    state, settings = read_run_state(checkpoint, type(wanted)), wanted.settings
    if state.data != wanted.data:
        raise ModelError(
            f"{out}: the data has changed since the checkpoint. Pass --overwrite alone"
        )
    given = {name: getattr(settings, name) for name in sorted(settings.model_fields_set)}
    for name, value in given.items():
        if name not in _FREE_TO_CHANGE and value != (began := getattr(state.settings, name)):
            raise ModelError(
                f"{out}: the run began with {name}={began}, and cannot go on with {value}"
            )
    state.settings = state.settings.model_copy(update=given)
    return state
