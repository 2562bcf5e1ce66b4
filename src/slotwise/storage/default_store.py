"""Where bookings and conversations are kept when no store is named.

They hold customers' data, so they lie in the user's data folder, and never in a folder that is
copied or shared. A project has one store, and the models trained on it go on with that store.
"""

import re
import secrets
from collections.abc import Iterable
from pathlib import Path

import sqlalchemy as sql
from filelock import FileLock
from platformdirs import user_data_path
from pydantic import BaseModel, RootModel

from slotwise.files import write_text
from slotwise.model_folder.folder import read_record

_INDEX_FILE = "index.json"


class _Entry(BaseModel):
    key: str
    stamps: list[tuple[int, int]] = []
    """The inode and change time of the project's files. A move keeps them, and a copy does not."""
    file: Path | None = None
    """A store that was taken over where it lay."""


_Index = RootModel[dict[Path, _Entry]]


def store_beside(model: Path) -> Path:
    """The store of a model that names none, as those of format 5 do not."""
    model = model.resolve()
    return model.with_name(f"{model.name}.bookings.sqlite")


def store_file(key: str) -> Path:
    taken_over = (entry.file for entry in _read_index().values() if entry.key == key)
    return next(taken_over, None) or _folder() / f"{key}.sqlite"


def store_key(project: Path, files: Iterable[Path] = (), inherits: Path | None = None) -> str:
    """The name of the store of a project or a table file. `files` know it again after a move.

    The store `inherits`, if it exists, becomes that of a project that has stored nothing yet.
    """
    project = project.resolve()
    stats = [file.stat() for file in files if file.is_file()]
    stamps = sorted((one.st_ino, one.st_ctime_ns) for one in stats)
    with FileLock(_folder() / "lock"):
        index = _read_index()
        moved = (
            path
            for path, entry in index.items()
            if set(entry.stamps) & set(stamps) and not path.exists()
        )
        before = index.pop(project if project in index else next(moved, project), None)
        name = "-".join(re.findall(r"[a-z0-9]+", project.name.lower()))[:40] or "store"
        entry = before or _Entry(key=f"{name}-{secrets.token_hex(4)}")
        entry.stamps = stamps
        if inherits and inherits.exists() and not store_file(entry.key).exists():
            entry.file = inherits
        index[project] = entry
        write_text(_folder() / _INDEX_FILE, _Index(index).model_dump_json(indent=2))
    return entry.key


def sqlite_url(file: Path) -> str:
    return sql.URL.create("sqlite", database=str(file)).render_as_string()


def _folder() -> Path:
    folder = user_data_path("slotwise", appauthor=False) / "stores"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _read_index() -> dict[Path, _Entry]:
    path = _folder() / _INDEX_FILE
    return read_record(_Index, path).root if path.exists() else {}
