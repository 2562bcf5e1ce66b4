"""The Schema-Guided layout of 2.2: a folder for each split, the acts apart, and no goals."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from slotwise.core.dialogue import SPLITS, Dialogue
from slotwise.importers.source import Source
from slotwise.research.corpora.multiwoz.turns import Exchange, ShippedSpan, build_dialogue

SHARDS = "dialogues_*.json"
_ACT_FILE = "dialog_acts.json"

Entry = Mapping[str, Any]


def read_frames(source: Source, left_out: Counter[str]) -> dict[str, list[Dialogue]]:
    acts = dict(source.entries(_ACT_FILE)) if source.has(_ACT_FILE) else {}
    splits: dict[str, list[Dialogue]] = {split: [] for split in SPLITS}
    for shard in source.find(SHARDS):
        folder = source.place(shard).resolve().parent.name
        for _, entry in source.entries(shard):
            name = entry["dialogue_id"]
            exchanges = _exchanges(entry["turns"], acts.pop(name, {}))
            dialogue = build_dialogue(name, exchanges, None, entry["services"], left_out)
            splits[folder if folder in SPLITS else "train"].append(dialogue)
    return splits


def _exchanges(turns: Sequence[Entry], acts: Mapping[str, Entry]) -> Iterator[Exchange]:
    for at in range(0, len(turns), 2):
        user, values = turns[at]["utterance"].strip(), list(_values(turns[at]))
        if at + 1 == len(turns):
            yield Exchange(user, values=values)
            return
        text, labels = turns[at + 1]["utterance"], acts.get(str(turns[at + 1]["turn_id"]), {})
        lead = len(text) - len(text.lstrip())
        spans = [
            ShippedSpan(act, slot, value, start - lead, end - lead)
            for act, slot, value, start, end in labels.get("span_info", ())
        ]
        shipped = labels.get("dialog_act")
        yield Exchange(user, text.strip(), values, shipped, spans if labels else None)


def _values(turn: Entry) -> Iterator[tuple[str, str, str]]:
    """Of the spellings that are accepted for a value, the first."""
    for frame in turn["frames"]:
        for name, spellings in frame.get("state", {}).get("slot_values", {}).items():
            domain, _, slot = name.partition("-")
            yield from ((domain, slot, value) for value in spellings[:1])
