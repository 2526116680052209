"""The distributions that are made from lists, with the lists of tests/support/examples.c."""

import math
from bisect import bisect_right
from itertools import accumulate

from distributions import Case, Sample, Sampler, binomial, box_muller
from exact import F64
from integers import hypergeometric
from reals import fma, held, odds, uniform
from streams import Words

KNOTS, WEIGHTS, COLOURS = [-1, 0, 0.5, 4, 5], [3, 0, 5, 1.5, 0.5], [9, 0, 30, 4, 12]
TIMES, SHAPES = [0, 0.125, 0.25, 2, 7, 7.5], [2, 0.5, 7, 0.015625]
COVARIANCE = [
    [4, 1, 5, -1, 0],
    [1, 2, 3, 0.5, 0],
    [5, 3, 8, -0.5, 0],
    [-1, 0.5, -0.5, 9, 0],
    [0] * 5,
]


def tabulated(case: Case, words: Words) -> Sample:
    is_linear = case.name == "piecewise_linear"
    starts = [weight / max(WEIGHTS) for weight in WEIGHTS]
    both, sums = [starts[i] + starts[i + is_linear] for i in range(4)], [0.0]
    for i in range(4):
        sums.append(fma(both[i], KNOTS[i + 1] - KNOTS[i] if is_linear else 1, sums[-1]))
    chances, u = [part / sums[-1] for part in sums], uniform(case.width, words)
    i = bisect_right(chances, u) - 1
    share, lean = (u - chances[i]) / (chances[i + 1] - chances[i]), starts[i] / both[i]
    if is_linear:
        share /= lean + math.sqrt(fma(lean * lean, 1 - share, (1 - lean) * (1 - lean) * share))
    return held(case.width, fma(share, KNOTS[i + 1] - KNOTS[i], KNOTS[i]))


def normals(case: Case, words: Words, count: int) -> list[float]:
    return [z for _ in range(0, count, 2) for z in box_muller(case.width, words)][:count]


def cholesky() -> list[list[float]]:
    """Of the correlations, taking the value with most variance left at each step."""
    count = len(COVARIANCE)
    deviations = [math.sqrt(COVARIANCE[i][i]) for i in range(count)]
    rest = [float(deviation > 0) for deviation in deviations]
    rows: list[list[float]] = [[] for _ in range(count)]
    left = list(range(count))
    while rest[pivot := max(left, key=rest.__getitem__)] > 1e-12:
        left.remove(pivot)
        root = math.sqrt(rest[pivot])
        for other in left:
            i, j = max(pivot, other), min(pivot, other)
            value = COVARIANCE[i][j] and COVARIANCE[i][j] / deviations[i] / deviations[j]
            for a, b in zip(rows[other], rows[pivot], strict=True):
                value = fma(-a, b, value)
            rows[other].append(value / root)
            rest[other] = fma(-value / root, value / root, rest[other])
        rows[pivot].append(root)
    return [[x * deviation for x in row] for row, deviation in zip(rows, deviations, strict=True)]


FACTOR = cholesky()


def multivariate_normal(case: Case, words: Words) -> Sample:
    z, values = normals(case, words, len(FACTOR)), []
    for mean, row in zip(KNOTS, FACTOR, strict=True):
        total = 0.0
        for weight, normal in zip(row, z, strict=False):
            total = fma(weight, normal, total)
        values += held(case.width, total + mean)
    return values


def brownian(case: Case, words: Words) -> Sample:
    w, z, times = case.width, iter(normals(case, words, len(TIMES))), [0, *TIMES]
    path, gaps = {0: 0.0, len(TIMES): w.round(next(z) * math.sqrt(TIMES[-1]))}, [(0, len(TIMES))]
    for earlier, later in gaps:
        middle, span = (earlier + later) // 2, times[later] - times[earlier]
        before, after = times[middle] - times[earlier], times[later] - times[middle]
        value = fma(path[earlier], after / span, next(z) * math.sqrt(before * (after / span)))
        path[middle] = w.round(fma(path[later], before / span, value))
        gaps += [gap for gap in ((earlier, middle), (middle, later)) if gap[1] - gap[0] > 1]
    return [path[i + 1] for i in range(len(TIMES))]


def categories(weights: list[float]) -> list[tuple[float, float]]:
    """All but the last, each with the sum of those after it."""
    return list(zip(weights, list(accumulate(weights[:0:-1]))[::-1], strict=False))


def dirichlet(case: Case, words: Words) -> Sample:
    left, shares = 1.0, []
    for own, rest in categories(SHAPES):
        ratio = odds(F64, words, (own, 1), (rest, 1))
        shares.append(left * (ratio / (1 + ratio)))
        left /= 1 + ratio
    return [held(case.width, share, case.width.least)[0] for share in (*shares, left)]


def multinomial(case: Case, words: Words) -> Sample:
    left, counts = case.n, []
    for own, rest in categories([weight / max(WEIGHTS) for weight in WEIGHTS]):
        lesser = int(
            binomial(Case("binomial", "u64", min(own, rest) / (own + rest), n=left), words)[0]
        )
        counts.append(left - lesser if rest < own else lesser)
        left -= counts[-1]
    return [*counts, left]


def colours(case: Case, words: Words) -> Sample:
    counts: list[int] = []
    for i, own in enumerate(COLOURS[:-1]):
        counts.append(hypergeometric(words, own, sum(COLOURS[i + 1 :]), case.n - sum(counts)))
    return [*counts, case.n - sum(counts)]


PREPARED: dict[str, Sampler] = {
    "histogram": tabulated,
    "piecewise_linear": tabulated,
    "multivariate_normal": multivariate_normal,
    "brownian": brownian,
    "dirichlet": dirichlet,
    "multinomial": multinomial,
    "multivariate_hypergeometric": colours,
}
