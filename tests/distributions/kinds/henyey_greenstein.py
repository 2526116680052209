from decimal import Decimal, localcontext

import numpy as np
from references import about_z
from scipy import stats
from steps import Case, Sample, between_poles, fma, next_uniform
from streams import Words


def model(case: Case, words: Words) -> Sample:
    u, less, more = next_uniform(case.width, words), 1 - case.a, 1 + case.a
    d = fma(less, 1 - u, more * u)
    top, bottom = less * (1 / d), more * (1 / d)
    return between_poles(
        case.width, top * top * ((1 - u) * (more + d)), bottom * bottom * (u * (less + d)), words
    )


def reference(g):
    """The textbook's CDF, with digits to spare for all that it cancels."""

    g = Decimal(g)

    def cdf(z):
        with localcontext(prec=60):
            distance = (1 + g * g - 2 * g * Decimal(min(z, 1))).sqrt()
            return float((1 - g * g) / (2 * g) * (1 / distance - 1 / (1 + g)))

    return about_z(np.vectorize(cdf) if g else stats.uniform(-1, 2).cdf)
