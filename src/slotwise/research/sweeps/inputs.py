"""The projects and base models of a sweep: checked before any training, and digested, so that a
result is known by what went into it and not by where that lay."""

import hashlib
import inspect
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from slotwise.core.dialogue import Dialogue, fingerprint
from slotwise.core.errors import ProjectError, needing_train_extra
from slotwise.evaluation.oracle import gold_domains
from slotwise.evaluation.scoring import Scoring
from slotwise.project.folder import Project, split_path
from slotwise.recipes.registry import RECIPES, recipe_class
from slotwise.research.sweeps.cell import Cell, blaming
from slotwise.simulation.phrasebook import check_wordings
from slotwise.training.mixture import real_dialogues, rehearses, simulates
from slotwise.training.settings import Settings

_NO_BEARING = {"threads", "checkpoint_seconds"}
_BASE_FILES = (".json", ".safetensors", ".bin", ".model", ".txt")
_KEY_LENGTH = 12
_LEARNT_FROM = {
    "intent": ("intent",),
    "state": ("state",),
    "act": ("acts", "system", "template"),
    "response": ("system", "template"),
}


class Inputs:
    """Each project and base is read once, however many cells name it."""

    def __init__(self) -> None:
        self.project = cache(_checked_project)
        self._data_digest = cache(_data_digest)
        self._base_digest = cache(_base_digest)
        self._check_base = cache(_check_base)
        self._check_scorer = cache(_check_scorer)

    def model_key(self, cell: Cell) -> str:
        """Changes with anything that changes the model."""
        with blaming(cell.places["project"]):
            data = [self._data_digest(self.project(cell.project), s) for s in ("train", "dev")]
        with blaming(cell.places["base"]):
            base = self._base_digest(cell.base)
        # Without the defaults, so that a release which adds a setting voids no result.
        settings = cell.settings.model_dump(
            mode="json", exclude={"base", *_NO_BEARING}, exclude_defaults=True
        )
        # A sweep's default recipe is not that of `train`.
        if settings.setdefault("recipe", "compact") == "compact-fixed":
            del settings["recipe"]
        return _key(data, base, settings, _own_recipe_source(cell.settings.recipe))

    def evaluation_key(self, cell: Cell) -> str:
        options = cell.evaluation.model_dump(exclude={"score_on"}, exclude_defaults=True)
        with blaming(cell.places["score_on"]):
            project = self.project(cell.score_on)
            if options.get("scorer") == (project.schema.scorer or "generic"):
                del options["scorer"]
            return _key(self._data_digest(project, cell.evaluation.split), options)

    def check(self, cell: Cell) -> None:
        """Refuse now what training or scoring would refuse hours later."""
        project, scored = self.project(cell.project), self.project(cell.score_on)
        split, has_replies = cell.evaluation.split, "response" in cell.settings.tasks
        with blaming(cell.places["project"]):
            _check_training(project, cell.settings)
            self._check_scorer(project, cell.settings.dev_scorer, "dev", has_replies)
        with blaming(cell.places["score_on"]):
            _check_dialogues(project, scored, split)
        with blaming(cell.places["scorer"]):
            self._check_scorer(scored, cell.evaluation.scorer, split, has_replies)
        if cell.evaluation.oracle:
            with blaming(cell.places["oracle"]):
                gold_domains(
                    scored.dialogues(split), project.schema, split_path(scored.path, split)
                )
        with blaming(cell.places["score_on"]):
            _check_labels(scored.dialogues(split), cell.settings, split_path(scored.path, split))
        with blaming(cell.places["base"]):
            self._check_base(cell.base)


def missing_folders(cell: Cell) -> list[Path]:
    folders = [cell.project, cell.score_on, *([Path(cell.base)] if _is_path(cell.base) else [])]
    return [folder for folder in dict.fromkeys(folders) if not folder.is_dir()]


def _is_path(base: str) -> bool:
    """Anything else is a name on the model hub."""
    return base.startswith(".") or Path(base).is_absolute() or Path(base).exists()


def _key(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:_KEY_LENGTH]


def _checked_project(path: Path) -> Project:
    project = Project(path)
    project.check()
    check_wordings(project)
    return project


def _data_digest(project: Project, split: str) -> str:
    rows = {name: [row.values for row in table.find({})] for name, table in project.tables.items()}
    schema = project.schema.model_dump_json(exclude_defaults=True)
    return _key(schema, rows, fingerprint(project.dialogues(split)))


def _base_digest(base: str) -> str:
    if not _is_path(base):
        return base
    digests = {}
    for path in Path(base).iterdir():
        if path.suffix in _BASE_FILES and path.is_file() and not path.name.startswith("."):
            with path.open("rb") as file:
                digests[path.name] = hashlib.file_digest(file, "sha256").hexdigest()
    return _key(digests)


def _own_recipe_source(name: str) -> str:
    """A researcher's recipe changes between runs, as ours does not."""
    path = None if name in RECIPES else inspect.getsourcefile(recipe_class(name))
    return hashlib.sha256(Path(path).read_bytes()).hexdigest() if path else ""


def _check_training(project: Project, settings: Settings) -> None:
    dialogues, place = real_dialogues(project, settings), split_path(project.path, "train")
    if simulates(project, settings) or rehearses(project, settings):
        return
    if not dialogues:
        raise ProjectError(f"{place}: no dialogues to train on")
    _check_labels(dialogues, settings, place)


def _check_labels(dialogues: Sequence[Dialogue], settings: Settings, place: Path) -> None:
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    tasks = [task for task in settings.tasks if task in recipe_class(settings.recipe).tasks]
    fields = [field for task in tasks for field in _LEARNT_FROM[task]]
    if all(getattr(turn, field) is None for turn in turns for field in fields):
        raise ProjectError(f"{place}: no turn has a label for {', '.join(tasks)}")


def _check_dialogues(project: Project, scored: Project, split: str) -> None:
    if not scored.dialogues(split):
        raise ProjectError(f"{split_path(scored.path, split)}: no dialogues to evaluate on")
    ours, theirs = project.schema.domains, scored.schema.domains
    if ours and theirs and not ours.keys() & theirs.keys():
        raise ProjectError(
            f"{scored.path}: is about {', '.join(theirs)}, but the model learns {', '.join(ours)}"
        )


def _check_scorer(project: Project, scorer: str | None, split: str, has_replies: bool) -> None:
    scoring = Scoring(project.schema, project.tables, scorer)
    if has_replies and project.dialogues(split):
        scoring.human_scores(project.dialogues(split))


def _check_base(base: str) -> None:
    with needing_train_extra("Training"):
        from slotwise.engines.pytorch.backbone import describe
        from slotwise.training.base_model import load_checkpoint
    describe(load_checkpoint(base)[0])
