"""WOZ 2.0. It talks about CamRest676's restaurants, but ships without their table."""

from typing import Any

from slotwise.core.dialogue import Dialogue
from slotwise.importers.source import Corpus, Source
from slotwise.research.corpora.cambridge import labelled_turn, restaurant_schema

_FILES = {"train": "woz_train_en.json", "dev": "woz_validate_en.json", "test": "woz_test_en.json"}
_ONTOLOGY = "ontology_dstc2_en.json"


def read_woz(source: Source) -> Corpus:
    splits = {
        split: [_dialogue(split, entry) for entry in source.json(name)]
        for split, name in _FILES.items()
    }
    informable = source.json(_ONTOLOGY)["informable"] if source.has(_ONTOLOGY) else {}
    return Corpus(restaurant_schema(informable, scorer=None), splits)


def _dialogue(split: str, entry: dict[str, Any]) -> Dialogue:
    turns = entry["dialogue"]
    # A turn holds the system's words before it, so the last reply is not in the corpus.
    replies = [turn["system_transcript"] for turn in turns[1:]] + [None]
    return Dialogue(
        id=f"woz-{split}-{entry['dialogue_idx']}",
        turns=tuple(
            labelled_turn(turn["transcript"], reply, turn["belief_state"])
            for turn, reply in zip(turns, replies, strict=True)
        ),
    )
