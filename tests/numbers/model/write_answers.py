#!/usr/bin/env python3
"""Prints known_answers.txt from a model that shares only its coefficients with the C code.

tests/numbers/model/write_answers.py > tests/numbers/known_answers.txt
"""

import ctypes
import struct
from dataclasses import astuple

from distributions import SAMPLERS, Case
from streams import GENERATORS

SEED, STREAMS, VALUES = 20110512, 131, 12

HEADING = f"""\
# Written by model/write_answers.py. These values are frozen with version 1 of the numbers.
#
# A line covers {VALUES} values from each of streams 0 to {STREAMS - 1}, in portable mode and in
# draw's layout. It gives their hash (see answer_file.c) and the bit pattern of the first. A table
# has the weights i^2 mod 17 for i below n, or else the Poisson mean a. The cases that only inline
# calls have are in real_answers.h.
#
# generator seed effective_seed case type a b n hash first"""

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
    ]


def inline_functions(real: str) -> list[Case]:
    reach, angle = (110, 2**15) if real == "f32" else (750, 2**32)
    names = ("log", "quantile", "arithmetic", "neighbours")
    ranged = [Case("exp", real, -reach, reach), Case("sincos", real, -angle, angle)]
    return [*(Case(name, real) for name in names), *ranged]


def effective_seed(seed: int) -> int:
    xxh3 = ctypes.CDLL("libxxhash.so.0").XXH3_64bits
    xxh3.restype = ctypes.c_uint64
    text = b"seedbank.bank\0" + struct.pack("<QQ", seed, 0)
    return int(xxh3(text, ctypes.c_size_t(len(text))))


def answer(generator: str, seed: int, case: Case) -> str:
    columns = []
    for stream in range(STREAMS):
        words = GENERATORS[generator](seed, stream)
        for _ in range(256 if generator == "xorwow" else 0):
            next(words)
        values: list[float] = []
        while len(values) < VALUES:
            values += SAMPLERS[case.name](case, words)
        columns.append([case.width.pattern(v) if case.type[0] == "f" else int(v) for v in values])
    digest = 0
    for row in zip(*columns, strict=True):
        for value in row:
            digest = (digest ^ value) * 0x9E3779B97F4A7C15 % 2**64
            digest ^= digest >> 32
    return f"{digest:016x} {columns[0][0]:x}"


def main() -> None:
    print(HEADING)
    seed = effective_seed(SEED)
    for generator in GENERATORS:
        cases = INTEGERS + real_distributions("f32") + real_distributions("f64")
        if generator == "philox":
            cases += inline_functions("f32") + inline_functions("f64")
        for case in cases:
            print(generator, SEED, f"{seed:x}", *astuple(case), answer(generator, seed, case))


if __name__ == "__main__":
    main()
