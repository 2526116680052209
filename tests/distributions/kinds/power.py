from scipy import stats
from steps import Case, Sample, held, rising_exponential, tail
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    p, is_lower = tail(w, words)
    e = rising_exponential(w, p, not is_lower)
    return held(w, w.exp(w.div(-e, case.a)), w.least, w.below_one)


def reference(shape):
    return stats.powerlaw(shape).cdf
