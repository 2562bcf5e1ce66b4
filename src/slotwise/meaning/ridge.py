"""Kernel ridge regression on unit vectors."""

import numpy as np

from slotwise.meaning.encoder import Vectors

_SHARPNESS = 2.0
_RIDGE = 0.3


def ridge_weights(examples: Vectors, targets: Vectors, sharpness: float = _SHARPNESS) -> Vectors:
    kernel = _kernel(examples @ examples.T, sharpness)
    kernel[np.diag_indices_from(kernel)] += _RIDGE
    return np.linalg.solve(kernel, targets).astype(np.float32)


def ridge_scores(
    examples: Vectors, weights: Vectors, vector: Vectors, sharpness: float = _SHARPNESS
) -> Vectors:
    return _kernel(examples @ vector, sharpness) @ weights


def _kernel(cosines: Vectors, sharpness: float) -> Vectors:
    """In place, since that of all the examples may be hundreds of megabytes."""
    cosines -= 1
    cosines *= sharpness
    return np.exp(cosines, out=cosines)
