"""Preparing examples: the input is streamed once, and workers turn each piece into a shard."""

import logging
import re
import shutil
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from filelock import FileLock
from joblib import Parallel, delayed

from slotwise.core.errors import ProjectError, SlotwiseError
from slotwise.files import write_text
from slotwise.research.pretraining.method import Inputs, Job, Method, Shard
from slotwise.research.pretraining.plan import PLAN_FILE, Origin, Plan
from slotwise.research.pretraining.settings import Pretraining
from slotwise.research.pretraining.shards import Shards

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_LINES = 30


class Part(NamedTuple):
    """Part 2 of 3 is the second shard, the fifth, and so on."""

    number: int = 1
    of: int = 1

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"(\d+)/(\d+)", text.strip())
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise SlotwiseError(f"part {text}: write it as I/N, with I from 1 to N, such as 2/4")
        return cls(int(found[1]), int(found[2]))

    def holds(self, shard: int) -> bool:
        return shard % self.of == self.number - 1


@dataclass(frozen=True)
class Preparation:
    method: Method
    origin: Origin
    inputs: Inputs | None
    """`None` if the folder is all that there is."""
    folder: Path
    workers: int | None = None
    part: Part = Part()  # noqa: RUF009
    may_replace: bool = False

    def run(self, settings: Pretraining) -> Shards:
        """Write the part's shards that are not there yet."""
        plan, shards = Plan.of(self.method, self.origin, settings), Shards(self.folder)
        if self.inputs is None:
            self._refuse_another(plan)
            return shards
        names = [path.name for path in self.folder.iterdir()] if self.folder.is_dir() else []
        if PLAN_FILE not in names and any(not name.startswith(".") for name in names):
            raise SlotwiseError(f"{self.folder}: holds other files. Name a folder for the examples")
        scratch = self.folder / f".part-{self.part.number}-of-{self.part.of}"
        self.folder.mkdir(parents=True, exist_ok=True)
        # Each process of a run comes here. The first does the work, and the rest find it done.
        with FileLock(f"{scratch}.lock"):
            self._adopt(plan)
            if shards.count is None or any(map(self._lacks, range(shards.count))):
                scratch.mkdir(exist_ok=True)
                self._write(self.method.jobs(self.inputs, settings, scratch), shards, scratch)
                shutil.rmtree(scratch)
        return shards

    def check_whole(self, shards: Shards, settings: Pretraining) -> None:
        """Refuse what could not be trained on."""
        shards.check_whole()
        if not shards.sizes()["examples"]:
            raise ProjectError(
                f"{shards.folder}: the sources give no example for {', '.join(settings.tasks)}. "
                "Remove this folder, and choose other sources or --tasks"
            )

    def report(self, shards: Shards, echo: Callable[[str], None]) -> dict[str, Any]:
        """What the shards hold, which is also told line by line."""
        summary, sizes = self.method.summary(shards.counts()), shards.sizes()
        for line in self.method.lines(summary):
            echo(line)
        echo(
            f"{self.folder}: {sizes['shards']:,} of {shards.count:,} shards, with "
            f"{sizes['examples']:,} examples and {sizes['held_out']:,} held out"
        )
        return summary | sizes

    def _adopt(self, plan: Plan) -> None:
        with FileLock(self.folder / ".plan.lock"):
            # A run that failed before its first shard leaves nothing worth keeping.
            is_free = self.may_replace or not any(self.folder.glob("shard-*"))
            if not is_free:
                self._refuse_another(plan)
            if (old := Plan.read(self.folder)) != plan:
                for path in self.folder.iterdir() if old else ():
                    if path.name.startswith(("shard-", ".part-")) and path.is_dir():
                        shutil.rmtree(path)
                Shards(self.folder).forget_count()
                write_text(self.folder / PLAN_FILE, plan.model_dump_json(indent=2))

    def _refuse_another(self, plan: Plan) -> None:
        found = Plan.read(self.folder)
        if found and (difference := found.difference(plan)):
            raise SlotwiseError(
                f"{self.folder}: its examples were prepared {difference}. Remove it, or prepare "
                "others in a new folder with --examples"
            )

    def _lacks(self, number: int) -> bool:
        return self.part.holds(number) and not Shards(self.folder).has(number)

    def _write(self, jobs: Iterator[Job], shards: Shards, scratch: Path) -> None:
        count = 0

        def lacking() -> Iterator[Any]:
            nonlocal count
            for count, job in enumerate(jobs, start=1):
                if self._lacks(count - 1):
                    yield delayed(_numbered)(count - 1, job)

        # It draws on `lacking` only as workers fall idle, which is what keeps memory flat.
        in_parallel = Parallel(self.workers or -1, return_as="generator_unordered", batch_size=1)
        features, told_at = self.method.features(), time.monotonic()
        for done, (number, shard) in enumerate(in_parallel(lacking()), start=1):
            shards.write(number, shard, features, scratch)
            if time.monotonic() - told_at > _SECONDS_BETWEEN_LINES:
                logger.info("Prepared %d shards", done)
                told_at = time.monotonic()
        with FileLock(self.folder / ".plan.lock"):
            shards.write_count(count)


def _numbered(number: int, job: Job) -> tuple[int, Shard]:
    return number, job()
