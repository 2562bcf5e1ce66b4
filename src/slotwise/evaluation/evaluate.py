"""Scoring a model on one split of a project."""

import logging
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from slotwise.assistant.definition import Definition, open_definition
from slotwise.assistant.responder import Responder
from slotwise.core.dialogue import Dialogue, fingerprint
from slotwise.core.errors import ProjectError, SlotwiseError, unknown
from slotwise.evaluation.corpus_run import hear, predict
from slotwise.evaluation.oracle import gold_domains
from slotwise.evaluation.predictions import write_predictions
from slotwise.evaluation.report import write_report
from slotwise.evaluation.scoring import Scoring, signature
from slotwise.evaluation.self_play import self_play
from slotwise.model_folder.provenance import Provenance
from slotwise.progress import progress_bar
from slotwise.project.folder import Project, split_path
from slotwise.tables.sources import Tables, open_tables

_ORACLES = ("none", "domain")
_HISTORIES = ("real", "delexicalised")

logger = logging.getLogger(__name__)


def evaluate(
    model: str | os.PathLike[str],
    project: Project | str | os.PathLike[str] | None = None,
    *,
    split: str = "test",
    scorer: str | None = None,
    engine: str = "onnx",
    predictions: str | os.PathLike[str] | None = None,
    report: str | os.PathLike[str] | None = None,
    protocol: str = "checked",
    oracle: str | None = None,
    history: str = "real",
    replies: bool = True,
    every: int = 1,
    intent_threshold: float | None = None,
    simulate: int | None = None,
    progress: bool = False,
    trust: bool = False,
) -> dict[str, Any]:
    """The scores that apply, in percent, with their `intervals` and `signature`.

    `model` may be a project, which the base then answers for, and `project` can be left out.
    `scorer` defaults to the project's, or else `generic`. `predictions` and `report` are files to
    write. The `paper` protocol takes the model's output as it is, and the `domain` oracle gives
    the query each turn's gold domain. A `delexicalised` history has placeholders for the values in
    the corpus's earlier replies. Without `replies`, none is worded or scored, which halves the
    time. `every` scores only each such dialogue: 4 for every fourth.

    With `simulate`, that many simulated users talk to the model instead, and no split is
    read. `trust` is as in `Assistant.load`.
    """
    project = project if isinstance(project, Project) else Project(project or model)
    folder = open_definition(model, trust=trust)
    if oracle not in (None, *_ORACLES):
        raise SlotwiseError(unknown("oracle", str(oracle), _ORACLES))
    if history not in _HISTORIES:
        raise SlotwiseError(unknown("history", history, _HISTORIES))
    if every < 1:
        raise SlotwiseError(f"every is 1 or more, not {every}")
    hides_values = history == "delexicalised"
    if simulate is not None:
        if simulate < 1 or scorer or predictions or not replies:
            raise SlotwiseError(
                "simulate takes a number above 0, replies, and no scorer or predictions file"
            )
        if report or oracle not in (None, "none") or protocol != "checked" or hides_values:
            raise SlotwiseError(
                "a report, an oracle, a history and the paper protocol need a split to score"
            )
        responder = folder.responder(folder.engine(engine), _tables(folder, project))
        scores = self_play(responder, simulate, seed=split, progress=progress)
        about = {"scorer": "self-play", "users": "simulated", "goals": f"{split}-{simulate}"}
        return scores | {"signature": _signature(about, folder, responder, "none")}
    whole, place = project.dialogues(split), split_path(project.path, split)
    dialogues = whole[every - 1 :: every]
    if not dialogues:
        raise ProjectError(f"{place}: no dialogues to evaluate on; see --simulate")
    for path in (predictions, report):
        if path is not None:
            _check_output(Path(path))
    scoring = Scoring(project.schema, project.tables, scorer)
    tasks = tuple(task for task in folder.learnt.tasks if replies or task != "response")
    domains = gold_domains(dialogues, folder.schema, place) if oracle == "domain" else None
    responder = folder.responder(
        folder.engine(engine), _tables(folder, project), protocol, intent_threshold
    )

    seen = _seen_in_training(folder, dialogues, split)
    turns = sum(len(dialogue.turns) for dialogue in dialogues)
    with progress_bar("Evaluating", turns, progress) as bar:
        heard = {one.id: hear(one) for one in dialogues}
        said = predict(
            responder, heard, bar.advance, domains, hides_values=hides_values, wants_replies=replies
        )
    if predictions is not None:
        write_predictions(Path(predictions), said)

    about = scoring.about(dialogues, said, tasks)
    about |= {"split": split, "data": fingerprint(dialogues)[:8]}
    about |= {"dialogues": f"{len(dialogues)}/{len(whole)}"} if every > 1 else {}
    about |= {"history": history} if hides_values else {}
    result = scoring.result(dialogues, said, tasks)
    if seen:
        result["seen_in_training"], about["seen"] = seen, str(len(seen))
    result["signature"] = _signature(about, folder, responder, oracle or "none")
    if report is not None:
        verdicts = scoring.verdicts(dialogues, said) if "response" in tasks else {}
        write_report(Path(report), result, dialogues, said, project.schema, verdicts)
    return result


def _check_output(path: Path) -> None:
    """Found afterwards, these mistakes would cost the whole evaluation."""
    if path.is_dir():
        raise SlotwiseError(f"{path}: is a folder. Name a file to write")
    for parent in path.parents:
        if parent.is_file():
            raise SlotwiseError(f"{path}: cannot be written, because {parent} is a file")


def _seen_in_training(model: Definition, dialogues: Sequence[Dialogue], split: str) -> list[str]:
    """The ids of those that the model or one of its bases was trained on."""
    seen = Provenance.read(model.path).seen(dialogues)
    if seen and split != "train":
        sources = Counter(name for names in seen.values() for name in names)
        logger.warning(
            "Warning: %d of the %d %s dialogues were seen in training (%s), which flatters the "
            "scores",
            len(seen),
            len(dialogues),
            split,
            ", ".join(f"{count} in {name}" for name, count in sources.items()),
        )
    return list(seen)


def _signature(
    about: Mapping[str, str], model: Definition, responder: Responder, oracle: str
) -> str:
    policy = responder.setup
    return signature(
        {
            **about,
            "recipe": model.recipe,
            **({} if model.learnt.db_token else {"db-token": "no"}),
            **({"threshold": f"{policy.intent_threshold:g}"} if policy.intent_threshold else {}),
            "engine": responder.engine.name,
            "protocol": "checked" if policy.is_checked else "paper",
            "oracle": oracle,
        }
    )


def _tables(model: Definition, project: Project) -> Tables:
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
    model.check_tables_allowed(shared)
    rest = {name: domain for name, domain in ours.items() if name not in shared}
    return open_tables(model.schema.model_copy(update={"domains": rest}), model.folder) | shared
