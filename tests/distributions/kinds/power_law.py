import math
from decimal import Decimal, localcontext

import numpy as np
from exact import F64
from steps import Case, Sample, bounded_exponential, inside, next_uniform, times_exp
from streams import Words


def log_width(low: float, high: float) -> float:
    if low == 0 or high == math.inf:
        return 1e100
    if high > 2 * low:
        return F64.log(high) - F64.log(low)
    return F64.log_near(high / low, (high - low) / low)


def model(case: Case, words: Words) -> Sample:
    w = case.width
    index, low, high = map(w.round, (case.a, case.b, case.c))
    u = next_uniform(w, words)
    t = bounded_exponential(abs(index - 1), log_width(low, high), 1 - u if index < 1 else u)
    x = times_exp(high, -t) if index < 1 else times_exp(low, t)
    return [inside(w, min(max(w.round(x), low), high), low, high)]


def reference(index, low, high):
    """The textbook's CDF, with digits to spare for all that it cancels."""

    def primitive(x):
        return Decimal(x).ln() if index == 1 else Decimal(x) ** (1 - Decimal(index))

    def cdf(x):
        with localcontext(prec=60, Emin=-(10**12)):
            start = primitive(low)
            return float((primitive(min(max(x, low), high)) - start) / (primitive(high) - start))

    return np.vectorize(cdf)
