"""Whole turns of real dev dialogues, with the contenders taking turns at each dialogue."""

import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.speed.contenders import CONTENDERS, FLOOR, OURS, Player, Process, Timed, Turn
from slotwise.core.dialogue import Dialogue
from slotwise.dialogue.context import Context

BATCH = 32
_SETTLING_SECONDS = 0.05  # for the last contender's threads to stop spinning
_STARTS = 5


def with_contexts(player: Player, dialogue: Dialogue) -> list[Turn]:
    """As in evaluation: the model's own states, and the corpus's replies."""
    turns, context = [], Context()
    for turn in dialogue.turns:
        turns.append((context, turn.user))
        context = player.respond(turns[-1:])[0].context(turn.system or "")
    return turns


def race(models: Mapping[str, Path], dialogues: Sequence[Dialogue]) -> dict[Any, dict[str, Any]]:
    """Contenders that share a model are given the very same turns."""
    inputs = {}
    for name, path in models.items():
        player = Player(next(one for one in CONTENDERS if one[:2] == (name, "slotwise")), path)
        inputs[name] = [with_contexts(player, dialogue) for dialogue in dialogues]
    processes, figures = {}, {}
    for one in (one for one in CONTENDERS if one.model in models):
        started, processes[one] = time.perf_counter(), Process(one, models[one.model])
        processes[one].time([inputs[one.model][0][:1]])
        figures[one] = {"start_seconds": time.perf_counter() - started}

    singly: dict[Any, list[Timed]] = {one: [] for one in processes}
    for at in range(len(dialogues)):
        for one, process in processes.items():
            time.sleep(_SETTLING_SECONDS)
            singly[one] += process.time([[turn] for turn in inputs[one.model][at]])
    for one, process in processes.items():
        times = [timed.seconds * 1000 for timed in singly[one]]
        figures[one] |= {"median_ms": np.median(times), "p95_ms": np.percentile(times, 95)}
        figures[one]["peak_mb"] = process.peak_megabytes()

    batched: dict[Any, list[Timed]] = {one: [] for one in processes if one != FLOOR}
    for at in range(0, len(singly[OURS]) - BATCH + 1, BATCH):
        for one, timings in batched.items():
            time.sleep(_SETTLING_SECONDS)
            timings += processes[one].time([[*chain(*inputs[one.model])][at : at + BATCH]])
    for one, timings in batched.items():
        seconds = sum(timed.seconds for timed in timings)
        figures[one]["turns_a_second"] = BATCH * len(timings) / seconds
        figures[one]["batched_as_alone"] = _agreement(timings, singly[one])
        if one.model == OURS.model:
            figures[one]["alone_as_ours"] = _agreement(singly[one], singly[OURS])
    for process in processes.values():
        process.close()
    figures[FLOOR] = {name: figures[FLOOR][name] for name in ("median_ms", "p95_ms")}
    return figures


def _agreement(some: Sequence[Timed], others: Sequence[Timed]) -> float:
    """The percentage of turns with the same state and reply."""
    said = (chain(*(timed.said for timed in one)) for one in (some, others))
    return 100 * float(np.mean([left == right for left, right in zip(*said, strict=False)]))


def hundredth_turn(model: Path, dialogues: Sequence[Dialogue]) -> float:
    """The time of a dialogue's second turn after 99 of its first, over its time after one."""
    player, seconds = Player(OURS, model), np.zeros(2)
    openings = [dialogue.turns[:2] for dialogue in dialogues if len(dialogue.turns) > 1]
    contexts = [[Context()] * len(openings)]
    for _ in range(99):
        asked = [(one, first.user) for one, (first, _) in zip(contexts[-1], openings, strict=True)]
        answered = zip(player.respond(asked), openings, strict=True)
        contexts.append([result.context(first.system or "") for result, (first, _) in answered])
    for at, (_, second) in [*enumerate(openings)] * 5:
        for column, context in enumerate((contexts[1][at], contexts[99][at])):
            started = time.perf_counter()
            player.respond([(context, second.user)])[0].context()
            seconds[column] += time.perf_counter() - started
    return seconds[1] / seconds[0]


def first_line_seconds(*arguments: object, typed: str = "") -> float:
    """From the start of a `slotwise` command to the first line that it prints: a median."""
    times = []
    for _ in range(_STARTS):
        started, command = time.perf_counter(), [sys.executable, "-m", "slotwise"]
        with subprocess.Popen(
            [*command, *map(str, arguments)], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as process:
            process.stdin.write(f"{typed}\n".encode())
            process.stdin.close()
            line = process.stdout.readline()
            times.append(time.perf_counter() - started)
            process.stdout.read()
        if process.returncode or not line:
            raise SystemExit(f"slotwise {arguments[0]} failed")
    return float(np.median(times))
