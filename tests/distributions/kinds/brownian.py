import math

from prepared import normals
from references import first_value
from scipy import stats
from steps import Case, Sample, fma
from streams import Words


def model(case: Case, words: Words) -> Sample:
    (given,) = case.lists
    w, z, times = case.width, iter(normals(case, words, len(given))), [0, *given]
    path, gaps = {0: 0.0, len(given): w.round(next(z) * math.sqrt(given[-1]))}, [(0, len(given))]
    for earlier, later in gaps:
        middle, span = (earlier + later) // 2, times[later] - times[earlier]
        before, after = times[middle] - times[earlier], times[later] - times[middle]
        value = fma(path[earlier], after / span, next(z) * math.sqrt(before * (after / span)))
        path[middle] = w.round(fma(path[later], before / span, value))
        gaps += [gap for gap in ((earlier, middle), (middle, later)) if gap[1] - gap[0] > 1]
    return [path[i + 1] for i in range(len(given))]


def reference(times):
    return [first_value(stats.norm(0, math.sqrt(times[0])).cdf)]
