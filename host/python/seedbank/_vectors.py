"""The methods of a Generator that give several values a draw, along the last axis."""

from __future__ import annotations

import contextlib
import functools
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from . import _arrays, _covariance
from ._arguments import counts, reals, shape_for
from ._source import Source


def _on_host(numbers: Any) -> Any:
    return np.asarray(reals(_arrays.to_host(numbers)))


def _zeros(source: Source, shape: tuple[int, ...], dtype: str) -> Any:
    return _arrays.new(shape, dtype, source.gpu, zeroed=True)


def dirichlet(source: Source, alpha: Any, size: Any) -> Any:
    count, shapes = len(alpha), _on_host(alpha)
    if shapes.ndim != 1 or (shapes < 0).any():
        raise ValueError("alpha must be flat, and not negative")
    draws, (present,) = shape_for(size), shapes.nonzero()
    if present.size == 0:
        return _zeros(source, (*draws, count), "float64")
    shares = source.sample("dirichlet", draws, 0, 1, shapes[present])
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
    if not ((chances >= 0) & (chances <= 1 + rounding)).all():
        raise ValueError("pvals must be from 0 to 1")
    last = chances[..., -1].copy()[()]  # for flat chances a scalar, which is faster than an array
    chances[..., -1] = 0
    left = 1 - chances.cumsum(-1)[..., -1][()]  # a running sum has one order
    if (left < -rounding).any():
        raise ValueError("pvals before the last must sum to at most 1")
    gap = abs(left - last)
    is_swamped = (gap <= rounding) & (100 * gap > last)
    chances[..., -1] = np.where(is_swamped, last, np.maximum(left, 0))
    return chances


def multinomial(source: Source, n: Any, pvals: Any, size: Any) -> Any:
    trials, weights = counts(n), _chances(pvals)
    if weights.ndim == 1:
        return source.sample("multinomial", size, 0, 1, trials, weights)

    shape = (*shape_for(size, trials, weights[..., 0]), weights.shape[-1])
    tails = weights[..., ::-1].cumsum(-1)[..., ::-1]
    chances = weights / np.where(tails == 0, 1, tails)
    out = _zeros(source, shape, "int64")
    rest = _zeros(source, shape[:-1], "int64")
    rest[...] = source.place(trials, source.gpu)
    for i in range(shape[-1]):
        out[..., i] = source.sample("binomial", shape[:-1], 0, 1, rest, chances[..., i])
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
    if urn.size == 0 and nsample == 0:
        return _zeros(source, (*shape_for(size), 0), "int64")
    return source.sample("multivariate_hypergeometric", size, 0, 1, nsample, urn)


def _with_repairs(
    sample: Callable[[Any], Any], cov: Any, check_valid: str, tol: float, method: str
) -> Any:
    """Calls `sample` with the covariance, or else with the nearest that it takes."""
    try:
        return sample(cov)
    except ValueError as refusal:
        if "the covariance is not" not in (complaint := str(refusal)):
            raise
    if method == "cholesky":
        raise np.linalg.LinAlgError(complaint)
    for nearby in _covariance.within_tol(cov, tol):
        with contextlib.suppress(ValueError):
            return sample(nearby)
    if check_valid == "raise":
        raise ValueError(complaint)
    if check_valid == "warn":
        warnings.warn(complaint, RuntimeWarning, stacklevel=4)
    return sample(_covariance.mirrored(cov))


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
    sample = functools.partial(source.sample, "multivariate_normal", size, 0, 1, mean)
    return _with_repairs(sample, cov, check_valid, tol, method)
