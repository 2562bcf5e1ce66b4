"""The phrases of simulated users, as a grammar that yields a text together with its commands.

The files in `phrases/` map each kind to its phrases, parted by line ends or by ` / `. In a phrase,

    (a|b)     is a choice, and (a|) an optional part
    <kind>    is a phrase of another kind
    {field}   is filled by code, which may bring commands with it
    [count]   is a command that the phrase stands for, in the notation
    3*        at its start makes it three times as likely

An owner's `wordings` have only choices and fields.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate
from random import Random
from typing import NamedTuple

import yaml

from slotwise.core.commands import Command, Commands
from slotwise.core.errors import KeyFault, unknown
from slotwise.core.notation import Notation
from slotwise.core.schema import Schema
from slotwise.project.folder import Project
from slotwise.project.schema_file import SCHEMA_FILE, naming_lines_of

_TOKEN = re.compile(r"([()|]|\{\w+\}|<[a-z][a-z_0-9 ]*>|\[[a-z0-9 ]+\])")
_OWNERS_TOKEN = re.compile(r"(\([^()]*\|[^()]*\)|\{\w+\})")
_WEIGHT = re.compile(r"(?:([\d.]+)\* )?(.*)")
_FIELD = re.compile(r"\{(\w+)\}")
_OWNERS_SHARE = 0.3


class Said(NamedTuple):
    text: str
    commands: Commands = ()


class Unsayable(Exception):
    """The phrase that was drawn does not suit this table or this moment."""


class _Field(NamedTuple):
    name: str


class _Kind(NamedTuple):
    name: str


class _Choice(NamedTuple):
    options: "list[list[_Node]]"


_Node = str | Command | _Field | _Kind | _Choice
Fields = Mapping[str, str | Said]


class _Phrase(NamedTuple):
    nodes: list[_Node]
    fields: frozenset[str]
    weight: float = 1


class Phrasebook:
    def __init__(
        self,
        parts: Collection[str],
        wordings: Mapping[str, Sequence[str]] | None = None,
        held_out: bool = False,
    ) -> None:
        """`parts` are the fields that can always be asked for. With `held_out`, users speak in
        wordings that no model is trained on."""
        self._parts = frozenset(parts)
        self._phrases = _bank() | (_read("held_out.yaml") if held_out else {})
        self._owners = {
            kind: [_Phrase(_owners_nodes(one), frozenset(_FIELD.findall(one))) for one in phrases]
            for kind, phrases in (wordings or {}).items()
        }
        self._usable: dict[tuple[str, ...], tuple[list[list[_Node]], list[float]]] = {}

    def has(self, kind: str) -> bool:
        return kind in self._phrases or kind in self._owners

    def say(self, kind: str, random: Random, fields: Fields, part: Callable[[str], Said]) -> Said:
        """A phrase of `kind`. A field that is not among `fields` is asked of `part`."""
        texts: list[str] = []
        commands: list[Command] = []

        def expand(nodes: Sequence[_Node]) -> None:
            for node in nodes:
                if isinstance(node, str):
                    texts.append(node)
                elif isinstance(node, _Choice):
                    expand(random.choice(node.options))
                elif isinstance(node, _Kind):
                    expand(self._draw(node.name, random, fields))
                elif isinstance(node, _Field):
                    filled = fields[node.name] if node.name in fields else part(node.name)
                    texts.append(filled if isinstance(filled, str) else filled.text)
                    commands.extend(() if isinstance(filled, str) else filled.commands)
                else:
                    commands.append(node)

        expand([_Kind(kind)])
        return Said(" ".join("".join(texts).split()), tuple(commands))

    def _draw(self, kind: str, random: Random, fields: Fields) -> list[_Node]:
        key = (kind, *fields)
        if key not in self._usable:
            known = self._parts.union(fields)
            ours, owners = (
                [phrase for phrase in source.get(kind, ()) if phrase.fields <= known]
                for source in (self._phrases, self._owners)
            )
            weights = [phrase.weight for phrase in ours]
            owners_weight = (sum(weights) or 1) * _OWNERS_SHARE / (1 - _OWNERS_SHARE)
            weights += [owners_weight / len(owners) for _ in owners]
            self._usable[key] = [one.nodes for one in ours + owners], list(accumulate(weights))
        phrases, bounds = self._usable[key]
        if not phrases:
            raise Unsayable(kind)
        return random.choices(phrases, cum_weights=bounds)[0]


def check_wordings(project: Project) -> None:
    with naming_lines_of(project.path / SCHEMA_FILE):
        _check_wordings(project.schema)


def _check_wordings(schema: Schema) -> None:
    if not schema.wordings:
        return
    kinds: dict[str, list[frozenset[str]]] = {
        f"ask {slot}": [frozenset()] for one in schema.domains.values() for slot in one.columns
    }
    for kind, phrases in _bank().items():
        kinds[kind] = kinds.get(kind, []) + [phrase.fields for phrase in phrases]
    for kind, wordings in schema.wordings.items():
        if kind not in kinds:
            raise KeyFault(unknown("kind", kind, kinds), "wordings", kind)
        offered = kinds[kind]
        for wording in wordings:
            used = set(_FIELD.findall(wording))
            if not used <= set().union(*offered) or not any(some <= used for some in offered):
                forms = sorted({" ".join(f"{{{f}}}" for f in sorted(some)) for some in offered})
                needed = " or ".join(form or "no {field}" for form in forms)
                raise KeyFault(f"{wording!r} must hold {needed}", "wordings", kind)


@cache
def _bank() -> dict[str, list[_Phrase]]:
    names = sorted(one.name for one in files("slotwise.simulation").joinpath("phrases").iterdir())
    return {kind: some for name in names for kind, some in _read(f"phrases/{name}").items()}


@cache
def _read(name: str) -> dict[str, list[_Phrase]]:
    text = files("slotwise.simulation").joinpath(name).read_text(encoding="utf-8")
    return {
        kind: [_phrase(one) for line in lines.splitlines() for one in line.split(" / ")]
        for kind, lines in yaml.load(text, Loader=yaml.BaseLoader).items()
    }


def _phrase(text: str) -> _Phrase:
    weight, text = _WEIGHT.findall(text)[0]
    options = _options(iter(filter(None, _TOKEN.split(text))))
    if len(options) > 1:
        raise ValueError(f"a | stands outside brackets in {text!r}")
    return _Phrase(options[0], frozenset(_FIELD.findall(text)), float(weight or 1))


def _options(tokens: Iterator[str]) -> list[list[_Node]]:
    """The alternatives up to the closing bracket."""
    options: list[list[_Node]] = [[]]
    for token in tokens:
        if token == ")":
            break
        if token == "|":
            options.append([])
        elif token == "(":
            options[-1].append(_Choice(_options(tokens)))
        elif token[0] == "[":
            options[-1].append(_command(token[1:-1]))
        elif _TOKEN.fullmatch(token):
            options[-1].append((_Field if token[0] == "{" else _Kind)(token[1:-1]))
        else:
            options[-1].append(token)
    return options


@cache
def _command(item: str) -> Command:
    (command,) = Notation(Schema()).read(item)
    return command


def _owners_nodes(wording: str) -> list[_Node]:
    nodes: list[_Node] = []
    for at, token in enumerate(_OWNERS_TOKEN.split(wording)):
        if at % 2 == 0:
            nodes.append(token)
        elif token[0] == "{":
            nodes.append(_Field(token[1:-1]))
        else:
            nodes.append(_Choice([_owners_nodes(one) for one in token[1:-1].split("|")]))
    return nodes
