from prepared import tabulated
from scipy import stats
from steps import Case, Sample
from streams import Words


def model(case: Case, words: Words) -> Sample:
    return tabulated(case, words)


def reference(edges, weights):
    return stats.rv_histogram((weights, edges), density=False).cdf
