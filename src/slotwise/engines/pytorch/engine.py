"""Decoding with the checkpoint's own fp32 weights."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from slotwise.engines.backbone import Backbone
from slotwise.engines.decoding import Floats, Memory, Tokens, padded
from slotwise.engines.engine import Engine
from slotwise.engines.pytorch.backbone import describe
from slotwise.engines.pytorch.network import Network
from slotwise.engines.vocabulary import Vocabulary


class TorchEngine(Engine):
    name = "torch-fp32"

    def __init__(self, backbone: Backbone, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.network = Network(backbone)
        self.device = backbone.embeddings.device
        self.head = backbone.output_embeddings.detach()[list(vocabulary.layout.head)]

    @classmethod
    def of(cls, model: Any, vocabulary: Vocabulary) -> "TorchEngine":
        """On the accelerator, if there is one."""
        device = (
            torch.accelerator.current_accelerator() if torch.accelerator.is_available() else None
        )
        return cls(describe(model.to(device or "cpu")), vocabulary)

    @torch.no_grad()
    def encode(self, sources: Sequence[Sequence[int]]) -> list[Sequence[Any]]:
        tokens, real = (torch.from_numpy(array).to(self.device) for array in padded(sources))
        layers = self.network.encode(tokens, real)
        return [
            [layer[row, :, : len(source)] for layer in layers] for row, source in enumerate(sources)
        ]

    def start(self, memories: Sequence[Memory]) -> "_Cursor":
        return _Cursor(self, memories)


class _Cursor:
    def __init__(self, engine: TorchEngine, memories: Sequence[Memory]) -> None:
        self._engine = engine
        self._position = 0
        self._cache: list[Tensor] = []
        self._memory = [
            pad_sequence([one.transpose(0, 1) for one in layer], batch_first=True).transpose(1, 2)
            for layer in zip(*(memory.layers for memory in memories), strict=True)
        ]
        lengths = torch.tensor([memory.layers[0].shape[1] for memory in memories])
        self._real = (torch.arange(int(lengths.max())) < lengths[:, None]).to(engine.device)
        copyable = torch.from_numpy(padded([memory.copyable for memory in memories])[0])
        self._copyable = engine.network.backbone.output_embeddings.detach()[copyable]

    @torch.no_grad()
    def step(self, tokens: Tokens, scored: int = 1) -> Floats:
        engine, (rows, new) = self._engine, tokens.shape
        positions = torch.arange(self._position, self._position + new, device=engine.device)
        self._position += new
        hidden = engine.network.decode(
            torch.from_numpy(tokens).to(engine.device),
            positions.expand(rows, new),
            positions.new_ones(rows, self._position),
            self._memory,
            self._real,
            self._cache,
        ).view(rows, new, -1)[:, -scored:]
        copied = hidden @ self._copyable.transpose(1, 2)
        return torch.cat([hidden @ engine.head.T, copied], dim=2).cpu().numpy()

    def rewind(self, position: int) -> None:
        self._position = position
        self._cache = [tensor[:, :, :position] for tensor in self._cache]

    def keep(self, rows: Sequence[int]) -> None:
        kept = list(rows)
        self._cache = [tensor[kept] for tensor in self._cache]
        self._memory = [tensor[kept] for tensor in self._memory]
        self._real, self._copyable = self._real[kept], self._copyable[kept]
