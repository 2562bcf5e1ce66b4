"""KVRET, Stanford's in-car assistant. What a driver wants is labelled on the reply to it."""

from collections.abc import Iterator, Mapping
from typing import Any

from slotwise.core.schema import GENERAL
from slotwise.importers.collecting import Collector
from slotwise.importers.messages import Message, as_said, is_user
from slotwise.importers.source import Corpus, Source, expecting
from slotwise.project.headings import slot_name

_SPELT_OUT = {"poi": "point_of_interest", "poi_type": "point_of_interest_type"}


def read_kvret(source: Source) -> Corpus:
    collector = Collector("kvret")
    for split in ("train", "dev", "test"):
        for place, entry in source.records(f"kvret_{split}_public.json"):
            with expecting("kvret", place):
                collector.add(split, entry["scenario"]["uuid"], list(_messages(entry)))
    return collector.corpus()


def _messages(entry: Mapping[str, Any]) -> Iterator[Message]:
    domain = slot_name(entry["scenario"]["task"]["intent"], [GENERAL])
    given: set[str] = set()
    for turn in entry["dialogue"]:
        data = turn["data"]
        if is_user(turn["turn"], "driver", "assistant"):
            yield Message(True, data["utterance"], domain)
            continue
        shipped = data.get("slots") or {}
        values = {_slot(slot): as_said(value) for slot, value in shipped.items() if value.strip()}
        given.update(values)
        # `requested` flags the slots that the driver fills as well as those asked for.
        flagged = [_slot(slot) for slot, is_on in (data.get("requested") or {}).items() if is_on]
        requests = [(domain, slot) for slot in flagged if slot not in given]
        yield Message(False, data["utterance"], domain, {domain: values}, requests)


def _slot(shipped: str) -> str:
    return _SPELT_OUT.get(shipped) or slot_name(shipped, ())
