from scipy import stats
from steps import Case, Sample, inside, take, unit
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    x = w.fma(unit(w, take(w, words)), w.add(case.b, -case.a), case.a)
    return [inside(w, x, case.a, case.b)]


def reference(low, high):
    return stats.uniform(low, high - low).cdf
