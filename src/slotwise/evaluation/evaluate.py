"""Scoring a model on one split of a project."""

import os
from importlib.metadata import version
from pathlib import Path
from typing import Any

from slotwise.assistant.assistant import Responder
from slotwise.core.dialogue import fingerprint
from slotwise.core.errors import ProjectError
from slotwise.database.sources import Tables, open_tables
from slotwise.evaluation.predictions import hear, predict, write_predictions
from slotwise.evaluation.scoring import Scoring
from slotwise.model_folder.folder import ModelFolder
from slotwise.progress import progress_bar
from slotwise.project.folder import Project, split_path


def evaluate(
    model: str | os.PathLike[str],
    project: Project | str | os.PathLike[str],
    *,
    split: str = "test",
    scorer: str | None = None,
    engine: str = "onnx",
    predictions: str | os.PathLike[str] | None = None,
    progress: bool = False,
) -> dict[str, Any]:
    """The scores that apply, in percent, and their `signature`.

    `scorer` defaults to the project's, or else `generic`. `predictions` is a file to write.
    """
    project = project if isinstance(project, Project) else Project(project)
    folder = ModelFolder.read(model)
    dialogues = project.dialogues(split)
    if not dialogues:
        raise ProjectError(f"{split_path(project.path, split)}: no dialogues to evaluate on")
    scoring = Scoring(project.schema, project.tables, scorer)
    responder = Responder.load(folder, engine, _tables(folder, project))

    turns = sum(len(dialogue.turns) for dialogue in dialogues)
    with progress_bar("Evaluating", turns, progress) as bar:
        said = predict(responder, {one.id: hear(one) for one in dialogues}, bar.advance)
    if predictions is not None:
        write_predictions(Path(predictions), said)

    result: dict[str, Any] = scoring.scores(dialogues, said, folder.learnt.tasks)
    if "inform" in result:
        result["human"] = scoring.human_scores(dialogues)
    signature = {
        "scorer": scoring.name,
        "split": split,
        "data": fingerprint(dialogues)[:8],
        "recipe": folder.card.recipe,
        "engine": responder.engine.name,
        "protocol": "checked",
        "oracle": "none",
        "version": version("slotwise"),
    }
    return result | {
        "dialogues": len(dialogues),
        "turns": turns,
        "signature": "|".join(f"{name}:{value}" for name, value in signature.items()),
    }


def _tables(model: ModelFolder, project: Project) -> Tables:
    """The project's tables, which its dialogues speak of; the model's where it has none."""
    ours, theirs = model.schema.domains, project.schema.domains
    if ours and theirs and not ours.keys() & theirs.keys():
        raise ProjectError(
            f"{project.path}: is about {', '.join(theirs)}, but the model knows {', '.join(ours)}"
        )
    shared = {
        name: table
        for name, table in project.tables.items()
        if name in ours and ours[name].columns.keys() <= table.domain.columns.keys()
    }
    rest = {name: domain for name, domain in ours.items() if name not in shared}
    return open_tables(model.schema.model_copy(update={"domains": rest}), model.path) | shared
