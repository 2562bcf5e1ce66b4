"""What a model and its bases were trained on, so that a test dialogue among it is noticed."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from pydantic import RootModel

from slotwise.core.dialogue import Dialogue
from slotwise.core.text import key
from slotwise.files import write_text
from slotwise.model_folder.card import Card, TrainedOn
from slotwise.model_folder.folder import CARD_FILE, is_model, read_record

FINGERPRINTS_FILE = "fingerprints.json"

_LEAST_TURNS, _LEAST_CHARACTERS = 2, 40


def opening(dialogue: Dialogue) -> str:
    """A fingerprint of the user's first words, which outlasts another corpus's case, spacing,
    labels and ids. It takes two turns, and more if they are as short as anyone's greeting."""
    said = ""
    for turns, turn in enumerate(dialogue.turns, start=1):
        said += key(turn.user)
        if turns >= _LEAST_TURNS and len(said) >= _LEAST_CHARACTERS:
            break
    return hashlib.blake2b(said.encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class Provenance:
    sources: tuple[TrainedOn, ...] = ()
    openings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The fingerprint of a source → those of its dialogues."""

    @classmethod
    def of(cls, name: str, stage: str, fingerprint: str, openings: Sequence[str]) -> Self:
        source = TrainedOn(name=name, stage=stage, fingerprint=fingerprint, dialogues=len(openings))
        return cls((source,), {fingerprint: sorted(set(openings))})

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Empty for a checkpoint that slotwise did not write."""
        if not is_model(folder):
            return cls()
        card, file = read_record(Card, folder / CARD_FILE), folder / FINGERPRINTS_FILE
        openings = read_record(RootModel[dict[str, list[str]]], file).root
        return cls(card.trained_on, openings)

    def write(self, folder: Path) -> None:
        write_text(folder / FINGERPRINTS_FILE, json.dumps(self.openings))

    def __add__(self, later: "Provenance") -> "Provenance":
        openings = {
            source: sorted({*self.openings.get(source, ()), *later.openings.get(source, ())})
            for source in {**self.openings, **later.openings}
        }
        return Provenance(self.sources + later.sources, openings)

    def seen(self, dialogues: Iterable[Dialogue]) -> dict[str, list[str]]:
        """The id of each of `dialogues` that was trained on → the sources that held it."""
        known: dict[str, set[str]] = {}
        for source in self.sources:
            known.setdefault(source.name, set()).update(self.openings.get(source.fingerprint, ()))
        openings = {dialogue.id: opening(dialogue) for dialogue in dialogues}
        found = {one: [n for n in known if text in known[n]] for one, text in openings.items()}
        return {one: names for one, names in found.items() if names}
