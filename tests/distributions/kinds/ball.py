from references import along
from scipy import stats
from steps import Case, Sample, take, unit
from streams import Words

from kinds import direction


def model(case: Case, words: Words) -> Sample:
    w = case.width
    towards = direction.model(case, words)
    radius = min(max(unit(w, take(w, words)) for _ in range(3)), 1 - 2.0 ** (2 - w.fraction))
    return [w.mul(x, radius) for x in towards]


def reference():
    return [along(axis, stats.beta(2, 2, -1, 2).cdf) for axis in ([1, 0, 0], [0, 0.6, 0.8])]
