"""The training loop: its schedule, checkpoints, logs and selection on dev."""

import logging
import math
import signal
import threading
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from torch.utils.tensorboard import SummaryWriter

from slotwise.core.errors import SlotwiseError
from slotwise.progress import progress_bar
from slotwise.training.batches import Steps
from slotwise.training.budget import Budget
from slotwise.training.checkpoint import (
    CHECKPOINT_FILE,
    RunState,
    Weights,
    read_tensors,
    restore_checkpoint,
    save_checkpoint,
)
from slotwise.training.learner import Learner
from slotwise.training.run_folder import LOGS_FOLDER, Run

logger = logging.getLogger(__name__)

DevScores = Callable[[], dict[str, float]]


def plan_steps(
    run: Run[Any], learner: Learner, batches: Steps, usual_steps: int, dev_cost: float
) -> None:
    """Set the length of the run. With `minutes` it is a first guess, which `fit` keeps up to date.

    `dev_cost` is how many steps could be taken in the time that one scoring of dev takes.
    """
    state, settings = run.state, run.state.settings
    state.steps, state.dev_cost = state.steps or settings.steps or usual_steps, dev_cost
    length = f"{settings.minutes:g} minutes" if settings.minutes else f"{state.steps} steps"
    several = f", in {run.processes.count} processes" if run.processes.count > 1 else ""
    logger.info("%s on %s in %s%s", length, learner.device, learner.precision, several)


def share_of_rate(state: RunState[Any]) -> float:
    """Linear warm-up, then a constant rate or linear decay to zero."""
    warmup: float = max(state.settings.warmup * state.steps, 1)
    decay = (state.steps - state.step) / max(state.steps - warmup, 1)
    return min((state.step + 1) / warmup, decay if state.settings.schedule == "linear" else 1, 1)


def _evaluation_period(state: RunState[Any], batches: Steps) -> int | None:
    settings = state.settings
    return settings.evaluate_steps or (batches.steps_an_epoch if settings.evaluate_epochs else None)


def _evaluations_due(state: RunState[Any], batches: Steps) -> int:
    """How many should have been made by now: at a period if asked, and else spread over the
    second half, where the best model always is."""
    if period := _evaluation_period(state, batches):
        return state.step // period + (state.step == state.steps and state.step % period > 0)
    times = state.settings.evaluations
    steps = {max(state.steps - state.steps * at // (2 * times), 1) for at in range(times)}
    return sum(step <= state.step for step in steps)


def fit(run: Run[Any], learner: Learner, batches: Steps, dev_scores: DevScores | None) -> None:
    """Train up to the planned step. The main process's learner ends with the selected weights."""
    state, processes, checkpoint = run.state, run.processes, run.work / CHECKPOINT_FILE
    best: Weights = {}
    if state.step:
        tensors = processes.from_main(lambda: read_tensors(checkpoint))
        best = restore_checkpoint(tensors, learner.weights, learner.optimizer)
        logger.info("Resuming at step %d of %d", state.step, state.steps)
    minutes, period = state.settings.minutes, _evaluation_period(state, batches)
    budget = Budget(minutes, state.dev_cost, period) if minutes else None
    evaluations, upcoming = _evaluations_due(state, batches), batches.starting_at(state.step)
    saved_at = time.monotonic()
    with (
        _scalar_log(run) as log,
        progress_bar("Training", state.steps, run.shows_progress, state.step) as bar,
        _deferred_interrupt() as interrupted,
    ):
        while state.step < state.steps:
            began = run.seconds
            rate = learner.learning_rate * share_of_rate(state)
            seed = zlib.crc32(f"{state.settings.seed}/{state.step}".encode())
            loss = learner.step(next(upcoming), rate, seed)
            if not math.isfinite(loss):
                raise SlotwiseError(f"the loss is {loss} at step {state.step}; lower learning_rate")
            state.step += 1
            log("train", {"loss": loss, "learning_rate": rate})
            if budget:
                to_come = max(state.settings.evaluations - evaluations, 1)
                left = budget.steps_left(run.seconds, run.seconds - began, to_come)
                state.steps = state.step + round(processes.total(left * processes.is_main))
                bar.set_total(state.steps)
            bar.advance(note=f"loss {loss:.3f}")

            due = _evaluations_due(state, batches)
            is_scored = due > evaluations or (due > 0 and state.step == state.steps)
            evaluations = max(due, evaluations)
            if dev_scores and is_scored and processes.is_main:
                scores = dev_scores()
                log("dev", scores)
                if record_scores(state, state.step / batches.steps_an_epoch, scores):
                    best = {name: w.detach().cpu().clone() for name, w in learner.weights.items()}
            # A signal reaches the processes at different times, and all must stop at one step.
            is_stopping = processes.total(interrupted.is_set()) > 0
            is_due = time.monotonic() - saved_at > state.settings.checkpoint_seconds
            if processes.is_main and (is_stopping or is_due):
                state.seconds = run.seconds
                save_checkpoint(checkpoint, state, learner.weights, best, learner.optimizer)
                saved_at = time.monotonic()
            if is_stopping:
                processes.total(0)  # a launcher kills the rest as soon as one has ended
                logger.info("Saved step %d of %d. Go on with --resume", state.step, state.steps)
                raise KeyboardInterrupt
    if budget:
        logger.info("Took %d steps in %.1f minutes", state.step, run.seconds / 60)
    for name, weight in best.items():
        learner.weights[name].detach().copy_(weight)


def record_scores(state: RunState[Any], epoch: float, scores: Mapping[str, float]) -> bool:
    """Keep a step's dev scores. True if they are the best so far; a tie goes to the later step."""
    logger.info("Dev at step %d: %s", state.step, ", ".join(f"{n} {v}" for n, v in scores.items()))
    state.dev_scores.append({"step": state.step, "epoch": round(epoch, 2), **scores})
    replies = scores.get("combined", scores.get("bleu", 0))
    total = (
        replies + scores.get("jga", 0) + scores.get("intent_accuracy", 0) - scores.get("loss", 0)
    )
    if state.best_step and total < state.best_score:
        return False
    state.best_step, state.best_score = state.step, total
    return True


@contextmanager
def _scalar_log(run: Run[Any]) -> Iterator[Callable[[str, Mapping[str, float]], None]]:
    """Writes named values to TensorBoard, at the run's current step."""
    if not run.processes.is_main:
        yield lambda *_: None
        return
    with SummaryWriter(run.work / LOGS_FOLDER, purge_step=run.state.step + 1) as writer:

        def log(group: str, values: Mapping[str, float]) -> None:
            for name, value in values.items():
                writer.add_scalar(f"{group}/{name}", value, run.state.step)

        yield log


@contextmanager
def _deferred_interrupt() -> Iterator[threading.Event]:
    """Hold Ctrl-C and SIGTERM until the step has ended. A second one acts at once."""
    interrupted = threading.Event()
    is_main = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if is_main else ()

    def note(*_: object) -> None:
        if interrupted.is_set():
            raise KeyboardInterrupt
        interrupted.set()

    previous = {number: signal.signal(number, note) for number in numbers}
    try:
        yield interrupted
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
