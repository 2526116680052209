import math

from references import about_z
from scipy import stats
from steps import Case, Sample, fma, next_uniform, round_the_axis
from streams import Words


def model(case: Case, words: Words) -> Sample:
    u, height = next_uniform(case.width, words), 1 - case.a
    across = math.sqrt((1 - u) * height * fma(u, height, 1 + case.a))
    return round_the_axis(case.width, min(fma(u, height, case.a), 1), across, words)


def reference(min_cosine):
    return about_z(stats.uniform(min_cosine, 1 - min_cosine).cdf)
