import numpy as np
from references import EVEN_ANGLE, Projection, azimuth, first_value
from scipy import stats
from steps import Case, Sample, on_circle, take, unit
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    first = take(w, words)
    radius = min(w.sqrt(unit(w, first)), 1 - 2.0 ** (2 - w.fraction))
    return on_circle(w, -radius if first & 1 else radius, take(w, words))


def square_length(points):
    x, y = points.T
    assert (x * x + y * y).max() < 1
    return np.square(points, dtype=float).sum(1)


def reference():
    return [
        first_value(stats.semicircular().cdf),
        Projection(square_length, stats.uniform().cdf),
        Projection(azimuth, EVEN_ANGLE),
    ]
