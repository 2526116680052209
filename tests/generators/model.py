#!/usr/bin/env python3
"""Writes the known answers of MTGP32 and Sobol in portable mode, from docs/generators.md.

It shares no method with the plugin: jumps come from Berlekamp-Massey and repeated squaring, and
Sobol's direction vectors from SciPy.
"""

import ctypes
import re
import struct
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).parent
MASK32, MASK64 = 2**32 - 1, 2**64 - 1
DEGREE, TERMS = 11213, 351


def effective_seed(seed: int, run: int) -> int:
    xxh3 = ctypes.CDLL("libxxhash.so.0").XXH3_64bits
    xxh3.restype = ctypes.c_uint64
    text = b"seedbank.bank\0" + struct.pack("<QQ", seed, run)
    return int(xxh3(text, ctypes.c_size_t(len(text))))


def philox_block(key: int, stream: int, block: int) -> list[int]:
    counter = [block & MASK32, block >> 32, stream & MASK32, stream >> 32]
    keys = [key & MASK32, key >> 32]
    for _ in range(10):
        high0, low0 = divmod(counter[0] * 0xD2511F53, 2**32)
        high1, low1 = divmod(counter[2] * 0xCD9E8D57, 2**32)
        counter = [high1 ^ counter[1] ^ keys[0], low1, high0 ^ counter[3] ^ keys[1], low0]
        keys = [(keys[0] + 0x9E3779B9) & MASK32, (keys[1] + 0xBB67AE85) & MASK32]
    return counter


def xor_of(values: list[int], chosen: int) -> int:
    total = 0
    for i, value in enumerate(values):
        total ^= value * (chosen >> i & 1)
    return total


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
    rows = (HERE / "../../kernels/mtgp32/standard_sets.inc").read_text().splitlines()[1:]
    position, shift1, shift2, *tables = (int(n, 0) for n in re.findall(r"\w+", rows[stream % 200]))
    key = effective_seed(seed, 0)
    x = [word for i in range(88) for word in philox_block(key, stream, 3 * 2**62 + i)][:TERMS]
    words = []
    for n in range(2 * DEGREE):
        y = x[n] & 0xFFF80000 ^ x[n + 1]
        y ^= y << shift1 & MASK32 ^ x[n + position] >> shift2
        x.append(y ^ xor_of(tables[:4], y))
        t = x[n + position - 1]
        words.append(x[-1] ^ xor_of(tables[4:], t ^ t >> 8 ^ t >> 16 ^ t >> 24))
    polynomial = shortest_recurrence([word & 1 for word in words])
    assert polynomial.bit_length() == DEGREE + 1
    jump = power_of_t(offset, polynomial)
    return [xor_of(words[k : k + DEGREE], jump) for k in range(4)]


def reverse(x: int) -> int:
    return int(f"{x:064b}"[::-1], 2)


def owen(x: int, key: int, dimension: int) -> int:
    x = reverse(x)
    for i in range(3):
        w = philox_block(key, dimension, 7 * 2**61 + i)
        x = x * (w[0] | w[1] << 32 | 1) + (w[2] | w[3] << 32)
        x = (x ^ x * 0x9E3779B97F4A7C16) & MASK64
    return reverse(x)


def write(name: str, rows: Sequence[Sequence[int]]) -> None:
    lines = ["{" + ", ".join(f"0x{number:X}U" for number in row) + "},\n" for row in rows]
    (HERE / name).write_text("/* Written by model.py. */\n" + "".join(lines))


def main() -> None:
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
    write("mtgp32_answers.inc", [(*stream, *mtgp32_words(*stream)) for stream in streams])

    vectors = import_module("scipy.stats.qmc").Sobol(21201, scramble=False, bits=64)._sv.tolist()
    points = []
    for dimension in (0, 1, 2, 52, 1111, 20000, 21200):
        for index in (0, 1, 1000, MASK32, 0x123456789ABCDEF0, MASK64):
            x = xor_of(vectors[dimension], index ^ index >> 1)
            points.append((dimension, index, x, owen(x, effective_seed(2026, 3), dimension)))
    write("sobol_answers.inc", points)


if __name__ == "__main__":
    main()
