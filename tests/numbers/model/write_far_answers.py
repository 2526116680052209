#!/usr/bin/env python3
"""Writes MTGP32's words after long jumps, and Sobol's in far dimensions.

tests/numbers/model/write_far_answers.py tests/generators

It shares no method with the plugin: jumps come from Berlekamp-Massey and repeated squaring.
"""

import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from sobol import coordinate, owen
from streams import MASK, apply, effective_seed, mtgp32

MASK64, DEGREE = 2**64 - 1, 11213


def shortest_recurrence(bits: list[int]) -> int:
    """The characteristic polynomial of a string of bits, by Berlekamp and Massey's method."""
    current, previous, length, recent = 1, 1, 0, 0
    for n, bit in enumerate(bits):
        recent, previous = recent << 1 | bit, previous << 1
        if (current & recent).bit_count() % 2:
            current, last = current ^ previous, current
            if 2 * length <= n:
                previous, length = last, n + 1 - length
    return int(f"{current:0{length + 1}b}"[::-1], 2)


def power_of_t(exponent: int, modulus: int) -> int:
    power = 1
    for digit in f"{exponent:b}":
        power = int(f"{power:b}", 4) << int(digit)
        while power.bit_length() >= modulus.bit_length():
            power ^= modulus << (power.bit_length() - modulus.bit_length())
    return power


def mtgp32_words(seed: int, stream: int, offset: int) -> list[int]:
    words = list(islice(mtgp32(effective_seed(seed), stream), 2 * DEGREE))
    polynomial = shortest_recurrence([word & 1 for word in words])
    assert polynomial.bit_length() == DEGREE + 1
    jump = power_of_t(offset, polynomial)
    return [apply(words[k : k + DEGREE], jump) for k in range(4)]


def write(path: Path, rows: Sequence[Sequence[int]]) -> None:
    lines = ["{" + ", ".join(f"0x{number:X}U" for number in row) + "},\n" for row in rows]
    path.write_text("/* Written by write_far_answers.py. */\n" + "".join(lines))


def main(folder: Path) -> None:
    streams = [
        (1, 0, 0),
        (1 + 2**63, 0, 0),
        (1, 199, 1000),
        (1, 200, 0),
        (MASK64, MASK64 - 1, 2**20),
        (2026, 7, 2**32 + 5),
        (2026, 2**40 + 3, 10**18),
        (0, 63, MASK64),
    ]
    write(folder / "mtgp32_answers.inc", [(*stream, *mtgp32_words(*stream)) for stream in streams])

    points = []
    for dimension in (0, 1, 2, 52, 1111, 20000, 21200):
        for index in (0, 1, 1000, MASK, 0x123456789ABCDEF0, MASK64):
            x = coordinate(dimension, index)
            points.append((dimension, index, x, owen(x, effective_seed(2026, 3), dimension)))
    write(folder / "sobol_answers.inc", points)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
