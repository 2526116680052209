#!/usr/bin/env python3
"""Prints known_answers.txt from a model that shares only its coefficients with the C code.

tests/numbers/model/write_answers.py > tests/numbers/known_answers.txt
"""

from copy import copy
from dataclasses import astuple
from functools import cache
from itertools import islice, product, tee

from distributions import SAMPLERS, Case
from sobol import coordinate, owen, value_at
from streams import GENERATORS, Words, effective_seed

SEED, STREAMS, VALUES, FIRST_POINT = 20110512, 131, 12, 3141592653

HEADING = f"""\
# Written by model/write_answers.py. These values are frozen with version 1 of the numbers.
#
# A line covers {VALUES} values from each of streams 0 to {STREAMS - 1}, in portable mode and in
# draw's layout. It gives their hash (see answer_file.c) and the bit pattern of the first. A table
# has the weights i^2 mod 17 for i below n, or else the Poisson mean a. The cases that only inline
# calls have are in real_answers.h. Sobol has dimensions for streams, starts at point {FIRST_POINT},
# and is scrambled unless the seed is 0.
#
# generator seed effective_seed case type a b n hash first
# and then c, if it is not 0"""

INTEGERS = [
    Case("bits", "u32"),
    Case("bits", "u64"),
    Case("below", "u32", n=3000000019),
    Case("below", "u64", n=10**19),
    *(Case("poisson", "u32", mean) for mean in (3.7, 14.05)),
    Case("poisson", "u64", 1e12 - 0.5),
    Case("binomial", "u32", 0.75, n=12),
    Case("binomial", "u32", 0.3, n=40),
    Case("binomial", "u64", 0.9, n=10**15),
    Case("table", "u32", n=100),
    Case("table", "u64", 70.5),
]


def real_distributions(real: str) -> list[Case]:
    subnormal = 2.0 ** (-140 if real == "f32" else -1060)
    return [
        Case("uniform", real, 0, 1),
        Case("uniform", real, -3 * subnormal, 200 * subnormal),
        Case("normal", real, 0, 1),
        Case("normal", real, -1.5, 2.75),
        Case("normal_icdf", real, 0.25, 3),
        Case("lognormal", real, 0.5, 9),
        Case("exponential", real, 1.75),
        Case("gamma", real, 2**-8, 3),
        Case("gamma", real, 1.25, 0.375),
        Case("direction", real),
        Case("beta", real, 2.5, 1.25),
        Case("beta", real, 0.75, 40),
        Case("beta", real, 2**-8, 3 * 2**-9),
        Case("triangular", real, -1.5, 0.25, c=7),
        Case("triangular", real, -3 * subnormal, 200 * subnormal, c=200 * subnormal),
        Case("ball", real),
    ]


def inline_functions(real: str) -> list[Case]:
    reach, angle = (110, 2**15) if real == "f32" else (750, 2**32)
    names = ("log", "quantile", "arithmetic", "neighbours")
    ranged = [Case("exp", real, -reach, reach), Case("sincos", real, -angle, angle)]
    return [*(Case(name, real) for name in names), *ranged]


def of_sobol(generator: str) -> list[Case]:
    kinds = ("uniform", "normal", "normal_icdf", "lognormal", "exponential", "triangular")
    reals = real_distributions("f32") + real_distributions("f64")
    return INTEGERS[: 1 if generator == "sobol32" else 2] + [c for c in reals if c.name in kinds]


@cache
def stream_start(generator: str, stream: int) -> Words:
    """Copies of it share the words that any has read."""
    words = GENERATORS[generator](effective_seed(SEED), stream)
    return tee(islice(words, 256 if generator == "xorwow" else 0, None))[0]


def stream_values(generator: str, case: Case, stream: int) -> list[float]:
    words = copy(stream_start(generator, stream))
    values: list[float] = []
    while len(values) < VALUES:
        values += SAMPLERS[case.name](case, words)
    return values


@cache
def coordinates(seed: int, dimension: int) -> list[int]:
    plain = [coordinate(dimension, FIRST_POINT + i) for i in range(VALUES)]
    return [owen(x, effective_seed(seed), dimension) for x in plain] if seed else plain


def sobol_values(generator: str, seed: int, case: Case, dimension: int) -> list[float]:
    return [
        value_at(case, x >> 32 << 32 | 2**31 if generator == "sobol32" else x)
        for x in coordinates(seed, dimension)
    ]


def print_line(generator: str, seed: int, case: Case, columns: list[list[float]]) -> None:
    values = [value for row in zip(*columns, strict=True) for value in row]
    patterns = [case.width.pattern(v) if case.type[0] == "f" else int(v) for v in values]
    digest = 0
    for pattern in patterns:
        digest = (digest ^ pattern) * 0x9E3779B97F4A7C15 % 2**64
        digest ^= digest >> 32
    print(
        generator,
        seed,
        f"{effective_seed(seed):x}",
        *astuple(case)[:-1],
        f"{digest:016x} {patterns[0]:x}",
        *([case.c] if case.c else []),
    )


def main() -> None:
    print(HEADING)
    for generator in GENERATORS:
        cases = INTEGERS + real_distributions("f32") + real_distributions("f64")
        if generator == "philox":
            cases += inline_functions("f32") + inline_functions("f64")
        for case in cases:
            columns = [stream_values(generator, case, i) for i in range(STREAMS)]
            print_line(generator, SEED, case, columns)
    for generator, seed in product(("sobol32", "sobol64"), (0, SEED)):
        for case in of_sobol(generator):
            columns = [sobol_values(generator, seed, case, i) for i in range(STREAMS)]
            print_line(generator, seed, case, columns)


if __name__ == "__main__":
    main()
