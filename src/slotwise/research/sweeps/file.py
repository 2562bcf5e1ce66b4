"""A sweep file: the settings that every run shares, and the axes that are crossed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from pydantic import Field

from slotwise.core.errors import ProjectError, unknown
from slotwise.core.strict import Strict
from slotwise.files import validate
from slotwise.project.yaml_file import place_of, read_yaml
from slotwise.research.sweeps.cell import FOLDER_KEYS, KEYS, SEED, Cell, Given, make_cell

_MOST_CELLS = 10_000
_UNSET = (None, "", "~", "null", "none", "None")


class _File(Strict):
    title: str = ""
    settings: dict[str, Any] = Field(default_factory=dict)
    cross: dict[str, Any] = Field(default_factory=dict)
    keep_models: bool = True


@dataclass(frozen=True)
class _Choice:
    label: str
    given: Mapping[str, Given]


_Axes = dict[str, list[_Choice]]


@dataclass(frozen=True)
class Sweep:
    name: str
    title: str
    keep_models: bool
    cells: Sequence[Cell]
    changes: Sequence[str]
    """What the command line changed, since a table of such runs is not the file's table."""


def read_sweep(
    path: Path,
    settings: Mapping[str, Any] | None = None,
    only: Mapping[str, str] | None = None,
    use: Mapping[str, str] | None = None,
) -> Sweep:
    """`settings` win over the file's, `only` cuts axes down, and `use` moves projects and bases."""
    settings, only, use = settings or {}, only or {}, use or {}
    reader = _Reader(path)
    shared, axes = reader.shared(), reader.axes()
    _refuse_unused(use, [shared, *(one.given for axis in axes.values() for one in axis)])
    for name, wanted in only.items():
        axes[name] = _cut(axes, name, wanted)
    forced = {key: _given(key, value, "--set") for key, value in settings.items()}
    for key in forced.keys() & axes.keys():
        axes[key] = [_Choice(_label(settings[key]), {key: forced[key]})]

    if prod(map(len, axes.values())) > _MOST_CELLS:
        raise ProjectError(f"{reader.place('cross')}: makes more than {_MOST_CELLS:,} runs")

    cells: dict[object, Cell] = {}
    for labels, given in _crossed(axes):
        cell = make_cell(labels, _moved(shared | given, use) | forced, reader.place("settings"))
        # A variant that names its own seed is run once, whatever seeds the others have.
        cells.setdefault((*cell.labels.values(), cell.settings.seed), cell)
    options = (("--set", settings), ("--only", only), ("--use", use))
    changes = [f"{flag} {key}={_label(v)}" for flag, pairs in options for key, v in pairs.items()]
    file = reader.file
    return Sweep(path.stem, file.title or path.stem, file.keep_models, [*cells.values()], changes)


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        data, self._lines = read_yaml(path)
        self.file = validate(_File, data, lambda keys: self.place(*keys))
        self._restore_empty_keys({"settings": self.file.settings, "cross": self.file.cross})

    def place(self, *keys: str | int) -> str:
        return place_of(self._path, keys, self._lines)

    def shared(self) -> dict[str, Given]:
        return self._bundle(self.file.settings, "settings")

    def axes(self) -> _Axes:
        axes = {name: self._axis(name, values) for name, values in self.file.cross.items()}
        setters: dict[str, str] = {}
        for name, axis in axes.items():
            for key, given in (pair for choice in axis for pair in choice.given.items()):
                if (name, key) != (SEED, SEED) and setters.setdefault(key, name) != name:
                    raise ProjectError(f"{given.place}: the axis {setters[key]!r} sets {key} too")
        return axes

    def _axis(self, name: str, values: Any) -> list[_Choice]:
        place = self.place("cross", name)
        if not values:
            raise ProjectError(f"{place}: {name}: give a list of values, or named variants")
        if isinstance(values, dict):
            if name == SEED:
                raise ProjectError(f"{place}: {SEED}: expected a list")
            return [
                _Choice(label, self._bundle(bundle or {}, "cross", name, label))
                for label, bundle in values.items()
            ]
        _refuse_unknown(name, place)
        choices: dict[str, _Choice] = {}
        for at, value in enumerate(values if isinstance(values, list) else [values]):
            label, place = _label(value), self.place("cross", name, at)
            if label in choices:
                raise ProjectError(f"{place}: {name}: {label!r} is given twice")
            choices[label] = _Choice(label, {name: _given(name, value, place)})
        return list(choices.values())

    def _bundle(self, bundle: Any, *keys: str) -> dict[str, Given]:
        if not isinstance(bundle, dict):
            raise ProjectError(f"{self.place(*keys)}: {keys[-1]}: expected keys with values")
        return {key: _given(key, value, self.place(*keys, key)) for key, value in bundle.items()}

    def _restore_empty_keys(self, data: dict[str, Any]) -> None:
        """A schema drops a key that has no value. Here it is a variant that changes nothing, or
        a setting put back to its default."""
        for keys in filter(None, self._lines):
            node: Any = data
            for key in keys[:-1]:
                if key != "<<":
                    node = node.get(key) if isinstance(node, dict) else None
            if isinstance(node, dict) and keys[-1] != "<<":
                node[keys[-1]] = node.pop(keys[-1], None)


def _given(key: str, value: Any, place: str) -> Given:
    _refuse_unknown(key, place)
    return Given(None if value in _UNSET else value, place)


def _refuse_unknown(key: str, place: str) -> None:
    if key not in KEYS:
        raise ProjectError(f"{place}: {unknown('setting', key, KEYS)}")


def _label(value: Any) -> str:
    if isinstance(value, list | tuple):
        return "+".join(map(str, value))
    return "default" if value in _UNSET else str(value)


def _cut(axes: _Axes, name: str, labels: str) -> list[_Choice]:
    if name not in axes:
        raise ProjectError(f"--only: {unknown('axis', name, axes)}")
    known = [choice.label for choice in axes[name]]
    wanted = [labels] if labels in known else [label.strip() for label in labels.split(",")]
    for label in wanted:
        if label not in known:
            raise ProjectError(f"--only: {unknown('value', label, known, name)}")
    return [choice for choice in axes[name] if choice.label in wanted]


def _crossed(axes: _Axes) -> Iterator[tuple[dict[str, tuple[str, set[str]]], dict[str, Given]]]:
    """Each combination: by axis its label and the keys that the axis sets, and what is given."""
    rows = {name: axis for name, axis in axes.items() if name != SEED}
    keys = {name: {key for one in axis for key in one.given} for name, axis in rows.items()}
    for *choices, seed in product(*rows.values(), axes.get(SEED, [_Choice("", {})])):
        labels = {name: (one.label, keys[name]) for name, one in zip(rows, choices, strict=True)}
        yield labels, {key: given for one in (seed, *choices) for key, given in one.given.items()}


def _folders(given: Mapping[str, Given]) -> dict[str, Path]:
    values = {key: given[key].value for key in FOLDER_KEYS if key in given}
    return {key: Path(value) for key, value in values.items() if isinstance(value, str)}


def _refuse_unused(use: Mapping[str, str], bundles: Sequence[Mapping[str, Given]]) -> None:
    named = dict.fromkeys(folder for given in bundles for folder in _folders(given).values())
    for name in use:
        if Path(name) not in named:
            raise ProjectError(f"--use: {unknown('project or base', name, map(str, named))}")


def _moved(given: dict[str, Given], use: Mapping[str, str]) -> dict[str, Given]:
    new = {Path(name): place for name, place in use.items()}
    return given | {
        key: Given(new[folder], f"--use {folder}")
        for key, folder in _folders(given).items()
        if folder in new
    }
