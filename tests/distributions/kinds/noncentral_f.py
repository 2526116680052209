from exact import F64
from gammas import added_by_events, try_gammas
from scipy import stats
from steps import Case, Sample, box_muller, held, next_uniform, take, times_exp
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    while True:
        gammas = try_gammas(w, words, (case.a / 2, 2 / case.a), (case.b / 2, 2 / case.b))
        z, u, _ = box_muller(w, words), next_uniform(w, words), take(w, words)
        if gammas:
            x, x_fall, y, y_fall = gammas
            added = times_exp(added_by_events(case.c, -F64.log(u), z) * (1 / case.a) / y, y_fall)
            return held(w, times_exp(x / y, y_fall - x_fall) + added, w.least)


def reference(df1, df2, nonc):
    return stats.ncf(df1, df2, nonc).cdf
