import math

from counts import draw_count, poisson_mass
from scipy import stats
from steps import Case, Sample
from streams import Words


def model(case: Case, words: Words) -> Sample:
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


def reference(trials, p):
    return stats.binom(trials, p).cdf
