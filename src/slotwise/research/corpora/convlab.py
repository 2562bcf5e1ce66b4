"""ConvLab-3's unified format, in which it ships MultiWOZ, Schema-Guided, Taskmaster and more."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import Any

from slotwise.core.dialogue import SPLITS, Act, Dialogue, Span, Turn
from slotwise.core.errors import ProjectError
from slotwise.core.schema import Slot
from slotwise.core.state import Comparison, State, Value
from slotwise.core.text import fold
from slotwise.importers.source import Corpus, Source
from slotwise.research.corpora.convlab_ontology import Ontology, read_ontology
from slotwise.research.corpora.multiwoz.ontology import state_value

_DIALOGUES = "dialogues.json"
_ARCHIVE = "data.zip"
_SPLIT_NAMES = {"validation": "dev", "valid": "dev", "val": "dev"}

Entry = Mapping[str, Any]


def read_convlab(source: Source) -> Corpus:
    if source.path.is_dir() and not source.has(_DIALOGUES) and len(source.find(_ARCHIVE)) == 1:
        source = Source(source.place(_ARCHIVE))
    entries = (entry for _, entry in source.entries(_DIALOGUES))
    if (first := next(entries, None)) is None:
        raise ProjectError(f"{source.place(_DIALOGUES)}: holds no dialogues")
    ontology = read_ontology(source, first.get("dataset", ""))
    splits: dict[str, list[Dialogue]] = {}
    left_out: Counter[str] = Counter()
    for entry in chain([first], entries):
        split = _SPLIT_NAMES.get(entry["data_split"], entry["data_split"])
        if split not in SPLITS:
            left_out[f"dialogues_of_the_split_{split}"] += 1
        elif turns := tuple(_turns(entry["turns"], ontology, left_out)):
            goal = entry.get("goal") or {}
            dialogue = Dialogue(
                id=entry["dialogue_id"], turns=turns, goal=goal if any(goal.values()) else None
            )
            splits.setdefault(split, []).append(dialogue)
        else:
            left_out["conversations_without_a_user"] += 1
    return Corpus(ontology.schema, splits, ontology.sheets, left_out)


def _turns(shipped: Sequence[Entry], ontology: Ontology, left_out: Counter[str]) -> Iterator[Turn]:
    runs = [list(run) for _, run in groupby(shipped, lambda one: one["speaker"] == "user")]
    if runs and runs[0][0]["speaker"] != "user":
        left_out["opening_agent_messages"] += len(runs.pop(0))
    for at in range(0, len(runs), 2):
        said, replied = runs[at], runs[at + 1] if at + 1 < len(runs) else []
        user_acts = [act for one in said for act in _shipped_acts(one)]
        has_state = ontology.has_states and "state" in said[-1]
        acts = _acts(replied, ontology) if replied and ontology.has_acts else None
        yield Turn(
            user=_text(said),
            system=_text(replied) if replied else None,
            state=_state(said[-1]["state"], ontology, left_out) if has_state else None,
            intent=_intent(said[-1], user_acts, ontology),
            requests=_requests(user_acts, ontology) or None,
            acts=acts,
            spans=tuple(_spans(replied, ontology, left_out)) or None,
        )


def _text(messages: Sequence[Entry]) -> str:
    return " ".join(one["utterance"].strip() for one in messages)


def _shipped_acts(message: Entry) -> list[Entry]:
    return [act for kind in (message.get("dialogue_acts") or {}).values() for act in kind]


def _state(shipped: Mapping[str, Entry], ontology: Ontology, left_out: Counter[str]) -> State:
    state: State = {}
    for domain, values in shipped.items():
        for slot, text in values.items():
            if not (given := [*filter(None, map(state_value, str(text).split("|")))]):
                continue
            name, valid = ontology.domains.get(domain, ""), ontology.slots.get((domain, slot), "")
            if name and (kind := ontology.schema.domains[name].tracked.get(valid)):
                state.setdefault(name, {})[valid] = _value(kind, list(dict.fromkeys(given)))
            else:
                left_out["values_of_unused_slots"] += 1
    return state


def _value(slot: Slot, alternatives: Sequence[str]) -> Value:
    """A category's alternatives are several values; those of free text are spellings of one."""
    if slot.type == "category" and len(alternatives) > 1:
        return Comparison(op="any_of", value=tuple(alternatives))
    return alternatives[0]


def _intent(message: Entry, acts: Sequence[Entry], ontology: Ontology) -> str | None:
    """What the user is after, where that is labelled; or else, if states are not, the one act."""
    active = [one for one in (message.get("active_intent") or {}).values() if one != "NONE"]
    named = [act["value"] for act in acts if act.get("slot") == "intent" and act.get("value")]
    kinds = {act["intent"] for act in acts}
    only = list(kinds) if len(kinds) == 1 and not ontology.has_states else []
    return next(iter(named or active[-1:] or only), None)


def _requests(acts: Sequence[Entry], ontology: Ontology) -> tuple[str, ...]:
    asked = (
        slot
        for act in acts
        if act["intent"].lower() == "request"
        and (slot := ontology.slots.get((act["domain"], act["slot"])))
        and act["domain"] in ontology.domains
        and slot in ontology.schema.domains[ontology.domains[act["domain"]]].slots
    )
    return tuple(dict.fromkeys(asked))


def _acts(messages: Sequence[Entry], ontology: Ontology) -> tuple[Act, ...]:
    slots: dict[tuple[str, str | None], dict[str, None]] = {}
    for act in (act for one in messages for act in _shipped_acts(one)):
        name = "_".join(re.findall("[a-z]+", fold(act["intent"]))) or "other"
        given = slots.setdefault((name, ontology.domains.get(act["domain"])), {})
        if slot := ontology.slots.get((act["domain"], act["slot"])):
            given[slot] = None
    return tuple(
        Act(act=act, domain=domain, slots=tuple(some)) for (act, domain), some in slots.items()
    )


def _spans(messages: Sequence[Entry], ontology: Ontology, left_out: Counter[str]) -> Iterator[Span]:
    offset = 0
    for message in messages:
        text = message["utterance"]
        lead, length = len(text) - len(text.lstrip()), len(text.strip())
        for act in _shipped_acts(message):
            slot = ontology.slots.get((act["domain"], act["slot"]))
            if slot and "start" in act and act.get("value") != "dontcare":
                start, end = act["start"] - lead, act["end"] - lead
                if 0 <= start < end <= length:
                    yield Span(slot=slot, start=offset + start, end=offset + end)
                else:
                    left_out["misplaced_spans"] += 1
        offset += length + 1
