"""Whether a download is the file that was asked for. Servers send error pages as successes too."""

import os
import zipfile
import zlib
from collections import deque
from pathlib import Path

from slotwise.importers.json_entries import json_entries

_SEPARATORS = {".csv": b",", ".tsv": b"\t"}
_END_OF_BZIP2 = f"{0x177245385090:048b}"
_SAMPLE_BYTES = 1024


def fault_of(path: Path, suffix: str, *, is_counted: bool) -> str | None:
    """`is_counted` says that the server vouched for the length."""
    with path.open("rb") as file:
        head = file.read(_SAMPLE_BYTES)
        file.seek(-len(head), os.SEEK_END)
        tail = file.read()
    if not head:
        return "the server sent nothing"
    if head.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<"):
        return "the server sent a web page in place of the file"
    if suffix == ".zip":
        is_whole = _is_zip(path)
    elif suffix == ".json":
        is_whole = _is_json(path)
    elif suffix == ".bz2":
        # Unpacking a dump takes hours. Its end mark need not start at a byte's boundary.
        is_whole = head.startswith(b"BZh") and _END_OF_BZIP2 in _bits(tail[-11:])
    else:
        is_table = _SEPARATORS[suffix] in head.splitlines()[0]
        is_whole = is_table and (is_counted or tail.endswith(b"\n"))
    return None if is_whole else f"what the server sent is not a whole {suffix} file"


def _is_zip(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except (zipfile.BadZipFile, zlib.error, EOFError):
        return False


def _is_json(path: Path) -> bool:
    try:
        with path.open(encoding="utf-8-sig") as stream:
            deque(json_entries(stream), maxlen=0)
    except ValueError:
        return False
    return True


def _bits(data: bytes) -> str:
    return "".join(f"{byte:08b}" for byte in data)
