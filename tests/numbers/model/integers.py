"""Counts, orders and samples. Chances are exact fractions where they can be."""

import math
from fractions import Fraction
from functools import cache
from itertools import count, islice

from distributions import (
    Case,
    Sample,
    Sampler,
    below,
    poisson_hat,
    poisson_mass,
    tail,
    take,
    try_count,
)
from exact import F64
from reals import rising, times_exp, try_gammas, uniform
from streams import Words, philox


def integers(case: Case, words: Words) -> Sample:
    (offset,) = below(Case("below", case.type, n=case.j - case.i), words)
    return [(case.i + offset) % 2**case.width.bits]


def trials(words: Words, decay: float) -> Sample:
    return [int(rising(F64, *tail(F64, words)) / decay + 1)]


def logseries(case: Case, words: Words) -> Sample:
    stops, excess = F64.exp_and_excess(F64.log_near(1 - case.a, -case.a) * uniform(F64, words))
    return trials(words, -F64.log_near(-excess, -stops))


def zipf(case: Case, words: Words) -> Sample:
    excess = case.a - 1
    while True:
        k = int(F64.exp_and_excess(min(rising(F64, *tail(F64, words)) / excess, 44))[0])
        growth = math.expm1(excess * math.log1p(1 / k))
        if uniform(F64, words) * k * growth / (2**excess - 1) <= (1 + growth) / 2**excess:
            return [min(k, 2**63 - 1)]


def negative_binomial(case: Case, words: Words) -> Sample:
    while True:
        gammas = try_gammas(F64, words, (case.a, (1 - case.b) / case.b), None)
        mean = times_exp(gammas[0], -gammas[1]) if gammas else 0
        hat = (*poisson_hat(mean)[:3], 1)
        k, test = try_count(words, mean, lambda k, mean=mean: poisson_mass(k, mean, mean - k), hat)
        take(F64, words), take(F64, words)
        if gammas and test * 1.34 <= 1:
            return [k]


class Urn:
    """The rarer colour in the smaller part, under the hat that the manual describes."""

    def __init__(self, rare: int, common: int, part: int) -> None:
        total = rare + common
        self.rare, self.others, self.part = rare, common - part, part
        self.mode = (part + 1) * (rare + 1) // (total + 2)
        variance = rare * common * part * (total - part) / max(total**2 * (total - 1), 1)
        reach = math.floor(math.sqrt(variance) + 0.6)
        self.flat = range(max(self.mode - reach, 0), min(self.mode + reach, rare, part) + 1)
        down = 1 / self.ratio(self.flat[0] - 1) if self.flat[0] else 0
        self.falls = [max(float(ratio), 2**-64) for ratio in (down, self.ratio(self.flat[-1]))]
        self.areas = [ratio / (1 - ratio) for ratio in self.falls]

    def ratio(self, k: int) -> Fraction:
        return Fraction((self.rare - k) * (self.part - k), (k + 1) * (self.others + k + 1))

    def chance(self, k: int) -> float:
        """Over the mode's."""
        if not 0 <= k <= min(self.rare, self.part):
            return 0
        product = math.prod(
            float(self.ratio(i)) ** (1 if k > self.mode else -1)
            for i in range(min(k, self.mode), max(k, self.mode))
        )
        return float(product)

    def draw(self, words: Words) -> int:
        area = sum(self.areas) + len(self.flat)
        while True:
            u, v = uniform(F64, words), uniform(F64, words)
            place = u * area - self.areas[0]
            k, hat = self.flat[0] + math.floor(place), 1.0
            if k not in self.flat:
                side = place > 0
                steps = 1 + math.floor(
                    math.log((1 - u if side else u) * area / self.areas[side], self.falls[side])
                )
                k, hat = (
                    self.flat[-1] + steps if side else self.flat[0] - steps,
                    self.falls[side] ** steps,
                )
            if v * hat <= self.chance(k):
                return k


urn_of = cache(Urn)


def hypergeometric(words: Words, good: int, bad: int, sample: int) -> int:
    part = min(sample, good + bad - sample)
    k = urn_of(min(good, bad), max(good, bad), part).draw(words)
    good_in_part = part - k if bad < good else k
    return good_in_part if part == sample else good - good_in_part


def selection(case: Case, words: Words) -> Sample:
    population, size = case.i or case.n, case.n
    if population == size <= 256:
        order = list(range(size))
        for place in range(1, size):
            other = int(below(Case("below", "u32", n=place + 1), words)[0])
            order[place], order[other] = order[other], order[place]
        return order
    block, parent = take(F64, words), take(F64, words)
    child = philox(int.from_bytes(b"s.branch", "little"), parent, block)
    key, stream = take(F64, child), take(F64, child)
    if population > 256 and 2 * size > population:
        keys = list(
            zip(
                *(islice(philox(key, stream, depth << 30), population) for depth in (0, 1)),
                strict=True,
            )
        )
        return sorted(range(population), key=keys.__getitem__)[:size]
    members: list[int] = []
    for place in range(size):
        products = (
            take(F64, philox(key, stream, claim)) * population for claim in count(place, 2**32)
        )
        members.append(
            next(
                p >> 64
                for p in products
                if p % 2**64 >= 2**64 % population and p >> 64 not in members
            )
        )
    return members


INTEGERS: dict[str, Sampler] = {
    "integers": integers,
    "geometric": lambda case, words: trials(words, -F64.log_near(1 - case.a, -case.a)),
    "logseries": logseries,
    "zipf": zipf,
    "negative_binomial": negative_binomial,
    "hypergeometric": lambda case, words: [hypergeometric(words, case.i, case.j, case.n)],
    "permutation": selection,
    "without_replacement": selection,
}
