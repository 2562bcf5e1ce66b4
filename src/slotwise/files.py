"""Internal. Reading and writing files, with errors that name the file, line and cause."""

import json
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from charset_normalizer import from_bytes
from pydantic import BaseModel, ValidationError

from slotwise.core.errors import ProjectError, unknown

Record = TypeVar("Record", bound=BaseModel)
KeyPath = tuple[str | int, ...]

MEGABYTE = 1_000_000
MOST_FILE_BYTES = 500 * MEGABYTE
MOST_JSON_DEPTH = 50
_BRANCHES = ("<", "[", "literal[")
"""How pydantic marks the branch of a union within a fault's path."""
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes, name: object) -> str:
    """Text in UTF-8, in UTF-16 with a byte-order mark, or else in Windows-1252."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    # Not best(): on a short file its statistics prefer "Â£5" to "£5".
    found = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if found is None:
        raise ProjectError(f"{name}: not a text file. Save it as UTF-8")
    text = str(found)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ProjectError(f"{name}:{line}: holds a NUL character. Save it as UTF-8 text")
    return text


def refuse_large(path: Path, most_bytes: int = MOST_FILE_BYTES) -> None:
    try:
        size = path.stat().st_size
    except OSError as error:
        raise ProjectError(f"{path}: {error.strerror}") from error
    if size > most_bytes:
        raise ProjectError(
            f"{path}: {size / MEGABYTE:,.1f} MB, and the limit is {most_bytes // MEGABYTE:,} MB"
        )


def read_text(path: Path, most_bytes: int = MOST_FILE_BYTES) -> str:
    refuse_large(path, most_bytes)
    try:
        return decode(path.read_bytes(), path)
    except OSError as error:
        raise ProjectError(f"{path}: {error.strerror}") from error


def parse_json(text: str, name: object, first_line: int = 1) -> Any:
    too_deep = f"{name}:{first_line}: the JSON is nested more than {MOST_JSON_DEPTH} deep"
    try:
        value = json.loads(text)
        if re.search(r"\\u[dD][89a-fA-F]", text):  # half a surrogate pair could never be saved
            json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise ProjectError(
            f"{name}:{line}: not valid JSON: {_json_cause(error)} (column {error.colno})"
        ) from error
    except ValueError as error:
        raise ProjectError(f"{name}:{first_line}: not valid JSON: {error}") from error
    except RecursionError as error:
        raise ProjectError(too_deep) from error
    if text.count("[") + text.count("{") > MOST_JSON_DEPTH and _depth(value) > MOST_JSON_DEPTH:
        raise ProjectError(too_deep)
    return value


def _json_cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not error.doc.strip():
        return "the file is empty"
    if after.startswith(("//", "/*", "#")):
        return "JSON allows no comments"
    if before.endswith(",") and after.startswith(("]", "}")):
        return f"remove the comma before {after[0]}"
    if after.startswith("'"):
        return "JSON needs double quotes"
    if error.msg == "Extra data" and after.startswith("{"):
        return "more follows the first value; with one object a line, name the file .jsonl"
    return error.msg if after.strip() else "the file ends too soon"


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [one for one in level if isinstance(one, dict | list)]:
        depth += 1
        level = [inner for one in level for inner in (one.values() if type(one) is dict else one)]
    return depth


def json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """The number and the value of each line that is not blank."""
    return ((number, parse_json(line, path, number)) for number, line in unparsed_lines(path))


def unparsed_lines(path: Path) -> Iterator[tuple[int, str]]:
    # Not splitlines(): it also breaks at characters that a JSON string may hold.
    for number, line in enumerate(re.split(r"\r\n?|\n", read_text(path)), start=1):
        if line.strip() == "[":
            raise ProjectError(f"{path}:{number}: write one JSON object a line, not one list")
        if line.strip():
            yield number, line


def validate(kind: type[Record], data: Any, place: Callable[[KeyPath], str]) -> Record:
    """Build a `kind`, or explain the first fault at the `place` of its key."""
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        # A misspelt key also shows as a missing one; the misspelling is the cause.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        path = tuple(part for part in fault["loc"] if not str(part).startswith(_BRANCHES))
        path += getattr(fault.get("ctx", {}).get("error"), "keys", ())
        if fault["type"] == "extra_forbidden":
            cause, within = unknown("key", str(path[-1]), _keys_at(kind, path[:-1])), path[:-1]
        elif fault["type"] in ("model_type", "dict_type"):
            cause, within = "expected keys with values", path
        elif fault["type"] == "string_type" and isinstance(fault["input"], bool):
            cause, within = 'expected text; write "yes" or "no" in quotes', path
        elif fault["type"] == "literal_error":
            # Each branch of a union of literals reports its own share of the choices.
            alike = [one for one in error.errors() if one["loc"][: len(path)] == path] or [fault]
            expected = " ".join(one.get("ctx", {}).get("expected", "") for one in alike)
            choices = re.findall("'(.*?)'", expected)
            cause, within = unknown("value", str(fault["input"]), choices), path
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


@contextmanager
def replacing_folder(path: Path) -> Iterator[Path]:
    """A scratch folder that becomes `path` only once it is whole and on disk. Hold a lock."""
    scratch = path.with_name(f".{path.name}.partial")
    shutil.rmtree(scratch, ignore_errors=True)  # a process that was killed leaves one
    scratch.mkdir(parents=True)
    try:
        yield scratch
        for file in scratch.iterdir():
            with file.open("rb+") as written:
                os.fsync(written.fileno())
        scratch.rename(path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="")
