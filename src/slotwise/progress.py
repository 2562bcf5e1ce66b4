"""Internal. A progress bar on standard error, or a line now and then where that is no terminal."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

_SECONDS_BETWEEN_LINES = 30


class Bar:
    def __init__(self, progress: Progress, title: str, total: int, done: int, lines: bool) -> None:
        self._progress = progress
        self._task = progress.add_task(title, total=total, completed=done, note="")
        self._prints_lines = lines
        self._printed_at = time.monotonic()

    def set_total(self, total: int) -> None:
        self._progress.update(self._task, total=total)

    def advance(self, amount: int = 1, note: str = "") -> None:
        self._progress.update(self._task, advance=amount, note=note)
        if self._prints_lines and time.monotonic() - self._printed_at > _SECONDS_BETWEEN_LINES:
            self._printed_at, task = time.monotonic(), self._progress.tasks[0]
            left = timedelta(seconds=task.time_remaining or 0)
            line = f"{task.description} {task.completed:.0f}/{task.total}, {left} left  {note}"
            self._progress.console.print(line.rstrip(), markup=False, highlight=False)


@contextmanager
def progress_bar(title: str, total: int, shown: bool, done: int = 0) -> Iterator[Bar]:
    console = Console(stderr=True)
    progress = Progress(
        TextColumn("{task.description}"),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        TextColumn("left  {task.fields[note]}", markup=False),
        console=console,
        disable=not (shown and console.is_terminal),
        refresh_per_second=2,
        speed_estimate_period=120,
        transient=True,
    )
    with progress:
        yield Bar(progress, title, total, done, lines=shown and not console.is_terminal)
