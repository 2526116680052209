from scipy import stats
from steps import Case, Sample, take
from streams import Words


def model(case: Case, words: Words) -> Sample:
    while True:
        value, rest = divmod(take(case.width, words) * case.n, 2**case.width.bits)
        if rest >= 2**case.width.bits % case.n:
            return [value]


def reference(bound):
    return stats.randint(0, bound).cdf
