"""The phrase lists, with the owner's wordings added."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from random import Random

import yaml

from slotwise.core.errors import KeyFault, unknown
from slotwise.core.schema import Schema
from slotwise.project.folder import Project
from slotwise.project.schema_file import SCHEMA_FILE, naming_lines_of

_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_FIELD = re.compile(r"\{(\w+)\}")
_OWNERS_SHARE = 0.3


class Phrasebook:
    def __init__(self, schema: Schema, held_out: bool = False) -> None:
        """With `held_out`, users speak in wordings that no model is trained on."""
        self._phrases = _read("phrases.yaml") | (_read("held_out.yaml") if held_out else {})
        self._owners = {} if held_out else schema.wordings
        _check_wordings(schema)

    def has(self, kind: str) -> bool:
        return kind in self._phrases or kind in self._owners

    def say(self, kind: str, random: Random, **fields: str) -> str:
        """A phrase of `kind`, from among those that need no field but the given ones."""
        ours, owners = (
            [
                phrase
                for phrase in lists.get(kind, ())
                if set(_FIELD.findall(phrase)) <= fields.keys()
            ]
            for lists in (self._phrases, self._owners)
        )
        uses_owners = owners and (not ours or random.random() < _OWNERS_SHARE)
        phrase = random.choice(owners if uses_owners else ours)
        phrase = _CHOICE.sub(lambda found: random.choice(found[1].split("|")), phrase)
        text = " ".join(_FIELD.sub(lambda found: fields[found[1]], phrase).split())
        return re.sub(r" (?=[,.?!](?: |$))", "", text)


def check_wordings(project: Project) -> None:
    with naming_lines_of(project.path / SCHEMA_FILE):
        _check_wordings(project.schema)


@cache
def _read(name: str) -> dict[str, Sequence[str]]:
    text = files("slotwise.simulation").joinpath(name).read_text(encoding="utf-8")
    return dict(yaml.load(text, Loader=yaml.BaseLoader))


def _check_wordings(schema: Schema) -> None:
    kinds: Mapping[str, Sequence[str]] = {
        f"ask {slot}": [""] for domain in schema.domains.values() for slot in domain.columns
    } | {k: v for k, v in _read("phrases.yaml").items() if not k.startswith(("system", "person"))}
    for kind, phrases in schema.wordings.items():
        if kind not in kinds:
            raise KeyFault(unknown("kind", kind, kinds), "wordings", kind)
        offered = [set(_FIELD.findall(phrase)) for phrase in kinds[kind]]
        for phrase in phrases:
            used = set(_FIELD.findall(phrase))
            if not used <= set().union(*offered) or not any(some <= used for some in offered):
                forms = sorted({" ".join(f"{{{f}}}" for f in sorted(some)) for some in offered})
                needed = " or ".join(form or "no {field}" for form in forms)
                raise KeyFault(f"{phrase!r} must hold {needed}", "wordings", kind)
