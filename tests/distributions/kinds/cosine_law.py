import math

from references import about_z
from scipy import stats
from steps import Case, Sample, next_uniform, round_the_axis
from streams import Words


def model(case: Case, words: Words) -> Sample:
    u = next_uniform(case.width, words)
    return round_the_axis(case.width, math.sqrt(u), math.sqrt(1 - u), words)


def reference():
    return about_z(stats.powerlaw(2).cdf)
