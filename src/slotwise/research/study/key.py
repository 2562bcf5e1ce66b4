"""The key, which says whose reply each row of a sheet holds. Graders never see it."""

from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import model_validator

from slotwise.core.errors import ProjectError
from slotwise.core.strict import Strict
from slotwise.files import parse_json, read_text, validate, write_text

KEY_FILE = "key.json"
REFERENCE = "reference"
"""The name under which the corpus's human replies take part."""


class Item(Strict):
    dialogue: str
    turn: int
    """From 0."""
    reply: str
    systems: tuple[str, ...]
    """All that gave this reply, which is rated once."""


class Row(NamedTuple):
    grader: int
    round: int
    item: int
    """A position among the key's items."""


class Key(Strict):
    format: Literal[1] = 1
    signature: str
    systems: tuple[str, ...]
    items: tuple[Item, ...]
    rows: dict[str, Row]
    """By the id that the row has in its sheet."""

    @model_validator(mode="after")
    def _rows_have_items(self) -> Self:
        for name, row in self.rows.items():
            if not 0 <= row.item < len(self.items):
                raise ValueError(f"row {name} is for item {row.item}, which the key lacks")
        return self


def round_folder(study: Path, round_: int) -> Path:
    return study / f"round-{round_}"


def write_key(study: Path, key: Key) -> None:
    write_text(study / KEY_FILE, key.model_dump_json() + "\n")


def read_key(study: Path) -> Key:
    path = study / KEY_FILE
    if not path.is_file():
        raise ProjectError(f"{study}: not a study, since it has no {KEY_FILE}")
    return validate(Key, parse_json(read_text(path), path), lambda _: str(path))
