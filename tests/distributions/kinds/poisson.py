from counts import draw_count, poisson_hat, poisson_mass
from scipy import stats
from steps import Case, Sample
from streams import Words


def model(case: Case, words: Words) -> Sample:
    hat = poisson_hat(case.a)
    return [draw_count(words, case.a, lambda k: poisson_mass(k, case.a, case.a - k), hat)]


def reference(mean):
    return stats.poisson(mean).cdf
