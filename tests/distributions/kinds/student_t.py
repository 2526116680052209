import math

import numpy as np
from exact import F64
from scipy import stats
from steps import Case, Sample, box_muller, fma, held
from streams import Words


def model(case: Case, words: Words) -> Sample:
    x, y = box_muller(case.width, words)
    spread = fma(x, x, y * y) / case.a
    g, excess = F64.exp_and_excess(spread / 4)
    m = excess / g * (2 - excess / g)
    return held(case.width, x * math.sqrt(m * (2 - m) / spread) * g * g)


def reference(df):
    def cdf(t):
        # Where t^2 would overflow, the tail is a pure power.
        size = np.abs(t)
        tail = stats.t(df).sf(np.minimum(size, 1e100)) * (np.maximum(size, 1e100) / 1e100) ** -df
        return np.where(t < 0, tail, 1 - tail)

    return cdf
