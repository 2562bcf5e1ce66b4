"""A large JSON file, an entry at a time. Parsed whole, MultiWOZ alone takes over a gigabyte."""

import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Any, TextIO

from slotwise.files import MEGABYTE, MOST_FILE_BYTES

_MARK = re.compile(r"\s*(\S?)\s*")
_decode = json.JSONDecoder().raw_decode


def json_entries(stream: TextIO, chunk: int = MEGABYTE) -> Iterator[tuple[str, Any]]:
    """Each key and value of an object, or position and item of a list. Else a `ValueError`."""
    text = stream.read(chunk)
    opening, at = _mark(text, 0, "{", "[")
    closing = "}" if opening == "{" else "]"
    for position in count():
        while True:
            try:
                name, value, mark, at = _entry(text, at, closing)
                break
            except ValueError:
                # Most likely the entry goes on in what has not been read.
                text, at = text[at:].lstrip(), 0
                more = stream.read(max(chunk, len(text)))
                if not more or len(text) > MOST_FILE_BYTES:
                    raise
                text += more
        yield str(position) if name is None else name, value
        if mark == closing:
            break
    if (text[at:] + stream.read()).strip():
        raise ValueError("more follows the end")


def _entry(text: str, at: int, closing: str) -> tuple[str | None, Any, str, int]:
    """The key if there is one, the value, the mark after it, and where the next entry starts."""
    name, at = None, _after_spaces(text, at)
    if closing == "}":
        name, at = _decode(text, at)
        _, at = _mark(text, at, ":")
    value, at = _decode(text, at)
    return name, value, *_mark(text, at, ",", closing)


def _after_spaces(text: str, at: int) -> int:
    found = _MARK.match(text, at)
    return found.start(1) if found else at


def _mark(text: str, at: int, *expected: str) -> tuple[str, int]:
    found = _MARK.match(text, at)
    if found is None or found[1] not in expected:
        raise ValueError(f"expected one of {expected}")
    return found[1], found.end()
