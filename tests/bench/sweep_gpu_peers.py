"""How a user of PyTorch, CuPy or JAX draws each distribution: by its function, or a short formula.

A table's key is a case's label or a distribution's name. Its function takes a Job, and then our
parameters, as numbers or as arrays of that library. A key that ends in ":numbers" takes no arrays.
"""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cupy
import jax
import numpy as np
import torch
from jax import numpy as jnp
from jax import random as jr


@dataclass(frozen=True)
class Job:
    """What is to be drawn. The types are the library's own."""

    size: int
    width: int
    dtype: Any
    real: Any
    """The floating type of the same width."""
    source: Any
    """CuPy's generator, JAX's key, or for PyTorch the tensor that it may fill in place."""

    @property
    def rows(self) -> tuple[int, int]:
        return self.size // self.width, self.width

    @property
    def limit(self) -> int:
        return 2 ** (8 * self.dtype.itemsize - 1)


Peers = dict[str, Callable[..., Any]]


@functools.lru_cache(maxsize=2)
def _full(number: float, size: int, real: torch.dtype, device: torch.device) -> torch.Tensor:
    return torch.full((size,), number, dtype=real, device=device)


def tensor(j: Job, parameter: Any) -> torch.Tensor:
    """PyTorch's samplers take only tensors. That of a number is made once, and is not timed."""
    if torch.is_tensor(parameter):
        return parameter.to(j.real)
    return _full(parameter, j.size, j.real, j.source.device)


def torch_gamma(j: Job, shape: Any, scale: Any = None) -> torch.Tensor:
    values = torch._standard_gamma(tensor(j, shape))
    return values if scale is None else values.mul_(scale)


def torch_beta(j: Job, a: Any, b: Any) -> torch.Tensor:
    first = torch_gamma(j, a)
    return first.div_(torch_gamma(j, b).add_(first))


def torch_unit(j: Job) -> torch.Tensor:
    normals = j.source.normal_().view(j.rows)
    return normals.div_(torch.linalg.vector_norm(normals, dim=1, keepdim=True))


def torch_dirichlet(j: Job, shapes: torch.Tensor) -> torch.Tensor:
    gammas = torch._standard_gamma(shapes.expand(j.rows))
    return gammas.div_(gammas.sum(1, keepdim=True))


def torch_permutation(j: Job, size: int) -> torch.Tensor:
    if size == j.size:
        return torch.randperm(size, out=j.source)
    return torch.rand(j.rows, device=j.source.device).argsort(1)


@functools.lru_cache(maxsize=1)
def _factor(covariance: torch.Tensor) -> torch.Tensor:
    """Made once, as our table is."""
    return torch.linalg.cholesky(covariance.cpu()).T.contiguous().to(covariance.device)


PYTORCH: Peers = {
    "bits": lambda j: j.source.random_(-j.limit, None),
    "below:numbers": lambda j, bound: j.source.random_(bound),
    "integers:numbers": lambda j, low, high: j.source.random_(low, high),
    "uniform:numbers": lambda j, low, high: j.source.uniform_(low, high),
    "normal:numbers": lambda j, mean, deviation: j.source.normal_(mean, deviation),
    "lognormal:numbers": lambda j, mu, sigma: j.source.log_normal_(mu, sigma),
    "exponential:numbers": lambda j, rate: j.source.exponential_(rate),
    "cauchy:numbers": lambda j, loc, scale: j.source.cauchy_(loc, scale),
    "geometric:numbers": lambda j, p: j.source.geometric_(p),
    "uniform": lambda j, low, high: torch.lerp(low, high, j.source.uniform_()),
    "normal": lambda j, mean, deviation: torch.addcmul(mean, deviation, j.source.normal_()),
    "lognormal": lambda j, mu, sigma: torch.addcmul(mu, sigma, j.source.normal_()).exp_(),
    "exponential": lambda j, rate: j.source.exponential_().div_(rate),
    "cauchy": lambda j, loc, scale: torch.addcmul(loc, scale, j.source.cauchy_()),
    "weibull": lambda j, shape: j.source.exponential_().pow_(1 / shape),
    "bernoulli": lambda j, p: j.source.bernoulli_(p),
    "binomial/1": lambda j, _, p: j.source.bernoulli_(p),
    "binomial": lambda j, trials, p: torch.binomial(tensor(j, trials), tensor(j, p)),
    "poisson": lambda j, mean: torch.poisson(tensor(j, mean)),
    "gamma": torch_gamma,
    "chisquare": lambda j, df: torch_gamma(j, df / 2, 2),
    "beta": torch_beta,
    "direction": torch_unit,
    "rotation": torch_unit,
    "table": lambda j, weights: torch.multinomial(weights, j.size, replacement=True),
    "categorical": lambda j, weights: torch.multinomial(weights, j.size, replacement=True),
    "permutation": torch_permutation,
    "dirichlet": torch_dirichlet,
    "multivariate_normal": lambda j, _, c: j.source.normal_().view(j.rows) @ _factor(c),
    "brownian": lambda j, times: (
        j.source.normal_().view(j.rows).mul_(times.diff(prepend=times[:1] * 0).sqrt()).cumsum(1)
    ),
}


def legacy_method(name: str) -> Callable[..., Any]:
    return lambda j, *parameters: getattr(j.source, name)(*parameters, j.size, j.dtype)


def legacy_gamma(j: Job, shape: Any, scale: Any = None) -> Any:
    if scale is None:
        return j.source.standard_gamma(shape, j.size, j.dtype)
    return j.source.gamma(shape, scale, j.size, j.dtype)


def legacy_permutation(j: Job, size: int) -> Any:
    if size == j.size:
        return j.source.permutation(size)
    return j.source.random_sample(j.rows, "float32").argsort(1)


CUPY_RANDOM_STATE: Peers = {
    **{
        name: legacy_method(name)
        for name in (
            *("uniform", "normal", "lognormal", "poisson", "binomial", "beta", "triangular"),
            *("laplace", "logistic", "gumbel", "rayleigh", "weibull", "pareto", "power"),
            *("chisquare", "noncentral_chisquare", "f", "noncentral_f", "wald", "vonmises"),
            *("geometric", "negative_binomial", "hypergeometric", "logseries", "zipf"),
        )
    },
    "student_t": legacy_method("standard_t"),
    "integers:numbers": legacy_method("randint"),
    "below:numbers": lambda j, bound: j.source.randint(0, bound, j.size, j.dtype),
    "gamma": legacy_gamma,
    "permutation": legacy_permutation,
    "dirichlet": lambda j, shapes: j.source.dirichlet(shapes, j.rows[0], j.dtype),
}


def generator_method(name: str) -> Callable[..., Any]:
    return lambda j, *parameters: getattr(j.source, name)(*parameters, size=j.size)


def generator_gamma(j: Job, shape: Any, scale: Any = None) -> Any:
    values = j.source.standard_gamma(shape, j.size, j.dtype)
    return values if scale is None else cupy.multiply(values, scale, out=values)


CUPY_GENERATOR: Peers = {
    **{
        name: generator_method(name)
        for name in (
            *("poisson", "binomial", "beta", "chisquare", "f", "geometric", "hypergeometric"),
            *("logseries", "power"),
        )
    },
    "integers:numbers": lambda j, low, high: j.source.integers(low, high, j.size, j.dtype),
    "below:numbers": lambda j, bound: j.source.integers(0, bound, j.size, j.dtype),
    # The cases with numbers are the standard ones, which need no second pass.
    "uniform:numbers": lambda j, *_: j.source.random(j.size, j.dtype),
    "normal:numbers": lambda j, *_: j.source.standard_normal(j.size, j.dtype),
    "exponential:numbers": lambda j, _: j.source.standard_exponential(j.size, j.dtype),
    "gamma": generator_gamma,
}


def standard(sampler: Callable[..., Any], j: Job) -> Any:
    return sampler(j.source, (j.size,), j.real)


def shifted(sampler: Callable[..., Any]) -> Callable[..., Any]:
    return lambda j, loc, scale: loc + scale * standard(sampler, j)


def jax_function(sampler: Callable[..., Any]) -> Callable[..., Any]:
    def draw(j: Job, *parameters: Any) -> Any:
        reals = (jnp.asarray(parameter, j.real) for parameter in parameters)
        return sampler(j.source, *reals, shape=(j.size,), dtype=j.dtype)

    return draw


def jax_unit(j: Job) -> Any:
    normals = jr.normal(j.source, j.rows, j.real)
    return normals / jnp.linalg.norm(normals, axis=1, keepdims=True)


def jax_ball(j: Job) -> Any:
    radii = jnp.cbrt(jr.uniform(jr.fold_in(j.source, 1), (j.rows[0], 1), j.real))
    return jax_unit(j) * radii


def jax_truncated_normal(j: Job, mean: Any, deviation: Any, low: Any, high: Any) -> Any:
    ends = (low - mean) / deviation, (high - mean) / deviation
    return mean + deviation * jax_function(jr.truncated_normal)(j, *ends)


def jax_power_law(j: Job, index: Any, low: Any, high: Any) -> Any:
    first, last = low ** (1 - index), high ** (1 - index)
    return (first + (last - first) * standard(jr.uniform, j)) ** (1 / (1 - index))


def jax_choice(j: Job, weights: np.ndarray) -> Any:
    return jr.choice(j.source, len(weights), (j.size,), p=weights / weights.sum()).astype(j.dtype)


# Its samplers that reject (gammas and their kin, Poisson counts, binomials and multinomials) are
# left out. They take seconds to compile, and pass over the whole array until its last value is made.
JAX: Peers = {
    "bits": lambda j: jax.lax.bitcast_convert_type(
        jr.bits(j.source, (j.size,), f"u{j.dtype}"), j.dtype
    ),
    "below": lambda j, bound: jr.randint(j.source, (j.size,), 0, bound, j.dtype),
    "integers": lambda j, low, high: jr.randint(j.source, (j.size,), low, high, j.dtype),
    "uniform": lambda j, low, high: jr.uniform(j.source, (j.size,), j.real, low, high),
    "normal": shifted(jr.normal),
    "normal_icdf": shifted(jr.normal),
    "laplace": shifted(jr.laplace),
    "logistic": shifted(jr.logistic),
    "cauchy": shifted(jr.cauchy),
    "gumbel": shifted(jr.gumbel),
    "lognormal": lambda j, mu, sigma: jnp.exp(shifted(jr.normal)(j, mu, sigma)),
    "exponential": lambda j, rate: standard(jr.exponential, j) / rate,
    "weibull": lambda j, shape: standard(jr.exponential, j) ** (1 / shape),
    "power": lambda j, shape: standard(jr.uniform, j) ** (1 / shape),
    "maxwell": lambda j, scale: scale * standard(jr.maxwell, j),
    "pareto": lambda j, shape: jax_function(jr.pareto)(j, shape) - 1,
    "wald": lambda j, mean, scale: scale * jax_function(jr.wald)(j, mean / scale),
    "triangular": jax_function(jr.triangular),
    "rayleigh": jax_function(jr.rayleigh),
    "geometric": jax_function(jr.geometric),
    "truncated_normal": jax_truncated_normal,
    "power_law": jax_power_law,
    "bernoulli": lambda j, p: (standard(jr.uniform, j) < p).astype(j.dtype),
    "direction": jax_unit,
    "rotation": jax_unit,
    "ball": jax_ball,
    "table": jax_choice,
    "categorical": jax_choice,
    "brownian": lambda j, times: (
        jr.normal(j.source, j.rows, j.real) * np.diff(times, prepend=0).astype(j.real) ** 0.5
    ).cumsum(1),
}
