import math

from exact import F64, Width, log_deficit
from scipy import stats
from steps import Case, Sample, box_muller, take, unit
from streams import Words


def gamma_parts(w: Width, shape: float, words: Words) -> tuple[float, float]:
    """A gamma, of the shape plus 1 if that is below 1, and a uniform."""
    d = shape + 2 / 3 if shape < 1 else shape - 1 / 3
    while True:
        z = box_muller(w, words)[0]
        pair = [take(w, words), take(w, words)]
        u, boost = ((bits + 0.5) * 2**-32 if w.single else unit(w, bits) for bits in pair)
        t = 1 / 3 / math.sqrt(d) * z
        # No squeeze here: a sound one changes no decision.
        if t > -1 and F64.log(u) < 3 * d * (log_deficit(t) + t**2 / 2 - t**3 / 3):
            return (1 + t) * (1 + t) * (1 + t) * d, boost


def model(case: Case, words: Words) -> Sample:
    w = case.width
    value, boost = gamma_parts(w, case.a, words)
    factor = F64.exp(F64.log(boost) / 2 * (1 / case.a)) if case.a < 1 else 1
    return [w.round(max(value * factor * (case.b * factor), 2.0 ** (1 - w.top)))]


def reference(shape, scale):
    return stats.gamma(shape, scale=scale).cdf
