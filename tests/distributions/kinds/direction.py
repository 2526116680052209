from references import about_z
from scipy import stats
from steps import Case, Sample, on_circle, take, unit
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    first = take(w, words)
    z = 2 * unit(w, first) - 1
    radius = w.sqrt(w.fma(-z, z, 1))
    return [*on_circle(w, -radius if first & 1 else radius, take(w, words)), z]


def reference():
    return about_z(stats.uniform(-1, 2).cdf)
