"""A corpus as its owner ships it: a zip, the folder that it unpacks to, or a file in that."""

import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import ProjectError
from slotwise.core.schema import Schema
from slotwise.database.table_files import Sheet
from slotwise.files import decode, parse_json, read_text


@dataclass(frozen=True)
class Corpus:
    schema: Schema
    splits: Mapping[str, Sequence[Dialogue]]
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    left_out: Mapping[str, int] = field(default_factory=dict)
    """Each kind of thing in the source that a project has no place for, and how many."""


@dataclass(frozen=True)
class Options:
    """What the owner says about a source that cannot say it itself."""

    split: str | None = None
    tables: Mapping[str, str] = field(default_factory=dict)
    speakers: Mapping[str, str] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)
    domain: str | None = None


class Source:
    """Files are found by their own name, at whatever depth."""

    def __init__(self, path: Path, options: Options | None = None) -> None:
        if not path.exists():
            raise ProjectError(f"{path}: no such file or folder")
        self.path = path
        self.options = options or Options()
        self._is_zip = path.is_file() and (path.suffix == ".zip" or zipfile.is_zipfile(path))

    def has(self, name: str) -> bool:
        return self._member(name) is not None

    def text(self, name: str) -> str:
        member = self._member(name)
        if member is None:
            raise ProjectError(f"{self.path}: has no file {name}")
        if not self._is_zip:
            return read_text(Path(member))
        with self._archive() as archive:
            return decode(archive.read(member), self.path / name)

    def json(self, name: str) -> Any:
        return parse_json(self.text(name), self.path / name if self._is_zip else self._member(name))

    def _member(self, name: str) -> str | None:
        if self._is_zip:
            with self._archive() as archive:
                found = [one for one in archive.namelist() if PurePosixPath(one).name == name]
        else:
            paths = self.path.rglob(name) if self.path.is_dir() else self.path.parent.glob(name)
            found = [str(path) for path in paths]
        return min(found, key=len, default=None)

    def _archive(self) -> zipfile.ZipFile:
        try:
            return zipfile.ZipFile(self.path)
        except zipfile.BadZipFile as error:
            raise ProjectError(f"{self.path}: not a whole zip file") from error
