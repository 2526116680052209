import math

from exact import F64
from references import by_quadrature
from scipy import stats
from steps import Case, Sample, fma, four_inputs, held
from streams import Words


def model(case: Case, words: Words) -> Sample:
    z, u, _ = four_inputs(case.width, words)
    shifted = z + math.sqrt(case.a / 2 * case.b)
    return held(case.width, fma(shifted, shifted, -2 * F64.log(u)) * (case.a / 2))


def reference(a, b):
    if b == 0:
        return stats.gamma(1.5, scale=a).cdf

    # exp(-e / a) sinh(sqrt(b e)), over a constant that keeps it in range.
    def density(e):
        peak = -((math.sqrt(e / a) - math.sqrt(a * b) / 2) ** 2)
        return math.exp(peak) * -math.expm1(-2 * math.sqrt(b * e))

    return by_quadrature(density, a * (1.5 + a * b / 4))
