"""Taskmaster-1 and -2. Their only labels are spans, and the user's spans make the state."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from slotwise.core.dialogue import SPLITS
from slotwise.importers.collecting import Collector
from slotwise.importers.messages import Mention, Message, as_said, is_user
from slotwise.importers.source import Corpus, Source, expecting
from slotwise.research.corpora.taskmaster_slots import slot_of

_DEV_SHARE = 1_000 / 13_215
_FIRST_FILES = ("self-dialogs.json", "woz-dialogs.json")
_FIRST_DOMAINS = {
    "auto": "auto_repair",
    "coffee": "coffee_ordering",
    "movie": "movie_ticket",
    "pizza": "pizza_ordering",
    "restaurant": "restaurant_reservation",
    "uber": "uber_lyft",
}
"""By the first word of a dialogue's instructions."""
_SECOND_DOMAINS = {
    "flights.json": "flights",
    "food-ordering.json": "food_ordering",
    "hotels.json": "hotels",
    "movies.json": "movies",
    "music.json": "music",
    "restaurant-search.json": "restaurant_search",
    "sports.json": "sports",
}
_DELETED = "(deleted)"
_PUNCTUATED = re.compile(r"[\s,]*(.*?)(?:[\s,;:?!]|(?<!\.\w)\.)*", re.DOTALL)
"""Spans often take in the mark after a value. The last dot of "p.m." is none."""

Entry = Mapping[str, Any]


def read_taskmaster(source: Source) -> Corpus:
    source = source.around()
    splits = _listed_splits(source)
    collector = Collector("taskmaster")
    for name in source.parts(*_FIRST_FILES, *_SECOND_DOMAINS, unless="ontology/*"):
        file_domain = _SECOND_DOMAINS.get(source.place(name).name)
        for place, entry in source.records(name):
            with expecting("taskmaster", place):
                domain = file_domain or _instructed_domain(entry["instruction_id"])
                messages = list(_messages(entry, domain, collector.left_out))
                dialogue = entry["conversation_id"]
                collector.add(splits.get(dialogue), dialogue, messages)
    return collector.corpus(dev_share=_DEV_SHARE)


def _listed_splits(source: Source) -> dict[str, str]:
    """The owners split only the written dialogues of Taskmaster-1."""
    return {
        line.partition(",")[0].strip(): split
        for split in SPLITS
        for name in source.matching(f"train-dev-test/{split}.csv")
        for line in source.lines(name)
    }


def _instructed_domain(instructions: str) -> str | None:
    return _FIRST_DOMAINS.get(re.split("[-_]", instructions)[0])


def _messages(entry: Entry, domain: str | None, left_out: Counter[str]) -> Iterator[Message]:
    spans = sum(len(one.get("segments") or ()) for one in entry["utterances"])
    left_out["spans_without_a_domain"] += 0 if domain else spans
    for utterance in entry["utterances"]:
        text = utterance.get("text") or ""
        by_user = is_user(utterance["speaker"], "user", "assistant")
        if text.strip() == _DELETED:
            left_out["deleted_messages"] += 1
        elif not (spans and domain):
            # Some dialogues were never annotated, so their states are unknown and not empty.
            yield Message(by_user, text, domain)
        else:
            mentions = list(_mentions(utterance, domain, left_out))
            said = {one.slot: as_said(text[one.start : one.end]) for one in mentions}
            values = {domain: said} if by_user else None
            yield Message(by_user, text, domain, values, mentions=mentions)


def _mentions(utterance: Entry, domain: str, left_out: Counter[str]) -> Iterator[Mention]:
    """Two people annotated each dialogue, and of a span's names the first counts."""
    for segment in utterance.get("segments") or ():
        annotations, start = segment.get("annotations"), segment.get("start_index", 0)
        written = (utterance.get("text") or "")[start : segment.get("end_index", 0)]
        value = _PUNCTUATED.fullmatch(written)
        if not annotations or not (slot := slot_of(annotations[0]["name"])):
            left_out["spans_without_a_slot"] += 1
        elif written != segment.get("text", written) or not (value and value[1]):
            left_out["misplaced_spans"] += 1
        else:
            yield Mention(domain, slot, start + value.start(1), start + value.end(1))
