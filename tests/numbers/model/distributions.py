"""The first portable distributions. Each function takes words and gives the values of one sample."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from exact import F32, F64, Width, log_deficit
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

    @property
    def width(self) -> Width:
        return F32 if self.type.endswith("32") else F64


Sample = Sequence[float]
Sampler = Callable[[Case, Words], Sample]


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


def below(case: Case, words: Words) -> Sample:
    while True:
        value, rest = divmod(take(case.width, words) * case.n, 2**case.width.bits)
        if rest >= 2**case.width.bits % case.n:
            return [value]


def inside(w: Width, x: float, low: float, high: float) -> float:
    inward = (x == low) - (x == high)
    return w.value(w.pattern(x) + (inward if x >= 0 else -inward))


def uniform(case: Case, words: Words) -> Sample:
    w = case.width
    x = w.fma(unit(w, take(w, words)), w.add(case.b, -case.a), case.a)
    return [inside(w, x, case.a, case.b)]


def tail(w: Width, words: Words) -> tuple[float, bool]:
    """The chance of lying farther out, and whether that is in the lower half."""
    bits = take(w, words)
    cell = min(bits, 2**w.bits - 1 - bits)
    p = w.fma(w.round(cell), 2**-32, 2**-33) if w.single else ((cell >> 11) + 0.5) * 2**-53
    return p, cell == bits


def triangular(case: Case, words: Words) -> Sample:
    w = case.width
    p, is_lower = tail(w, words)
    start, end = (case.a, case.c) if is_lower else (case.c, case.a)
    span, q = w.add(end, -start), w.add(1, -p)
    before, after = w.div(w.add(case.b, -start), span), w.div(w.add(end, -case.b), span)
    if p <= before:
        share = w.sqrt(w.mul(p, before))
    else:
        share = w.div(w.fma(q, before, p), w.add(1, w.sqrt(w.mul(q, after))))
    return [inside(w, w.fma(share, span, start), case.a, case.c)]


def normal(case: Case, words: Words) -> Sample:
    return [case.width.fma(z, case.b, case.a) for z in box_muller(case.width, words)]


def normal_icdf(case: Case, words: Words) -> Sample:
    w = case.width
    p, is_lower = tail(w, words)
    return [w.fma(w.quantile(p) if is_lower else -w.quantile(p), case.b, case.a)]


def exponential(case: Case, words: Words) -> Sample:
    w = case.width
    return [w.mul(square_radius(w, take(w, words)), w.div(0.5, case.a))]


def gamma_parts(w: Width, shape: float, words: Words) -> tuple[float, float]:
    """A gamma, of the shape plus 1 if that is below 1, and a uniform."""
    d = shape + 2 / 3 if shape < 1 else shape - 1 / 3
    while True:
        z = box_muller(w, words)[0]
        pair = [take(w, words), take(w, words)]
        u, boost = ((bits + 0.5) * 2**-32 if w.single else unit(w, bits) for bits in pair)
        t = 1 / 3 / math.sqrt(d) * z
        # No squeeze here: a sound one changes no decision.
        if t > -1 and F64.log(u) < 3 * d * (log_deficit(t) + t**2 / 2 - t**3 / 3):
            return (1 + t) * (1 + t) * (1 + t) * d, boost


def gamma(case: Case, words: Words) -> Sample:
    w = case.width
    value, boost = gamma_parts(w, case.a, words)
    factor = F64.exp(F64.log(boost) / 2 * (1 / case.a)) if case.a < 1 else 1
    return [w.round(max(value * factor * (case.b * factor), 2.0 ** (1 - w.top)))]


def direction(case: Case, words: Words) -> Sample:
    w = case.width
    first = take(w, words)
    z = 2 * unit(w, first) - 1
    radius = w.sqrt(w.fma(-z, z, 1))
    return [*on_circle(w, -radius if first & 1 else radius, take(w, words)), z]


def ball(case: Case, words: Words) -> Sample:
    w = case.width
    towards = direction(case, words)
    radius = min(max(unit(w, take(w, words)) for _ in range(3)), 1 - 2.0 ** (2 - w.fraction))
    return [w.mul(x, radius) for x in towards]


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


def poisson(case: Case, words: Words) -> Sample:
    hat = poisson_hat(case.a)
    return [draw_count(words, case.a, lambda k: poisson_mass(k, case.a, case.a - k), hat)]


def binomial(case: Case, words: Words) -> Sample:
    n, p = case.n, min(case.a, 1 - case.a)

    def chance(k: int) -> float:
        if k > n or n * p == 0:
            return k == 0
        successes = poisson_mass(k, n * p, n * p - k)
        return successes * poisson_mass(n - k, n - n * p, k - n * p) / poisson_mass(n, n, 0)

    deviation = math.sqrt(n * p * (1 - p))
    b = 1.15 + 2.53 * deviation
    top = (2.83 + 5.1 / b) * deviation * chance(int(n * p + p))
    k = draw_count(words, n * p, chance, (0.0248 * b + 0.01 * p - 0.0873, b, 0.5, top))
    return [n - k if case.a > 0.5 else k]


@cache
def alias_table(case: Case) -> tuple[int, list[tuple[int, int]]]:
    """The first value, and each entry's threshold and alias."""
    first, weights = 0, [float(i * i % 17) for i in range(case.n)]
    if case.n == 0:
        masses = {k: poisson_mass(k, case.a, case.a - k) for k in range(int(2 * case.a) + 100)}
        masses = {k: mass for k, mass in masses.items() if mass >= 2**-64}
        first, weights = min(masses), list(masses.values())
    size = 1 << max(1, (len(weights) - 1).bit_length())
    whole = [int(weight / max(weights) * 2**63) for weight in weights]
    ends = [sum(whole[:i]) * 2**64 // sum(whole) for i in range(size + 1)]
    shares, capacity = [ends[i + 1] - ends[i] for i in range(size)], 2**64 // size
    entries, done = [(0, i) for i in range(size)], set()
    while takers := [i for i in range(size) if shares[i] < capacity and i not in done]:
        donor = next(i for i in range(size) if shares[i] >= capacity)
        entries[takers[0]] = (shares[takers[0]], donor)
        shares[donor] -= capacity - shares[takers[0]]
        done.add(takers[0])
    return first, entries


def table(case: Case, words: Words) -> Sample:
    first, entries = alias_table(case)
    rest, index = divmod(take(F64, words), len(entries))
    threshold, alias = entries[index]
    return [first + (index if rest < threshold else alias)]


def positive(w: Width, words: Words, limit: float) -> float:
    bits = take(w, words)
    return w.value(1 + (bits % (w.pattern(limit) - 1) >> (0 if bits % 8 else 12)))


def arithmetic(case: Case, words: Words) -> Sample:
    w = case.width
    x, y = positive(w, words, 2), unit(w, take(w, words))
    return [w.sqrt(w.fma(x, y, w.div(w.add(w.mul(x, y), x), w.add(y, 1))))]


def neighbours(case: Case, words: Words) -> Sample:
    w = case.width
    z = w.add(box_muller(w, words)[0], 0.375)
    return [w.add(w.mul(unit(w, take(w, words)), unit(w, take(w, words))), z)]


FIRST: dict[str, Sampler] = {
    "bits": lambda case, words: [take(case.width, words)],
    "below": below,
    "uniform": uniform,
    "normal": normal,
    "normal_icdf": normal_icdf,
    "lognormal": lambda case, words: [case.width.exp(x) for x in normal(case, words)],
    "exponential": exponential,
    "gamma": gamma,
    "poisson": poisson,
    "binomial": binomial,
    "direction": direction,
    "table": table,
    "triangular": triangular,
    "ball": ball,
    "log": lambda case, words: [case.width.log(positive(case.width, words, math.inf))],
    "exp": lambda case, words: [case.width.exp(uniform(case, words)[0])],
    "sincos": lambda case, words: case.width.sincos(uniform(case, words)[0]),
    "quantile": lambda case, words: [case.width.quantile(positive(case.width, words, 1))],
    "arithmetic": arithmetic,
    "neighbours": neighbours,
}
