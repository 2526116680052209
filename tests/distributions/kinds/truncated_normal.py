import math

from exact import F64
from scipy import stats
from steps import Case, Sample, fma, held, next_uniform
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w, deviation = case.width, case.b
    anchor = min(max(case.a, case.c), case.d)
    distance, sides = abs(anchor - case.a) / deviation, []
    for width in (min(abs(end - anchor) / deviation, 64) for end in (case.d, case.c)):
        touch = min(max(width / 2, 1e-20), 1 / (1 + distance))
        reach = -F64.exp_and_excess(-(distance + touch) * width)[1]
        sides.append((touch, reach, math.exp(touch**2 / 2) * reach / (distance + touch)))
    above = sides[0][2] / (sides[0][2] + sides[1][2])
    while True:
        u, v = next_uniform(w, words), next_uniform(w, words)
        (touch, reach, _), test = (
            (sides[0], v / above) if v < above else (sides[1], (1 - v) / (1 - above))
        )
        t = -F64.log_near(fma(-u, reach, 1), -u * reach) / (distance + touch)
        if test <= math.exp(-((t - touch) ** 2) / 2):
            return held(w, min(max(fma(t if v < above else -t, deviation, anchor), case.c), case.d))


def reference(mean, deviation, low, high):
    a, b = (low - mean) / deviation, (high - mean) / deviation
    if a > 1e5:  # beyond SciPy's digits, and exponential to 1e-10
        return stats.truncexpon(min(a * (high - low) / deviation, 1e3), low, deviation / a).cdf
    if b - a < 1e-9:
        return stats.uniform(low, high - low).cdf
    return stats.truncnorm(a, b, mean, deviation).cdf
