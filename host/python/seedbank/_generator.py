"""NumPy's Generator, on our samplers."""

from __future__ import annotations

import copy
import functools
import math
import os
import sys
from typing import Any

import numpy as np

from . import _arrays, _choices, _vectors
from ._arguments import reals
from ._bank import Bank
from ._bit_generator import BitGenerator
from ._catalogue import generators
from ._methods import CatalogueMethods
from ._settings import Settings
from ._source import Source

_NUMBERS = (int, float, np.floating, np.integer)


class Generator(CatalogueMethods):
    """Has the methods of `numpy.random.Generator`, with the same values on any device.

    Each other distribution of the catalogue is a method too. With `device="cuda"` its arrays
    are CuPy's. All its state is the bit generator's.
    """

    def __init__(
        self, bit_generator: BitGenerator, *, device: str = "cpu", threads: int = 1
    ) -> None:
        if not isinstance(bit_generator, BitGenerator):
            raise TypeError(f"expected a seedbank.BitGenerator, not {bit_generator!r}")
        gpu = None
        if device != "cpu":
            gpu = Bank(Settings(seed=0, streams=1, device=device))._gpu
        self._start(bit_generator, gpu, threads)

    def _start(self, bit_generator: BitGenerator, gpu: int | None, threads: int) -> None:
        np.random.Generator.__init__(self, bit_generator)
        self._source = Source(bit_generator, gpu, threads)
        self._sample = self._source.sample
        if sys.modules.get("numba"):  # which asks no member of a tuple for its _numba_type_
            _keep_out_of_numba()

    @property
    def _numba_type_(self) -> Any:
        """Numba's dispatcher asks for this before it takes an argument for NumPy's Generator."""
        if sys.modules.get("numba"):
            _keep_out_of_numba()
        raise AttributeError("_numba_type_")

    @property
    def device(self) -> str:
        """`cpu` or `cuda:N`."""
        return _arrays.device_name(self._source.gpu)

    def __reduce__(self) -> Any:
        return _unpickle, (self._source.bit_generator, self._source.gpu, self._source.threads)

    def __copy__(self) -> Generator:
        return copy.deepcopy(self)

    def __str__(self) -> str:
        return f"seedbank.Generator on {self.device}"

    def _together(self, first: Any, second: Any) -> tuple[Any, Any]:
        """On one device."""
        gpu = _arrays.gpu_of(first if _arrays.is_on_gpu(first) else second)
        return self._source.place(first, gpu), self._source.place(second, gpu)

    def _without_zeros(self, shape: Any, scale: Any) -> tuple[Any, Any]:
        """NumPy gives 0 for a shape of 0, which the plugin refuses."""
        if isinstance(shape, _NUMBERS) and shape != 0:
            return shape, scale
        if type(shape) is np.ndarray and shape.dtype.kind in "iuf" and shape.all():
            return shape, scale
        shape, scale = self._together(reals(shape), reals(scale))
        is_zero = shape == 0
        if not np.any(is_zero) or np.any(scale < 0):
            return shape, scale
        return shape + is_zero, scale * (shape != 0)

    def beta(self, a: Any, b: Any, size: Any = None) -> Any:
        """Beta, with mean a / (a + b)."""
        return self._sample("beta", size, 0, 1, a, b)

    def binomial(self, n: Any, p: Any, size: Any = None) -> Any:
        """The successes in n trials."""
        return self._sample("binomial", size, 0, 1, n, p)

    def bytes(self, length: Any) -> Any:
        """Random bytes."""
        words = self._source.on(None)("bits", ((length + 3) // 4,), 0, 1, dtype=np.uint32)
        return words.astype("<u4", copy=False).tobytes()[:length]

    def chisquare(self, df: Any, size: Any = None) -> Any:
        """Chi-square, with mean df."""
        return self._sample("chisquare", size, 0, 1, df)

    def choice(
        self,
        a: Any,
        size: Any = None,
        replace: Any = True,
        p: Any = None,
        axis: Any = 0,
        shuffle: Any = True,
    ) -> Any:
        """Items of a, or integers below it. They always come in random order."""
        return _choices.choice(self._source, a, size, replace, p, axis)

    def dirichlet(self, alpha: Any, size: Any = None) -> Any:
        """Shares that sum to 1."""
        return _vectors.dirichlet(self._source, alpha, size)

    def exponential(self, scale: Any = 1.0, size: Any = None) -> Any:
        """Exponential, with mean scale."""
        return self._sample("exponential", size, 0, scale, 1)

    def f(self, dfnum: Any, dfden: Any, size: Any = None) -> Any:
        """Fisher's F."""
        return self._sample("f", size, 0, 1, dfnum, dfden)

    def gamma(self, shape: Any, scale: Any = 1.0, size: Any = None) -> Any:
        """Gamma, with mean shape * scale."""
        shape, scale = self._without_zeros(shape, scale)
        return self._sample("gamma", size, 0, scale, shape, 1)

    def geometric(self, p: Any, size: Any = None) -> Any:
        """The trials up to and including the first success."""
        return self._sample("geometric", size, 0, 1, p)

    def gumbel(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        """Gumbel, for maxima."""
        return self._sample("gumbel", size, loc, scale, 0, 1)

    def hypergeometric(self, ngood: Any, nbad: Any, nsample: Any, size: Any = None) -> Any:
        """The good items in a sample without replacement."""
        return self._sample("hypergeometric", size, 0, 1, ngood, nbad, nsample)

    def integers(
        self,
        low: Any,
        high: Any = None,
        size: Any = None,
        dtype: Any = np.int64,
        endpoint: Any = False,
    ) -> Any:
        """Integers from low, or 0, up to high, which `endpoint` includes."""
        if high is None:
            low, high = 0, low
        if (
            type(low) is type(high) is int
            and dtype is np.int64
            and -(2**63) <= low < high < 2**63 - 1
        ):
            made = self._sample("integers", size, 0, 1, low, high + bool(endpoint))
            return np.int64(made) if size is None else made
        return _choices.integers(self._source, low, high, size, dtype, endpoint)

    def laplace(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        """Laplace, or double exponential."""
        return self._sample("laplace", size, loc, scale, 0, 1)

    def logistic(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        """Logistic."""
        return self._sample("logistic", size, loc, scale, 0, 1)

    def lognormal(self, mean: Any = 0.0, sigma: Any = 1.0, size: Any = None) -> Any:
        """The exponential of a normal."""
        return self._sample("lognormal", size, 0, 1, mean, sigma)

    def logseries(self, p: Any, size: Any = None) -> Any:
        """k from 1 up, as p**k / k."""
        return self._sample("logseries", size, 0, 1, p)

    def multinomial(self, n: Any, pvals: Any, size: Any = None) -> Any:
        """How many of n trials fall in each category."""
        return _vectors.multinomial(self._source, n, pvals, size)

    def multivariate_hypergeometric(
        self, colors: Any, nsample: Any, size: Any = None, method: Any = "marginals"
    ) -> Any:
        """How many of each colour are in a sample. Both methods give the same values."""
        return _vectors.multivariate_hypergeometric(self._source, colors, nsample, size, method)

    def multivariate_normal(
        self,
        mean: Any,
        cov: Any,
        size: Any = None,
        check_valid: Any = "warn",
        tol: Any = 1e-8,
        *,
        method: Any = "svd",
    ) -> Any:
        """Normals with a covariance. All methods give the same values."""
        return _vectors.multivariate_normal(self._source, mean, cov, size, check_valid, tol, method)

    def negative_binomial(self, n: Any, p: Any, size: Any = None) -> Any:
        """The failures before n successes."""
        return self._sample("negative_binomial", size, 0, 1, n, p)

    def noncentral_chisquare(self, df: Any, nonc: Any, size: Any = None) -> Any:
        """Noncentral chi-square, with mean df + nonc."""
        return self._sample("noncentral_chisquare", size, 0, 1, df, nonc)

    def noncentral_f(self, dfnum: Any, dfden: Any, nonc: Any, size: Any = None) -> Any:
        """Noncentral F."""
        return self._sample("noncentral_f", size, 0, 1, dfnum, dfden, nonc)

    def normal(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        """Normal, with mean loc and deviation scale."""
        return self._sample("normal", size, loc, scale, 0, 1)

    def pareto(self, a: Any, size: Any = None) -> Any:
        """Pareto less 1, or Lomax."""
        return self._sample("pareto", size, 0, 1, a)

    def permutation(self, x: Any, axis: Any = 0) -> Any:
        """A shuffled copy of x, or the integers below it."""
        return _choices.permutation(self._source, x, axis)

    def permuted(self, x: Any, *, axis: Any = None, out: Any = None) -> Any:
        """Shuffles each row along `axis` by itself, or else all elements."""
        return _choices.permuted(self._source, x, axis, out)

    def poisson(self, lam: Any = 1.0, size: Any = None) -> Any:
        """Poisson counts, with mean lam."""
        return self._sample("poisson", size, 0, 1, lam)

    def power(self, a: Any, size: Any = None) -> Any:
        """Between 0 and 1, with the CDF x**a."""
        return self._sample("power", size, 0, 1, a)

    def random(self, size: Any = None, dtype: Any = np.float64, out: Any = None) -> Any:
        """Uniform, strictly between 0 and 1."""
        return self._sample("uniform", size, 0, 1, 0, 1, dtype=dtype, out=out)

    def rayleigh(self, scale: Any = 1.0, size: Any = None) -> Any:
        """The length of two normals of deviation scale."""
        return self._sample("rayleigh", size, 0, scale, 1)

    def shuffle(self, x: Any, axis: Any = 0) -> None:
        """Shuffles an array or a list in place."""
        _choices.shuffle(self._source, x, axis)

    def spawn(self, n_children: int) -> list[Any]:
        """Independent generators, on the same device."""
        source = self._source
        children = source.bit_generator.spawn(n_children)
        return [_unpickle(child, source.gpu, source.threads) for child in children]

    def standard_cauchy(self, size: Any = None) -> Any:
        """Cauchy, with a half width of 1."""
        return self._sample("cauchy", size, 0, 1, 0, 1)

    def standard_exponential(
        self, size: Any = None, dtype: Any = np.float64, method: Any = "zig", out: Any = None
    ) -> Any:
        """Exponential, with mean 1. `method` is ignored."""
        return self._sample("exponential", size, 0, 1, 1, dtype=dtype, out=out)

    def standard_gamma(
        self, shape: Any, size: Any = None, dtype: Any = np.float64, out: Any = None
    ) -> Any:
        """Gamma, with mean shape."""
        shape, scale = self._without_zeros(shape, 1)
        return self._sample("gamma", size, 0, scale, shape, 1, dtype=dtype, out=out)

    def standard_normal(self, size: Any = None, dtype: Any = np.float64, out: Any = None) -> Any:
        """Normal, with mean 0 and deviation 1."""
        return self._sample("normal", size, 0, 1, 0, 1, dtype=dtype, out=out)

    def standard_t(self, df: Any, size: Any = None) -> Any:
        """Student's t."""
        return self._sample("student_t", size, 0, 1, df)

    def triangular(self, left: Any, mode: Any, right: Any, size: Any = None) -> Any:
        """Triangular, with a peak at mode."""
        return self._sample("triangular", size, 0, 1, left, mode, right)

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        """Uniform, from low to high."""
        if isinstance(low, _NUMBERS) and isinstance(high, _NUMBERS):
            width = float(high) - float(low)
            if 0 <= width < math.inf:
                return self._sample("uniform", size, low, width, 0, 1)
        low, high = self._together(reals(low), reals(high))
        with np.errstate(all="ignore"):
            width = high - low
        if not np.isfinite(width).all():
            raise OverflowError("high - low must be finite")
        if np.less(width, 0).any():
            raise ValueError("low must be at most high")
        return self._sample("uniform", size, low, width, 0, 1)

    def vonmises(self, mu: Any, kappa: Any, size: Any = None) -> Any:
        """Von Mises angles, from -pi to pi."""
        return self._sample("vonmises", size, 0, 1, mu, kappa)

    def wald(self, mean: Any, scale: Any, size: Any = None) -> Any:
        """The inverse Gaussian."""
        return self._sample("wald", size, 0, 1, mean, scale)

    def weibull(self, a: Any, size: Any = None) -> Any:
        """Weibull, with the CDF 1 - exp(-x**a)."""
        a, scale = self._without_zeros(a, 1)
        return self._sample("weibull", size, 0, scale, a)

    def zipf(self, a: Any, size: Any = None) -> Any:
        """k from 1 up, as k**-a."""
        return self._sample("zipf", size, 0, 1, a)


@functools.cache
def _keep_out_of_numba() -> None:
    from numba.extending import typeof_impl

    def refuse(generator: Generator, context: object) -> None:
        # With a ValueError, Numba's object mode still takes it, and calls our methods.
        raise ValueError(
            "Numba would run NumPy's samplers on a seedbank.Generator, and give other values than "
            "it does outside; draw with seedbank.numba, or for NumPy's samplers pass "
            "numpy.random.Generator(rng.bit_generator)"
        )

    typeof_impl.register(Generator)(refuse)


# Saved pickles name this function, so its name and arguments stay.
def _unpickle(bit_generator: BitGenerator, gpu: int | None, threads: int) -> Generator:
    generator = Generator.__new__(Generator)
    generator._start(bit_generator, gpu, threads)
    return generator


def _bit_generator_of(settings: Settings) -> BitGenerator:
    if not next(row.is_rng for row in generators() if row.name == settings.generator):
        raise ValueError(
            f"a Generator cannot draw from {settings.generator}; set generator = philox"
        )
    given = BitGenerator(Bank(Settings(base=settings, device="cpu", streams=settings.ranks)))
    given._owns_bank = True
    plain = BitGenerator(np.random.SeedSequence(settings.seed))
    return plain if plain._stream() == given._stream() else given  # so children agree too


def _bit_generator_for(seed: Any) -> BitGenerator:
    if isinstance(seed, BitGenerator):
        return seed
    if isinstance(seed, Settings):
        return _bit_generator_of(seed)
    if isinstance(seed, (np.random.Generator, np.random.RandomState)):
        return _bit_generator_for(seed._bit_generator)  # type: ignore[union-attr]
    if isinstance(seed, np.random.BitGenerator):
        seed = seed.random_raw(4).tolist()
    is_sequence = isinstance(seed, np.random.SeedSequence)
    return BitGenerator(seed if is_sequence else np.random.SeedSequence(seed))


def default_rng(
    seed: Any = None, *, device: str | None = None, threads: int | None = None
) -> Generator:
    """As `numpy.random.default_rng`. `seed` may also be Settings, or the path of an INI file.

    `device` and `threads` take the place of those in the settings.
    """
    if isinstance(seed, Generator):
        if device is None and threads is None:
            return seed
        device, threads = (
            device or seed.device,
            seed._source.threads if threads is None else threads,
        )
    elif isinstance(seed, (str, os.PathLike)):
        seed = Settings(seed)
    if isinstance(seed, Settings):
        device, threads = device or seed.device, seed.threads if threads is None else threads
    return Generator(
        _bit_generator_for(seed), device=device or "cpu", threads=1 if threads is None else threads
    )
