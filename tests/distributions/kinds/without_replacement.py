from itertools import count, islice

from exact import F64
from references import first_value
from scipy import stats
from steps import Case, Sample, take
from streams import Words, philox

from kinds import below


def model(case: Case, words: Words) -> Sample:
    population, size = case.i, case.n
    if population == size <= 256:
        order = list(range(size))
        for place in range(1, size):
            other = int(below.model(Case("below", "u32", n=place + 1), words)[0])
            order[place], order[other] = order[other], order[place]
        return order
    block, parent = take(F64, words), take(F64, words)
    child = philox(int.from_bytes(b"s.branch", "little"), parent, block)
    key, stream = take(F64, child), take(F64, child)
    if population > 256 and 2 * size > population:
        keys = list(
            zip(
                *(islice(philox(key, stream, depth << 30), population) for depth in (0, 1)),
                strict=True,
            )
        )
        return sorted(range(population), key=keys.__getitem__)[:size]
    members: list[int] = []
    for place in range(size):
        products = (
            take(F64, philox(key, stream, claim)) * population for claim in count(place, 2**32)
        )
        members.append(
            next(
                p >> 64
                for p in products
                if p % 2**64 >= 2**64 % population and p >> 64 not in members
            )
        )
    return members


def reference(population, size):
    return [first_value(stats.randint(0, population).cdf)]
