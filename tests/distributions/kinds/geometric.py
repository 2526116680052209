from counts import trials
from exact import F64
from scipy import stats
from steps import Case, Sample
from streams import Words


def model(case: Case, words: Words) -> Sample:
    return trials(words, -F64.log_near(1 - case.a, -case.a))


def reference(p):
    return stats.geom(p).cdf
