"""Other words for a column's heading: "child-friendly" for "good for kids"."""

from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml

from slotwise.core.text import words
from slotwise.english.words import singular


class _Thesaurus(NamedTuple):
    fillers: frozenset[str]
    charges: tuple[str, ...]
    names: dict[str, set[str]]


def plain_key(text: str) -> str:
    """The same for "bed rooms" and "Bedroom"."""
    return "".join(singular(word.key) for word in words(text))


def is_filler(word: str) -> bool:
    return singular(word) in _thesaurus().fillers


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
    elif core.endswith(("ed", "able")):
        names[f"un{plain_key(core)}"] = True
    return names


@cache
def _thesaurus() -> _Thesaurus:
    data = yaml.safe_load(files(__package__).joinpath("headings.yaml").read_text("utf-8"))
    names: dict[str, set[str]] = defaultdict(set)
    for line in data["same"]:
        for heading in line.partition(">")[0].split(","):
            names[plain_key(heading)].update(map(plain_key, line.replace(">", ",").split(",")))
    return _Thesaurus(frozenset(data["fillers"].split()), tuple(data["charges"].split()), names)
