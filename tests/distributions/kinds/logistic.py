from exact import Width
from scipy import stats
from steps import Case, Sample, symmetric
from streams import Words


def log_odds(w: Width, p: float) -> float:
    excess = w.div(w.fma(p, -2, 1), p)
    return w.log_near(w.add(1, excess), excess)


def model(case: Case, words: Words) -> Sample:
    return symmetric(log_odds, case, words)


def reference(loc, scale):
    return stats.logistic(loc, scale).cdf
