"""One cell of a sweep: how a model is trained, and how it is then scored."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from slotwise.core.errors import ProjectError, SlotwiseError, unknown
from slotwise.core.strict import Strict
from slotwise.evaluation.scoring import SCORERS
from slotwise.files import validate
from slotwise.recipes.base import Recipe
from slotwise.training.settings import Settings, Share, base_name, choose_settings


class Evaluation(Strict):
    score_on: str | None = None
    """The project whose dialogues are scored, if not the one that was trained on."""
    split: Literal["train", "dev", "test"] = "test"
    scorer: str | None = None
    protocol: Literal["checked", "paper"] = "checked"
    oracle: Literal["domain"] | None = None
    history: Literal["real", "delexicalised"] = "real"
    engine: Literal["onnx", "torch"] = "onnx"
    intent_threshold: Share | None = None


SEED = "seed"
KEYS = ("project", *(Settings.model_fields | Evaluation.model_fields))
FOLDER_KEYS = ("project", "score_on", "base")
_TRAINING_KEYS = set(KEYS) - set(Evaluation.model_fields)


@dataclass(frozen=True)
class Given:
    value: Any
    """`None` leaves the setting to its default."""
    place: str


@dataclass(frozen=True)
class Cell:
    labels: Mapping[str, str]
    """Axis → value, less the seed. Cells with equal labels make one row of the table."""
    training_labels: Mapping[str, str]
    """Those of the labels that make a difference to the model."""
    project: Path
    score_on: Path
    base: str
    given: Mapping[str, Any]
    """The training settings as written; `settings` is what they come to."""
    settings: Settings
    evaluation: Evaluation
    places: Mapping[str, str]

    @property
    def name(self) -> str:
        pairs = {**self.labels, SEED: self.settings.seed}
        return ", ".join(f"{axis}={label}" for axis, label in pairs.items())

    def as_json(self) -> dict[str, Any]:
        return {
            "labels": self.labels,
            "project": str(self.project),
            "settings": self.settings.model_dump(mode="json") | {"base": self.base},
            "evaluation": self.evaluation.model_dump() | {"score_on": str(self.score_on)},
        }


def make_cell(
    labels: Mapping[str, tuple[str, Collection[str]]], given: Mapping[str, Given], elsewhere: str
) -> Cell:
    """`labels` has each axis's value and the keys that it sets. A fault that belongs to no given
    key is reported at the place `elsewhere`."""
    values = {key: one.value for key, one in given.items() if one.value is not None}
    places = dict.fromkeys(KEYS, elsewhere) | {key: one.place for key, one in given.items()}
    for key, value in values.items():
        if key != "tasks" and isinstance(value, list | dict):
            raise ProjectError(
                f"{places[key]}: {key}: expected one value. To try several, list them under cross"
            )
    if "project" not in values:
        raise ProjectError(f"{elsewhere}: no project. Name one under settings or cross")

    training = {key: value for key, value in values.items() if key in _TRAINING_KEYS - {"project"}}
    scoring = {key: value for key, value in values.items() if key not in _TRAINING_KEYS}

    def place(keys: tuple[str | int, ...]) -> str:
        return places[str(keys[0])] if keys else elsewhere

    evaluation = validate(Evaluation, scoring, place)
    if evaluation.scorer and evaluation.scorer not in SCORERS:
        raise ProjectError(f"{places['scorer']}: {unknown('scorer', evaluation.scorer, SCORERS)}")
    # An experiment has no pre-training unless it asks, which it does by naming `compact`.
    if not training.keys() & {"preset", "base"} and training.get("recipe") in (
        None,
        "compact-fixed",
    ):
        training["base"] = Recipe.default_base
    try:
        settings = choose_settings(training)
    except SlotwiseError as error:
        cause = str(error).removeprefix("settings: ")
        named = [word for word in re.findall(r"\w+", cause) if word in values]
        raise ProjectError(f"{place(tuple(named))}: {cause}") from None
    base = base_name(settings)
    return Cell(
        labels={axis: label for axis, (label, _) in labels.items()},
        training_labels={
            axis: label for axis, (label, keys) in labels.items() if _TRAINING_KEYS & set(keys)
        },
        project=Path(values["project"]).expanduser(),
        score_on=Path(evaluation.score_on or values["project"]).expanduser(),
        base=str(Path(base).expanduser()) if base.startswith("~") else base,
        given=training,
        settings=settings,
        evaluation=evaluation,
        places=places | ({} if evaluation.score_on else {"score_on": places["project"]}),
    )


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Say which line of the sweep file led to a fault that shows elsewhere."""
    try:
        yield
    except SlotwiseError as error:
        raise ProjectError(f"{place}: {error}") from None
