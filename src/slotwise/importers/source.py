"""A corpus as its owner ships it: a zip, the folder that it unpacks to, or a file in that."""

import logging
import re
import zipfile
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO, TextIOWrapper
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, Any

from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import ProjectError
from slotwise.core.schema import Schema
from slotwise.core.text import listing
from slotwise.files import MEGABYTE, MOST_FILE_BYTES, decode, parse_json, refuse_large
from slotwise.importers.json_entries import json_entries
from slotwise.tables.table_files import Sheet

logger = logging.getLogger(__name__)

_JUNK = re.compile(r"(?:^|/)(?:__MACOSX/|\._|\.\w+/)")
_BANNER = re.compile(r"\A(?:#[^\n]*\n)+")
"""Cambridge ships JSON under a copyright notice whose lines start with `#`."""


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


@contextmanager
def expecting(form: str, place: object) -> Iterator[None]:
    """Turn what a reader trips over in a record of another shape into an error at `place`."""
    try:
        yield
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        cause = f"no key {error}" if isinstance(error, KeyError) else str(error)
        raise ProjectError(f"{place}: not in the {form} format: {cause}") from error


class Source:
    """Files are found by their own name, at whatever depth."""

    def __init__(
        self, path: Path, options: Options | None = None, *, zipped: bytes | None = None
    ) -> None:
        """`zipped` is the content of a zip within a zip, which `path` then only names."""
        if zipped is None and not path.exists():
            raise ProjectError(f"{path}: no such file or folder")
        self.path = path
        self.options = options or Options()
        self._zipped = zipped
        self._is_zip = zipped is not None or (
            path.is_file() and (path.suffix == ".zip" or zipfile.is_zipfile(path))
        )
        self._root = path if self._is_zip or path.is_dir() else path.parent
        self.named = None if self._root == path else path.name
        """The one file that the user gave, if it was no zip or folder."""

    def around(self, inner: Collection[str] = ()) -> "Source":
        """For a file, the whole tree of its corpus, in which `inner` names the subfolders."""
        if self.named is None:
            return self
        folder = self._root.resolve()
        wider = Source(folder.parent if folder.name in inner else folder, self.options)
        wider.named = (folder / self.named).relative_to(wider.path).as_posix()
        return wider

    def nested(self, name: str) -> "Source":
        """The zip `name`, whether it lies in a folder or in another zip."""
        zipped = self.data(name) if self._is_zip else None
        return Source(self.place(name), self.options, zipped=zipped)

    def has(self, name: str) -> bool:
        return bool(self.find(name) or self._packed(name))

    def find(self, pattern: str) -> list[str]:
        """The files whose paths end as `pattern` does, outermost first."""
        found = [one for one in self._members if PurePosixPath(one).match(pattern)]
        return sorted(found, key=lambda member: (len(member), member))

    def matching(self, *patterns: str, unless: str | None = None) -> list[str]:
        """As `find`, but by name, and a pattern may also cover the source's own folder."""
        root = self._root.resolve()
        return sorted(
            member
            for member in self._members
            if any(map((root / member).match, patterns))
            and not (unless and (root / member).match(unless))
        )

    def parts(self, *patterns: str, unless: str | None = None) -> list[str]:
        """The files that each hold a domain or a shard. One that the user gave is read alone."""
        found = self.matching(*patterns, unless=unless)
        if not found:
            raise ProjectError(f"{self.path}: has no file {listing(patterns, 'or')}")
        if self.named is None or self.named not in found:
            return found
        if len(found) > 1:
            logger.info(
                "Reading %s alone. For all %d files, give the folder.", self.named, len(found)
            )
        return [self.named]

    def place(self, name: str) -> Path:
        """How messages name the file."""
        return self._root / self._member(name)

    def data(self, name: str) -> bytes:
        if not self._is_zip:
            refuse_large(self.place(name))
            with self._opened(name) as file, file:
                return file.read()
        with self._archive() as archive:
            member = archive.getinfo(self._member(name))
            if member.file_size > MOST_FILE_BYTES:
                raise ProjectError(
                    f"{self.place(name)}: {member.file_size / MEGABYTE:,.1f} MB, and the limit is "
                    f"{MOST_FILE_BYTES // MEGABYTE:,} MB"
                )
            return archive.read(member)

    def text(self, name: str) -> str:
        return decode(self.data(name), self.place(name))

    def lines(self, name: str) -> list[str]:
        # Not splitlines(): it also breaks at characters that a message may hold.
        return re.split(r"\r\n?|\n", self.text(name))

    def json(self, name: str) -> Any:
        text = _BANNER.sub(lambda banner: "\n" * banner[0].count("\n"), self.text(name))
        return parse_json(text, self.place(name))

    def records(self, name: str) -> Iterator[tuple[str, Any]]:
        """The dialogues of a large JSON list, each with how messages name it."""
        place = self.place(name)
        for number, (_, entry) in enumerate(self.entries(name), start=1):
            yield f"{place}: dialogue {number}", entry

    def entries(self, name: str) -> Iterator[tuple[str, Any]]:
        """The entries of a large JSON object or list, parsed one at a time."""
        if packed := self._packed(name):
            yield from packed.entries(name)
            return
        done = 0
        try:
            with self._opened(name) as data, TextIOWrapper(data, encoding="utf-8-sig") as stream:
                for entry in json_entries(stream):
                    yield entry
                    done += 1
        except (ValueError, RecursionError):
            # Read whole, it is either in another encoding, or refused with its line and cause.
            whole = self.json(name)
            if not isinstance(whole, dict | list):
                raise ProjectError(f"{self.place(name)}:1: expected an object or a list") from None
            pairs = whole.items() if isinstance(whole, dict) else enumerate(whole)
            yield from ((str(key), value) for key, value in islice(pairs, done, None))

    @contextmanager
    def _opened(self, name: str) -> Iterator[IO[bytes]]:
        if self._is_zip:
            with self._archive() as archive:
                yield archive.open(self._member(name))
            return
        try:
            yield self.place(name).open("rb")
        except OSError as error:
            raise ProjectError(f"{self.place(name)}: {error.strerror}") from error

    def _packed(self, name: str) -> "Source | None":
        """Repositories keep a large file in a zip of its own, such as `train.json.zip`."""
        found = [] if self._is_zip or self.find(name) else self.find(f"{name}.zip")
        return Source(self._root / found[0]) if found else None

    def _member(self, name: str) -> str:
        found = [name] if name in self._members else self.find(name)
        if not found:
            raise ProjectError(f"{self.path}: has no file {name}")
        return found[0]

    @cached_property
    def _members(self) -> list[str]:
        if self._is_zip:
            with self._archive() as archive:
                names = archive.namelist()
        else:
            paths = self._root.rglob("*") if self.path.is_dir() else self._root.iterdir()
            names = [path.relative_to(self._root).as_posix() for path in paths if path.is_file()]
        return [name for name in names if not _JUNK.search(name)]

    @contextmanager
    def _archive(self) -> Iterator[zipfile.ZipFile]:
        try:
            file = self.path if self._zipped is None else BytesIO(self._zipped)
            with zipfile.ZipFile(file) as archive:
                yield archive
        except (zipfile.BadZipFile, zlib.error) as error:
            raise ProjectError(f"{self.path}: not a whole zip file") from error
