"""A project's training run from start to finish: prepare, fit, select, export."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from functools import cache, partial
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from random import Random

from slotwise.assistant.definition import project_store_key
from slotwise.assistant.responder import Responder
from slotwise.core.dialogue import Dialogue, fingerprint
from slotwise.core.errors import ProjectError
from slotwise.core.text import fold
from slotwise.engines.drafts import DRAFTS_FILE
from slotwise.engines.onnx_graphs import write_engine
from slotwise.engines.onnx_runtime import OnnxEngine
from slotwise.evaluation.corpus_run import hear, predict
from slotwise.evaluation.scoring import Scoring
from slotwise.model_folder.card import Card
from slotwise.model_folder.folder import ENGINE_FOLDER, ModelFolder
from slotwise.model_folder.provenance import Provenance, opening
from slotwise.project.answers_file import with_file_answers
from slotwise.project.folder import Project
from slotwise.recipes.base import Example, Recipe
from slotwise.recipes.compact import Compact
from slotwise.recipes.registry import recipe_class
from slotwise.tables.snapshot import write_snapshots
from slotwise.training.augment import Augmenter
from slotwise.training.base_model import load_base, written_in
from slotwise.training.batches import Batches, Steps
from slotwise.training.checkpoint import RunState
from slotwise.training.collation import Collator
from slotwise.training.data import TrainingData, prepare
from slotwise.training.export import as_written_by, learn_drafts
from slotwise.training.intents import intents_to_match, train_intents
from slotwise.training.learner import Learner
from slotwise.training.loop import fit, plan_steps
from slotwise.training.mixture import (
    dialogues_to_draw_from,
    dropout_for,
    mix,
    real_dialogues,
    rehearses,
    simulated_dialogues,
)
from slotwise.training.rehearsal import RehearsedBatches, lesson_examples
from slotwise.training.run_folder import Made, Run, run_into
from slotwise.training.settings import Settings, base_name, reads_schemas, writes_commands

logger = logging.getLogger(__name__)

_LEAST_DEFAULT_STEPS = 300
_DEV_TURN_COST = 0.5  # beside a training turn
_MOST_VALUES_OF_A_SLOT = 500
_MOST_TURNS_FOR_DRAFTS = 10_000
_LESSONS_FOR_DRAFTS = 500
_MOST_DRAFTED_TURNS = 3000
_STEPS_FOR_A_DRAFTED_TURN = 2  # so that it adds a few percent to a run
_GENTLE_RATE = 1e-3
_KEPT_WITH_THE_MODEL = {"db_token", "intent_threshold"}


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
        partial(_train, project, out),
        resume=resume,
        overwrite=overwrite,
        progress=progress,
        started=started,
    )


def _train(project: Project, out: Path, run: Run[Settings]) -> None:
    settings, schema, tables = run.state.settings, project.schema, project.tables
    dialogues, simulated = real_dialogues(project, settings), simulated_dialogues(project, settings)
    store = run.processes.from_main(lambda: project_store_key(project, out))
    layout, is_rehearsed = recipe_class(settings.recipe), rehearses(project, settings)
    matched = intents_to_match(dialogues, settings)
    data = prepare(
        dialogues,
        simulated,
        schema,
        tables,
        [task for task in settings.tasks if task != "intent" or not matched],
        recipe=layout,
        check_replies=settings.check_replies,
        is_rehearsed=is_rehearsed,
    )
    if not (data.learnt.tasks or matched):
        raise ProjectError(f"{project.path}: no turn has a label for {', '.join(settings.tasks)}")
    learnt = data.learnt.model_copy(update=settings.model_dump(include=_KEPT_WITH_THE_MODEL))
    made = None
    if learnt.tasks:
        _describe(data, settings, is_rehearsed)
        made = _train_decoder(project, run, layout(schema, learnt), data, is_rehearsed)
    if not run.processes.is_main:
        return
    if matched:
        names, alone = train_intents(project, run, matched, is_alone=made is None)
        every = tuple(sorted({*learnt.intents, *names}))
        told = {"tasks": ("intent", *learnt.tasks), "intents": every, "matched_intents": names}
        learnt, made = learnt.model_copy(update=told), made or alone
    assert made is not None

    name, digest = project.path.resolve().name, fingerprint(dialogues)
    provenance = made.provenance + Provenance.of(name, "train", digest, [*map(opening, dialogues)])
    provenance.write(run.draft)
    card = Card(
        slotwise=version("slotwise"),
        base=made.base,
        data={
            "project": name,
            "fingerprint": digest,
            "dialogues": len(dialogues),
            "turns": len(data.real) or len(matched),
            "simulated_dialogues": len(simulated),
            "replies_left_out": data.replies_left_out,
        },
        trained_on=provenance.sources,
        store=store,
        **made.record,
    )
    model_schema = write_snapshots(with_file_answers(schema, project.path), tables, run.draft)
    ModelFolder(run.draft, card, model_schema, learnt, made.tokens).write()


def _train_decoder(
    project: Project, run: Run[Settings], recipe: Recipe, data: TrainingData, is_rehearsed: bool
) -> Made:
    settings, schema, tables, draft = run.state.settings, project.schema, project.tables, run.draft
    scoring = Scoring(schema, tables, settings.dev_scorer)
    rehearsed = recipe if is_rehearsed and isinstance(recipe, Compact) else None
    base = load_base(settings, _writable(recipe, data))
    fitting, dropout = _gentle(settings, data), dropout_for(data, settings)
    learner = Learner(base.model, fitting, dropout, run.processes)
    collator = Collator(base.vocabulary, settings, run.processes.rank, run.processes.count)
    batches: Steps
    if rehearsed:
        batches = RehearsedBatches(data, rehearsed, collator, settings)
        usual_steps, turns_a_step = batches.steps_an_epoch, float(settings.batch_size)
    else:
        batches, usual_steps = _batches(data, recipe, collator, settings)
        turns_a_step = len(batches.turns) / batches.steps_an_epoch
    dev = _dev_sample(project.dialogues("dev"), settings)
    drafts = cache(lambda: learn_drafts(_typical(recipe, rehearsed, data), base.vocabulary))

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

    dev_cost = _DEV_TURN_COST * sum(len(one.turns) for one in dev) / turns_a_step
    plan_steps(run, learner, batches, usual_steps, dev_cost)
    fit(run, learner, batches, dev_scores if dev else None)
    if run.processes.is_main:
        folder = export()
        if "response" in data.learnt.tasks:
            count = min(run.state.steps // _STEPS_FOR_A_DRAFTED_TURN, _MOST_DRAFTED_TURNS)
            sample = islice(_typical(recipe, rehearsed, data), count)
            own = as_written_by(OnnxEngine(folder, base.vocabulary), sample)
            learn_drafts(own, base.vocabulary).write(folder / DRAFTS_FILE)
        base.save(draft)
    return Made(base.name, run.record(learner), base.provenance, base.vocabulary.layout)


def _describe(data: TrainingData, settings: Settings, is_rehearsed: bool) -> None:
    others = "lessons on its tables" if is_rehearsed else f"{len(data.simulated)} simulated turns"
    tasks = ", ".join(data.learnt.tasks)
    logger.info("%d real turns and %s; tasks: %s", len(data.real), others, tasks)
    if is_rehearsed and not data.real:
        logger.info("With no dialogues there is little to learn: chat takes the project as it is")
    if "response" not in settings.tasks:
        return
    if data.too_few_replies:
        logger.info(
            "%d replies are too few to learn a voice from, so code words the replies. To change "
            "its wording, give `sentences` or a slot's `phrase` in assistant.yaml",
            data.too_few_replies,
        )
    elif data.replies_left_out:
        logger.info("%d replies would fail the check, and are left out", data.replies_left_out)


def _gentle(settings: Settings, data: TrainingData) -> Settings:
    """A base that knows its one task would be unsettled by the rate that teaches a new one."""
    if settings.learning_rate or settings.relative_rate is False or data.learnt.tasks != ("state",):
        return settings
    if not (writes_commands(settings) and reads_schemas(base_name(settings))):
        return settings
    return settings.model_copy(update={"learning_rate": _GENTLE_RATE, "relative_rate": True})


def _batches(
    data: TrainingData, recipe: Recipe, collator: Collator, settings: Settings
) -> tuple[Batches, int]:
    """With the number of steps of a run that is given no length."""
    turns, epochs = mix(data, settings)
    augmenter = Augmenter(data.lexicons, settings)
    batches = Batches(turns, recipe, augmenter, collator, settings.batch_size, settings.seed)
    if settings.evaluate_epochs:
        return batches, max(round(epochs * batches.steps_an_epoch), 1)
    return batches, max(round(epochs * batches.examples / batches.size), _LEAST_DEFAULT_STEPS)


def _typical(recipe: Recipe, rehearsed: Compact | None, data: TrainingData) -> Iterator[Example]:
    turns = data.real + data.simulated
    for turn in Random(0).sample(turns, min(len(turns), _MOST_TURNS_FOR_DRAFTS)):
        yield from recipe.examples(*turn)
    if rehearsed:
        yield from islice(lesson_examples(data, rehearsed, Random(0)), _LESSONS_FOR_DRAFTS)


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
