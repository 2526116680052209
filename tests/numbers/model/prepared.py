"""Steps that the kinds made from lists share. A known answer has the lists of its kind's first
example in tests/distributions/cases.txt.
"""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from steps import Case, Sample, box_muller, fma, held, next_uniform
from streams import Words


def tabulated(case: Case, words: Words) -> Sample:
    (knots, weights), is_linear = case.lists, case.name == "piecewise_linear"
    starts = [weight / max(weights) for weight in weights]
    both, sums = [starts[i] + starts[i + is_linear] for i in range(len(knots) - 1)], [0.0]
    for i in range(len(knots) - 1):
        sums.append(fma(both[i], knots[i + 1] - knots[i] if is_linear else 1, sums[-1]))
    chances, u = [part / sums[-1] for part in sums], next_uniform(case.width, words)
    i = bisect_right(chances, u) - 1
    share, lean = (u - chances[i]) / (chances[i + 1] - chances[i]), starts[i] / both[i]
    if is_linear:
        share /= lean + math.sqrt(fma(lean * lean, 1 - share, (1 - lean) * (1 - lean) * share))
    return held(case.width, fma(share, knots[i + 1] - knots[i], knots[i]))


def normals(case: Case, words: Words, count: int) -> list[float]:
    return [z for _ in range(0, count, 2) for z in box_muller(case.width, words)][:count]


def categories(weights: Sequence[float]) -> list[tuple[float, float]]:
    """All but the last, each with the sum of those after it."""
    return list(zip(weights, list(accumulate(weights[:0:-1]))[::-1], strict=False))
