from scipy import stats
from steps import Case, Sample, box_muller
from streams import Words


def model(case: Case, words: Words) -> Sample:
    return [case.width.fma(z, case.b, case.a) for z in box_muller(case.width, words)]


def reference(mean, deviation):
    return stats.norm(mean, deviation).cdf
