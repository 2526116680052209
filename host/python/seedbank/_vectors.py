"""The methods of a Generator that give several values a draw, along the last axis."""

from __future__ import annotations

import contextlib
import warnings
from typing import Any

import numpy as np

from . import _arrays, _covariance
from ._distributions import Distribution, functions
from ._keyed import device_bank
from ._source import Source, _numpys_errors, counts, reals, shape_for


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


def _chances(pvals: Any) -> Any:
    """As in NumPy, the last category takes what the others leave, unless that is their rounding."""
    given = _arrays.to_host(pvals)
    chances = _on_host(given).copy()
    if chances.ndim == 0 or chances.shape[-1] == 0:
        raise ValueError("pvals must have at least one chance")
    # Four digits cover a softmax in floats too, whatever type it has since been given.
    rounding = 2e-3 if getattr(given, "dtype", None) == np.float16 else 5e-4
    if not np.all((chances >= 0) & (chances <= 1 + rounding)):
        raise ValueError("pvals must be from 0 to 1")
    last = chances[..., -1].copy()
    chances[..., -1] = 0
    left = 1 - chances.cumsum(-1)[..., -1]  # a running sum has one order
    if np.any(left < -rounding):
        raise ValueError("pvals before the last must sum to at most 1")
    gap = np.abs(left - last)
    is_swamped = (gap <= rounding) & (100 * gap > last)
    chances[..., -1] = np.where(is_swamped, last, np.maximum(left, 0))
    return chances


def multinomial(source: Source, n: Any, pvals: Any, size: Any) -> Any:
    trials, weights = counts(n), _chances(pvals)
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


def _prepared_normal(
    source: Source, mean: Any, cov: Any, check_valid: str, tol: float, method: str
) -> Distribution:
    def prepare(matrix: Any) -> Distribution:
        with _numpys_errors():
            made = functions()["multivariate_normal"](mean, matrix)
            return device_bank(source.gpu, source.threads).prepare(made)

    try:
        return prepare(cov)
    except ValueError as refusal:
        if "the covariance is not" not in (complaint := str(refusal)):
            raise
    if method == "cholesky":
        raise np.linalg.LinAlgError(complaint)
    for nearby in _covariance.within_tol(cov, tol):
        with contextlib.suppress(ValueError):
            return prepare(nearby)
    if check_valid == "raise":
        raise ValueError(complaint)
    if check_valid == "warn":
        warnings.warn(complaint, RuntimeWarning, stacklevel=4)
    return prepare(_covariance.mirrored(cov))


def multivariate_normal(
    source: Source, mean: Any, cov: Any, size: Any, check_valid: str, tol: float, method: str
) -> Any:
    if method not in ("svd", "eigh", "cholesky"):
        raise ValueError('method must be "svd", "eigh" or "cholesky"')
    if check_valid not in ("warn", "raise", "ignore"):
        raise ValueError('check_valid must be "warn", "raise" or "ignore"')
    mean = _on_host(mean)
    if mean.size > _covariance.MOST_VALUES:  # before the matrix is copied
        raise ValueError(
            f"the mean must be 1 to {_covariance.MOST_VALUES} numbers, not {mean.size}"
        )
    cov = _on_host(cov)
    if mean.ndim != 1 or cov.shape != 2 * mean.shape:
        raise ValueError(f"a mean of the shape {mean.shape} and a cov of {cov.shape} do not fit")
    shape = (*shape_for(size), mean.size)
    normal = _prepared_normal(source, mean, cov, check_valid, tol, method)
    return source.new(normal, shape, "float64", source.gpu)
