import math
from fractions import Fraction
from functools import cache

from exact import F64
from scipy import special, stats
from steps import Case, Sample, next_uniform
from streams import Words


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
            u, v = next_uniform(F64, words), next_uniform(F64, words)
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


def good_in_sample(words: Words, good: int, bad: int, sample: int) -> int:
    part = min(sample, good + bad - sample)
    k = urn_of(min(good, bad), max(good, bad), part).draw(words)
    good_in_part = part - k if bad < good else k
    return good_in_part if part == sample else good - good_in_part


def model(case: Case, words: Words) -> Sample:
    return [good_in_sample(words, case.i, case.j, case.n)]


def reference(good, bad, sample):
    total = good + bad
    variance = sample * good * bad * (total - sample) / (total**2 * max(total - 1, 1))
    if variance > 1e10:  # normal to 1e-5
        return lambda k: special.ndtr(
            (k - sample * good // total + 0.5 - sample * good % total / total) / math.sqrt(variance)
        )
    if total > 1e12 and good < 1e4:  # binomial to 1e-8
        return stats.binom(good, sample / total).cdf
    return stats.hypergeom(total, good, sample).cdf
