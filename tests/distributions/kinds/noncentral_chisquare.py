import math

from exact import F64
from gammas import added_by_events, propose
from scipy import stats
from steps import Case, Sample, box_muller, fma, held, next_uniform, times_exp
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w, shape = case.width, (case.a - 1 if case.a > 1 else case.a) / 2
    while True:
        z, room, u = box_muller(w, words), -F64.log(next_uniform(w, words)), next_uniform(w, words)
        if case.a > 1:
            x, log_chance = propose(shape, 2, z[0])
            if (margin := log_chance + room) > 0:
                along, fall = z[1] + math.sqrt(case.b), margin * (1 / shape) if shape < 1 else 0
                return held(w, fma(along, along, times_exp(x, -fall)), w.least)
            continue
        area = fma(shape, 1 / math.e, 1)
        if u * area <= 1:
            x = cost = times_exp(1, F64.log(u * area) * (1 / shape))
        else:
            x = -F64.log((1 - u) * area * (1 / shape))
            cost = F64.log(x) * (1 - shape)
        if room > cost:
            return held(w, 2 * x + added_by_events(case.b, room - cost, z), w.least)


def reference(df, nonc):
    return stats.ncx2(df, nonc).cdf
