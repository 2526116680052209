from scipy import stats
from steps import Case, Sample, held, rising_exponential, tail
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    e = rising_exponential(w, *tail(w, words))
    return held(w, w.exp(w.div(w.log(e), case.a)), w.least)


def reference(shape):
    return stats.weibull_min(shape).cdf
