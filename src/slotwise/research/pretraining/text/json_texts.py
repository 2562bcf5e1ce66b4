"""The texts of a JSON Lines file, such as Reddit's comments."""

import json
from collections.abc import Iterator
from typing import Any

from slotwise.core.errors import ProjectError
from slotwise.core.text import listing
from slotwise.files import parse_json
from slotwise.research.pretraining.text.markup import unescape
from slotwise.research.pretraining.text.streams import TextStream
from slotwise.research.pretraining.text.wikiextractor import article_body

_TEXT_KEYS = ("text", "body", "selftext")
_WITHDRAWN = ("[deleted]", "[removed]")
_ONE_A_LINE = "write one JSON object a line"


def json_texts(stream: TextStream) -> Iterator[str]:
    if stream.head.lstrip().startswith("["):
        raise ProjectError(f"{stream.path}:1: {_ONE_A_LINE}, not one list")
    for number, line in stream.lines():
        if line.strip() == "{":
            raise ProjectError(f"{stream.path}:{number}: {_ONE_A_LINE}, without indenting")
        if not line.strip():
            continue
        try:
            # Not parse_json, which would refuse a whole dump for half an emoji in one comment.
            record = json.loads(line)
        except (ValueError, RecursionError):
            record = parse_json(line, stream.path, number)
        text = _text(record, f"{stream.path}:{number}").encode(errors="ignore").decode()
        if "curid=" in str(record.get("url")) and "title" in record:
            yield article_body(str(record["title"]), text)
        elif text.strip() not in _WITHDRAWN:
            yield unescape(text)


def _text(record: Any, place: str) -> str:
    if not isinstance(record, dict):
        raise ProjectError(f'{place}: {_ONE_A_LINE}, such as {{"text": "..."}}')
    keys = [key for key in _TEXT_KEYS if key in record]
    if not keys:
        wanted = listing([repr(key) for key in _TEXT_KEYS], "or")
        raise ProjectError(f"{place}: no key {wanted}. It has: {', '.join(record) or 'none'}")
    for key in keys:
        if not isinstance(record[key], str | None):
            raise ProjectError(f"{place}: {key!r} must be a string")
    return next((record[key] for key in keys if record[key]), "")
