import math
from bisect import bisect_right
from fractions import Fraction
from itertools import accumulate

import numpy as np
from exact import F64
from scipy import stats
from steps import Case, Sample, take
from streams import Words


def model(case: Case, words: Words) -> Sample:
    (weights,) = case.lists
    scale = Fraction(2) ** (64 - math.frexp(max(weights))[1])
    sums = list(accumulate(int(Fraction(weight) * scale) for weight in weights))
    sums = [s >> max(sums[-1].bit_length() - 64, 0) for s in sums]
    return [bisect_right(sums, take(F64, words) * sums[-1] >> 64)]


def reference(weights):
    shares = np.divide(weights, max(weights))
    return stats.rv_discrete(values=(range(len(weights)), shares / shares.sum())).cdf
