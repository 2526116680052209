from fractions import Fraction

from scipy import stats
from steps import Case, Sample
from streams import Words


def model(case: Case, words: Words) -> Sample:
    """The words narrow an interval until the probability is no longer inside it."""
    low, width = Fraction(0), Fraction(1)
    while True:
        width /= 2**32
        low += next(words) * width
        if not low < case.a < low + width:
            return [int(low < case.a)]


def reference(probability):
    return stats.bernoulli(probability).cdf
