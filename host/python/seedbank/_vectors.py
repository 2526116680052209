"""The methods of a Generator that give several values a draw, along the last axis."""

from __future__ import annotations

import math
import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np

from . import _arrays
from ._distributions import functions
from ._source import Source, counts, reals, shape_for


def _on_host(numbers: Any) -> Any:
    return np.asarray(reals(_arrays.to_host(numbers)))


def _zeros(source: Source, shape: tuple[int, ...], dtype: str) -> Any:
    return _arrays.new(shape, dtype, source.gpu, zeroed=True)


def dirichlet(source: Source, alpha: Any, size: Any) -> Any:
    count, shapes = len(alpha), _on_host(alpha)
    if shapes.ndim != 1 or np.any(shapes < 0):
        raise ValueError("alpha must be flat, and not negative")
    draws, present = shape_for(size), np.flatnonzero(shapes)
    if present.size == 0:
        return _zeros(source, (*draws, count), "float64")
    distribution = functions()["dirichlet"](shapes[present])
    shares = source.new(distribution, (*draws, present.size), "float64", source.gpu)
    if present.size == count:
        return shares
    out = _zeros(source, (*draws, count), "float64")
    out[..., source.place(present, source.gpu)] = shares
    return out


def multinomial(source: Source, n: Any, pvals: Any, size: Any) -> Any:
    trials, weights = counts(n), _on_host(pvals).copy()
    if weights.ndim == 0 or weights.shape[-1] == 0:
        raise ValueError("pvals must have at least one chance")
    if not np.all((weights >= 0) & (weights <= 1)):
        raise ValueError("pvals must be from 0 to 1")
    # As in NumPy, the last category takes what the others leave. A running sum has one order.
    weights[..., -1] = 0
    left = 1 - weights.cumsum(-1)[..., -1]
    if np.any(left < -1e-12):
        raise ValueError("pvals before the last must sum to at most 1")
    weights[..., -1] = np.maximum(left, 0)
    shape = (*shape_for(size, trials, weights[..., 0]), weights.shape[-1])
    if weights.ndim == 1:
        return source.new(functions()["multinomial"](trials, weights), shape, "int64", source.gpu)

    tails = weights[..., ::-1].cumsum(-1)[..., ::-1]
    chances = weights / np.where(tails == 0, 1, tails)
    out = _zeros(source, shape, "int64")
    rest = _zeros(source, shape[:-1], "int64")
    rest[...] = source.place(trials, source.gpu)
    for i in range(shape[-1]):
        binomial = functions()["binomial"](rest, chances[..., i])
        out[..., i] = source.new(binomial, shape[:-1], "int64", source.gpu)
        rest -= out[..., i]
    return out


def multivariate_hypergeometric(
    source: Source, colors: Any, nsample: Any, size: Any, method: str
) -> Any:
    if method not in ("count", "marginals"):
        raise ValueError('method must be "count" or "marginals"')
    if not isinstance(nsample, (int, np.integer)):
        raise ValueError(f"nsample must be an integer, not {nsample!r}")  # noqa: TRY004
    urn = np.asarray(_arrays.to_host(colors))
    if urn.ndim != 1 or (urn.size and urn.dtype.kind not in "iu"):
        raise ValueError("colors must be a flat sequence of integers")
    shape = (*shape_for(size), urn.size)
    if urn.size == 0 and nsample == 0:
        return _zeros(source, shape, "int64")
    return source.new(
        functions()["multivariate_hypergeometric"](nsample, urn), shape, "int64", source.gpu
    )


def _nearby(cov: Any, tol: float) -> Iterator[Any]:
    """The matrix, and then with ever more on its diagonal, as far as `tol` allows.

    That mends rounding errors with the same bits everywhere.
    """
    yield cov
    scale = np.abs(cov).max()
    if np.abs(cov - cov.T).max() <= (allowed := tol * (1 + scale)):
        for power in range(-52, 0, 4):
            if (added := math.ldexp(scale, power)) <= 16 * allowed:
                yield (cov + cov.T) / 2 + added * np.eye(len(cov))


def multivariate_normal(
    source: Source, mean: Any, cov: Any, size: Any, check_valid: str, tol: float, method: str
) -> Any:
    if method not in ("svd", "eigh", "cholesky"):
        raise ValueError('method must be "svd", "eigh" or "cholesky"')
    if check_valid not in ("warn", "raise", "ignore"):
        raise ValueError('check_valid must be "warn", "raise" or "ignore"')
    mean, cov = _on_host(mean), _on_host(cov)
    if mean.ndim != 1 or cov.shape != 2 * mean.shape:
        raise ValueError(f"a mean of the shape {mean.shape} and a cov of {cov.shape} do not fit")
    shape, make = (*shape_for(size), mean.size), functions()["multivariate_normal"]
    refusals = []
    for candidate in _nearby(cov, 0 if method == "cholesky" else tol):
        try:
            return source.new(make(mean, candidate), shape, "float64", source.gpu)
        except ValueError as refusal:
            if mean.size == 0 or not math.isfinite(mean.sum() + cov.sum()):
                raise
            refusals.append(str(refusal))
    if method == "cholesky":
        raise np.linalg.LinAlgError(refusals[0])
    if check_valid == "raise":
        raise ValueError(refusals[0])
    # As NumPy does, go on with the matrix that has the same singular values.
    _, variances, axes = np.linalg.svd(cov)
    factor = axes.T * np.sqrt(variances)
    out = source.new(make(mean, factor @ factor.T), shape, "float64", source.gpu)
    if check_valid == "warn":
        warnings.warn(refusals[0], RuntimeWarning, stacklevel=3)
    return out
