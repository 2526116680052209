"""The methods of a Generator for the distributions that NumPy's has under no such name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

Size = SupportsIndex | Sequence[SupportsIndex] | None


class CatalogueMethods(np.random.Generator):
    _sample: Callable[..., Any]

    # begin generated methods, by tools/write_catalogues.py
    def bits(self, size: Size = None) -> Any:
        """Draws: the stream's own words."""
        return self._sample("bits", size, 0, 1)

    def below(self, bound: ArrayLike, size: Size = None) -> Any:
        """Draws: integers from 0 to bound - 1, all equally likely."""
        return self._sample("below", size, 0, 1, bound)

    def normal_icdf(self, mean: ArrayLike = 0, deviation: ArrayLike = 1, size: Size = None) -> Any:
        """Draws: normal, by the inverse CDF."""
        return self._sample("normal_icdf", size, 0, 1, mean, deviation)

    def direction(self, size: Size = None) -> Any:
        """Draws: x, y and z on the unit sphere."""
        return self._sample("direction", size, 0, 1)

    def table(self, weights: ArrayLike, size: Size = None) -> Any:
        """Draws: i, with a chance in proportion to weight i."""
        return self._sample("table", size, 0, 1, weights)

    def ball(self, size: Size = None) -> Any:
        """Draws: x, y and z inside the unit ball."""
        return self._sample("ball", size, 0, 1)

    def cauchy(self, loc: ArrayLike = 0, scale: ArrayLike = 1, size: Size = None) -> Any:
        """Draws: Cauchy, or Lorentzian, with half width scale."""
        return self._sample("cauchy", size, 0, 1, loc, scale)

    def student_t(self, df: ArrayLike, size: Size = None) -> Any:
        """Draws: Student's t."""
        return self._sample("student_t", size, 0, 1, df)

    def truncated_normal(
        self,
        mean: ArrayLike,
        deviation: ArrayLike,
        low: ArrayLike,
        high: ArrayLike,
        size: Size = None,
    ) -> Any:
        """Draws: a normal, given that it lies from low to high."""
        return self._sample("truncated_normal", size, 0, 1, mean, deviation, low, high)

    def maxwell(self, scale: ArrayLike = 1, size: Size = None) -> Any:
        """Draws: the length of three normals of deviation scale."""
        return self._sample("maxwell", size, 0, 1, scale)

    def maxwell_juttner(self, theta: ArrayLike, size: Size = None) -> Any:
        """Draws: the speed v / c in a gas at theta = kT / mc^2."""
        return self._sample("maxwell_juttner", size, 0, 1, theta)

    def maxwell_juttner_momentum(self, theta: ArrayLike, size: Size = None) -> Any:
        """Draws: the momentum p / mc in that gas."""
        return self._sample("maxwell_juttner_momentum", size, 0, 1, theta)

    def watt(self, a: ArrayLike, b: ArrayLike, size: Size = None) -> Any:
        """Draws: fission energies, as exp(-E / a) sinh(sqrt(b E))."""
        return self._sample("watt", size, 0, 1, a, b)

    def disc(self, size: Size = None) -> Any:
        """Draws: x and y inside the unit disc."""
        return self._sample("disc", size, 0, 1)

    def rotation(self, size: Size = None) -> Any:
        """Draws: a uniform rotation, as a unit quaternion."""
        return self._sample("rotation", size, 0, 1)

    def without_replacement(self, population: ArrayLike, size: ArrayLike) -> Any:
        """Draws: size different integers below population, in random order."""
        return self._sample("without_replacement", None, 0, 1, population, size)

    def histogram(self, edges: ArrayLike, weights: ArrayLike, size: Size = None) -> Any:
        """Draws: uniform within each bin, which has a chance as its weight."""
        return self._sample("histogram", size, 0, 1, edges, weights)

    def piecewise_linear(self, knots: ArrayLike, densities: ArrayLike, size: Size = None) -> Any:
        """Draws: a density that is linear between its knots."""
        return self._sample("piecewise_linear", size, 0, 1, knots, densities)

    def brownian(self, times: ArrayLike, size: Size = None) -> Any:
        """Draws: a standard Brownian motion at given times, by a bridge."""
        return self._sample("brownian", size, 0, 1, times)

    def bernoulli(self, probability: ArrayLike, size: Size = None) -> Any:
        """Draws: 1 with a probability, and otherwise 0."""
        return self._sample("bernoulli", size, 0, 1, probability)

    def cone(self, min_cosine: ArrayLike, size: Size = None) -> Any:
        """Draws: a unit vector, uniform over the cone where z is at least min_cosine."""
        return self._sample("cone", size, 0, 1, min_cosine)

    def cosine_law(self, size: Size = None) -> Any:
        """Draws: a unit vector about +z, by Lambert's cosine law."""
        return self._sample("cosine_law", size, 0, 1)

    def henyey_greenstein(self, g: ArrayLike, size: Size = None) -> Any:
        """Draws: a unit vector about +z, scattered with the mean cosine g."""
        return self._sample("henyey_greenstein", size, 0, 1, g)

    def vonmises_fisher(self, kappa: ArrayLike, size: Size = None) -> Any:
        """Draws: a unit vector about +z, as exp(kappa z)."""
        return self._sample("vonmises_fisher", size, 0, 1, kappa)

    def categorical(self, weights: ArrayLike, size: Size = None) -> Any:
        """Draws: i, with a chance in proportion to weight i, for weights that change."""
        return self._sample("categorical", size, 0, 1, weights)

    def power_law(
        self,
        index: ArrayLike,
        low: ArrayLike,
        high: ArrayLike,
        size: Size = None,
    ) -> Any:
        """Draws: strictly between low and high, as x^-index."""
        return self._sample("power_law", size, 0, 1, index, low, high)

    # end generated methods
