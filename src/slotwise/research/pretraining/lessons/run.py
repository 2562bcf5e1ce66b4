"""A run of the `lessons` method, in stages that each end in a usable base and a checkpoint."""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch
from tokenizers import Tokenizer

from slotwise.base.folder import (
    CONFIG_FILE,
    T5_SMALL,
    WEIGHTS_FILE,
    BaseCard,
    BaseFolder,
    Credit,
    Origin,
    is_base,
    write_base,
)
from slotwise.base.head import base_layout
from slotwise.core.errors import ModelError, SlotwiseError
from slotwise.core.notation import Notation
from slotwise.core.schema import Domain, Schema, Slot
from slotwise.engines.drafts import Drafts
from slotwise.engines.pytorch.backbone import load_model
from slotwise.engines.vocabulary import Vocabulary
from slotwise.hub import hub_files
from slotwise.model_folder.checksums import sha256
from slotwise.model_folder.folder import TOKENIZER_FILE, work_folder
from slotwise.progress import progress_bar
from slotwise.research.pretraining.lessons.batches import Pools
from slotwise.research.pretraining.lessons.low_rank import attach_change, change_of, start_at
from slotwise.research.pretraining.lessons.mixture import Mixture
from slotwise.research.pretraining.lessons.settings import USUAL_STEPS, LessonSettings
from slotwise.training.allocator import keeping_freed_memory
from slotwise.training.checkpoint import (
    CHECKPOINT_FILE,
    RunState,
    read_run_state,
    read_tensors,
    restore_checkpoint,
    save_checkpoint,
)
from slotwise.training.collation import Collator, Row
from slotwise.training.learner import Learner
from slotwise.training.processes import Processes

LICENCE = "CC BY-SA 4.0"
_T5 = Credit(
    name="T5-small", authors="Google", licence="Apache-2.0", url=f"https://hf.co/{T5_SMALL.name}"
)
_LESSONS_FOR_DRAFTS = 5  # times as many as are held out
_FREE_TO_CHANGE = {"threads", "micro_batch"}

State = RunState[LessonSettings]


def train_base(
    mixture: Mixture,
    settings: LessonSettings,
    out: Path,
    *,
    workers: int,
    resume: bool,
    progress: bool,
    echo: Callable[[str], None],
) -> BaseCard:
    earlier = _earlier(settings)
    origin, folder = _origin(settings.base, earlier)
    runs = earlier.card.runs() if earlier else []
    trained_on, checkpoint = mixture.trained_on(), work_folder(out) / CHECKPOINT_FILE
    state = State(settings=settings, data=" ".join(one.fingerprint for one in trained_on))
    if resume and checkpoint.exists():
        state = _resumed(checkpoint, state)
    pools = Pools(mixture, Collator(_vocabulary(folder), settings), settings)
    # Or a run that goes on from a base would be given that base's lessons again.
    steps = pools.starting_at(sum(one["run"].get("steps", 0) for one in runs) + state.step, workers)
    learner = _learner(folder, settings, earlier)
    if state.step:
        restore_checkpoint(read_tensors(checkpoint), learner.weights, learner.optimizer)
    held_out, drafts = pools.held_out(), _drafts(pools)
    before = earlier.card if earlier else BaseCard()
    card = BaseCard(
        origin=origin,
        licence=LICENCE,
        credits=tuple(dict.fromkeys((_T5, *before.credits, *mixture.credits))),
        trained_on=tuple(dict.fromkeys((*before.trained_on, *trained_on))),
        earlier_runs=runs,
        settings=settings.model_dump(mode="json", exclude={"base"}),
    )
    with keeping_freed_memory(), progress_bar("Pre-training", 100, progress) as bar:
        shown = 0
        for stage in range(len(state.dev_scores) + 1, settings.stages + 1):
            while (done := _share_done(state)) < stage / settings.stages:
                started, seed = time.monotonic(), settings.seed + state.step * settings.batch_size
                loss = learner.step(next(steps), learner.learning_rate * _rate(done, state), seed)
                if not math.isfinite(loss):
                    raise SlotwiseError(
                        f"the loss is {loss} at step {state.step}; lower learning_rate"
                    )
                state.step += 1
                state.seconds += time.monotonic() - started
                bar.advance(int(100 * done) - shown, note=f"loss {loss:.3f}")
                shown = int(100 * done)
            scores = _scores(held_out, learner, pools.collator)
            state.dev_scores.append({"step": state.step, **scores})
            card = card.model_copy(
                update={"run": _record(state, learner), "dev_scores": state.dev_scores}
            )
            tokens = pools.collator.vocabulary.layout
            card = write_base(out, change_of(learner.model), tokens, card, drafts).card
            if stage < settings.stages:
                save_checkpoint(checkpoint, state, learner.weights, {}, learner.optimizer)
            echo(
                f"Stage {stage} of {settings.stages}: step {state.step:,} after "
                f"{state.seconds / 60:.1f} minutes, held-out loss {scores['loss']}, "
                f"{scores['exact']}% exact"
            )
    if checkpoint.exists():
        checkpoint.unlink()
        checkpoint.parent.rmdir()
    return card


def _earlier(settings: LessonSettings) -> BaseFolder | None:
    """The base from which the run goes on."""
    if not (settings.base and is_base(Path(settings.base))):
        return None
    earlier = BaseFolder.read(Path(settings.base))
    rank = earlier.card.settings.get("rank")
    if settings.rank not in (0, rank):
        raise ModelError(f"{settings.base}: has the rank {rank}, so pass --set rank={rank}")
    return earlier


def _origin(base: str | None, earlier: BaseFolder | None) -> tuple[Origin, Path]:
    """T5-small, the T5 in the folder `base`, or the one that `earlier` changes."""
    if earlier and earlier.card.origin.revision:
        return earlier.card.origin, earlier.origin_folder()
    base = str(earlier.origin_folder()) if earlier else base
    if base in (None, T5_SMALL.name):
        files = (CONFIG_FILE, TOKENIZER_FILE, WEIGHTS_FILE)
        return T5_SMALL, hub_files(T5_SMALL.name, T5_SMALL.revision, files)
    folder = Path(base or "").resolve()
    return Origin(name=str(folder), sha256=sha256(folder / WEIGHTS_FILE)), folder


def _vocabulary(folder: Path) -> Vocabulary:
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    slots = {"x": Slot(use="search"), "y": Slot(use="book")}
    phrases = Notation(Schema(domains={"x": Domain(slots=slots)})).phrases()
    return Vocabulary(tokenizer, base_layout(tokenizer, phrases))


def _learner(folder: Path, settings: LessonSettings, earlier: BaseFolder | None) -> Learner:
    torch.set_num_threads(settings.threads or torch.get_num_threads())
    torch.manual_seed(settings.seed)
    if torch.cuda.is_available():
        torch.set_float32_matmul_precision("high")  # attention is computed in fp32
    model = load_model(folder)
    attach_change(model, settings.rank)
    if earlier:
        start_at(model, earlier.change())
    return Learner(model, settings, settings.dropout or 0.0, Processes())


def _resumed(checkpoint: Path, wanted: State) -> State:
    state: State = read_run_state(checkpoint, State)
    began, given = (one.settings.model_dump(exclude=_FREE_TO_CHANGE) for one in (state, wanted))
    changed = [name for name in began if began[name] != given[name]]
    if changed or state.data != wanted.data:
        raise ModelError(
            f"{checkpoint}: the run began with other {', '.join(changed) or 'corpora'}. Repeat its "
            "command with --resume, or pass --overwrite"
        )
    return state


def _share_done(state: State) -> float:
    if minutes := state.settings.minutes:
        return state.seconds / (60 * minutes)
    return state.step / (state.settings.steps or USUAL_STEPS)


def _rate(done: float, state: State) -> float:
    """Linear warm-up and then linear decay, as a share of the highest rate."""
    warmup = max(state.settings.warmup, 1e-9)
    return min(max(done / warmup, 0.01), (1 - done) / max(1 - warmup, 1e-9))


def _drafts(pools: Pools) -> Drafts:
    random, end = Random("drafts"), pools.collator.vocabulary.layout.end
    lessons = pools.mixture.draw(_LESSONS_FOR_DRAFTS * pools.settings.held_out, random)
    return Drafts.learn([*row.tokens, end] for row in pools.rows(lessons, random))


def _scores(rows: Sequence[Row], learner: Learner, collator: Collator) -> dict[str, float]:
    """A token's mean loss, and the percentage of lessons whose every token is the likeliest."""
    loss, tokens, exact = 0.0, 0, 0
    for batch in collator.step(rows).parts.values():
        losses, hits = learner.assess(batch)
        is_learnt, lengths = batch.weights > 0, (batch.segments > 0).sum(1).tolist()
        loss, tokens = loss + float(losses[is_learnt].sum()), tokens + int(is_learnt.sum())
        exact += sum(bool(some.all()) for some in (hits | ~is_learnt).split(lengths))
    return {"loss": round(loss / tokens, 4), "exact": round(100 * exact / len(rows), 1)}


def _record(state: State, learner: Learner) -> dict[str, Any]:
    is_cuda = learner.device.type == "cuda"
    return {
        "steps": state.step,
        "lessons": state.step * state.settings.batch_size,
        "minutes": round(state.seconds / 60, 2),
        "device": torch.cuda.get_device_name() if is_cuda else learner.device.type,
        "precision": learner.precision,
    }
