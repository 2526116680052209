from gammas import odds
from scipy import stats
from steps import Case, Sample, held
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    ratio = odds(w, words, (case.a, 1), (case.b, 1))
    return held(w, ratio / (1 + ratio) if ratio < 1 else 1 - 1 / (1 + ratio), w.least, w.below_one)


def reference(a, b):
    return stats.beta(a, b).cdf
