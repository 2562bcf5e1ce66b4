"""Training a change to T5 in the form in which it ships: low-rank factors, and the norms whole.

T5's values are twenty times the size of its queries. Each change is scaled by its tensor's size,
so that one learning rate suits them all.
"""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils import parametrize

from slotwise.base.change import Array, Change, Factors

_DOWN_SPREAD = 0.25


class _Full(nn.Module):
    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        self.scale = _size(weight)
        self.change = nn.Parameter(torch.zeros_like(weight))

    def forward(self, weight: Tensor) -> Tensor:
        return torch.add(weight, self.change, alpha=self.scale)

    def factors(self) -> Factors:
        change = _array(self.change) * self.scale
        identity = np.eye(min(change.shape), dtype=np.float32)
        is_wide = change.shape[0] < change.shape[1]
        return Factors(identity, change) if is_wide else Factors(change, identity)

    def start_at(self, change: Array) -> None:
        self.change.data = torch.tensor(change / self.scale)


class _LowRank(nn.Module):
    def __init__(self, weight: Tensor, rank: int) -> None:
        super().__init__()
        outputs, inputs = weight.shape
        self.scale = _size(weight) / (_DOWN_SPREAD * rank**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, rank))
        self.down = nn.Parameter(torch.randn(rank, inputs) * _DOWN_SPREAD)

    def forward(self, weight: Tensor) -> Tensor:
        # A step has far more tokens than a matrix has rows, so it is cheapest to add the change.
        return torch.addmm(weight, self.up, self.down, alpha=self.scale)

    def factors(self) -> Factors:
        return Factors(_array(self.up) * self.scale, _array(self.down))

    def start_at(self, factors: Factors) -> None:
        """The factors are scaled back to the sizes for which the learning rate was chosen."""
        sizes = np.sqrt(np.square(factors.down).mean(axis=1)) / _DOWN_SPREAD
        self.down.data = torch.tensor(factors.down / sizes[:, None])
        self.up.data = torch.tensor(factors.up * sizes / self.scale)


def attach_change(model: Any, rank: int) -> None:
    """Freeze the model, and give it a change to train, which starts at nothing."""
    model.requires_grad_(False)
    for name, module in list(model.named_modules()):
        if ".block." in name and isinstance(module, nn.Linear):
            change = _LowRank(module.weight, rank) if rank else _Full(module.weight)
            parametrize.register_parametrization(module, "weight", change)
        elif name.endswith(("layer_norm", "relative_attention_bias")):
            parametrize.register_parametrization(module, "weight", _Full(module.weight))


def start_at(model: Any, earlier: Change) -> None:
    """Set the model's change to one of the same rank."""
    for name in earlier.names():
        attached = model.get_submodule(name.removesuffix(".weight")).parametrizations.weight
        if isinstance(attached[0], _LowRank):
            attached[0].start_at(earlier.factors[name])
        else:
            weight = _array(attached.original)
            attached[0].start_at(earlier.applied(name, weight) - weight)


def change_of(model: Any) -> Change:
    factors, whole = {}, {}
    for name, module in model.named_modules():
        if parametrize.is_parametrized(module) and isinstance(module, nn.Linear):
            factors[f"{name}.weight"] = module.parametrizations.weight[0].factors()  # type: ignore[index, union-attr]
        elif parametrize.is_parametrized(module):
            whole[f"{name}.weight"] = _array(module.weight)
    return Change(factors, whole)


def _size(weight: Tensor) -> float:
    return float(weight.square().mean().sqrt())


def _array(tensor: Tensor) -> Array:
    return tensor.detach().float().cpu().numpy()
