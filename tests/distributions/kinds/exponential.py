from scipy import stats
from steps import Case, Sample, square_radius, take
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    return [w.mul(square_radius(w, take(w, words)), w.div(0.5, case.a))]


def reference(rate):
    return stats.expon(scale=1 / rate).cdf
