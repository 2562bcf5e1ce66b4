"""Reading `invented/*.yaml`: model-written tables, with their voices and labelled messages.

Each file is a list of tables. A table has a `noun`, row `names`, `slots`, perhaps a kind of
booking (`book`), and in `said` one "[moment] message => commands" a line. A list is one
string, parted by " / ".
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from slotwise.core import commands as c
from slotwise.core.errors import ProjectError
from slotwise.core.notation import NOTHING, Notation, clean
from slotwise.core.schema import Domain, Schema, Slot
from slotwise.core.state import DONTCARE, operands
from slotwise.core.text import key
from slotwise.simulation.subject import Voice

BOOKINGS = {
    "stay": ("date", "length", "customer", "phone", "email"),
    "hire": ("date", "length", "customer", "phone", "email"),
    "appointment": ("date", "time", "customer", "phone", "email"),
    "ticket": ("guests", "customer", "phone", "email"),
    "table": ("date", "time", "guests", "customer", "phone", "email"),
}
DETAIL_TYPES = {
    "date": "date", "time": "time", "length": "duration", "guests": "number",
    "customer": "person", "phone": "phone", "email": "email",
}  # fmt: skip
_LINE = re.compile(r"(?:\[(\w+)(?: ([^\]]+))?\] )?(.+) => (.+)")
_MOMENTS = ("", "offer", "list", "proposal", "ask", "open", "confirm", "cancel", "made")


class Message(NamedTuple):
    moment: str
    """Empty for the start, or any time."""
    slot: str | None
    text: str
    commands: c.Commands


@dataclass(frozen=True)
class InventedTable:
    nouns: Sequence[str]
    names: Sequence[str]
    booking: str
    voices: Mapping[str, Voice]
    capacity: str | None
    messages: Sequence[Message]


def identifier(heading: str) -> str:
    text = "_".join(re.findall("[a-z0-9]+", clean(heading)))
    return text if text[:1].isalpha() else f"n_{text}"


@cache
def invented_tables() -> list[InventedTable]:
    tables, faults = read_tables()
    if faults:
        raise ProjectError("\n".join(faults))
    return tables


def read_tables() -> tuple[list[InventedTable], list[str]]:
    """The tables with their sound messages, and what is wrong with the rest."""
    tables: list[InventedTable] = []
    faults: list[str] = []
    folder = files("slotwise.research.pretraining").joinpath("invented")
    for path in sorted(folder.iterdir(), key=lambda path: path.name):
        for entry in yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.BaseLoader):
            found: list[str] = []
            try:
                tables.append(_table(entry, found))
            except (KeyError, ValueError) as error:
                found.append(f"cannot be read: {error!r}")
            faults += [f"{path.name}: {entry.get('noun')}: {fault}" for fault in found]
    return tables, faults


def _listed(text: str) -> list[str]:
    return [one.strip() for one in text.split(" / ") if one.strip()]


def _voice(heading: str, entry: Mapping[str, str]) -> Voice:
    values = [one.partition(" = ") for one in _listed(entry.get("values", ""))]
    is_number = entry["type"] in ("number", "price")
    voice = Voice(
        type=entry["type"],
        wordings=[heading, *_listed(entry.get("also", ""))],
        values=[value for value, _, _ in values],
        paraphrases={value: others.split(", ") for value, _, others in values if others},
        numbers=[float(one) for one in entry["range"].split()] if is_number else (),
        units=_listed(entry.get("unit", entry.get("per", ""))),
        **{
            name: _listed(entry.get(name, ""))
            for name in ("say", "ask", "yes", "no", "low", "high")
        },
    )
    if any("{}" not in one for one in voice.say) or {len(voice.low), len(voice.high)} - {0, 3}:
        raise ValueError(f"{heading}: each `say` needs a {{}}, and `low` and `high` three forms")
    return voice


def _table(entry: Mapping[str, Any], faults: list[str]) -> InventedTable:
    voices = {identifier(heading): _voice(heading, one) for heading, one in entry["slots"].items()}
    details = BOOKINGS[entry["book"]] if "book" in entry else ()
    if clash := voices.keys() & {*details, "name"}:
        raise ValueError(f"{clash.pop()} is both a column and a booking detail or the name")
    slots = {name: Slot(label=voice.wordings[0], public=True) for name, voice in voices.items()}
    slots |= {name: Slot(use="book") for name in details}
    notation = Notation(Schema(domains={"table": Domain(slots=slots)}))
    messages = []
    for line in entry.get("said", "").splitlines():
        try:
            message = _message(line, notation)
        except ValueError as error:
            faults.append(f"{line!r}: {error}")
            continue
        uncopied = list(_uncopied(message, voices))
        faults += [f"{line!r}: {text!r} is not in the message" for text in uncopied]
        messages += [] if uncopied else [message]
    capacity = (identifier(heading) for heading, one in entry["slots"].items() if "capacity" in one)
    return InventedTable(
        _listed(entry["noun"]),
        _listed(entry["names"]),
        entry.get("book", ""),
        voices,
        next(capacity, None),
        messages,
    )


def _message(line: str, notation: Notation) -> Message:
    found = _LINE.fullmatch(line.strip())
    if not found or (found[1] or "") not in _MOMENTS:
        raise ValueError("expected '[moment] message => commands'")
    slot = identifier(found[2]) if found[2] else None
    if found[1] == "ask" and slot not in notation.names["table"]:
        raise ValueError(f"there is no slot {found[2]!r}")
    for item in found[4].split("; "):
        if item != NOTHING and not notation.read(item):
            raise ValueError(f"{item!r} is no command")
    commands = tuple(replace(one, domain=None) for one in notation.read(found[4]))
    return Message(found[1] or "", slot, found[3], commands)


def _uncopied(message: Message, voices: Mapping[str, Voice]) -> Iterator[str]:
    """What the label should have copied from the message, and did not."""
    for command in message.commands:
        texts: Sequence[str] = ()
        match command:
            case c.Name(text) | c.Wish(text) | c.AskAbout(text):
                texts = text.split()
            case c.Set(slot, value) if value != DONTCARE and slot != "guests":
                voice = voices.get(slot, Voice())
                if voice.type not in ("number", "price", "yesno"):
                    known = set(map(key, voice.values))
                    texts = [one for one in operands(value) if key(one) not in known]
        yield from (text for text in texts if key(text) not in key(message.text))
