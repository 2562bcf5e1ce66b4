"""Kernel ridge regression on unit vectors."""

import numpy as np

from slotwise.meaning.encoder import Vectors

_SHARPNESS = 2.0
_RIDGE = 0.3


def ridge_weights(examples: Vectors, targets: Vectors) -> Vectors:
    kernel = _kernel(examples @ examples.T) + _RIDGE * np.eye(len(examples), dtype=np.float32)
    return np.linalg.solve(kernel, targets).astype(np.float32)


def ridge_scores(examples: Vectors, weights: Vectors, vector: Vectors) -> Vectors:
    return _kernel(examples @ vector) @ weights


def _kernel(cosines: Vectors) -> Vectors:
    return np.asarray(np.exp(_SHARPNESS * (cosines - 1)), np.float32)
