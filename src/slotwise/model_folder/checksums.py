"""Telling a damaged model from a whole one. Damaged weights would load, and answer wrongly."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from slotwise.core.errors import ModelError

UNCHECKED = ("card.json", "schema.json", "tables", "logs")
"""The card holds the checksums, and the rest is the owner's to edit."""


def sha256(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise ModelError(f"{path}: {error.strerror}") from error


def checksums_of(folder: Path) -> dict[str, str]:
    files = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {one.as_posix(): sha256(folder / one) for one in files if one.parts[0] not in UNCHECKED}


def check_files(folder: Path, checksums: Mapping[str, str], *, unread: str) -> None:
    """Files that match the pattern `unread` are not going to be used, and may be absent."""
    for name, checksum in checksums.items():
        if Path(name).match(unread):
            continue
        path = folder / name
        if not path.is_file() or sha256(path) != checksum:
            raise ModelError(
                f"{path}: is missing or damaged, by the checksum in card.json. Copy the model "
                "again, or train it again"
            )
