"""Frames, on booking trips. As in PPTOD, the state takes no notice of switches between frames."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from slotwise.core.state import DONTCARE
from slotwise.importers.collecting import Collector
from slotwise.importers.messages import Message, as_said, is_user
from slotwise.importers.source import Corpus, Source, expecting
from slotwise.project.headings import slot_name

_DOMAIN = "booking"
_DEV_SHARE = 100 / 1_369
_POINTERS = {"ref", "read", "write", "id", "ref_anaphora", "impl_anaphora"}
"""Arguments that point to a frame, and are no slots."""
_NO_PREFERENCE = "-1"
_SPELT_OUT = {
    "arr": "arrival",
    "dep": "departure",
    "dst": "destination",
    "flex": "flexible_dates",
    "gst": "guest",
    "max": "maximum",
    "min": "minimum",
    "n": "number_of",
    "or": "origin",
    "str": "start",
}

Entry = Mapping[str, Any]


def read_frames(source: Source) -> Corpus:
    name = source.named if source.named and source.path.suffix == ".json" else "frames.json"
    collector = Collector("frames")
    for place, entry in source.records(name):
        with expecting("frames", place):
            messages = [_message(turn, collector.left_out) for turn in entry["turns"]]
            collector.add(None, entry["id"], messages)
    return collector.corpus(dev_share=_DEV_SHARE)


def _message(turn: Entry, left_out: Counter[str]) -> Message:
    text, acts = turn["text"] or "", (turn.get("labels") or {}).get("acts") or []
    arguments = [one for act in acts for one in act.get("args") or ()]
    left_out["references_to_frames"] += sum(one["key"] in _POINTERS for one in arguments)
    if not is_user(turn["author"], "user", "wizard"):
        named = [(act["name"], _act_slots(act.get("args") or [])) for act in acts]
        return Message(False, text, _DOMAIN, acts=named or None)
    values = {}
    for one in arguments:
        if one["key"] in _POINTERS or (value := one.get("val")) in (None, ""):
            continue
        if isinstance(value, str) and value.strip():
            values[_slot(one["key"])] = DONTCARE if value == _NO_PREFERENCE else as_said(value)
        else:
            left_out["values_that_are_not_text"] += 1
    asked = [slot for act in acts if act["name"] == "request" for slot in _asked(act.get("args"))]
    return Message(True, text, _DOMAIN, {_DOMAIN: values}, [(_DOMAIN, slot) for slot in asked])


def _act_slots(arguments: Sequence[Entry]) -> list[str]:
    """An act that opens with a reference is about an earlier frame, and so names no slots."""
    if arguments and arguments[0]["key"] == "ref":
        return []
    return [_slot(one["key"]) for one in arguments if one["key"] not in _POINTERS]


def _asked(arguments: Sequence[Entry] | None) -> list[str]:
    """The slots without a value, among them those asked of an earlier frame."""
    slots = []
    for one in arguments or ():
        if one["key"] == "ref" and isinstance(one.get("val"), list):
            slots += [slot for frame in one["val"] for slot in _asked(frame.get("annotations"))]
        elif one["key"] not in _POINTERS and one.get("val") is None:
            slots.append(_slot(one["key"]))
    return slots


@cache
def _slot(shipped: str) -> str:
    return slot_name(" ".join(_SPELT_OUT.get(word, word) for word in shipped.split("_")), ())
