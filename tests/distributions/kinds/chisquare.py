from scipy import stats
from steps import Case, Sample
from streams import Words

from kinds import gamma


def model(case: Case, words: Words) -> Sample:
    return gamma.model(Case("gamma", case.type, case.a / 2, 2), words)


def reference(df):
    return stats.chi2(df).cdf
