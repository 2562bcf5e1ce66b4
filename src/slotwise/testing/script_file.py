"""Reading a test file. Whatever could only pass by mistake is refused, with its line."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from slotwise.assistant.conversation import MOST_CHARACTERS, sayable
from slotwise.core.errors import ProjectError, unknown
from slotwise.core.schema import Schema
from slotwise.core.text import fold
from slotwise.core.values import parse_date, parse_time
from slotwise.dialogue.rehearsal import REHEARSAL_TIME
from slotwise.files import KeyPath
from slotwise.project.yaml_file import place_of, read_yaml
from slotwise.tables.table import Table
from slotwise.testing.matching import condition
from slotwise.testing.script import (
    EARLIER_CELL,
    NONE,
    REFERENCE,
    Expectation,
    Fields,
    Script,
    ScriptTurn,
    Wanted,
    alternatives,
)

TESTS_FOLDER = "tests"
_EXPECTATIONS = ("state", "row", "rows", "matches", "booking", "booked", "words", "not_words")
_BOOKING_FIELDS = ("item", "quantity", "total")


def script_files(paths: Iterable[Path]) -> list[Path]:
    """Each file, and the YAML files of each folder."""
    found = []
    for path in paths:
        within = (one for one in path.glob("[!.]*") if one.suffix.lower() in (".yaml", ".yml"))
        files = sorted(within) if path.is_dir() else [path]
        if not files:
            raise ProjectError(f"{path}: holds no .yaml file of conversations")
        found += files
    return found


def read_scripts(path: Path, schema: Schema, tables: Mapping[str, Table]) -> list[Script]:
    return _ScriptFile(path, schema, tables).scripts()


class _ScriptFile:
    def __init__(self, path: Path, schema: Schema, tables: Mapping[str, Table]) -> None:
        self._path, self._domains, self._tables = path, schema.domains, tables
        self._data, self._lines = read_yaml(path)
        domains = self._domains.values()
        self._columns = list(dict.fromkeys(name for one in domains for name in one.columns))
        self._details = list(dict.fromkeys(name for one in domains for name in one.booking_slots))

    def scripts(self) -> list[Script]:
        self._refuse_blanks()
        if isinstance(self._data, list):
            return [self._script(self._path.stem, self._data, (), REHEARSAL_TIME)]
        if not isinstance(self._data, dict) or not self._data.keys() - {"today"}:
            raise self._fault((), "holds no conversation. Write its name, and then '- say: ...'")
        named = dict(self._data)
        now = self._time(named.pop("today"), ("today",)) if "today" in named else REHEARSAL_TIME
        return [self._script(name, turns, (name,), now) for name, turns in named.items()]

    def _refuse_blanks(self) -> None:
        """A key with no value is left out of the data, but it has a line."""
        for keys in self._lines:
            found = self._data
            for one in (one for one in keys if one != "<<"):
                found = found[int(one)] if isinstance(found, list) else found.get(one, "")
                if not (found.strip() if isinstance(found, str) else found):
                    what = "this entry" if isinstance(one, int) else repr(one)
                    hint = "Write 'none' to expect nothing, and quote a text that starts with #"
                    raise self._fault(keys, f"{what} is empty. {hint}")

    def _script(self, name: str, turns: Any, keys: KeyPath, now: datetime) -> Script:
        if not isinstance(turns, list):
            raise self._fault(
                keys, f"{name!r} is neither 'today' nor a list of turns, each like '- say: ...'"
            )
        read = []
        for at, turn in enumerate(turns):
            read.append(self._turn(turn, (*keys, at), now))
            now = read[-1].now
        if not any(turn.expectations for turn in read):
            raise self._fault(keys, f"{name!r} expects nothing, so it could never fail")
        return Script(self._path, name, tuple(read))

    def _turn(self, turn: Any, keys: KeyPath, now: datetime) -> ScriptTurn:
        if not isinstance(turn, dict):
            raise self._fault(keys, "a turn starts with 'say: ', and has a space after each colon")
        for name in turn:
            self._check_known("key", name, ("say", "today", *_EXPECTATIONS), keys)
        if "say" not in turn:
            raise self._fault(keys, "this turn has no 'say'. Only 'say' has a dash before it")
        said = self._text(turn["say"], (*keys, "say"))
        if len(said) > MOST_CHARACTERS:
            raise self._fault(keys, f"a message has at most {MOST_CHARACTERS:,} characters")
        expectations = (
            Expectation(kind, self._line((*keys, kind)), self._wanted(kind, one, (*keys, kind)))
            for kind, one in turn.items()
            if kind in _EXPECTATIONS
        )
        return ScriptTurn(
            sayable(said),
            self._line(keys),
            self._time(turn["today"], (*keys, "today")) if "today" in turn else now,
            tuple(expectations),
        )

    def _wanted(self, kind: str, given: Any, keys: KeyPath) -> tuple[Wanted, ...]:
        if kind in ("state", "row", "rows", "booking", "booked") and fold(str(given)) == NONE:
            return ()
        if isinstance(given, list) and kind in ("rows", "booked", "words", "not_words"):
            return tuple(self._one(kind, one, (*keys, at)) for at, one in enumerate(given))
        return (self._one(kind, given, keys),)

    def _one(self, kind: str, given: Any, keys: KeyPath) -> Wanted:
        if kind in ("matches", "words", "not_words"):
            return self._expected_text(given, keys)
        if isinstance(given, list) or (kind == "state" and isinstance(given, str)):
            raise self._fault(keys, f"write {kind} as {{name: value, name: value}}, or as none")
        if kind == "state":
            return self._state(given, keys)
        if kind in ("booking", "booked"):
            own = ("status",) if kind == "booking" else ()
            if isinstance(given, str):
                return {"status" if own else "item": self._expected_text(given, keys)}
            return self._fields(given, keys, (*own, *_BOOKING_FIELDS, *self._details))
        if isinstance(given, str):
            self._check_excluded(None, self._expected_text(given, keys), keys)
            return given
        fields = self._fields(given, keys, self._columns)
        for slot, text in fields.items():
            self._check_excluded(slot, text, (*keys, slot))
        return fields

    def _state(self, given: dict[str, Any], keys: KeyPath) -> Fields:
        """A slot is named alone, or within its domain: as `cabin.price` from here on."""
        fields: Fields = {}
        for name, value in given.items():
            if isinstance(value, dict):
                self._check_known("domain", name, self._domains, keys)
                within = self._fields(value, (*keys, name), self._domains[name].tracked)
                fields |= {f"{name}.{slot}": text for slot, text in within.items()}
            else:
                slots = (slot for domain in self._domains.values() for slot in domain.tracked)
                fields |= self._fields({name: value}, keys, dict.fromkeys(slots))
        return fields

    def _fields(self, given: dict[str, Any], keys: KeyPath, known: Iterable[str]) -> Fields:
        for name in given:
            self._check_known("slot", name, known, keys)
        return {name: self._expected_text(one, (*keys, name)) for name, one in given.items()}

    def _check_excluded(self, slot: str | None, text: str, keys: KeyPath) -> None:
        """Every row would meet "not lak", so what is excluded has to be in a table."""
        for op, values in map(condition, alternatives(text)):
            for value in values if op == "not" and not EARLIER_CELL.search(text) else ():
                named = ((one, slot or one.domain.name_slot) for one in self._tables.values())
                if not any(
                    name in table.domain.columns and table.count({name: value})
                    for table, name in named
                    if name
                ):
                    raise self._fault(keys, f"no row has {value!r}, so {text!r} could never fail")

    def _expected_text(self, given: Any, keys: KeyPath) -> str:
        text = self._text(given, keys)
        if not all(alternatives(text)):
            raise self._fault(keys, f"{text!r} has nothing on one side of a |")
        for found in EARLIER_CELL.finditer(text):
            if found[1] not in (REFERENCE, *self._columns):
                raise self._fault(keys, unknown("column", found[1], (REFERENCE, *self._columns)))
        return text

    def _text(self, given: Any, keys: KeyPath) -> str:
        if not isinstance(given, str):
            hint = (
                "Part alternatives with |, and quote a text that holds ': ' or starts with [ or {"
            )
            raise self._fault(keys, f"expected one text here. {hint}")
        return given.strip()

    def _time(self, given: Any, keys: KeyPath) -> datetime:
        text = self._text(given, keys)
        first, _, last = text.replace("T", " ", text[:1].isdigit()).rpartition(" ")
        minutes = parse_time(last) if ":" in last or last.lower().endswith("m") else None
        day = parse_date(text if minutes is None else first.rstrip(", "))
        if day is None or (minutes is None and ":" in text) or (minutes or 0) >= 24 * 60:
            raise self._fault(keys, f"write {text!r} as 2027-03-10, or as 2027-03-10 14:30")
        clock = REHEARSAL_TIME.time() if minutes is None else time(*divmod(int(minutes), 60))
        return datetime.combine(date.fromordinal(int(day)), clock)

    def _check_known(self, kind: str, name: str, known: Iterable[str], keys: KeyPath) -> None:
        if name not in known:
            raise self._fault((*keys, name), unknown(kind, name, known))

    def _line(self, keys: KeyPath) -> int:
        return self._lines[keys] if keys in self._lines else self._line(keys[:-1])

    def _fault(self, keys: KeyPath, cause: str) -> ProjectError:
        return ProjectError(f"{place_of(self._path, keys, self._lines)}: {cause}")
