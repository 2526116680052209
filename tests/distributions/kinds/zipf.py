import math

from exact import F64
from scipy import special
from steps import Case, Sample, next_uniform, rising_exponential, tail
from streams import Words


def model(case: Case, words: Words) -> Sample:
    excess = case.a - 1
    while True:
        k = int(F64.exp_and_excess(min(rising_exponential(F64, *tail(F64, words)) / excess, 44))[0])
        growth = math.expm1(excess * math.log1p(1 / k))
        if next_uniform(F64, words) * k * growth / (2**excess - 1) <= (1 + growth) / 2**excess:
            return [min(k, 2**63 - 1)]


def reference(a):
    return lambda k: 1 - special.zeta(a, k + 1.0) / special.zeta(a)
