"""Training turns a second: ours in both layouts, against a plain `Seq2SeqTrainer`.

All learn the same turns, in batches of 8 examples with AdamW and dropout 0.1.
"""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

import transformers

from slotwise.core.dialogue import Dialogue
from slotwise.project.folder import Project
from slotwise.recipes.registry import recipe_class
from slotwise.training.allocator import keeping_freed_memory
from slotwise.training.augment import Augmenter
from slotwise.training.base_model import BaseModel, load_base, written_in
from slotwise.training.batches import Batches
from slotwise.training.collation import Collator
from slotwise.training.data import prepare
from slotwise.training.learner import Learner
from slotwise.training.processes import Processes
from slotwise.training.settings import Settings

_DIALOGUES = 200
_STEPS_A_ROUND = 6
_DROPOUT = 0.1
_CONTENDERS = {
    "compact": Settings(recipe="compact-fixed"),
    "compact_in_fp32": Settings(recipe="compact-fixed", precision="fp32"),
    "pptod": Settings(recipe="pptod"),
    "baseline": Settings(recipe="pptod"),
}

Train = Callable[[int], float]
"""Takes this many steps, and says how long they took."""


def training_rates(project: Project, steps: int) -> dict[str, Any]:
    dialogues = Random(0).sample(project.dialogues("train"), _DIALOGUES)
    contenders, precisions = {}, {}
    for name, settings in _CONTENDERS.items():
        base, batches = _batches(project, dialogues, settings)
        if name == "baseline":
            train = _plain_trainer(base, batches)
        else:
            learner = Learner(base.model, batches.collator.settings, _DROPOUT, Processes())
            train = _our_loop(learner, batches)
            precisions[name] = learner.precision
        train(1)
        contenders[name] = (train, batches.size * len(batches.turns) / batches.examples)
    seconds = dict.fromkeys(contenders, 0.0)
    for taken in range(0, steps, _STEPS_A_ROUND):
        for name, (train, _) in contenders.items():
            seconds[name] += train(min(steps - taken, _STEPS_A_ROUND))
    rates = {name: steps * turns / seconds[name] for name, (_, turns) in contenders.items()}
    return rates | {"precision": precisions["compact"]}


def _batches(
    project: Project, dialogues: Sequence[Dialogue], settings: Settings
) -> tuple[BaseModel, Batches]:
    layout = recipe_class(settings.recipe)
    data = prepare(dialogues, [], project.schema, project.tables, settings.tasks, recipe=layout)
    recipe = layout(project.schema, data.learnt)
    examples = (example for turn in data.real for example in recipe.examples(*turn))
    base = load_base(settings, [*recipe.phrases(), *written_in(examples)])
    collator, augmenter = Collator(base.vocabulary, settings), Augmenter(data.lexicons, settings)
    return base, Batches(data.real, recipe, augmenter, collator, settings.batch_size, seed=0)


def _our_loop(learner: Learner, batches: Batches) -> Train:
    upcoming = batches.starting_at(0)

    def train(steps: int) -> float:
        started = time.perf_counter()
        with keeping_freed_memory():
            for _ in range(steps):
                learner.step(next(upcoming), learner.learning_rate)
        return time.perf_counter() - started

    return train


def _plain_trainer(base: BaseModel, batches: Batches) -> Train:
    """Only its steps are timed, and not its start or its tokenising."""
    rows, seeds = list(_tokenised(base, batches)), count()

    def train(steps: int) -> float:
        watch = _Stopwatch()
        with tempfile.TemporaryDirectory() as folder:
            arguments = transformers.Seq2SeqTrainingArguments(
                folder,
                max_steps=steps,
                per_device_train_batch_size=batches.size,
                seed=next(seeds),
                use_cpu=True,
                save_strategy="no",
                disable_tqdm=True,
            )
            collator = transformers.DataCollatorForSeq2Seq(base.tokenizer, base.model)
            trainer = transformers.Seq2SeqTrainer(
                base.model, arguments, collator, rows, callbacks=[watch]
            )
            trainer.remove_callback(transformers.PrinterCallback)
            trainer.train()
        return watch.seconds

    return train


def _tokenised(base: BaseModel, batches: Batches) -> Iterator[dict[str, list[int]]]:
    for turn in batches.turns:
        for example in batches.recipe.examples(*turn):
            row = batches.collator.row(example)
            yield {"input_ids": row.source, "labels": row.labels}


class _Stopwatch(transformers.TrainerCallback):
    seconds = 0.0

    def on_step_begin(self, *_: Any, **__: Any) -> None:
        self.seconds -= time.perf_counter()

    def on_step_end(self, *_: Any, **__: Any) -> None:
        self.seconds += time.perf_counter()
