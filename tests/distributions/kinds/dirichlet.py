from exact import F64
from gammas import odds
from prepared import categories
from references import first_value
from scipy import stats
from steps import Case, Sample, held
from streams import Words


def model(case: Case, words: Words) -> Sample:
    left, shares = 1.0, []
    for own, rest in categories(case.lists[0]):
        ratio = odds(F64, words, (own, 1), (rest, 1))
        shares.append(left * (ratio / (1 + ratio)))
        left /= 1 + ratio
    return [held(case.width, share, case.width.least)[0] for share in (*shares, left)]


def reference(shapes):
    return [first_value(stats.beta(shapes[0], sum(shapes[1:])).cdf)]
