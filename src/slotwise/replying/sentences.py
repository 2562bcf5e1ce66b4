"""Code's own sentences, by name. An owner rewords any of them under `sentences:`.

Each `*.yaml` file here maps a name to its text, or to `{text: ..., also: [...]}` where an owner
may use fields that the text does not. `{Field}` is `{field}` with a capital letter.
"""

from functools import cache
from importlib.resources import files
from string import Formatter

import yaml

from slotwise.core.errors import KeyFault, unknown
from slotwise.core.schema import Schema
from slotwise.core.strict import Strict, Terms


class Sentence(Strict):
    text: str
    also: Terms = ()

    @property
    def fields(self) -> list[str]:
        return list(dict.fromkeys([*fields_of(self.text), *self.also]))


@cache
def catalogue() -> dict[str, Sentence]:
    found = sorted(
        (one for one in files(__package__).iterdir() if one.name.endswith(".yaml")), key=str
    )
    return {
        name: Sentence(text=entry) if isinstance(entry, str) else Sentence(**entry)
        for file in found
        for name, entry in yaml.safe_load(file.read_text("utf-8")).items()
    }


def say(schema: Schema, name: str, /, **values: object) -> str:
    """The sentence called `name`. Braces or brackets in a value stay text."""
    return filled(schema.sentences.get(name, catalogue()[name].text), **values)


def filled(text: str, /, **values: object) -> str:
    texts = {field: str(value) for field, value in values.items()}
    capitals = {field.capitalize(): one[:1].upper() + one[1:] for field, one in texts.items()}
    return text.format_map(capitals | texts).strip()


def fields_of(text: str) -> list[str]:
    """What stands in each pair of braces, with a capital letter lowered."""
    written = [
        field + (f"!{conversion}" if conversion else "") + (f":{form}" if form else "")
        for _, field, form, conversion in Formatter().parse(text)
        if field is not None
    ]
    return [field[:1].lower() + field[1:] for field in written]


def check_wording(schema: Schema) -> None:
    """Refuse a sentence or a slot's phrase that could not be said."""
    for name, text in schema.sentences.items():
        if name not in catalogue():
            raise KeyFault(unknown("sentence", name, catalogue()), "sentences", name)
        _check_fields(text, catalogue()[name].fields, "sentences", name)
    for name, domain in schema.domains.items():
        for slot, one in domain.slots.items():
            for phrase in one.phrase.values() if isinstance(one.phrase, dict) else [one.phrase]:
                allowed = [] if one.type == "yesno" else ["value"]
                _check_fields(phrase or "", allowed, "domains", name, "slots", slot, "phrase")


def _check_fields(text: str, allowed: list[str], *keys: str) -> None:
    try:
        used = fields_of(text)
    except ValueError:
        raise KeyFault("a brace is not closed; write {{ or }} for a brace itself", *keys) from None
    for field in used:
        if field not in allowed:
            raise KeyFault(unknown("field", field, allowed), *keys)
