from functools import cache

import numpy as np
from counts import poisson_mass
from exact import F64
from scipy import stats
from steps import Case, Sample, take
from streams import Words


@cache
def alias_table(case: Case) -> tuple[int, list[tuple[int, int]]]:
    """The first value, and each entry's threshold and alias."""
    first, weights = 0, [float(i * i % 17) for i in range(case.n)]
    if case.n == 0:
        masses = {k: poisson_mass(k, case.a, case.a - k) for k in range(int(2 * case.a) + 100)}
        masses = {k: mass for k, mass in masses.items() if mass >= 2**-64}
        first, weights = min(masses), list(masses.values())
    size = 1 << max(1, (len(weights) - 1).bit_length())
    whole = [int(weight / max(weights) * 2**63) for weight in weights]
    ends = [sum(whole[:i]) * 2**64 // sum(whole) for i in range(size + 1)]
    shares, capacity = [ends[i + 1] - ends[i] for i in range(size)], 2**64 // size
    entries, done = [(0, i) for i in range(size)], set()
    while takers := [i for i in range(size) if shares[i] < capacity and i not in done]:
        donor = next(i for i in range(size) if shares[i] >= capacity)
        entries[takers[0]] = (shares[takers[0]], donor)
        shares[donor] -= capacity - shares[takers[0]]
        done.add(takers[0])
    return first, entries


def model(case: Case, words: Words) -> Sample:
    first, entries = alias_table(case)
    rest, index = divmod(take(F64, words), len(entries))
    threshold, alias = entries[index]
    return [first + (index if rest < threshold else alias)]


def reference(weights):
    return stats.rv_discrete(values=(range(len(weights)), np.divide(weights, sum(weights)))).cdf
