"""`slotwise.train`. Everything that can be refused is refused before torch is loaded."""

import os
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from slotwise.core.errors import ProjectError, needing_train_extra
from slotwise.evaluation.scoring import Scoring
from slotwise.model_folder.folder import check_destination
from slotwise.project.answers_file import with_file_answers
from slotwise.project.folder import Project, split_path
from slotwise.simulation.phrasebook import check_wordings
from slotwise.training.mixture import real_dialogues, rehearses, simulates
from slotwise.training.settings import choose_settings
from slotwise.training.threads import spin_briefly


def train(
    project: Project | str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    recipe: str | None = None,
    base: str | os.PathLike[str] | None = None,
    preset: str | None = None,
    tasks: Sequence[str] | str | None = None,
    fraction: float | None = None,
    shots: int | None = None,
    simulated: int | None = None,
    seed: int | None = None,
    minutes: float | None = None,
    steps: int | None = None,
    settings: Mapping[str, Any] | None = None,
    resume: bool = False,
    overwrite: bool = False,
    progress: bool = False,
) -> Path:
    """Train a model on the project, write it to the folder `out`, and return that.

    `settings` holds what `--set` takes. `resume` goes on from the checkpoint of an unfinished run
    with the same `out`; `overwrite` lets a new run replace a model or such a checkpoint.
    """
    started = time.monotonic()
    base = None if base is None else os.fspath(base)
    named: dict[str, Any] = {
        "recipe": recipe,
        "base": base,
        "seed": seed,
        "minutes": minutes,
        "steps": steps,
    }
    named |= {"fraction": fraction, "simulated": simulated, "shots": shots}
    named |= {"preset": preset, "tasks": tasks}
    given = dict(settings or {}) | {name: one for name, one in named.items() if one is not None}
    chosen = choose_settings(given)

    project = project if isinstance(project, Project) else Project(project)
    project.check()
    with_file_answers(project.schema, project.path)
    check_wordings(project)
    Scoring(project.schema, project.tables, chosen.dev_scorer)
    is_helped = simulates(project, chosen) or rehearses(project, chosen)
    if not is_helped and not real_dialogues(project, chosen):
        raise ProjectError(
            f"{split_path(project.path, 'train')}: no dialogues to train on, and none are simulated"
            + ("" if project.tables else ", which needs a table")
        )
    out = Path(out)
    check_destination(out, overwrite or resume)

    spin_briefly()
    with needing_train_extra("Training"):
        from slotwise.training.run import run_training
    run_training(
        project, out, chosen, resume=resume, overwrite=overwrite, progress=progress, started=started
    )
    return out
