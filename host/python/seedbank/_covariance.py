"""What a Generator makes of a covariance that the plugin refuses, where NumPy's would go on.

The plugin repairs rounding by itself. Here too, every step has the same bits on any machine.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

MOST_VALUES = 8192  # SBK_MAX_CORRELATED


def within_tol(cov: Any, tol: float) -> Iterator[Any]:
    """Matrices with the same deviations, in which ever greater variances lose their correlations.

    Cancellation, as in a Gaussian process at its data, leaves small variances whose correlations are
    noise. It stops before any entry moves by more than `tol`.
    """
    variances = np.maximum(cov.diagonal(), 0)
    greatest, varies = variances.max(), variances > 0
    both_vary = np.outer(varies, varies)
    # NumPy's test, except that small units do not excuse a matrix.
    allowed = tol * (np.abs(cov) + np.where(both_vary, min(greatest, 1), 1))
    for noise in (0, *(math.ldexp(greatest, power) for power in range(-52, 0, 4))):
        if noise > 16 * tol * (1 + greatest):
            return
        kept = np.sqrt(variances / np.where(varies, variances + noise, 1))
        nearby = (cov + cov.T) / 2 * np.outer(kept, kept)
        np.fill_diagonal(nearby, variances)
        if np.any(np.abs(nearby - cov) > allowed):
            return
        yield nearby


def _coarse(matrix: Any) -> Any:
    """Rounded to 20 bits, so that a sum of MOST_VALUES products is exact in any order."""
    unit = math.ldexp(1, math.frexp(np.abs(matrix).max())[1] - 20)
    return np.rint(matrix / unit) * unit


def _product(first: Any, second: Any) -> Any:
    return _coarse(first) @ _coarse(second)


def _sign(matrix: Any) -> Any:
    """Turns each eigenvalue into 1 or -1, unless it is within 1e-4 of 0 (Newton and Schulz).

    The first polynomial lifts small ones quickly, to between 0.18 and 1, and the second converges.
    """
    bound = 1 + np.abs(_coarse(matrix)).sum(1).max()
    lifts = math.frexp(bound)[1] + 8
    sign = matrix / bound
    for linear, cubic in [(2.5, 2.315)] * lifts + [(1.5, 0.5)] * 8:
        sign = linear * sign - cubic * _product(sign, _product(sign, sign))
        sign = (sign + sign.T) / 2
    return sign


def mirrored(cov: Any) -> Any:
    """With each negative eigenvalue made positive, as in NumPy, but those of the correlations."""
    deviations = np.sqrt(np.abs(cov.diagonal()))
    scales = np.outer(deviations, deviations)
    # Greater correlations would leave too few bits for the others.
    bounded = np.clip((cov + cov.T) / 2, -16 * scales, 16 * scales)
    correlations = bounded / np.where(scales > 0, scales, 1)
    negative = (np.eye(len(cov)) - _sign(correlations)) / 2
    part = _product(negative, _product(correlations, negative))
    return (correlations - (part + part.T)) * scales
