"""Sobol's coordinates, from SciPy's direction vectors."""

from functools import cache
from importlib import import_module

from exact import F64
from steps import take
from streams import apply, philox


@cache
def direction_vectors() -> list[list[int]]:
    sequence = import_module("scipy.stats.qmc").Sobol(21201, scramble=False, bits=64)
    vectors: list[list[int]] = sequence._sv.tolist()
    return vectors


def coordinate(dimension: int, index: int) -> int:
    return apply(direction_vectors()[dimension], index ^ index >> 1)


def reverse(x: int) -> int:
    return int(f"{x:064b}"[::-1], 2)


def owen(x: int, seed: int, dimension: int) -> int:
    x, words = reverse(x), philox(seed, dimension, 7 * 2**61)
    for _ in range(3):
        x = x * (take(F64, words) | 1) + take(F64, words)
        x = (x ^ x * 0x9E3779B97F4A7C16) % 2**64
    return reverse(x)
