"""A random walk in a kernel of numba-cuda, beside one from its own generator."""

from collections.abc import Callable
from typing import Any

import numpy as np
from python_frame import SAMPLE_DRAWS, Times, check_alike, in_turn

import seedbank

vars(np).setdefault("row_stack", np.vstack)  # numba-cuda 0.30 names it, and NumPy 2.5 has none

WALKERS, STEPS, THREADS = 2**20, 256, 256


def walk() -> Times:
    """Each thread takes all its walker's steps. The peer's states are made beforehand."""
    from numba import cuda
    from numba.cuda.random import create_xoroshiro128p_states, xoroshiro128p_normal_float32

    import seedbank.numba as sn

    @cuda.jit
    def ours(key: Any, x: Any) -> None:
        i, place = cuda.grid(1), np.float32(0)
        for step in range(STEPS):
            place += sn.keyed(key, i, step).normal_32()
        x[i] = place

    @cuda.jit
    def peer(states: Any, x: Any) -> None:
        i, place = cuda.grid(1), np.float32(0)
        for _ in range(STEPS):
            place += xoroshiro128p_normal_float32(states, i)
        x[i] = place

    def launcher(kernel: Any, source: object) -> Callable[[], Any]:
        x = cuda.device_array(WALKERS, "float32")

        def launch() -> Any:
            kernel[WALKERS // THREADS, THREADS](source, x)
            cuda.synchronize()
            return x

        return launch

    calls = (
        launcher(ours, seedbank.Settings(seed=1234).key("walk")),
        launcher(peer, create_xoroshiro128p_states(WALKERS, 1234)),
    )
    check_alike(*(call().copy_to_host()[:SAMPLE_DRAWS, None] for call in calls))
    return in_turn(*calls, 21)
