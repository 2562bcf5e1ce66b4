"""Internal. Reading and writing files, with errors that name the file, line and cause."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from charset_normalizer import from_bytes
from pydantic import BaseModel, ValidationError

from slotwise.core.errors import ProjectError, unknown

Record = TypeVar("Record", bound=BaseModel)
KeyPath = tuple[str | int, ...]


def decode(data: bytes, name: object) -> str:
    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10).best()
    if found is None:
        raise ProjectError(f"{name}: not a text file. Save it as UTF-8")
    return str(found)


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes(), path)
    except OSError as error:
        raise ProjectError(f"{path}: {error.strerror}") from error


def parse_json(text: str, name: object, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise ProjectError(
            f"{name}:{line}: not valid JSON: {error.msg} (column {error.colno})"
        ) from error
    except RecursionError as error:
        raise ProjectError(f"{name}:{first_line}: the JSON is nested too deeply") from error


def json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """The number and the value of each line that is not blank."""
    # Not splitlines(): it also breaks at characters that a JSON string may hold.
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if line.strip():
            yield number, parse_json(line, path, number)


def validate(kind: type[Record], data: Any, place: Callable[[KeyPath], str]) -> Record:
    """Build a `kind`, or explain the first fault at the `place` of its key."""
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        # A misspelt key also shows as a missing one; the misspelling is the cause.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        path = tuple(part for part in fault["loc"] if not str(part).startswith(("<", "[")))
        if fault["type"] == "extra_forbidden":
            cause, within = unknown("key", str(path[-1]), _keys_at(kind, path[:-1])), path[:-1]
        elif fault["type"] in ("model_type", "dict_type"):
            cause, within = "expected keys with values", path
        elif fault["type"] == "tuple_type":
            cause, within = "expected a list", path
        else:
            cause, within = fault["msg"].removeprefix("Value error, "), path
        inside = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in within)
        raise ProjectError(": ".join(filter(None, [place(path), inside[1:], cause]))) from None


def _keys_at(kind: type[BaseModel], path: KeyPath) -> list[str]:
    """The keys of the record that `path` leads to."""
    document = kind.model_json_schema()

    def record(node: dict[str, Any]) -> dict[str, Any]:
        for option in node.get("anyOf") or node.get("oneOf") or [node]:
            if "$ref" in option:
                return dict(document["$defs"][option["$ref"].rpartition("/")[2]])
            if option.get("type") in ("object", "array"):
                return dict(option)
        return {}

    node = record(document)
    for part in path:
        child = node.get("properties", {}).get(part)
        node = record(child or node.get("items") or node.get("additionalProperties") or {})
    return list(node.get("properties", {}))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file that takes the place of `path` only once it is whole and on disk."""
    scratch = path.with_name(f".{path.name}.partial")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="")
