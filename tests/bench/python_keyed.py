"""Keyed draws beside JAX's, and default_rng, which rests on them, beside CuPy's and NumPy's."""

import functools
import itertools
import math
from collections.abc import Callable
from typing import Any

import numpy as np
from python_frame import (
    CPU_VALUES,
    GPU_VALUES,
    Times,
    check_alike,
    finished_ms,
    gpu_sample,
    in_turn,
    steady_ms,
)

import seedbank


def beside_jax(ids: Any, shape: tuple[int, ...], count: int, jax_ids: Callable[[], Any]) -> Times:
    """`count` float normals for each id, at a new step in each call."""
    import cupy
    import jax

    def normals(key: Any) -> Any:
        def of_id(id: Any) -> Any:
            return jax.random.normal(jax.random.fold_in(key, id), (count,), "float32")

        return jax.vmap(of_id)(jax_ids().ravel())

    out, steps, normal = (
        cupy.zeros((count, *shape), "float32"),
        itertools.count(),
        seedbank.normal(),
    )
    calls = (
        lambda: seedbank.keyed(normal, 1234, ids, next(steps), count, out=out),
        functools.partial(jax.jit(normals), jax.random.key(1234)),
    )
    check_alike(*(gpu_sample(call(), 2) for call in calls))
    return in_turn(*calls, 7, steady_ms)


def normals_an_id(count: int) -> Times:
    from jax import numpy as jnp

    ids = GPU_VALUES // count
    return beside_jax(range(ids), (ids,), count, lambda: jnp.arange(ids, dtype="uint32"))


def tile_3d(side: int = 400) -> Times:
    """The first of eight tiles, with a halo of one site that wraps round the grid."""
    from jax import numpy as jnp

    grid, size = (2 * side,) * 3, (side + 2,) * 3

    def jax_ids() -> Any:
        places = (jnp.indices(size, "int32", sparse=True)[axis] - 1 for axis in range(3))
        strides = (math.prod(grid[axis + 1 :]) for axis in range(3))
        return sum(x % grid[0] * stride for x, stride in zip(places, strides, strict=True))

    return beside_jax(seedbank.tile(grid, (-1, -1, -1), size), size, 1, jax_ids)


def beside_cupy(method: str, values: int) -> Times:
    """Each call makes its array, and is waited for."""
    import cupy

    rngs = seedbank.default_rng(1234, device="cuda"), cupy.random.default_rng(1234)
    calls = [functools.partial(getattr(rng, method), values) for rng in rngs]
    check_alike(*(gpu_sample(call()) for call in calls))
    return in_turn(*calls, 21 if values == GPU_VALUES else 501, finished_ms)


def beside_numpy() -> Times:
    rngs = seedbank.default_rng(1234), np.random.default_rng(1234)
    calls = [functools.partial(rng.random, CPU_VALUES) for rng in rngs]
    check_alike(*(call().reshape(-1, 2) for call in calls))
    return in_turn(*calls, 501)
