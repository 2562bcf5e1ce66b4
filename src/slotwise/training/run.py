"""A project's training run from start to finish: prepare, fit, select, export."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from functools import cache, partial
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from random import Random

from slotwise.assistant.responder import Responder
from slotwise.core.dialogue import Dialogue, fingerprint
from slotwise.core.errors import ProjectError
from slotwise.core.text import fold
from slotwise.engines.onnx_graphs import write_engine
from slotwise.engines.onnx_runtime import OnnxEngine
from slotwise.evaluation.corpus_run import hear, predict
from slotwise.evaluation.scoring import Scoring
from slotwise.model_folder.card import Card
from slotwise.model_folder.folder import ENGINE_FOLDER, ModelFolder
from slotwise.model_folder.provenance import Provenance, opening
from slotwise.project.folder import Project
from slotwise.recipes.base import Recipe
from slotwise.recipes.registry import recipe_class
from slotwise.training.augment import Augmenter
from slotwise.training.base_model import load_base, written_in
from slotwise.training.batches import Batches
from slotwise.training.checkpoint import RunState
from slotwise.training.collation import Collator
from slotwise.training.data import TrainingData, prepare
from slotwise.training.export import learn_drafts, snapshot_tables
from slotwise.training.learner import Learner
from slotwise.training.loop import fit, plan_steps
from slotwise.training.mixture import (
    dialogues_to_draw_from,
    dropout_for,
    mix,
    real_dialogues,
    simulated_dialogues,
)
from slotwise.training.run_folder import Run, run_into
from slotwise.training.settings import Settings

logger = logging.getLogger(__name__)

_LEAST_DEFAULT_STEPS = 300
_DEV_TURN_COST = 0.5  # beside a training turn
_MOST_VALUES_OF_A_SLOT = 500


def run_training(
    project: Project,
    out: Path,
    settings: Settings,
    *,
    resume: bool,
    overwrite: bool,
    progress: bool,
    started: float,
) -> None:
    digest = hashlib.sha256(project.schema.model_dump_json(exclude_defaults=True).encode())
    digest.update(fingerprint(dialogues_to_draw_from(project, settings)).encode())
    run_into(
        out,
        RunState[Settings](settings=settings, data=digest.hexdigest()),
        partial(_train, project),
        resume=resume,
        overwrite=overwrite,
        progress=progress,
        started=started,
    )


def _train(project: Project, run: Run[Settings]) -> None:
    settings, schema, tables, draft = run.state.settings, project.schema, project.tables, run.draft
    dialogues, simulated = real_dialogues(project, settings), simulated_dialogues(project, settings)
    layout = recipe_class(settings.recipe)
    data = prepare(
        dialogues,
        simulated,
        schema,
        tables,
        settings.tasks,
        recipe=layout,
        check_replies=settings.check_replies,
    )
    if not data.learnt.tasks:
        raise ProjectError(f"{project.path}: no turn has a label for {', '.join(settings.tasks)}")
    tasks = ", ".join(data.learnt.tasks)
    logger.info(
        "%d real and %d simulated turns; tasks: %s", len(data.real), len(data.simulated), tasks
    )
    if data.replies_left_out and "response" in settings.tasks:
        logger.info("%d replies would fail the check, and are left out", data.replies_left_out)

    options = settings.model_dump(include={"db_token", "intent_threshold"})
    recipe = layout(schema, data.learnt.model_copy(update=options))
    scoring = Scoring(schema, tables, settings.dev_scorer)
    base = load_base(settings, _writable(recipe, data))
    learner = Learner(base.model, settings, dropout_for(data, settings), run.processes)
    collator = Collator(base.vocabulary, settings, run.processes.rank, run.processes.count)
    turns, epochs = mix(data, settings)
    augmenter = Augmenter(data.lexicons, settings)
    batches = Batches(turns, recipe, augmenter, collator, settings.batch_size, settings.seed)
    dev = _dev_sample(project.dialogues("dev"), settings)

    drafts = cache(lambda: learn_drafts(recipe, data.real + data.simulated, base.vocabulary))

    def export() -> Path:
        folder = draft / ENGINE_FOLDER
        write_engine(learner.backbone, base.vocabulary.layout.head, drafts(), folder)
        return folder

    def dev_scores() -> dict[str, float]:
        # The engine that users will run, and on a CPU the quicker one too.
        engine = OnnxEngine(export(), base.vocabulary)
        responder = Responder(recipe, engine, tables, settings.dev_protocol)
        said = predict(responder, {dialogue.id: hear(dialogue) for dialogue in dev})
        return scoring.scores(dev, said, data.learnt.tasks)

    usual_steps = max(round(epochs * batches.examples / batches.size), _LEAST_DEFAULT_STEPS)
    if settings.evaluate_epochs:
        usual_steps = max(round(epochs * batches.steps_an_epoch), 1)
    dev_epochs = sum(len(one.turns) for one in dev) / len(turns)
    plan_steps(
        run, learner, batches, usual_steps, _DEV_TURN_COST * dev_epochs * batches.steps_an_epoch
    )
    fit(run, learner, batches, dev_scores if dev else None)
    if not run.processes.is_main:
        return

    export()
    base.save(draft)
    name, digest = project.path.resolve().name, fingerprint(dialogues)
    provenance = base.provenance + Provenance.of(name, "train", digest, [*map(opening, dialogues)])
    provenance.write(draft)
    card = Card(
        slotwise=version("slotwise"),
        base=base.name,
        data={
            "project": name,
            "fingerprint": digest,
            "dialogues": len(dialogues),
            "turns": len(data.real),
            "simulated_dialogues": len(simulated),
            "replies_left_out": data.replies_left_out,
        },
        trained_on=provenance.sources,
        **run.record(learner),
    )
    model_schema = snapshot_tables(schema, tables, draft)
    ModelFolder(draft, card, model_schema, recipe.learnt, base.vocabulary.layout).write()


def _writable(recipe: Recipe, data: TrainingData) -> Iterator[str]:
    yield from recipe.phrases()
    for turn in data.real + data.simulated:
        yield from written_in(recipe.examples(*turn))
    for lexicon in data.lexicons.values():
        for name, slot in lexicon.domain.tracked.items():
            if slot.type == "category":
                yield from map(fold, islice(lexicon.values(name), _MOST_VALUES_OF_A_SLOT))


def _dev_sample(dev: Sequence[Dialogue], settings: Settings) -> Sequence[Dialogue]:
    if not settings.scores_dev or not settings.fraction or settings.train_on_dev:
        return []
    return (
        dev if len(dev) <= settings.dev_dialogues else Random(0).sample(dev, settings.dev_dialogues)
    )
