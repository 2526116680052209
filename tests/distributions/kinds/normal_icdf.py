from scipy import stats
from steps import Case, Sample, tail
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    p, is_lower = tail(w, words)
    return [w.fma(w.quantile(p) if is_lower else -w.quantile(p), case.b, case.a)]


def reference(mean, deviation):
    return stats.norm(mean, deviation).cdf
