"""The file of a SQLite store: private to its owner, and watched for loss.

SQLite goes on writing to a file that has been deleted, and makes a new one at the next connection.
Either way bookings would be lost without a word.
"""

import shutil
from contextlib import suppress
from pathlib import Path

from slotwise.files import MEGABYTE

OWNER_ONLY = 0o600


class SqliteFile:
    def __init__(self, path: Path, *, stays_open: bool) -> None:
        self.path = path
        self._stays_open = stays_open
        self._inodes: dict[Path, int] = {}

    def create(self) -> None:
        """SQLite gives its journal and its log the mode of this file."""
        with suppress(FileExistsError):
            self.path.touch(OWNER_ONLY, exist_ok=False)

    def make_private(self) -> None:
        for suffix in ("", "-wal", "-shm"):
            with suppress(OSError):  # it is absent, or another user's
                if (one := self._beside(suffix)).stat().st_mode & 0o077:
                    one.chmod(one.stat().st_mode & OWNER_ONLY)

    def watch(self) -> None:
        """From now on, `loss` tells if it goes."""
        for one in (self.path, self._beside("-wal")) if self._stays_open else (self.path,):
            with suppress(FileNotFoundError):
                self._inodes.setdefault(one, one.stat().st_ino)

    def forget(self) -> None:
        self._inodes = {}

    @property
    def is_unmade(self) -> bool:
        return not self._inodes and not self.path.exists()

    def loss(self) -> str | None:
        for one, inode in self._inodes.items():
            name = "the store" if one == self.path else one.name
            try:
                if one.stat().st_ino != inode and self._stays_open:
                    return f"{name} has been replaced. Start the server again"
            except FileNotFoundError:
                return f"{name} has been deleted or moved. Put it back, or restore a backup"
        return None

    def is_disk_full(self) -> bool:
        return shutil.disk_usage(self.path).free < MEGABYTE

    def _beside(self, suffix: str) -> Path:
        return Path(f"{self.path.resolve()}{suffix}")
