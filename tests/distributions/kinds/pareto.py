from scipy import stats
from steps import Case, Sample, held, rising_exponential, tail
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    e = rising_exponential(w, *tail(w, words))
    half = w.exp_and_excess(w.div(e / 2, case.a))[1]
    return held(w, w.mul(half, w.add(half, 2)), w.least)


def reference(shape):
    return stats.lomax(shape).cdf
