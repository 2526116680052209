from itertools import pairwise

import numpy as np
from prepared import tabulated
from scipy import integrate
from steps import Case, Sample
from streams import Words


def model(case: Case, words: Words) -> Sample:
    return tabulated(case, words)


def reference(knots, densities):
    def area(x):
        ends = [*(k for k in knots if k < x), min(x, knots[-1])]
        return sum(
            integrate.quad(np.interp, a, b, (knots, densities))[0] for a, b in pairwise(ends)
        )

    return lambda x: np.array([area(end) for end in x]) / area(knots[-1])
