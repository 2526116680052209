import math
from functools import cache

from prepared import normals
from references import first_value
from scipy import stats
from steps import Case, Sample, fma, held
from streams import Words


@cache
def cholesky(covariance: tuple[tuple[float, ...], ...]) -> list[list[float]]:
    """Of the correlations, taking the value with most variance left at each step."""
    count = len(covariance)
    deviations = [math.sqrt(covariance[i][i]) for i in range(count)]
    rest = [float(deviation > 0) for deviation in deviations]
    rows: list[list[float]] = [[] for _ in range(count)]
    left = list(range(count))
    while rest[pivot := max(left, key=rest.__getitem__)] > 1e-12:
        left.remove(pivot)
        root = math.sqrt(rest[pivot])
        for other in left:
            i, j = max(pivot, other), min(pivot, other)
            value = covariance[i][j] and covariance[i][j] / deviations[i] / deviations[j]
            for a, b in zip(rows[other], rows[pivot], strict=True):
                value = fma(-a, b, value)
            rows[other].append(value / root)
            rest[other] = fma(-value / root, value / root, rest[other])
        rows[pivot].append(root)
    return [[x * deviation for x in row] for row, deviation in zip(rows, deviations, strict=True)]


def model(case: Case, words: Words) -> Sample:
    means, factor = case.lists[0], cholesky(case.lists[1])
    z, values = normals(case, words, len(factor)), []
    for mean, row in zip(means, factor, strict=True):
        total = 0.0
        for weight, normal in zip(row, z, strict=False):
            total = fma(weight, normal, total)
        values += held(case.width, total + mean)
    return values


def reference(mean, covariance):
    return [first_value(stats.norm(mean[0], math.sqrt(covariance[0][0])).cdf)]
