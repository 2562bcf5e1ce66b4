"""Other words for a heading or a value: "child-friendly" for "good for kids"."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml

from slotwise.core.text import words
from slotwise.english.words import singular

Names = dict[str, set[str]]
"""The `plain_key` of a name → those of all that the same thing is called."""


class _Thesaurus(NamedTuple):
    fillers: frozenset[str]
    charges: tuple[str, ...]
    answers: dict[str, frozenset[str]]
    names: Names
    scales: tuple[Names, ...]
    spellings: Names


def plain_key(text: str) -> str:
    """The same for "bed rooms" and "Bedroom"."""
    return "".join(singular(word.key) for word in words(text))


def is_filler(word: str) -> bool:
    return singular(word) in _thesaurus().fillers


def is_a_heading(text: str) -> bool:
    """Whether it is something that tables have columns for, such as "parking"."""
    return plain_key(text) in _thesaurus().names


def answers_to(question_word: str) -> frozenset[str]:
    """The words by which a heading shows that it tells when, where or who."""
    return _thesaurus().answers[question_word]


def other_names(heading: str) -> dict[str, bool]:
    """Each name's `plain_key` → whether it means the opposite, as "entry fee" of "free entry"."""
    thesaurus, said = _thesaurus(), [word.key for word in words(heading)]
    is_free = said[:1] == ["free"] and len(said) > 1
    core = " ".join(word for word in said[is_free:] if not is_filler(word))
    keys = {plain_key(core), plain_key(" ".join(said[is_free:]))} - {""}
    things = keys.union(*(thesaurus.names.get(one, ()) for one in keys))
    names = dict.fromkeys(things, False)
    if is_free:
        names |= {f"free{one}": False for one in things}
        names |= {one + charge: True for one in things for charge in thesaurus.charges}
    elif said[1:] and said[-1] == "free":
        names[plain_key(" ".join(said[:-1]))] = True
    elif core.endswith(("ed", "able")):
        names[f"un{plain_key(core)}"] = True
    return names


def other_values(values: Iterable[str]) -> dict[str, str]:
    """The `plain_key` of another word for one of a column's `values` → that value."""
    thesaurus, spelt = _thesaurus(), {plain_key(value): value for value in values}
    meant = defaultdict(set)
    scales = [one for one in thesaurus.scales if len(one.keys() & spelt.keys()) > 1]
    for names in (thesaurus.spellings, *scales):
        for own in names.keys() & spelt.keys():
            for name in names[own] - spelt.keys():
                meant[name].add(spelt[own])
    return {name: some.pop() for name, some in meant.items() if len(some) == 1}


@cache
def _thesaurus() -> _Thesaurus:
    data = yaml.safe_load(files(__package__).joinpath("thesaurus.yaml").read_text("utf-8"))
    return _Thesaurus(
        frozenset(data["fillers"].split()),
        tuple(data["charges"].split()),
        {word: frozenset(text.split()) for word, text in data["answers"].items()},
        _names(data["same"]),
        tuple(map(_names, data["scales"])),
        _names(data["spellings"]),
    )


def _names(lines: list[str]) -> Names:
    names: Names = defaultdict(set)
    for line in lines:
        for name in line.partition(">")[0].split(","):
            names[plain_key(name)].update(map(plain_key, line.replace(">", ",").split(",")))
    return dict(names)
