"""One optimisation step, on whatever device Accelerate finds."""

from collections.abc import Iterable
from contextlib import nullcontext
from typing import Any

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from torch import Tensor, nn
from torch.nn import functional
from transformers.optimization import Adafactor

from slotwise.engines.backbone import Backbone
from slotwise.engines.pytorch.backbone import describe
from slotwise.engines.pytorch.network import Network
from slotwise.training.collation import Batch, Step
from slotwise.training.layers import freeze_encoder
from slotwise.training.processes import Processes
from slotwise.training.settings import Fitting

# The rate for each kind of base, and the width beyond which it is lowered.
_USUAL_RATES = {"t5": (7e-4, 512), "bart": (1e-4, 768)}
_USUAL_RELATIVE_RATE = 4e-3
_LEAST_SIZE = 1e-3  # or a bias that starts at zero would stay there


class _Loss(nn.Module):
    def __init__(self, model: Any, dropout: float) -> None:
        super().__init__()
        self.model = model
        self._dropout = dropout

    def forward(self, batch: Batch) -> Tensor:
        logits = _logits(Network(describe(self.model), self._dropout), batch)
        losses = functional.cross_entropy(logits, batch.labels, reduction="none")
        return (losses * batch.weights).sum()


def _logits(network: Network, batch: Batch) -> Tensor:
    memory = network.encode(batch.source, batch.source_real)
    hidden = network.decode(
        batch.tokens, batch.positions, batch.segments, memory, batch.source_real
    )
    embeddings = network.backbone.output_embeddings
    head = embeddings[batch.head] if len(batch.head) else embeddings
    return functional.linear(hidden, head).float()


class Learner:
    def __init__(self, model: Any, settings: Fitting, dropout: float, processes: Processes) -> None:
        self._settings = settings
        self.model = model
        self._processes = processes
        self.accelerator = Accelerator(
            kwargs_handlers=[DistributedDataParallelKwargs(broadcast_buffers=False)]
        )
        self.device = self.accelerator.device
        wanted = settings.precision
        self.precision = (
            ("bf16" if _has_bf16(self.device) else "fp32") if wanted == "auto" else wanted
        )
        model.to(self.device)
        if not settings.train_embeddings:
            # They are a quarter of T5-small, and left alone they let unseen words be copied.
            for module in model.modules():
                if isinstance(module, nn.Embedding) or module is model.lm_head:
                    module.requires_grad_(False)
        freeze_encoder(model, settings.frozen_layers)
        self.weights: dict[str, Tensor] = {
            n: w for n, w in model.named_parameters() if w.requires_grad
        }
        self.is_relative = _is_relative(settings, model.config)
        weights = list(self.weights.values())
        # A group has a rate of its own, and costs the optimiser a call.
        groups = [[one] for one in weights] if self.is_relative else [weights]
        self.optimizer = _optimizer(groups, settings)
        usual = _USUAL_RELATIVE_RATE if self.is_relative else _usual_rate(model.config)
        self.learning_rate = settings.learning_rate or usual
        self._sizes = [_size(one) for one in weights] if self.is_relative else [1.0]
        self._loss = self.accelerator.prepare(_Loss(model, dropout))

    @property
    def backbone(self) -> Backbone:
        return describe(self.model)

    def step(self, step: Step, learning_rate: float, seed: int = 0) -> float:
        """Update the weights, and return the loss. Dropout follows from `seed` and the part."""
        total = 0.0
        for number, part in step.parts.items():
            torch.manual_seed(seed + number)
            is_last = number == max(step.parts)
            with nullcontext() if is_last else self.accelerator.no_sync(self._loss):
                with self._autocast():
                    loss = self._loss(self._on_device(part)) / step.weight
                # The exchange takes the mean of the processes' gradients, and the sum is wanted.
                self.accelerator.backward(loss * self._processes.count)
            total += float(loss.detach())
        self.accelerator.clip_grad_norm_(self.weights.values(), self._settings.max_gradient_norm)
        for group, size in zip(self.optimizer.param_groups, self._sizes, strict=True):
            group["lr"] = learning_rate * size
        self.optimizer.step()
        self.optimizer.zero_grad()
        return self._processes.total(total)

    @torch.no_grad()
    def assess(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """For each label, its loss and whether it was the likeliest token. Nothing is learnt."""
        batch = self._on_device(batch)
        with self._autocast():
            logits = _logits(Network(self.backbone), batch)
        losses = functional.cross_entropy(logits, batch.labels, reduction="none")
        return losses.cpu(), (logits.argmax(1) == batch.labels).cpu()

    def _autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.precision == "bf16")

    def _on_device(self, batch: Batch) -> Batch:
        return Batch(*(tensor.to(self.device) for tensor in batch))


def _optimizer(weights: Iterable[list[Tensor]], settings: Fitting) -> torch.optim.Optimizer:
    decay, groups = settings.weight_decay, [{"params": some} for some in weights]
    if settings.optimizer == "adafactor":
        return Adafactor(
            groups, lr=1.0, weight_decay=decay, relative_step=False, scale_parameter=False
        )
    return torch.optim.AdamW(
        groups, betas=(0.9, settings.adam_beta2), weight_decay=decay, fused=True
    )


def _is_relative(settings: Fitting, config: Any) -> bool:
    """T5's values are twenty times the size of its queries, so no one rate suits them both."""
    if settings.relative_rate is not None:
        return settings.relative_rate
    return settings.learning_rate is None and config.model_type == "t5"


def _size(weight: Tensor) -> float:
    return max(float(weight.detach().square().mean().sqrt()), _LEAST_SIZE)


def _usual_rate(config: Any) -> float:
    """BART, whose weights are far smaller than T5's, is wrecked by a rate that suits T5."""
    rate, width = _USUAL_RATES[config.model_type]
    return float(rate * min(width / config.d_model, 1) ** 2)


def _has_bf16(device: torch.device) -> bool:
    """Whether bf16 runs in hardware. Emulated, it is slower than fp32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    if device.type == "mps":
        return bool(torch.backends.mps.is_macos_or_newer(14, 0))
    features = torch.cpu.get_capabilities() if device.type == "cpu" else {}
    return any(features.get(name) for name in ("avx512_bf16", "amx_bf16", "bf16"))
