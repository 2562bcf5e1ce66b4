"""Writing a conversation that took place as a test file."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import yaml

from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE, State, Value
from slotwise.replying.fill import describe
from slotwise.testing.script import EARLIER_CELL, NONE


class Recorded(NamedTuple):
    say: str
    state: State
    reply: Mapping[str, Any] | None
    """`None` where the owner has corrected the turn or an earlier one, so only `state` is right."""


def script_text(name: str, began: datetime, turns: Sequence[Recorded], schema: Schema) -> str:
    script = {
        "today": f"{began:%Y-%m-%d %H:%M}",
        name: [{"say": turn.say, **_expectations(turn, schema)} for turn in turns],
    }
    return yaml.safe_dump(
        script, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100
    )


def _expectations(turn: Recorded, schema: Schema) -> dict[str, Any]:
    wishes = {
        name: {
            slot: text
            for slot, value in slots.items()
            if slot in schema.domains[name].searchable and _is_literal(text := _written(value))
        }
        for name, slots in turn.state.items()
        if name in schema.domains
    }
    state = {name: slots for name, slots in wishes.items() if slots}
    expected: dict[str, Any] = {"state": state or NONE} if state or not turn.state else {}
    if (reply := turn.reply) is None:
        return expected
    domain = schema.domains.get(reply["domain"] or "")
    row = domain and reply["rows"] and reply["rows"][0].get(domain.name_slot)
    if row and _is_literal(row):
        expected["row"] = row
    if reply["booking"]:
        expected["booking"] = reply["booking"]["status"]
    answers = [one.text for one in schema.answers.values() if one.text in reply["text"]]
    return expected | ({"words": answers[0]} if answers and _is_literal(answers[0]) else {})


def _written(value: Value) -> str:
    return "any" if value == DONTCARE else describe(value)


def _is_literal(text: str) -> bool:
    """Whether a test file would read it as it stands."""
    return "|" not in text and not EARLIER_CELL.search(text)
