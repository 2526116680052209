from references import about_z
from scipy import stats
from steps import Case, Sample, between_poles, bounded_exponential, next_uniform
from streams import Words


def model(case: Case, words: Words) -> Sample:
    from_top = min(bounded_exponential(case.a, 2, next_uniform(case.width, words)), 2)
    return between_poles(case.width, from_top, 2 - from_top, words)


def reference(kappa):
    if kappa < 1e-9:
        return about_z(stats.uniform(-1, 2).cdf)
    return about_z(lambda z: 1 - stats.truncexpon(2 * kappa, scale=1 / kappa).cdf(1 - z))
