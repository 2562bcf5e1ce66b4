"""Training less of a model than all its layers."""

from typing import Any

import numpy as np
from torch import nn

from slotwise.core.errors import SlotwiseError

# For each kind of model, what a stack calls its layers and the config the decoder's number.
_NAMES = {"t5": ("block", "num_decoder_layers"), "bart": ("layers", "decoder_layers")}


def thin_decoder(model: Any, count: int) -> None:
    """Keep evenly spread layers. The first is always one, since T5's holds the positions' bias."""
    name, depth = _NAMES[model.config.model_type]
    layers = getattr(model.get_decoder(), name)
    if count > len(layers):
        raise SlotwiseError(f"decoder_layers is {count}, and the base has {len(layers)}")
    kept = np.ceil(np.linspace(0, len(layers) - 1, count)).astype(int)
    setattr(model.get_decoder(), name, nn.ModuleList(layers[at] for at in kept))
    setattr(model.config, depth, count)


def freeze_encoder(model: Any, count: int) -> None:
    layers = getattr(model.get_encoder(), _NAMES[model.config.model_type][0])
    if count > len(layers):
        raise SlotwiseError(f"frozen_layers is {count}, and the base's encoder has {len(layers)}")
    layers[:count].requires_grad_(False)
