from exact import Width
from scipy import stats
from steps import Case, Sample, symmetric
from streams import Words


def cotangent(w: Width, p: float) -> float:
    sine, cosine = w.small_sincos(w.mul(min(p, w.add(0.5, -p)), 2 * w.half_pi[0]))
    return w.div(cosine, sine) if p < 0.25 else w.div(sine, cosine)


def model(case: Case, words: Words) -> Sample:
    return symmetric(cotangent, case, words)


def reference(loc, scale):
    return stats.cauchy(loc, scale).cdf
