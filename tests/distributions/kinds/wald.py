import math

from scipy import stats
from steps import Case, Sample, fma, four_inputs, held
from streams import Words


def model(case: Case, words: Words) -> Sample:
    z, u, _ = four_inputs(case.width, words)
    h = abs(z) * (math.sqrt(case.a / case.b) / 2)
    root = h + math.sqrt(fma(h, h, 1))
    ratio = root * root
    return held(
        case.width, case.a * (ratio if u < 1 / (1 + ratio) else 1 / ratio), case.width.least
    )


def reference(mean, scale):
    return stats.invgauss(mean / scale, scale=scale).cdf
