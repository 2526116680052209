import numpy as np
from gammas import odds
from scipy import special
from steps import Case, Sample, held
from streams import Words


def model(case: Case, words: Words) -> Sample:
    return held(
        case.width, odds(case.width, words, (case.a / 2, 2 / case.a), (case.b / 2, 2 / case.b))
    )


def reference(df1, df2):
    def cdf(x):
        odds = x * (df1 / df2)
        lower = special.betainc(df1 / 2, df2 / 2, odds / (1 + odds))
        return np.where(odds < 1, lower, special.betaincc(df2 / 2, df1 / 2, 1 / (1 + odds)))

    return cdf
