import math

from exact import F64
from scipy import stats
from steps import Case, Sample, fma, four_inputs, held
from streams import Words


def model(case: Case, words: Words) -> Sample:
    z, u, _ = four_inputs(case.width, words)
    return held(case.width, math.sqrt(fma(z, z, -2 * F64.log(u))) * case.a)


def reference(scale):
    return stats.maxwell(scale=scale).cdf
