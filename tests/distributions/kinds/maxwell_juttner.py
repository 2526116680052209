import math

import numpy as np
from steps import Case, Sample, held
from streams import Words

from kinds import maxwell_juttner_momentum


def model(case: Case, words: Words) -> Sample:
    w, x = case.width, maxwell_juttner_momentum.kinetic_energy(case, words)
    return held(w, math.sqrt(x) * math.sqrt(x + 2) / (1 + x), w.least, w.below_one)


def reference(theta):
    return lambda v: maxwell_juttner_momentum.reference(theta)(
        v / np.sqrt(np.maximum((1 - v) * (1 + v), 1e-300))
    )
