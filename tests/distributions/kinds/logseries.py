import math

import numpy as np
from counts import trials
from exact import F64
from scipy import special, stats
from steps import Case, Sample, next_uniform
from streams import Words


def model(case: Case, words: Words) -> Sample:
    stops, excess = F64.exp_and_excess(F64.log_near(1 - case.a, -case.a) * next_uniform(F64, words))
    return trials(words, -F64.log_near(-excess, -stops))


def reference(p):
    def cdf(k):
        head = np.cumsum(stats.logser(p).pmf(np.arange(10_001)))
        # Past 10^4 the sum is its integral to 1e-9.
        tail = special.exp1(-math.log(p) * (np.maximum(k, 1e4) + 0.5)) / -math.log1p(-p)
        return np.where(k <= 10_000, head[np.clip(k, 0, 10_000).astype(int)], 1 - tail)

    return cdf
