"""`slotwise.pretrain`. Everything that can be refused is refused before torch is loaded."""

import logging
import os
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from slotwise.core.errors import SlotwiseError, needing_train_extra, unknown
from slotwise.model_folder.folder import check_destination
from slotwise.research.pretraining.lessons.settings import METHOD as LESSONS
from slotwise.research.pretraining.method import Inputs, Method
from slotwise.research.pretraining.opal import OpalDialogue, OpalText
from slotwise.research.pretraining.plan import Origin, Plan
from slotwise.research.pretraining.pptod import PptodMixture
from slotwise.training.settings import over_preset

logger = logging.getLogger(__name__)

METHODS: dict[str, Method] = {one.name: one for one in (PptodMixture(), OpalText(), OpalDialogue())}

Place = str | os.PathLike[str]


def pretrain(
    method: str,
    sources: Place | Sequence[Place],
    out: Place | None = None,
    *,
    recipe: str | None = None,
    base: Place | None = None,
    preset: str | None = None,
    tasks: Sequence[str] | str | None = None,
    fraction: float | None = None,
    seed: int | None = None,
    minutes: float | None = None,
    steps: int | None = None,
    settings: Mapping[str, Any] | None = None,
    triples: Place | Sequence[Place] = (),
    exclude: Place | Sequence[Place] = (),
    examples: Place | None = None,
    prepare_only: bool = False,
    part: str | None = None,
    workers: int | None = None,
    resume: bool = False,
    overwrite: bool = False,
    progress: bool = False,
    echo: Callable[[str], None] = logger.info,
) -> dict[str, Any]:
    """Pre-train a base by `lessons`, `pptod`, `opal-text` or `opal-dialogue`, into `out`.

    For the papers' methods, the sources are prepared into the folder `examples`, by default
    `OUT.examples`, and such a folder can itself be the one source. `prepare_only` stops there, as
    does a `part` such as "2/4". Returns what the examples hold, with the held-out scores of a run.
    `echo` is given the same, line by line.
    """
    started = time.monotonic()
    if method not in (LESSONS, *METHODS):
        raise SlotwiseError(unknown("method", method, (LESSONS, *METHODS)))
    inputs = Inputs(_paths(sources), _paths(triples), _paths(exclude))
    _check_options(METHODS.get(method), inputs, workers)
    named = {"recipe": recipe, "base": base and os.fspath(base), "preset": preset, "tasks": tasks}
    numbers = {"fraction": fraction, "seed": seed, "minutes": minutes, "steps": steps}
    given = dict(settings or {}) | {
        n: one for n, one in (named | numbers).items() if one is not None
    }

    if method == LESSONS:
        if exclude or examples or prepare_only or part or "fraction" in given:
            raise SlotwiseError(
                f"{LESSONS} prepares no examples, so it takes no --exclude, --examples, "
                "--prepare-only, --part or --fraction"
            )
        from slotwise.research.pretraining.lessons.method import pretrain_lessons

        return pretrain_lessons(
            inputs.sources,
            None if out is None else Path(out),
            given,
            workers=workers,
            resume=resume,
            overwrite=overwrite,
            progress=progress,
            echo=echo,
        )

    chosen, plan = METHODS[method], _plan_of_prepared(inputs, examples)
    wanted = over_preset(chosen.settings, (plan.settings if plan else {}) | given, chosen.presets)
    model = None if prepare_only or part else _destination(out, overwrite or resume)
    folder = inputs.sources[0] if plan else _examples_folder(examples, out)
    if plan and plan.origin.method != method:
        raise SlotwiseError(f"{folder}: its examples were prepared for {plan.origin.method}")

    with needing_train_extra("Pre-training"):
        from slotwise.research.pretraining.preparing import Part, Preparation
    preparation = Preparation(
        chosen,
        plan.origin if plan else Origin.of(chosen, inputs),
        None if plan else inputs,
        folder,
        workers,
        Part.parse(part) if part else Part(),
        may_replace=overwrite and examples is None,
    )
    if model is None:
        shards = preparation.run(wanted)
        if not part:
            preparation.check_whole(shards, wanted)
        return preparation.report(shards, echo)

    with needing_train_extra("Pre-training"):
        from slotwise.research.pretraining.run import pretrain_draft
        from slotwise.training.checkpoint import RunState
        from slotwise.training.run_folder import run_into
    card = run_into(
        model,
        RunState[chosen.settings](settings=wanted, data=preparation.origin.digest),  # type: ignore[name-defined]
        partial(pretrain_draft, preparation, echo),
        resume=resume,
        overwrite=overwrite,
        progress=progress,
        started=started,
    )
    return card.data | {
        "recipe": card.recipe,
        "steps": card.steps,
        "held_out_scores": card.dev_scores,
    }


def _paths(given: Place | Sequence[Place]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | os.PathLike) else [*map(Path, given)]


def _check_options(method: Method | None, inputs: Inputs, workers: int | None) -> None:
    if not inputs.sources:
        raise SlotwiseError("name at least one source")
    if inputs.triples and not isinstance(method, OpalText):
        raise SlotwiseError("--triples is for opal-text only")
    if inputs.excluded and isinstance(method, OpalText):
        raise SlotwiseError("--exclude leaves out dialogues, and opal-text reads none")
    if workers is not None and workers < 1:
        raise SlotwiseError("workers takes a number above 0")


def _plan_of_prepared(inputs: Inputs, examples: Place | None) -> Plan | None:
    """The plan, if the source is a folder of examples that were prepared earlier."""
    for source in inputs.sources:
        if plan := Plan.read(source):
            if inputs != Inputs([source], [], []) or examples is not None:
                raise SlotwiseError(
                    f"{source}: holds prepared examples, so it takes no other source, and no "
                    "--examples, --triples or --exclude"
                )
            return plan
    return None


def _destination(out: Place | None, may_replace: bool) -> Path:
    if out is None:
        raise SlotwiseError("name the model's folder with --out, or pass --prepare-only")
    check_destination(Path(out), may_replace)
    return Path(out)


def _examples_folder(examples: Place | None, out: Place | None) -> Path:
    if examples is None and out is None:
        raise SlotwiseError("name a folder for the prepared examples with --examples or --out")
    if examples is None:
        return Path(f"{Path(out or '')}.examples")
    if out is not None and Path(examples).resolve().is_relative_to(Path(out).resolve()):
        raise SlotwiseError(f"{examples}: is within the model's folder. Choose another")
    return Path(examples)
