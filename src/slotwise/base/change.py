"""What pre-training changed in T5: low-rank factors in int8, and a few small tensors whole.

Tensors are named as in T5's checkpoint, such as `encoder.block.0.layer.0.SelfAttention.q.weight`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

FILES = ("encoder.npz", "decoder.npz")
_TINY = 1e-12


class Factors(NamedTuple):
    """A matrix changes by `up @ down`."""

    up: Array
    """(outputs, rank). Any scaling of the product is folded in."""
    down: Array
    """(rank, inputs)."""


@dataclass(frozen=True)
class Change:
    factors: Mapping[str, Factors]
    """Each matrix may have a rank of its own."""
    whole: Mapping[str, Array]
    """Tensors that take the place of T5's: the norms and the relative positions."""

    def write(self, folder: Path) -> None:
        arrays = {f"{name}:whole": np.asarray(one, np.float32) for name, one in self.whole.items()}
        for name, factors in self.factors.items():
            for part, matrix in zip(Factors._fields, _balanced(factors), strict=True):
                arrays[f"{name}:{part}"], arrays[f"{name}:{part}_scales"] = _in_int8(matrix)
        stacks: dict[str, dict[str, Any]] = {file: {} for file in FILES}
        for key, array in sorted(arrays.items()):
            stacks[f"{key.partition('.')[0]}.npz"][key] = array
        for file, stack in stacks.items():
            np.savez(folder / file, **stack)

    @classmethod
    def read(cls, folder: Path) -> Self:
        parts: dict[str, dict[str, Array]] = {}
        for file in FILES:
            with np.load(folder / file) as arrays:
                for key in arrays:
                    name, _, part = key.partition(":")
                    parts.setdefault(name, {})[part] = arrays[key]
        factors = {
            name: Factors(*(one[part] * one[f"{part}_scales"] for part in Factors._fields))
            for name, one in parts.items()
            if "whole" not in one
        }
        return cls(factors, {name: one["whole"] for name, one in parts.items() if "whole" in one})

    def names(self) -> Iterator[str]:
        yield from (*self.factors, *self.whole)

    def applied(self, name: str, weight: Array) -> Array:
        """The base's tensor of that name, given T5's."""
        if name in self.factors:
            changed: Array = weight + self.factors[name].up @ self.factors[name].down
            return changed
        return self.whole.get(name, weight)


def _balanced(factors: Factors) -> Factors:
    """The same product, with columns of `up` of one size, so that rounding loses none of them."""
    up, down = (np.asarray(one, np.float32) for one in factors)
    sizes = np.maximum(np.linalg.norm(up, axis=0), _TINY)
    return Factors(up / sizes, down * sizes[:, None])


def _in_int8(matrix: Array) -> tuple[Array, Array]:
    scales = np.maximum(np.abs(matrix).max(axis=1, keepdims=True), _TINY) / np.float32(127)
    return np.rint(matrix / scales).astype(np.int8), scales
