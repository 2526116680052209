"""What the models of the distributions share. Each takes words and gives the values of one sample.

Values follow the manual's arithmetic step by step, but attempts are judged by the papers' own tests,
with the C library's functions.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from exact import F32, F64, Width
from streams import Words


@dataclass(frozen=True)
class Case:
    name: str
    type: str
    a: float = 0
    b: float = 0
    n: int = 0
    c: float = 0
    d: float = 0
    i: int = 0
    j: int = 0
    lists: tuple[Any, ...] = ()

    @property
    def width(self) -> Width:
        return F32 if self.type.endswith("32") else F64


Sample = Sequence[float]
Sampler = Callable[[Case, Words], Sample]
fma = F64.fma


def take(w: Width, words: Words) -> int:
    return next(words) if w.single else next(words) | next(words) << 32


def unit(w: Width, bits: int) -> float:
    return math.ldexp((bits >> w.bits - w.fraction) + 0.5, -w.fraction)


def square_radius(w: Width, bits: int) -> float:
    if w.single:
        magnitude = w.round(min(bits, 2**32 - bits))
        return w.minus_two_log(w.fma(magnitude, (1 - 2**-24) * 2**-31, 2**-33))
    return w.minus_two_log((bits % 2**52 + 0.5) * 2**-52)


def on_circle(w: Width, radius: float, bits: int) -> list[float]:
    one_to_two = 1 + math.ldexp(bits % 2**w.fraction, -w.fraction)
    s, c = w.small_sincos(w.fma(one_to_two, w.half_pi[0], -w.round(0.75 * math.pi)))
    return [w.mul(radius, x) for x in ((c, s) if bits >> w.bits - 1 else (s, c))]


def box_muller(w: Width, words: Words) -> list[float]:
    first = take(w, words)
    radius = w.sqrt(square_radius(w, first))
    return on_circle(w, -radius if first >> w.bits - 1 else radius, take(w, words))


def inside(w: Width, x: float, low: float, high: float) -> float:
    inward = (x == low) - (x == high)
    return w.value(w.pattern(x) + (inward if x >= 0 else -inward))


def tail(w: Width, words: Words) -> tuple[float, bool]:
    """The chance of lying farther out, and whether that is in the lower half."""
    bits = take(w, words)
    cell = min(bits, 2**w.bits - 1 - bits)
    p = w.fma(w.round(cell), 2**-32, 2**-33) if w.single else ((cell >> 11) + 0.5) * 2**-53
    return p, cell == bits


def held(w: Width, x: float, least: float | None = None, most: float | None = None) -> list[float]:
    """Rounded, and stopped at the ends."""
    return [min(max(w.round(x), -w.most if least is None else least), most or w.most)]


def next_uniform(w: Width, words: Words) -> float:
    return (next(words) + 0.5) * 2**-32 if w.single else unit(w, take(w, words))


def rising_exponential(w: Width, p: float, is_lower: bool) -> float:
    """-log(1 - u)."""
    return -w.log_near(w.add(1, -p) if is_lower else p, -p)


def symmetric(size: Callable[[Width, float], float], case: Case, words: Words) -> Sample:
    """`size` is the distance from the middle that leaves a chance p beyond it."""
    w = case.width
    p, is_lower = tail(w, words)
    return held(w, w.fma(-size(w, p) if is_lower else size(w, p), case.b, case.a))


def four_inputs(w: Width, words: Words) -> tuple[float, float, float]:
    return box_muller(w, words)[0], next_uniform(w, words), next_uniform(w, words)


def times_exp(x: float, exponent: float) -> float:
    root = F64.exp_and_excess(exponent / 2)[0]
    return x * root * root


def round_the_axis(w: Width, z: float, across: float, words: Words) -> Sample:
    bits = take(w, words)
    return [*on_circle(w, w.round(-across if bits >> w.bits - 2 & 1 else across), bits), w.round(z)]


def between_poles(w: Width, from_top: float, from_bottom: float, words: Words) -> Sample:
    z = 1 - from_top if from_top < 1 else from_bottom - 1
    return round_the_axis(w, z, math.sqrt(from_top * from_bottom), words)


def bounded_exponential(rate: float, length: float, u: float) -> float:
    rate = max(rate, 1e-30)
    beyond, excess = F64.exp_and_excess(-rate * length)
    return -F64.log_near(fma(u, beyond, 1 - u), u * excess) / rate
