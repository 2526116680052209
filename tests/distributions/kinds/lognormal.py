import math

from scipy import stats
from steps import Case, Sample
from streams import Words

from kinds import normal


def model(case: Case, words: Words) -> Sample:
    return [case.width.exp(x) for x in normal.model(case, words)]


def reference(mu, sigma):
    return stats.lognorm(sigma, scale=math.exp(mu)).cdf
