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

    Coordinates have 32 bits if `bits` is at most that, and otherwise 64. An integer `rng`, or
    `seed`, below 2**64 gives the points of a bank with that seed.
    """

    MAXDIM: int = qmc.Sobol.MAXDIM
    """The most dimensions."""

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
        if bits is not None and not 1 <= unsigned("bits", bits) <= 64:
            raise ValueError(f"bits must be 1 to 64, not {bits}")
        if rng is not None and seed is not None:
            raise TypeError("give rng or seed, but not both")
        given = seed if rng is None else rng
        if not isinstance(given, (int, np.integer)) or int(given) >= 2**64:
            given = default_rng(given, device="cpu").integers(2**64, dtype=np.uint64)
        given = unsigned("the seed", given)
        super().__init__(d, optimization=optimization, seed=given)
        if d > self.MAXDIM:
            raise ValueError(f"d must be at most {self.MAXDIM}, not {d}")
        self._init_quad = {"d": d, "scramble": True, "bits": bits, "optimization": optimization}
        settings = Settings(
            generator="sobol32" if self.bits <= 32 else "sobol64",
            dimensions=max(d, 1),
            scramble="owen" if scramble else "none",
            seed=given if scramble else None,
        )
        self._bank = Bank(settings)

    @property
    def scramble(self) -> bool:
        """Whether the points are scrambled."""
        return bool(self._bank.settings.scramble == "owen")

    @property
    def bits(self) -> int:
        """As given, or else 64."""
        return int(self._init_quad["bits"] or 64)

    @property
    def maxn(self) -> int:
        """The most points that it gives, which is 2**bits."""
        return 1 << self.bits

    def _next(self, distribution: Distribution, n: int) -> Any:
        if (total := int(self.num_generated) + unsigned("n", n)) > self.maxn:
            raise ValueError(f"that would make {total} points, but bits allows 2**{self.bits}")
        if self.num_generated == 0 and n & (n - 1):
            warnings.warn("Sobol points are even only in runs of a power of 2", stacklevel=3)
        points = self._bank.points(distribution, n, first=self.num_generated)
        return np.ascontiguousarray(points[: self.d].T)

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
