"""Steps that the models of counts share."""

import math
from collections.abc import Callable

from exact import F64, log_deficit
from steps import Sample, rising_exponential, tail, take, unit
from streams import Words


def poisson_mass(k: int, mean: float, excess: float) -> float:
    if k < 16:
        return F64.exp(-mean) * math.prod([mean] * k) / math.factorial(k)
    series = F64.horner(1 / k * (1 / k), [-1 / 12, 1 / 360, -1 / 1260, 1 / 1680, -1 / 1188])
    exponent = F64.fma(k, log_deficit(max(excess * (1 / k), 2**-53 - 1)), series * (1 / k))
    return F64.exp(exponent) / math.sqrt(k * math.tau)


Chance = Callable[[int], float]


def try_count(
    words: Words, mean: float, chance: Chance, hat: tuple[float, ...]
) -> tuple[int, float]:
    """Inversion or transformed rejection. The count is accepted if the number beside it is at most 1."""
    u, v = unit(F64, take(F64, words)), unit(F64, take(F64, words))
    if mean < 10:
        k = 0
        while (u := u - chance(k)) > 0:
            k += 1
        return k, v
    # No squeeze here: a sound one changes no decision.
    a, b, shift, top = hat
    s = 0.5 - abs(u - 0.5)
    k = int(mean) + math.floor((2 * a / s + b) * (u - 0.5) + mean % 1 + shift)
    height = (a / s**2 + b) * chance(k) if k >= 0 else 0
    return k, v * top / height if height else math.inf


def draw_count(words: Words, mean: float, chance: Chance, hat: tuple[float, ...]) -> int:
    while True:
        k, test = try_count(words, mean, chance, hat)
        if test <= 1:
            return k


def poisson_hat(mean: float) -> tuple[float, ...]:
    b = 0.931 + 2.53 * math.sqrt(mean)
    return 0.02483 * b - 0.059, b, 0.43, 1.132 + 1.141 / (b - 3.4)


def trials(words: Words, decay: float) -> Sample:
    return [int(rising_exponential(F64, *tail(F64, words)) / decay + 1)]
