"""A base as a Hugging Face model, for training and for the PyTorch engine."""

from typing import Any

import torch

from slotwise.base.change import Change
from slotwise.base.folder import BaseFolder
from slotwise.engines.pytorch.backbone import load_model
from slotwise.engines.pytorch.engine import TorchEngine
from slotwise.engines.vocabulary import Vocabulary
from slotwise.model_folder.folder import TOKENIZER_FILE


@torch.no_grad()
def apply_change(model: Any, change: Change) -> None:
    """Turn T5 into a base."""
    for name in change.names():
        weight = model.get_parameter(name)
        weight.copy_(torch.from_numpy(change.applied(name, weight.detach().cpu().numpy())))


def torch_engine(base: BaseFolder) -> TorchEngine:
    origin = base.origin_folder()
    model = load_model(origin)
    apply_change(model, base.change())
    return TorchEngine.of(model, Vocabulary.load(origin / TOKENIZER_FILE, base.tokens))
