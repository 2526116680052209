"""Marsaglia and Tsang's attempts, for the kinds that are made of gammas."""

import math

from exact import F64, POLYNOMIALS, Width
from steps import box_muller, fma, next_uniform, times_exp
from streams import Words


def propose(shape: float, scale: float, z: float) -> tuple[float, float]:
    """Marsaglia and Tsang's value, and the log of its chance, whose bits reach the boost."""
    d = shape + 2 / 3 if shape < 1 else shape - 1 / 3
    t = 1 / 3 / math.sqrt(d) * z
    if t <= -1:
        return 1, -math.inf
    f, exponent = F64.split(1 + t)
    f = f if exponent else t
    curve = F64.horner(f, POLYNOMIALS["LOG", 64][1:])
    bend = fma(f / -2 * f, curve, exponent * F64.log_two[0] + (f - t))
    return (1 + t) * (1 + t) * (1 + t) * (d * scale), fma(t * t, fma(t, -1 / 3, 0.5), bend) * 3 * d


Gamma = tuple[float, float]  # shape and scale


def try_gammas(w: Width, words: Words, top: Gamma, bottom: Gamma | None) -> list[float] | None:
    """Each as a value and an exponent by which it falls."""
    z, test, boost = box_muller(w, words), next_uniform(w, words), next_uniform(w, words)
    x, of_x = propose(*top, z[0])
    y, of_y = propose(*bottom, z[1]) if bottom else (1, 0)
    margin = of_x + of_y - F64.log(test)
    x_fall = margin * (1 / top[0]) if top[0] < 1 else 0
    y_fall = -F64.log(boost) * (1 / bottom[0]) if bottom and bottom[0] < 1 else 0
    return [x, x_fall, y, y_fall] if margin > 0 else None


def odds(w: Width, words: Words, top: Gamma, bottom: Gamma) -> float:
    while not (gammas := try_gammas(w, words, top, bottom)):
        pass
    x, x_fall, y, y_fall = gammas
    return min(max(times_exp(x / y, y_fall - x_fall), w.least), F64.most)


def added_by_events(noncentrality: float, exponential: float, z: list[float]) -> float:
    if (left := noncentrality - 2 * exponential) <= 0:
        return 0
    along = z[0] + math.sqrt(left)
    return fma(along, along, z[1] * z[1])
