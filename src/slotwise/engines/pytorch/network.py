"""The forward pass of a `Backbone`, for training and for the PyTorch engine.

Unlike the Hugging Face modules, whose results the tests hold it to, it spends no matrix product
on padding, and lets several outputs share a decoder row without seeing one another.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

from slotwise.engines.backbone import (
    BART_POSITION_OFFSET,
    HIDDEN,
    Attention,
    Backbone,
    FeedForward,
    Norm,
    Stack,
)

_ROUNDED_TO = 64
_ACTIVATIONS: dict[str, Callable[[Tensor], Tensor]] = {
    "relu": functional.relu,
    "gelu": functional.gelu,
    "gelu_new": partial(functional.gelu, approximate="tanh"),
}


class Rows:
    """Moves between a flat list of real tokens and the padded rows that attention needs."""

    def __init__(self, real: Tensor) -> None:
        self._shape = real.shape
        index = real.flatten().nonzero().squeeze(1)
        self.count = len(index)
        # The CPU compiles a bf16 product for each new shape, so a long list is rounded up. The
        # filler is read from the first cell and written to a spare one.
        is_rounded = self.count > _ROUNDED_TO and torch.is_autocast_enabled(real.device.type)
        filler = (0, -self.count % _ROUNDED_TO if is_rounded else 0)
        self._read_from = functional.pad(index, filler, value=0)
        self._write_to = functional.pad(index, filler, value=real.numel())

    def flatten(self, cells: Tensor) -> Tensor:
        return cells.flatten(0, 1).index_select(0, self._read_from)

    def to_heads(self, flat: Tensor, heads: int) -> Tensor:
        full = flat.new_zeros(self._shape.numel() + 1, flat.shape[1])
        full = full.index_copy(0, self._write_to, flat)[:-1]
        by_head = full.view(*self._shape, heads, -1).transpose(1, 2)
        return by_head.to(torch.float32, memory_format=torch.contiguous_format)

    def from_heads(self, by_head: Tensor) -> Tensor:
        return self.flatten(by_head.transpose(1, 2).flatten(2))


@dataclass(frozen=True)
class Network:
    backbone: Backbone
    dropout: float = 0.0

    def states(self, tokens: Tensor, rows: Rows, real: Tensor) -> Tensor:
        """The encoder's last hidden state of each real token."""
        encoder = self.backbone.encoder
        positions = torch.arange(tokens.shape[1], device=tokens.device)
        bias = _bias(encoder, positions - positions[:, None], real[:, None, :])
        return self._stack(encoder, tokens, positions.expand_as(tokens), rows, bias)

    def encode(self, tokens: Tensor, real: Tensor) -> list[Tensor]:
        """Each decoder layer's keys and then values, of shape (rows, heads, tokens, size)."""
        decoder, rows = self.backbone.decoder, Rows(real)
        hidden = self.states(tokens, rows, real)
        return [
            rows.to_heads(project(hidden), decoder.heads)
            for layer in decoder.layers
            if layer.cross_attention
            for project in (layer.cross_attention.key, layer.cross_attention.value)
        ]

    def decode(
        self,
        tokens: Tensor,
        positions: Tensor,
        segments: Tensor,
        memory: Sequence[Tensor],
        memory_real: Tensor,
        cache: list[Tensor] | None = None,
    ) -> Tensor:
        """The last hidden state of each real token.

        `segments` numbers the outputs within a row from 1, with 0 for padding. It covers the
        tokens in `cache` too, and `cache` is extended in place.
        """
        new = tokens.shape[1]
        rows = Rows(segments[:, -new:] > 0)
        columns = torch.arange(segments.shape[1], device=tokens.device)
        visible = segments[:, -new:, None] == segments[:, None, :]
        bias = _bias(self.backbone.decoder, columns - columns[-new:, None], visible)
        memory_bias = torch.where(memory_real, 0.0, HIDDEN)[:, None, None, :]
        hidden = self._stack(
            self.backbone.decoder,
            tokens,
            positions,
            rows,
            bias,
            (memory, memory_bias),
            cache,
        )
        return hidden[: rows.count] * self.backbone.output_scale

    def _stack(
        self,
        stack: Stack,
        tokens: Tensor,
        positions: Tensor,
        rows: Rows,
        bias: Tensor,
        source: tuple[Sequence[Tensor], Tensor] | None = None,
        cache: list[Tensor] | None = None,
    ) -> Tensor:
        tokens, positions = rows.flatten(tokens), rows.flatten(positions)
        hidden = (
            functional.embedding(tokens, self.backbone.embeddings) * self.backbone.embedding_scale
        )
        if stack.positions is not None:
            hidden = _normalise(
                hidden + stack.positions[positions + BART_POSITION_OFFSET], stack.norm
            )
        hidden = self._drop(hidden)
        past = list(cache or [])
        if cache is not None:
            cache.clear()

        def attend(part: Attention, given: Tensor, pair: Sequence[Tensor], mask: Tensor) -> Tensor:
            query = rows.to_heads(part.query(given), stack.heads)
            # In fp32: the products are small, and bf16 compiles a kernel for each new shape.
            with torch.autocast(query.device.type, enabled=False):
                scores = query @ pair[0].transpose(2, 3)
                mixed = torch.add(mask, scores, alpha=stack.attention_scale).softmax(3) @ pair[1]
            return part.output(rows.from_heads(mixed))  # type: ignore[no-any-return]

        for depth, layer in enumerate(stack.layers):
            own, both = layer.attention, slice(2 * depth, 2 * depth + 2)
            given = self._before(hidden, own.norm)
            pair = [rows.to_heads(project(given), stack.heads) for project in (own.key, own.value)]
            if past:
                pair = [torch.cat(parts, dim=2) for parts in zip(past[both], pair, strict=True)]
            if cache is not None:
                cache += pair
            hidden = self._after(hidden, attend(own, given, pair, bias), own.norm)
            if source and (cross := layer.cross_attention):
                found = attend(cross, self._before(hidden, cross.norm), source[0][both], source[1])
                hidden = self._after(hidden, found, cross.norm)
            dense = layer.feed_forward
            update = self._feed_forward(dense, self._before(hidden, dense.norm))
            hidden = self._after(hidden, update, dense.norm)
        return self._drop(_normalise(hidden, stack.norm)) if self.backbone.norms_first else hidden

    def _feed_forward(self, part: FeedForward, given: Tensor) -> Tensor:
        inner = _ACTIVATIONS[self.backbone.activation](part.up(given))
        return part.down(inner * part.gated_by(given) if part.gated_by else inner)  # type: ignore[no-any-return]

    def _before(self, hidden: Tensor, norm: Norm) -> Tensor:
        given = _normalise(hidden, norm) if self.backbone.norms_first else hidden
        device = given.device.type
        # Cast once here, or each of the projections that read it casts it again.
        return (
            given.to(torch.get_autocast_dtype(device))
            if torch.is_autocast_enabled(device)
            else given
        )

    def _after(self, hidden: Tensor, update: Tensor, norm: Norm) -> Tensor:
        hidden = hidden + self._drop(update)
        return hidden if self.backbone.norms_first else _normalise(hidden, norm)

    def _drop(self, hidden: Tensor) -> Tensor:
        return dropped(hidden, self.dropout) if self.dropout else hidden


def dropped(hidden: Tensor, share: float) -> Tensor:
    """Dropout. A CPU draws random numbers on one core, so each draw here serves four cells."""
    if hidden.device.type != "cpu":
        return functional.dropout(hidden, share)
    draws = torch.empty(-(-hidden.numel() // 4), dtype=torch.int64).random_(-(2**63), None)
    lots = draws.view(torch.int16)[: hidden.numel()].view(hidden.shape)
    kept = lots >= int(share * 2**16) - 2**15
    return hidden * kept.to(hidden.dtype).div_(1 - share)


def _bias(stack: Stack, distances: Tensor, visible: Tensor) -> Tensor:
    if stack.relative_bias is None:
        table = stack.norm.weight.new_zeros(1, stack.heads)
    else:
        table = stack.relative_bias[stack.distance_buckets]
    reach = len(table) // 2
    by_head = table[distances.clamp(-reach, reach) + reach].permute(2, 0, 1)
    visible = visible & (distances <= 0) if stack.is_causal else visible
    return torch.where(visible[:, None], by_head, HIDDEN).contiguous()


def _normalise(hidden: Tensor, norm: Norm) -> Tensor:
    if norm.bias is None:
        return functional.rms_norm(hidden, norm.weight.shape, norm.weight, norm.epsilon)
    return functional.layer_norm(hidden, norm.weight.shape, norm.weight, norm.bias, norm.epsilon)
