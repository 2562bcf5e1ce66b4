"""Where bookings and conversations are kept when no store is named.

They hold customers' data, so they lie in the user's data folder, and never in a folder that is
copied or shared. A project has one store, and the models trained on it go on with that store.
An empty store would sell everything again, so none is begun where a full one may be meant.
"""

import re
import secrets
import shlex
from collections.abc import Collection, Iterable
from contextlib import closing, suppress
from pathlib import Path

import sqlalchemy as sql
from filelock import FileLock
from platformdirs import user_data_path
from pydantic import BaseModel, RootModel

from slotwise.files import write_text
from slotwise.model_folder.folder import read_record
from slotwise.storage.database import Database, StoreError
from slotwise.storage.sqlite_file import OWNER_ONLY
from slotwise.storage.tables import BOOKINGS

_KEYS_FILE = "index.json"
_PLACES_FILE = "places.json"
_BESIDE = ".bookings.sqlite"


class _Entry(BaseModel):
    key: str
    stamps: list[tuple[int, int]] = []
    """The inode and change time of the project's files. A move keeps them, and a copy does not."""


_Keys = RootModel[dict[Path, _Entry]]
_Places = RootModel[dict[str, Path]]


def store_beside(model: Path) -> Path:
    """Where a model of format 5, which names no store, keeps one."""
    model = model.resolve()
    return model.with_name(f"{model.name}{_BESIDE}")


def store_key(project: Path, files: Iterable[Path] = ()) -> str:
    """The name of the store of a project or a table file. `files` know it again after a move."""
    project = project.resolve()
    stats = [file.stat() for file in files if file.is_file()]
    stamps = sorted((one.st_ino, one.st_ctime_ns) for one in stats)
    with _lock():
        path = _folder() / _KEYS_FILE
        keys = read_record(_Keys, path).root if path.exists() else {}
        moved = (
            old
            for old, entry in keys.items()
            if set(entry.stamps) & set(stamps) and not old.exists()
        )
        before = keys.pop(project if project in keys else next(moved, project), None)
        name = "-".join(re.findall(r"[a-z0-9]+", project.name.lower()))[:40] or "store"
        key = before.key if before else f"{name}-{secrets.token_hex(4)}"
        keys[project] = _Entry(key=key, stamps=stamps)
        write_text(path, _Keys(keys).model_dump_json(indent=2))
    return key


def find_store(
    key: str, assistant: Path, domains: Collection[str], *, begins_beside: bool = False
) -> Path:
    """The file of the store `key`, for the model, project or table at `assistant`."""
    beside = store_beside(assistant)
    with _lock():
        known = _places().get(key)
        if _is_used(beside):
            if not _is_used(known):
                _remember(key, beside)
            return beside
        if known and begins_beside and not known.parent.exists():
            known = None  # that of a copy, which has gone with its whole folder
        if known and not known.exists():
            raise _refusal(assistant, f"its store, {known}, has been deleted or moved")
        file = known or (beside if begins_beside else _folder() / f"{key}.sqlite")
        if not _is_used(file) and (other := _booked_near(assistant, domains)):
            raise _refusal(
                assistant, f"has no bookings yet, but {other} has some of its kind", other
            )
        if not known:
            with suppress(OSError):  # whoever writes to it will say why it cannot be made
                with suppress(FileExistsError):
                    file.touch(OWNER_ONLY, exist_ok=False)
                _remember(key, file)
        return file


def hand_on(key: str, model: Path, its_key: str | None) -> None:
    """Give the store of a `model` that is being replaced to `key`, unless that has one in use."""
    with _lock():
        places = _places()
        theirs = (store_beside(model), places.get(its_key or ""))
        if not _is_used(places.get(key)) and (file := next(filter(_is_used, theirs), None)):
            _remember(key, file)


def choose_store(key: str, file: Path) -> None:
    with closing(Database(sqlite_url(file))) as database:
        database.prepare()
    with _lock():
        _remember(key, file.resolve())


def sqlite_url(file: Path) -> str:
    return sql.URL.create("sqlite", database=str(file)).render_as_string()


def _refusal(assistant: Path, cause: str, other: Path | None = None) -> StoreError:
    command = f"slotwise bookings {shlex.quote(str(assistant))} --use-store"
    return StoreError(
        f"{assistant}: {cause}. An empty store would sell what is booked again. To go on with "
        f"{'it' if other else 'a copy'}, run: {command} {shlex.quote(str(other or 'FILE'))}\n"
        "To start empty, give --use-store a file that does not exist yet"
    )


def _booked_near(assistant: Path, domains: Collection[str]) -> Path | None:
    """A store of a format 5 model, beside or within `assistant`, with bookings in `domains`."""
    assistant = assistant.resolve()
    is_one = BOOKINGS.c.domain.in_(domains) & (BOOKINGS.c.status == "confirmed")
    for folder in (assistant.parent, assistant) if domains else ():
        for file in sorted(folder.glob(f"*{_BESIDE}")):
            with (
                suppress(StoreError),
                closing(Database(sqlite_url(file))) as database,
                database.reading() as connection,
            ):
                if connection.scalar(sql.select(sql.exists().where(is_one))):
                    return file
    return None


def _is_used(file: Path | None) -> bool:
    return file is not None and file.is_file() and file.stat().st_size > 0


def _places() -> dict[str, Path]:
    path = _folder() / _PLACES_FILE
    return read_record(_Places, path).root if path.exists() else {}


def _remember(key: str, file: Path) -> None:
    write_text(_folder() / _PLACES_FILE, _Places(_places() | {key: file}).model_dump_json(indent=2))


def _lock() -> FileLock:
    return FileLock(_folder() / "lock")


def _folder() -> Path:
    folder = user_data_path("slotwise", appauthor=False) / "stores"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
