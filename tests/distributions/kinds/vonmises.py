import math

from exact import F64
from scipy import stats
from steps import Case, Sample, fma, four_inputs, held
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w, kappa = case.width, case.b
    turns = round(case.a / math.tau)
    mu = fma(turns, -4 * F64.half_pi[1], fma(turns, -math.tau, case.a))
    while True:
        z, u, place = four_inputs(w, words)
        angle, hat = fma(place, math.tau, -math.pi), 1.0
        if kappa > 0.375:
            angle, hat = z * (math.pi / 2 / math.sqrt(kappa)), math.exp(-z * z / 2)
        if abs(angle) <= math.pi and u * hat < math.exp(-2 * kappa * math.sin(angle / 2) ** 2):
            most = w.value(w.pattern(math.pi) - w.single)
            return held(w, math.remainder(mu + angle, math.tau), -most, most)


def reference(mu, kappa):
    if kappa == 0:
        return stats.uniform(-math.pi, math.tau).cdf
    # SciPy's CDF goes on rising by 1 a turn.
    turning = stats.vonmises(kappa, loc=math.remainder(mu, math.tau))
    return lambda x: turning.cdf(x) - turning.cdf(-math.pi)
