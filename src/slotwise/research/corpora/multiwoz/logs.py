"""The layout of 2.0, 2.1 and 2.4: every dialogue in one file, as a goal and a log."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from slotwise.core.dialogue import SPLITS, Dialogue
from slotwise.core.errors import ProjectError
from slotwise.core.text import key, locate
from slotwise.importers.source import Source
from slotwise.research.corpora.multiwoz.ontology import multiwoz_schema
from slotwise.research.corpora.multiwoz.turns import (
    Exchange,
    ShippedSpan,
    build_dialogue,
    dialogue_id,
)

DATA_FILES = ("annotated_user_da_with_span_full.json", "data.json")
"""ConvLab's annotated copy of 2.0 comes first, since it has all that the other has."""
SPLIT_FILES = {"train": "train.json", "dev": "val.json", "test": "test.json"}
"""ConvLab's copy of 2.1."""

_LISTS = {"dev": "valListFile.*", "test": "testListFile.*"}
_ACT_FILES = ("dialogue_acts.json", "system_acts.json")
_CHUNK = re.compile(r"\S+")
_TOKEN = re.compile(r"(?i)\d+(?:[.:,]\d+)+\w*|\w+(?=n't)|n't|'[a-z]+|\w+|\S")

Entry = Mapping[str, Any]


def read_logs(source: Source, left_out: Counter[str]) -> dict[str, list[Dialogue]]:
    act_file = next(filter(source.has, _ACT_FILES), None)
    acts = {dialogue_id(name): one for name, one in source.entries(act_file)} if act_file else {}
    splits: dict[str, list[Dialogue]] = {split: [] for split in SPLITS}
    for split, name, entry in _entries(source):
        domains = multiwoz_schema().domains
        goal = {
            domain: part for domain, part in entry["goal"].items() if part and domain in domains
        }
        exchanges = _exchanges(entry["log"], acts.get(dialogue_id(name), {}))
        splits[split].append(build_dialogue(name, exchanges, goal, list(goal), left_out))
    return splits


def _entries(source: Source) -> Iterator[tuple[str, str, Entry]]:
    """Each dialogue with its split and its name."""
    data_file = next(filter(source.has, DATA_FILES), None)
    if data_file is None:
        for split, file in SPLIT_FILES.items():
            yield from ((split, *one) for one in (source.entries(file) if source.has(file) else ()))
        return
    listed: dict[str, str] = {}
    for split, file in _LISTS.items():
        if not source.has(file):
            raise ProjectError(
                f"{source.path}: has no {file[:-2]}.json or .txt, which names the {split} "
                f"dialogues. Put it beside {data_file}"
            )
        if not (names := re.findall(r"[\w.]+", source.text(file))):
            raise ProjectError(
                f"{source.place(file)}: names no dialogue, so the {split} ones would be trained on"
            )
        listed |= dict.fromkeys(map(dialogue_id, names), split)
    for name, entry in source.entries(data_file):
        yield listed.get(dialogue_id(name), "train"), name, entry


def _exchanges(log: Sequence[Entry], acts: Mapping[str, Any]) -> Iterator[Exchange]:
    """`acts` is from 2.0's separate file, which counts the replies from 1."""
    is_tokenised = _is_tokenised(" ".join(entry["text"] for entry in log))
    for number, (user, reply) in enumerate(zip(log[::2], log[1::2], strict=False), start=1):
        text, metadata = reply["text"].strip(), reply.get("metadata")
        shipped = reply.get("dialog_act", acts.get(str(number)))
        spans = reply.get("span_info")
        yield Exchange(
            user["text"].strip(),
            text,
            list(_values(metadata)) if metadata else None,
            shipped if isinstance(shipped, dict) else None,  # or else "No Annotation"
            None if spans is None else [_span(text, one, is_tokenised) for one in spans],
            [domain for domain, part in (metadata or {}).items() if _has_reference(part)],
        )
    if len(log) % 2:
        yield Exchange(log[-1]["text"].strip())


def _values(metadata: Entry) -> Iterator[tuple[str, str, str]]:
    for domain, part in metadata.items():
        for prefix, slots in (("", part["semi"]), ("book", part["book"])):
            for slot, value in slots.items():
                if value and slot != "booked":
                    # 2.2's own converter to this layout writes a list of spellings.
                    yield domain, prefix + key(slot), value[0] if type(value) is list else value


def _has_reference(part: Entry) -> bool:
    return any("reference" in booking for booking in part["book"].get("booked", ()))


def _is_tokenised(text: str) -> bool:
    return len(re.findall(r" [.,?!]", text)) > len(re.findall(r"\w[.,?!](?: |$)", text))


def _span(text: str, shipped: Sequence[Any], is_tokenised: bool) -> ShippedSpan:
    """Spans count tokens, the last included, even where the text is shipped untokenised."""
    act, slot, value, first, last = shipped
    places = []
    for pattern in [_CHUNK] if is_tokenised else [_TOKEN, _CHUNK]:
        if tokens := list(pattern.finditer(text))[first : last + 1]:
            places.append((tokens[0].start(), tokens[-1].end()))
    if not is_tokenised:
        for start, end in [*places, (0, len(text))]:
            if found := locate(value, text[start:end]):
                return ShippedSpan(act, slot, value, start + found[0], start + found[1])
    return ShippedSpan(act, slot, value, *(places[0] if places else (0, 0)))
