"""A folder of prepared examples.

    plan.json        what they are made from
    shard-000012/    an Arrow dataset, training records first, with its counts in shard.json
    count.json       how many shards there are in all, once some run has read the whole input

A shard appears whole or not at all, so preparing goes on after any stop, and the folders of
several machines can be copied into one.
"""

import shutil
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import datasets
from pydantic import RootModel

from slotwise.core.errors import SlotwiseError
from slotwise.core.strict import Strict
from slotwise.files import write_text
from slotwise.model_folder.folder import read_record
from slotwise.research.pretraining.method import Counts, Shard

_COUNT_FILE = "count.json"
_CONTENTS_FILE = "shard.json"
_OPENINGS_FILE = "fingerprints.txt"
_MOST_NUMBERS_LISTED = 8


class _Contents(Strict):
    source: str
    train: int
    held_out: int
    counts: dict[str, int]


@dataclass(frozen=True)
class Shards:
    folder: Path

    @property
    def count(self) -> int | None:
        path = self.folder / _COUNT_FILE
        return read_record(RootModel[int], path).root if path.exists() else None

    def has(self, number: int) -> bool:
        return (self._path(number) / _CONTENTS_FILE).exists()

    def write_count(self, count: int) -> None:
        write_text(self.folder / _COUNT_FILE, str(count))

    def forget_count(self) -> None:
        (self.folder / _COUNT_FILE).unlink(missing_ok=True)

    def write(self, number: int, shard: Shard, features: datasets.Features, scratch: Path) -> None:
        draft = scratch / "shard"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        if records := shard.train + shard.held_out:
            datasets.disable_progress_bars()
            datasets.Dataset.from_list(records, features).save_to_disk(draft)
        contents = _Contents(
            source=shard.source,
            train=len(shard.train),
            held_out=len(shard.held_out),
            counts=shard.counts,
        )
        write_text(draft / _OPENINGS_FILE, "\n".join(shard.openings))
        write_text(draft / _CONTENTS_FILE, contents.model_dump_json())
        if not self.has(number):
            draft.rename(self._path(number))

    def check_whole(self) -> None:
        count = self.count
        if count is None:
            raise SlotwiseError(f"{self.folder}: preparing has not finished. Run it again")
        if missing := [str(number) for number in range(count) if not self.has(number)]:
            more = ", ..." if missing[_MOST_NUMBERS_LISTED:] else ""
            raise SlotwiseError(
                f"{self.folder}: lacks {len(missing)} of its {count} shards "
                f"({', '.join(missing[:_MOST_NUMBERS_LISTED])}{more}). Prepare the other parts, "
                "or copy them here"
            )

    def sizes(self) -> dict[str, int]:
        """Of the shards that are here, as are `counts`."""
        contents = self._contents.values()
        return {
            "shards": len(contents),
            "examples": sum(one.train for one in contents),
            "held_out": sum(one.held_out for one in contents),
        }

    def counts(self) -> Counts:
        counts: dict[str, Counter[str]] = {}
        for contents in self._contents.values():
            counts.setdefault(contents.source, Counter()).update(contents.counts)
        return counts

    def openings(self, source: str) -> list[str]:
        paths = (path for path, one in self._contents.items() if one.source == source)
        return [one for path in paths for one in (path / _OPENINGS_FILE).read_text().split()]

    def open(self) -> tuple[datasets.Dataset | None, datasets.Dataset | None]:
        """The training records and the held-out ones, mapped from disk and not read."""
        train, held_out = [], []
        for contents, records in self._mapped():
            if contents.train:
                train.append(records.select(range(contents.train)))
            if contents.held_out:
                held_out.append(records.select(range(contents.train, len(records))))
        return _joined(train), _joined(held_out)

    def _mapped(self) -> Iterator[tuple[_Contents, datasets.Dataset]]:
        for path, contents in self._contents.items():
            try:
                if contents.train or contents.held_out:
                    yield contents, datasets.Dataset.load_from_disk(path, keep_in_memory=False)
            except (OSError, ValueError) as error:
                raise SlotwiseError(
                    f"{path}: is damaged ({error}). Remove it, and prepare again"
                ) from error

    @cached_property
    def _contents(self) -> dict[Path, _Contents]:
        paths = sorted(self.folder.glob(f"shard-*/{_CONTENTS_FILE}"))
        return {path.parent: read_record(_Contents, path) for path in paths}

    def _path(self, number: int) -> Path:
        return self.folder / f"shard-{number:06}"


def _joined(parts: list[datasets.Dataset]) -> datasets.Dataset | None:
    return datasets.concatenate_datasets(parts) if parts else None
