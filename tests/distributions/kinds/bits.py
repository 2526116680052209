from scipy import stats
from steps import Case, Sample, take
from streams import Words


def model(case: Case, words: Words) -> Sample:
    return [take(case.width, words)]


def reference():
    """Of the narrow type."""
    return stats.randint(0, 2**32).cdf
