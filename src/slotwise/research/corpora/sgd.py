"""Schema-Guided Dialogue. Its services become domains: `Hotels_1` to `Hotels_4` are `hotels`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from slotwise.core.dialogue import SPLITS
from slotwise.core.schema import GENERAL
from slotwise.importers.collecting import Collector
from slotwise.importers.messages import Mention, Message, is_user
from slotwise.importers.observed_schema import Ontology
from slotwise.importers.source import Corpus, Source, expecting
from slotwise.project.headings import slot_name

_SHARDS = "dialogues_*.json"
_PARAPHRASED = "sgd_x/data/*/*/*"
"""The owners' repository keeps copies with reworded schemas here."""
_NO_SLOTS = ("", "intent")

Entry = Mapping[str, Any]


def read_sgd(source: Source) -> Corpus:
    source = source.around(inner=SPLITS)
    shards = source.parts(_SHARDS, unless=_PARAPHRASED)
    schemas = dict.fromkeys(re.sub(r"[^/]+$", "schema.json", shard) for shard in shards)
    ontology = _possible_values(source, list(schemas))
    collector = Collector("sgd")
    for shard in shards:
        folder = source.place(shard).parent.resolve().name
        split = folder if folder in SPLITS else "train"
        for place, entry in source.records(shard):
            with expecting("sgd", place):
                # Each split numbers its dialogues afresh.
                name = f"{split}-{entry['dialogue_id']}"
                collector.add(split, name, list(_messages(entry["turns"])))
    return collector.corpus(ontology=ontology)


def _possible_values(source: Source, schemas: Sequence[str]) -> Ontology:
    values: dict[tuple[str, str], list[str]] = {}
    for name in schemas:
        with expecting("sgd", source.place(name)):
            for service in source.json(name):
                for slot in service["slots"]:
                    named = _domain(service["service_name"]), _slot(slot["name"])
                    values.setdefault(named, []).extend(slot.get("possible_values") or ())
    return values


def _messages(turns: Sequence[Entry]) -> Iterator[Message]:
    state: dict[str, dict[str, str]] = {}
    for turn in turns:
        text = turn["utterance"]
        frames = [(_domain(frame["service"]), frame) for frame in turn["frames"]]
        focus = frames[0][0] if frames else None
        mentions = [
            Mention(domain, _slot(span["slot"]), span["start"], span["exclusive_end"])
            for domain, frame in frames
            for span in frame["slots"]
        ]
        if not is_user(turn["speaker"], "user", "system"):
            acts = [_act(act) for one, frame in frames if one == focus for act in frame["actions"]]
            yield Message(False, text, focus, acts=acts, mentions=mentions)
            continue
        requests = []
        for domain, frame in frames:
            held = state.get(domain, {})
            state[domain] = held | {
                _slot(slot): _spelling(spellings, held.get(_slot(slot)), text)
                for slot, spellings in frame["state"]["slot_values"].items()
                if spellings
            }
            requests += [(domain, _slot(slot)) for slot in frame["state"]["requested_slots"]]
        yield Message(True, text, focus, dict(state), requests, mentions=mentions)


def _spelling(spellings: Sequence[str], held: str | None, said: str) -> str:
    """The corpus lists the system's rewordings of a value beside the user's own words."""
    if held is not None and held in spellings:
        return held
    return max((one for one in spellings if one in said), key=len, default=spellings[0])


def _act(act: Entry) -> tuple[str, list[str]]:
    name = "reqmore" if act["act"] == "REQ_MORE" else act["act"]
    return name, [] if act["slot"] in _NO_SLOTS else [_slot(act["slot"])]


@cache
def _domain(service: str) -> str:
    return slot_name(re.sub(r"_\d+$", "", service), [GENERAL])


@cache
def _slot(shipped: str) -> str:
    return slot_name(shipped, ())
