#!/usr/bin/env python3
"""Prints known_answers.txt from a model that shares only its coefficients with the C code.

tests/numbers/model/write_answers.py > tests/numbers/known_answers.txt
"""

import math
import operator
from copy import copy
from dataclasses import astuple
from functools import cache
from itertools import dropwhile, islice, product, tee

from distributions import Case
from samplers import SAMPLERS
from sobol import coordinate, owen, value_at
from streams import GENERATORS, Words, effective_seed

SEED, STREAMS, VALUES, FIRST_POINT = 20110512, 131, 12, 3141592653

HEADING = f"""\
# Written by model/write_answers.py. These values are frozen with version 1 of the numbers.
#
# A line covers {VALUES} values from each of streams 0 to {STREAMS - 1}, in portable mode and in
# draw's layout. It gives their hash (see answer_file.c) and the bit pattern of the first. A table
# has the weights i^2 mod 17 for i below n, or else the Poisson mean a; other lists are in
# model/prepared.py. The cases that only inline calls have are in real_calls.h. Sobol has dimensions
# for streams, starts at point {FIRST_POINT}, and is scrambled unless the seed is 0.
#
# generator seed effective_seed case type a b n hash first
# and then c d i j, as far as the last that is not 0"""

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
        Case("beta", real, 0.75, 40),
        Case("triangular", real, -1.5, 0.25, c=7),
        Case("triangular", real, -3 * subnormal, 200 * subnormal, c=200 * subnormal),
        Case("ball", real),
    ]


def family() -> list[Case]:
    """These differ from the others only in their samplers, so one generator serves."""
    reals = [
        ("beta", 2.5, 1.25),
        ("beta", 2**-8, 3 * 2**-9),
        *((name, -1.5, 2.75) for name in ("laplace", "logistic", "cauchy", "gumbel")),
        ("rayleigh", 1.75),
        ("weibull", 0.0625),
        ("pareto", 2**-7),
        ("pareto", 300),
        ("power", 0.1875),
        ("chisquare", 0.75),
        ("f", 5, 2**-7),
        ("noncentral_chisquare", 0.5, 3),
        ("noncentral_chisquare", 2.25, 0.75),
        ("student_t", 4.5),
        ("student_t", 2**-7),
        ("wald", 1.5, 0.25),
        ("vonmises", 1000, 0.25),
        ("vonmises", -3, 2.5),
        ("maxwell", 1.75),
        ("watt", 1.25, 2.25),
        ("maxwell_juttner", 0.75),
        ("maxwell_juttner_momentum", 3),
        *(
            (name,)
            for name in (
                "disc",
                "rotation",
                "histogram",
                "piecewise_linear",
                "multivariate_normal",
                "brownian",
                "dirichlet",
            )
        ),
    ]
    cases = []
    for real in ("f32", "f64"):
        cases += [Case(case[0], real, *case[1:]) for case in reals]
        cases += [
            Case("noncentral_f", real, 3, 1.5, c=2),
            Case("truncated_normal", real, 0.5, 2, c=-1, d=math.inf),
            Case("truncated_normal", real, 0, 1, c=-31, d=-30),
        ]
    return [
        *cases,
        Case("integers", "i32", i=-2000000000, j=1000000019),
        Case("integers", "i64", i=-(2**63), j=10**18),
        Case("geometric", "u64", 1e-13),
        Case("logseries", "u32", 0.999),
        Case("zipf", "u64", 1.0625),
        Case("negative_binomial", "u32", 0.75, 0.0625),
        Case("hypergeometric", "u32", n=8, i=7, j=5),
        Case("hypergeometric", "u64", n=3000, i=2 * 10**14, j=10**15),
        Case("multinomial", "u32", n=60),
        Case("multivariate_hypergeometric", "u64", n=30),
        Case("permutation", "u32", n=6),
        Case("permutation", "u64", n=257),
        Case("without_replacement", "u32", n=6, i=9),
        Case("without_replacement", "u32", n=200, i=300),
        Case("without_replacement", "u64", n=257, i=3 * 2**61),
    ]


def inline_functions(real: str) -> list[Case]:
    reach, angle = (110, 2**15) if real == "f32" else (750, 2**32)
    names = ("log", "quantile", "arithmetic", "neighbours")
    ranged = [Case("exp", real, -reach, reach), Case("sincos", real, -angle, angle)]
    return [*(Case(name, real) for name in names), *ranged]


def of_sobol(generator: str) -> list[Case]:
    kinds = ["uniform", "normal", "normal_icdf", "lognormal", "exponential", "triangular"]
    reals = real_distributions("f32") + real_distributions("f64")
    if generator == "sobol64":
        reals += [
            Case("cauchy", "f32", 1, 2),
            Case("weibull", "f64", 1.5),
            Case("histogram", "f64"),
        ]
        kinds += ("cauchy", "weibull", "histogram")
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
    return values[:VALUES]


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
        *astuple(case)[:5],
        f"{digest:016x} {patterns[0]:x}",
        *reversed(list(dropwhile(operator.not_, astuple(case)[:4:-1]))),
    )


def main() -> None:
    print(HEADING)
    for generator in GENERATORS:
        cases = INTEGERS + real_distributions("f32") + real_distributions("f64")
        if generator == "philox":
            cases += inline_functions("f32") + inline_functions("f64") + family()
        for case in cases:
            columns = [stream_values(generator, case, i) for i in range(STREAMS)]
            print_line(generator, SEED, case, columns)
    for generator, seed in product(("sobol32", "sobol64"), (0, SEED)):
        for case in of_sobol(generator):
            columns = [sobol_values(generator, seed, case, i) for i in range(STREAMS)]
            print_line(generator, seed, case, columns)


if __name__ == "__main__":
    main()
