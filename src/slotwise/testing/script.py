"""A conversation as a test file gives it: what to say, and what to expect after each message."""

import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

NONE = "none"
REFERENCE = "reference"
EARLIER_CELL = re.compile(r"<([^<>]+?)(?: of ([1-9]\d*|last))?>")
"""`<price>` or `<price of 2>`: a cell of a row that an earlier reply spoke of."""

Fields = dict[str, str]
Wanted = str | Fields


@dataclass(frozen=True)
class Expectation:
    kind: str
    """Its key in the file."""
    line: int
    wanted: tuple[Wanted, ...]
    """Empty for `none`."""


@dataclass(frozen=True)
class ScriptTurn:
    say: str
    line: int
    now: datetime
    expectations: tuple[Expectation, ...] = ()


@dataclass(frozen=True)
class Script:
    path: Path
    name: str
    turns: tuple[ScriptTurn, ...]


def alternatives(text: str) -> list[str]:
    return [one.strip() for one in text.split("|")]
