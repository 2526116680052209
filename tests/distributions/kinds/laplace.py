from scipy import stats
from steps import Case, Sample, symmetric
from streams import Words


def model(case: Case, words: Words) -> Sample:
    return symmetric(lambda w, p: -w.log(2 * p), case, words)


def reference(loc, scale):
    return stats.laplace(loc, scale).cdf
