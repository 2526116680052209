from scipy import stats
from steps import Case, Sample, held, rising_exponential, tail
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    p, is_lower = tail(w, words)
    e = rising_exponential(w, p, not is_lower)
    return held(w, w.fma(-w.log(e), case.b, case.a))


def reference(loc, scale):
    return stats.gumbel_r(loc, scale).cdf
