"""One dialogue of a project at a time. Saving it leaves every other line as it was written."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from filelock import FileLock

from slotwise.core.dialogue import Dialogue
from slotwise.core.errors import SlotwiseError
from slotwise.core.schema import Schema
from slotwise.files import parse_json, unparsed_lines, write_text
from slotwise.project.dialogue_files import as_line, checked_dialogue


class NoDialogue(SlotwiseError):
    def __init__(self, path: Path, name: str) -> None:
        super().__init__(f"{path}: there is no dialogue {name!r}")


def dialogues_holding(path: Path, schema: Schema, text: str) -> Iterator[Dialogue]:
    """Those whose id or words hold `text`, from the end of the file, where the newest are."""
    for number, line in reversed(_lines(path)):
        dialogue = checked_dialogue(parse_json(line, path, number), schema, f"{path}:{number}")
        said = (f"{turn.user}\n{turn.system or ''}" for turn in dialogue.turns)
        if text.casefold() in "\n".join([dialogue.id, *said]).casefold():
            yield dialogue


def find_dialogue(path: Path, schema: Schema, name: str) -> Dialogue:
    for number, line in _lines(path):
        if _id_of(data := parse_json(line, path, number)) == name:
            return checked_dialogue(data, schema, f"{path}:{number}")
    raise NoDialogue(path, name)


def save_dialogue(path: Path, schema: Schema, make: Callable[[], Dialogue]) -> Dialogue:
    """Add what `make` gives, or replace its namesake. No other writer comes in between."""
    path.parent.mkdir(exist_ok=True)
    with _lock(path):
        dialogue = make()
        checked_dialogue(dialogue.model_dump(mode="json"), schema, f"{path} is unchanged")
        lines = {number: f"{line}\n" for number, line in _lines(path)}
        own = (n for n, line in lines.items() if _id_of(parse_json(line, path, n)) == dialogue.id)
        lines[next(own, max(lines, default=0) + 1)] = as_line(dialogue)
        write_text(path, "".join(lines.values()))
    return dialogue


def dialogue_ids(path: Path) -> list[str]:
    return [_id_of(parse_json(line, path, number)) or "" for number, line in _lines(path)]


def delete_dialogue(path: Path, name: str) -> None:
    if not path.exists():
        raise NoDialogue(path, name)
    with _lock(path):
        lines = _lines(path)
        kept = [line for n, line in lines if _id_of(parse_json(line, path, n)) != name]
        if len(kept) == len(lines):
            raise NoDialogue(path, name)
        write_text(path, "".join(f"{line}\n" for line in kept))


def _lock(path: Path) -> FileLock:
    return FileLock(path.with_name(f".{path.name}.lock"))


def _lines(path: Path) -> list[tuple[int, str]]:
    return list(unparsed_lines(path)) if path.exists() else []


def _id_of(data: Any) -> str | None:
    return str(data.get("id")) if isinstance(data, dict) else None
