from scipy import stats
from steps import Case, Sample, held, rising_exponential, tail
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    e = rising_exponential(w, *tail(w, words))
    return held(w, w.mul(w.sqrt(2 * e), case.a))


def reference(scale):
    return stats.rayleigh(scale=scale).cdf
