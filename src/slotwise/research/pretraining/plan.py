"""What a folder of examples was prepared from. Equal plans give equal shards on any machine."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, Self

from slotwise.core.dialogue import SPLITS
from slotwise.core.errors import ProjectError
from slotwise.core.strict import Strict
from slotwise.model_folder.folder import read_record
from slotwise.project.folder import Project, split_path
from slotwise.research.pretraining.method import Inputs, Method
from slotwise.research.pretraining.settings import Pretraining

PLAN_FILE = "plan.json"


class Origin(Strict):
    """The inputs, each by a fingerprint of its content."""

    method: str
    sources: tuple[tuple[str, str], ...]
    """Each with its name."""
    triples: tuple[str, ...]
    excluded: tuple[str, ...]

    @classmethod
    def of(cls, method: Method, inputs: Inputs) -> Self:
        sources = {}
        for path in inputs.sources:
            if (name := path.resolve().name) in sources:
                raise ProjectError(f"{path}: another source is called {name!r} too. Rename one")
            sources[name] = _digest(method.files(path))
        splits = [[split_path(Project(one).path, s) for s in SPLITS] for one in inputs.excluded]
        return cls(
            method=method.name,
            sources=tuple(sources.items()),
            triples=tuple(_digest(method.files(path)) for path in inputs.triples),
            excluded=tuple(_digest(filter(Path.exists, paths)) for paths in splits),
        )

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()


class Plan(Strict):
    format: Literal[1] = 1
    origin: Origin
    settings: dict[str, Any]

    @classmethod
    def of(cls, method: Method, origin: Origin, settings: Pretraining) -> Self:
        shaping = settings.model_dump(mode="json", include=set(method.shapes_records))
        return cls(origin=origin, settings=shaping)

    @classmethod
    def read(cls, folder: Path) -> Self | None:
        return read_record(cls, folder / PLAN_FILE) if (folder / PLAN_FILE).is_file() else None

    def difference(self, other: "Plan") -> str | None:
        """How examples of this plan were made, as far as that is not how `other` asks."""
        if self.origin.method != other.origin.method:
            return f"for {self.origin.method}"
        if self.origin != other.origin:
            return "from other inputs"
        for name, value in self.settings.items():
            if value != other.settings.get(name):
                return f"with {name}={','.join(value) if isinstance(value, list) else value}"
        return None


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in files:
        try:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        except OSError as error:
            raise ProjectError(f"{path}: {error.strerror}") from error
    return digest.hexdigest()
