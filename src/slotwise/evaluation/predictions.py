"""The file that holds what an assistant said over a corpus."""

import gzip
import json
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import Field

from slotwise.core.dialogue import WrittenValue
from slotwise.core.errors import ProjectError
from slotwise.core.strict import Strict
from slotwise.core.template import bare_placeholder, substitute
from slotwise.files import (
    MEGABYTE,
    MOST_FILE_BYTES,
    decode,
    parse_json,
    refuse_large,
    replacing,
    validate,
)

_COMPARISONS = "comparisons"
_GZIP_MARK = b"\x1f\x8b"


class Predicted(Strict):
    """One turn in the standard MultiWOZ evaluator's format, which reads the first three keys."""

    response: str
    """Delexicalised, with a bare `[slot]` whatever the value's source."""
    state: dict[str, dict[str, WrittenValue]] = Field(default_factory=dict)
    active_domains: tuple[str, ...] = ()
    requests: tuple[str, ...] = ()
    """The slots that the user was heard to ask for."""
    intent: str | None = None
    confidence: float | None = None
    """In the intent."""
    matches: int | None = None
    fallback: bool = False
    text: str | None = None
    """The reply with its values filled in."""
    unchecked: str | None = None
    """The model's first candidate, written as `response` is, where the check refused it."""


Predictions = Mapping[str, Sequence[Predicted]]


def bare(template: str) -> str:
    return substitute(template, bare_placeholder)


def all_give(key: str, predictions: Predictions) -> bool:
    """Whether every turn has `key`, if only with an empty value."""
    return all(key in turn.model_fields_set for turns in predictions.values() for turn in turns)


def tasks_of(predictions: Predictions) -> list[str]:
    """The tasks of which `predictions` hold any output. An empty state is one."""
    turns = [turn for turns in predictions.values() for turn in turns]
    held = {
        "state": any("state" in turn.model_fields_set for turn in turns),
        "intent": any(turn.intent for turn in turns),
        "response": any(turn.response for turn in turns),
    }
    return [task for task, is_held in held.items() if is_held]


def write_predictions(path: Path, predictions: Predictions) -> None:
    """Write JSON, gzipped if `path` ends in .gz."""
    turns = {name: [*map(_as_written, dialogue)] for name, dialogue in predictions.items()}
    data = json.dumps(turns, ensure_ascii=False, indent=1).encode()
    with replacing(path) as scratch:
        scratch.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def _as_written(turn: Predicted) -> dict[str, Any]:
    """The standard evaluator takes only strings in a state, so comparisons have their own key."""
    written = turn.model_dump(mode="json", exclude_none=True)
    for domain, slots in written["state"].items():
        if compared := {
            slot: slots.pop(slot) for slot in [*slots] if isinstance(slots[slot], dict)
        }:
            written.setdefault(_COMPARISONS, {})[domain] = compared
    return written


def read_predictions(path: Path) -> dict[str, list[Predicted]]:
    """Read our own file or another system's, plain or gzipped. Ids stay as they are written."""
    data = parse_json(decode(_unzipped(path), path), path)
    if not isinstance(data, dict) or not data:
        raise ProjectError(f"{path}: expected a JSON object from dialogue id to a list of turns")
    predictions = {}
    for name, turns in data.items():
        if not isinstance(turns, list):
            raise ProjectError(f"{path}: {name}: expected a list with one item for each turn")
        predictions[name] = [
            _read_turn(turn, f"{path}: {name}, turn {number}")
            for number, turn in enumerate(turns, start=1)
        ]
    return predictions


def _unzipped(path: Path) -> bytes:
    refuse_large(path)
    try:
        with path.open("rb") as file:
            if not file.peek().startswith(_GZIP_MARK):
                return file.read()
            data = gzip.GzipFile(fileobj=file).read(MOST_FILE_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise ProjectError(f"{path}: the gzip file is damaged: {error}") from error
    except OSError as error:
        raise ProjectError(f"{path}: {error.strerror}") from error
    if len(data) > MOST_FILE_BYTES:
        raise ProjectError(f"{path}: unpacks to over {MOST_FILE_BYTES // MEGABYTE:,} MB, the limit")
    return data


def _read_turn(turn: Any, place: str) -> Predicted:
    """Other systems add keys of their own, and write `null` for what they lack."""
    if isinstance(turn, str):
        turn = {"response": turn}
    if not isinstance(turn, dict) or not turn.keys() & {"response", "state", "intent"}:
        raise ProjectError(f"{place}: expected an object with a response, a state or an intent")
    known = {key: turn[key] for key in Predicted.model_fields if turn.get(key) is not None}
    if isinstance(state := known.get("state"), dict):
        known["state"] = {domain: _read_slots(slots) for domain, slots in state.items()}
        compared = turn.get(_COMPARISONS)
        for domain, slots in compared.items() if isinstance(compared, dict) else ():
            if isinstance(slots, dict) and isinstance(
                plain := known["state"].get(domain, {}), dict
            ):
                known["state"][domain] = plain | slots
    if isinstance(domain := known.get("active_domains"), str):
        known["active_domains"] = [domain]
    return validate(Predicted, {"response": ""} | known, lambda _: place)


def _read_slots(slots: Any) -> Any:
    if not isinstance(slots, dict):
        return slots or {}
    values = {slot: _read_value(value) for slot, value in slots.items()}
    return {slot: value for slot, value in values.items() if value is not None}


def _read_value(value: Any) -> Any:
    if isinstance(value, list):  # MultiWOZ 2.2 lists a value's spellings
        value = value[0] if value else None
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(int(value)) if isinstance(value, float) and value.is_integer() else value
