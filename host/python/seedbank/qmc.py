"""Our Sobol points as an engine of `scipy.stats.qmc`."""

from __future__ import annotations

import warnings
from typing import Any

import numpy as np
import numpy.typing as npt
from scipy.stats import qmc

from ._bank import Bank
from ._distributions import Distribution, functions
from ._generator import default_rng
from ._plugin import unsigned
from ._settings import Settings


class Sobol(qmc.QMCEngine):  # type: ignore[misc]
    """As `scipy.stats.qmc.Sobol`, with Owen's scramble and points strictly inside the cube.

    `bits` is 32 or 64. An integer `rng`, or `seed`, gives the points of a bank with that seed.
    """

    def __init__(
        self,
        d: int,
        *,
        scramble: bool = True,
        bits: int | None = None,
        rng: Any = None,
        optimization: str | None = None,
        seed: Any = None,
    ) -> None:
        if bits not in (None, 32, 64):
            raise ValueError(f"bits must be 32 or 64, not {bits!r}")
        if rng is not None and seed is not None:
            raise TypeError("give rng or seed, but not both")
        given = seed if rng is None else rng
        if not isinstance(given, (int, np.integer)):
            given = default_rng(given, device="cpu").integers(2**64, dtype=np.uint64)
        given = unsigned("the seed", given)
        super().__init__(d, optimization=optimization, seed=given)
        self._init_quad = {"d": d, "scramble": True, "bits": bits, "optimization": optimization}
        settings = Settings(
            generator=f"sobol{bits or 64}",
            dimensions=d,
            scramble="owen" if scramble else "none",
            seed=given if scramble else None,
        )
        self._bank = Bank(settings)

    def _next(self, distribution: Distribution, n: int) -> Any:
        if self.num_generated == 0 and n & (n - 1):
            warnings.warn("Sobol points are even only in runs of a power of 2", stacklevel=3)
        return np.ascontiguousarray(self._bank.points(distribution, n, first=self.num_generated).T)

    def _random(self, n: int = 1, *, workers: int = 1) -> Any:
        return self._next(functions()["uniform"](), n)

    def random_base2(self, m: int) -> Any:
        """The next 2**m points, which must bring their total to a power of 2."""
        total = self.num_generated + 2**m
        if total & (total - 1):
            raise ValueError(f"that would make {total} points, which is no power of 2; call random")
        return self.random(2**m)

    def sample(self, distribution: Distribution, n: int) -> Any:
        """The next n points through a distribution's inverse CDF, in the shape (n, d)."""
        points = self._next(distribution, n)
        self.num_generated += n
        return points

    def brownian(self, times: npt.ArrayLike, n: int) -> Any:
        """The next n paths of a standard Brownian motion at d times, by a bridge."""
        return self.sample(functions()["brownian"](times), n)

    def fast_forward(self, n: int) -> Sobol:
        """Skips n points, in no time."""
        self.num_generated += unsigned("n", n)
        return self
