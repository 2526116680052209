"""What the references in kinds/ are written in."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import integrate, stats

EVEN_ANGLE = stats.uniform(-math.pi, math.tau).cdf


class Projection(NamedTuple):
    """`of` turns draws, one to a row, into numbers that should follow `cdf`."""

    of: Callable
    cdf: Callable


def first_value(cdf):
    return Projection(lambda draws: draws[:, 0], cdf)


def along(axis, cdf):
    return Projection(lambda points: points @ np.array(axis, float), cdf)


def unit_vectors(draws):
    """In double, once their lengths are seen to be 1."""
    vectors = draws.astype(float)
    squares = (vectors * vectors).sum(1)
    np.testing.assert_allclose(squares, 1, rtol=0, atol=8 * np.finfo(draws.dtype).eps)
    return vectors


def azimuth(points):
    return np.arctan2(points[:, 1], points[:, 0], dtype=float)


def about_z(cdf):
    """Unit vectors whose z follows `cdf`, and whose azimuth is uniform at high z and at low."""

    def height(draws):
        # Near a pole, x and y keep digits of the angle that a float's z has lost.
        x, y, z = unit_vectors(draws).T
        across = x * x + y * y
        return np.where(across < 0.5, np.copysign(np.sqrt(np.abs(1 - across)), z), z)

    def azimuth_where(compare):
        def of(draws):
            z = height(draws)
            return azimuth(draws[compare(z, np.median(z))])

        return Projection(of, EVEN_ANGLE)

    return [Projection(height, cdf), azimuth_where(np.less_equal), azimuth_where(np.greater_equal)]


def by_quadrature(density, scale):
    """For a density on (0, inf) with its mass near `scale`."""

    def cdf(x):
        ends = np.concatenate([[0], np.clip(np.ravel(x) / scale, 0, 1e3), [1e3]])
        knots = np.unique(np.concatenate([ends, np.geomspace(1e-3, 1e3, 200)]))
        areas = [
            integrate.quad(lambda t: density(t * scale), a, b, epsabs=0, epsrel=1e-8)[0]
            for a, b in pairwise(knots)
        ]
        sums = np.concatenate([[0], np.cumsum(areas)])
        return sums[np.searchsorted(knots, ends[1:-1])] / sums[-1]

    return cdf
