"""Fine-tuning the sentence encoder on a project's intents, and writing the classifier."""

import logging
import math
import shutil
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
import transformers
from torch import Tensor, nn
from torch.nn import functional

from slotwise.engines.decoding import padded
from slotwise.engines.onnx_graphs import write_sentence_encoder
from slotwise.engines.pytorch.backbone import describe_bert
from slotwise.engines.pytorch.network import Network, Rows
from slotwise.hub import hub_files
from slotwise.meaning import encoder, intents
from slotwise.meaning.intents import IntentClassifier, Labelled
from slotwise.meaning.vector_cache import embed_and_keep
from slotwise.progress import progress_bar
from slotwise.training.batches import shuffled_groups

logger = logging.getLogger(__name__)

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_FILES = ("config.json", "model.safetensors", intents.TOKENIZER)
_MOST_EXAMPLES = 12_000  # the fit's memory grows with their square
_EPOCHS, _MOST_USUAL_STEPS = 4, 1500
_BATCH, _RATE = 32, 1e-4
_WARMUP = 0.1
_DROPOUT = 0.1
_CENTRES_RATE = 1e-3
_LOGIT_SCALE = 12.0
_LENGTH_NOISE = 4


def train_classifier(
    labelled: Labelled,
    folder: Path,
    *,
    seed: int,
    steps: int | None = None,
    minutes: float | None = None,
    progress: bool = False,
) -> tuple[IntentClassifier, int]:
    """Write it to `folder`. Also returns how many steps were taken."""
    examples = intents.examples_from(labelled, _MOST_EXAMPLES)
    texts = [text for text, _ in examples]
    source = hub_files(MODEL, _REVISION, _FILES)
    transformers.logging.disable_progress_bar()
    model = transformers.BertModel.from_pretrained(source, dtype=torch.float32)
    steps = steps or min(_EPOCHS * math.ceil(len(texts) / _BATCH), _MOST_USUAL_STEPS)
    logger.info("Tuning the sentence encoder on %d examples of intents", len(labelled))
    taken = _tune(model, examples, seed, _shares_done(steps, minutes), steps, progress)

    folder.mkdir(parents=True)
    shutil.copyfile(source / intents.TOKENIZER, folder / intents.TOKENIZER)
    write_sentence_encoder(describe_bert(model), folder / intents.GRAPH)
    embed = intents.tuned_embedding(folder)
    vectors = np.stack([embed(text) for text in texts])
    classifier = IntentClassifier.fit(examples, vectors, embed)
    classifier.write(folder)
    return classifier, taken


def _shares_done(steps: int, minutes: float | None) -> Iterator[float]:
    """Before each step, how much of the run has gone. `minutes` can only shorten it."""
    started = time.monotonic()
    for step in range(steps):
        share = max(step / steps, (time.monotonic() - started) / (60 * (minutes or math.inf)))
        if share >= 1:
            return
        yield share


def _tune(
    model: Any, examples: Labelled, seed: int, shares: Iterator[float], steps: int, progress: bool
) -> int:
    """Draw each text's vector to its intent's centre, which starts as the mean of its texts."""
    torch.manual_seed(seed)
    texts, names = [text for text, _ in examples], sorted({intent for _, intent in examples})
    labels = torch.tensor([names.index(intent) for _, intent in examples])
    sums = torch.zeros(len(names), encoder.WIDTH)
    sums.index_add_(0, labels, torch.from_numpy(embed_and_keep(texts)))
    centres = nn.Parameter(functional.normalize(sums))
    model.embeddings.requires_grad_(False)
    groups = [{"params": model.encoder.parameters()}, {"params": [centres]}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    tokens = [one.ids for one in encoder.load().tokenizer.encode_batch(texts)]
    taken = 0
    network = Network(describe_bert(model), _DROPOUT)
    with progress_bar("Learning intents", steps, progress) as bar:
        for share, batch in zip(shares, _batches(tokens, Random(seed)), strict=False):
            slope = min((share + 1 / steps) / _WARMUP, (1 - share) / (1 - _WARMUP), 1)
            for group, rate in zip(optimizer.param_groups, (_RATE, _CENTRES_RATE), strict=True):
                group["lr"] = rate * slope
            cosines = (
                _vectors(network, [tokens[at] for at in batch]) @ functional.normalize(centres).T
            )
            loss = functional.cross_entropy(_LOGIT_SCALE * cosines, labels[list(batch)])
            torch.autograd.backward(loss)
            optimizer.step()
            optimizer.zero_grad()
            taken += 1
            bar.advance(note=f"loss {float(loss.detach()):.3f}")
    return taken


def _batches(tokens: Sequence[Sequence[int]], random: Random) -> Iterator[Sequence[int]]:
    """Of like length, without end."""
    while True:
        lengths = [len(one) + random.uniform(0, _LENGTH_NOISE) for one in tokens]
        yield from shuffled_groups(
            sorted(range(len(tokens)), key=lengths.__getitem__), _BATCH, random
        )


def _vectors(network: Network, tokens: Sequence[Sequence[int]]) -> Tensor:
    ids, real = map(torch.from_numpy, padded(tokens))
    rows = Rows(real)
    return functional.normalize(rows.to_heads(network.states(ids, rows, real), 1).sum((1, 2)))
