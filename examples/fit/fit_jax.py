#!/usr/bin/env python3
"""Fits the friction and the noise of a Langevin model by gradient descent through its simulation.

The data are the exact mean and deviation of velocities that start at 1. Needs JAX.
"""

import jax
import jax.numpy as jnp

import seedbank

PARTICLES, STEPS, TIMESTEP, ROUNDS = 4096, 40, 0.05, 150
TRUE = {"friction": 1.5, "noise": 0.8}
KEY = seedbank.Settings(seed=2026).key("kicks")

Parameters = dict[str, jax.Array]


def moments(
    friction: jax.Array | float, noise: jax.Array | float, time: jax.Array | float
) -> tuple[jax.Array, jax.Array]:
    """The mean and the deviation, at that time, of a velocity that was 1."""
    decay = jnp.exp(-friction * time)
    return decay, noise * jnp.sqrt((1 - decay**2) / (2 * friction))


def misfit(logarithms: Parameters, first_step: jax.Array) -> jax.Array:
    decay, kick = moments(jnp.exp(logarithms["friction"]), jnp.exp(logarithms["noise"]), TIMESTEP)

    def move(velocity: jax.Array, step: jax.Array) -> tuple[jax.Array, jax.Array]:
        # The gradient passes through the mean and the deviation.
        velocity = seedbank.keyed(
            seedbank.normal(decay * velocity, kick), KEY, range(PARTICLES), step
        )
        return velocity, jnp.stack([velocity.mean(), velocity.std()])

    _, simulated = jax.lax.scan(move, jnp.ones(PARTICLES), first_step + jnp.arange(STEPS))
    data = moments(TRUE["friction"], TRUE["noise"], TIMESTEP * jnp.arange(1, STEPS + 1))
    return jnp.mean((simulated - jnp.stack(data, axis=1)) ** 2)


def main() -> None:
    logarithms = {name: jnp.log(0.3) for name in TRUE}
    misfit_and_slopes = jax.jit(jax.value_and_grad(misfit))
    for number in range(ROUNDS + 1):
        # Each round takes steps of its own, and so has fresh noise.
        value, slopes = misfit_and_slopes(logarithms, number * STEPS)
        logarithms = {name: logarithms[name] - 4 * slopes[name] for name in TRUE}
        if number % 50 == 0:
            print(f"round {number}: misfit {value:.1e}")
    for name, true in TRUE.items():
        print(f"{name}: {jnp.exp(logarithms[name]):.2f} (true {true})")


if __name__ == "__main__":
    main()
