"""A pre-training run from start to finish: prepare, fit, select, and write the base."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib.metadata import version

from slotwise.model_folder.card import Card
from slotwise.model_folder.folder import write_card
from slotwise.model_folder.provenance import Provenance
from slotwise.research.pretraining.held_out import held_out_scores
from slotwise.research.pretraining.preparing import Preparation
from slotwise.research.pretraining.settings import Pretraining
from slotwise.research.pretraining.shuffling import Shuffled, sample
from slotwise.training.base_model import load_base, written_in
from slotwise.training.collation import Collator
from slotwise.training.learner import Learner
from slotwise.training.loop import fit, plan_steps, record_scores
from slotwise.training.run_folder import Run

logger = logging.getLogger(__name__)

_EXAMPLES_FOR_THE_HEAD = 1000
_HELD_OUT_COST = 0.5  # of an example, beside one that is trained on


def pretrain_draft(
    preparation: Preparation, echo: Callable[[str], None], run: Run[Pretraining]
) -> None:
    state, settings, processes = run.state, run.state.settings, run.processes
    method, before = preparation.method, run.seconds
    shards = preparation.run(settings)
    preparation.check_whole(shards, settings)
    run = replace(run, started=run.started + run.seconds - before)  # minutes are for training
    summary = preparation.report(shards, echo) if processes.is_main else {}
    records, held_out = shards.open()
    assert records is not None

    example_of = partial(method.example, settings=settings)
    base = load_base(settings, written_in(sample(records, example_of, _EXAMPLES_FOR_THE_HEAD)))
    learner = Learner(base.model, settings, settings.dropout or 0.0, processes)
    collator = Collator(base.vocabulary, settings, processes.rank, processes.count)
    steps = Shuffled(records, example_of, collator, settings)
    is_scored = held_out is not None and settings.scores_dev
    scored = sample(held_out, example_of, settings.held_out) if is_scored else []
    score = partial(held_out_scores, scored, learner, collator, "triples" in settings.tasks)
    if scored and processes.is_main and not state.dev_scores:
        record_scores(state, 0, score())

    usual_steps = max(round(settings.epochs * steps.steps_an_epoch), 1)
    plan_steps(run, learner, steps, usual_steps, _HELD_OUT_COST * len(scored) / settings.batch_size)
    fit(run, learner, steps, score if scored else None)
    if not processes.is_main:
        return

    base.save(run.draft)
    provenance = base.provenance
    for name, fingerprint in preparation.origin.sources:
        provenance += Provenance.of(name, method.name, fingerprint, shards.openings(name))
    provenance.write(run.draft)
    card = Card(
        slotwise=version("slotwise"),
        base=base.name,
        data=summary,
        pretraining=method.name,
        trained_on=provenance.sources,
        **run.record(learner),
    )
    write_card(run.draft, card)
