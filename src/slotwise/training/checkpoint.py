"""A run's checkpoint: one safetensors file, which is replaced whole or not at all."""

from pathlib import Path
from typing import Any, Generic, TypeVar

import torch
from pydantic import BaseModel, Field, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor

from slotwise.core.errors import ModelError
from slotwise.files import replacing
from slotwise.training.settings import Fitting, Settings

CHECKPOINT_FILE = "checkpoint.safetensors"

Weights = dict[str, Tensor]
Setup = TypeVar("Setup", bound=Fitting)


class RunState(BaseModel, Generic[Setup]):
    """Everything of a run but its tensors. Batches and dropout follow from the seed and step."""

    settings: Setup
    data: str
    """A digest of what is trained on; a run cannot resume on other data."""
    steps: int = 0
    step: int = 0
    seconds: float = 0
    dev_cost: float = 0
    dev_scores: list[dict[str, float]] = Field(default_factory=list)
    best_step: int = 0
    best_score: float = -1


def save_checkpoint(
    path: Path,
    run: RunState[Any],
    weights: Weights,
    best: Weights,
    optimizer: torch.optim.Optimizer,
) -> None:
    tensors = {f"weights/{name}": tensor for name, tensor in weights.items()}
    tensors |= {f"best/{name}": tensor for name, tensor in best.items()}
    for index, moments in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{n}": torch.as_tensor(one) for n, one in moments.items()}
    with replacing(path) as scratch:
        on_cpu = {name: tensor.detach().cpu() for name, tensor in tensors.items()}
        save_file(on_cpu, scratch, metadata={"run": run.model_dump_json()})


def read_run_state(path: Path, kind: type[RunState[Any]] = RunState[Settings]) -> RunState[Any]:
    try:
        with safe_open(path, framework="pt") as file:
            return kind.model_validate_json(file.metadata()["run"])
    except (SafetensorError, ValidationError, KeyError, TypeError) as error:
        raise ModelError(
            f"{path}: not a checkpoint of such a run; --overwrite starts again"
        ) from error


def read_tensors(path: Path) -> Weights:
    return load_file(path)


def restore_checkpoint(
    tensors: Weights, weights: Weights, optimizer: torch.optim.Optimizer
) -> Weights:
    """Load `weights` and `optimizer` in place, and return the best weights so far."""
    best: Weights = {}
    moments: dict[int, dict[str, Any]] = {}
    for full_name, tensor in tensors.items():
        kind, name = full_name.split("/", 1)
        if kind == "weights":
            weights[name].detach().copy_(tensor)
        elif kind == "best":
            best[name] = tensor.clone()
        else:
            index, moment = name.split("/")
            moments.setdefault(int(index), {})[moment] = tensor.clone()
    optimizer.load_state_dict(optimizer.state_dict() | {"state": moments})
    return best
