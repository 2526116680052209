import numpy as np
from references import Projection, unit_vectors
from scipy import stats
from steps import Case, Sample, on_circle, take, unit
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    first = take(w, words)
    radii = (
        w.sqrt(unit(w, first)) * (-1) ** (first & 1),
        w.sqrt(1 - unit(w, first)) * (-1) ** (first >> 1 & 1),
    )
    return [x for radius in radii for x in on_circle(w, radius, take(w, words))]


def reference():
    axes = (*np.eye(4), np.full(4, 0.5), np.array([0.1, -0.7, 0.5, 0.5]))
    return [
        Projection(lambda q, axis=axis: unit_vectors(q) @ axis, stats.semicircular().cdf)
        for axis in axes
    ]
