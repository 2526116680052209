"""Keyed draws inside JAX and PyTorch, beside each one's own generator."""

import functools

from python_frame import Times, check_alike, finished_ms, gpu_sample, in_turn, steady_ms

import seedbank

KEY, WALKERS, STEPS = 1234, 2**20, 256


def jax_gamma(values: int = 10**7) -> Times:
    import jax

    key, like = jax.random.key(KEY), jax.numpy.zeros(1, "float32")

    def ours(step: jax.Array) -> jax.Array:
        return seedbank.keyed(seedbank.gamma(2.5), KEY, range(values), step, like=like)

    def theirs(step: jax.Array) -> jax.Array:
        return jax.random.gamma(jax.random.fold_in(key, step), 2.5, (values,), "float32")

    calls = [functools.partial(jax.jit(draw), jax.numpy.int32(7)) for draw in (ours, theirs)]
    check_alike(*(gpu_sample(call()) for call in calls))
    return in_turn(*calls, 7, steady_ms)


def jax_walk() -> Times:
    import jax

    key, steps = jax.random.key(KEY), jax.numpy.arange(STEPS, dtype="int32")

    def ours(x: jax.Array, step: jax.Array) -> tuple[jax.Array, None]:
        return x + seedbank.keyed(seedbank.normal(), KEY, range(WALKERS), step, like=x), None

    def theirs(x: jax.Array, step: jax.Array) -> tuple[jax.Array, None]:
        return x + jax.random.normal(jax.random.fold_in(key, step), x.shape, x.dtype), None

    start = jax.numpy.zeros(WALKERS, "float32")
    calls = [
        functools.partial(jax.jit(lambda x, move=move: jax.lax.scan(move, x, steps)[0]), start)
        for move in (ours, theirs)
    ]
    check_alike(*(gpu_sample(call()) for call in calls))
    return in_turn(*calls, 11, finished_ms)


def torch_walk(*, has_tensor_of_ids: bool = False) -> Times:
    import torch

    ids = torch.arange(WALKERS, device="cuda") if has_tensor_of_ids else range(WALKERS)

    def ours() -> torch.Tensor:
        x = torch.zeros(WALKERS, device="cuda")
        for step in range(STEPS):
            x += seedbank.keyed(seedbank.normal(), KEY, ids, step, like=x)
        return x

    def theirs() -> torch.Tensor:
        x = torch.zeros(WALKERS, device="cuda")
        for _ in range(STEPS):
            x += torch.randn(WALKERS, device="cuda")
        return x

    check_alike(gpu_sample(ours()), gpu_sample(theirs()))
    return in_turn(ours, theirs, 11, finished_ms)
