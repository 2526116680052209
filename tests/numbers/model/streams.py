"""The papers' generators, seeded as the manual says. Jumps are matrix powers."""

import ctypes
import re
import struct
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import count, islice
from operator import xor
from pathlib import Path

MASK = 2**32 - 1
Words = Iterator[int]
Matrix = list[list[int]]


def effective_seed(seed: int, run: int = 0) -> int:
    xxh3 = ctypes.CDLL("libxxhash.so.0").XXH3_64bits
    xxh3.restype = ctypes.c_uint64
    text = b"seedbank.bank\0" + struct.pack("<QQ", seed, run)
    return int(xxh3(text, ctypes.c_size_t(len(text))))


def philox(seed: int, stream: int, first_block: int = 0) -> Words:
    for block in count(first_block):
        a, b, c, d = block & MASK, block >> 32, stream & MASK, stream >> 32
        for i in range(10):
            p, q = a * 0xD2511F53, c * 0xCD9E8D57
            low, high = (seed + i * 0x9E3779B9) & MASK, ((seed >> 32) + i * 0xBB67AE85) & MASK
            a, b, c, d = q >> 32 ^ b ^ low, q & MASK, p >> 32 ^ d ^ high, p & MASK
        yield from (a, b, c, d)


def xorshift(state: int) -> int:
    oldest, newest = state & MASK, state >> 128
    t = oldest ^ oldest >> 2
    return state >> 32 | ((newest ^ newest << 4 ^ t ^ t << 1) & MASK) << 128


def apply(columns: list[int], state: int) -> int:
    return reduce(xor, (column for i, column in enumerate(columns) if state >> i & 1), 0)


@cache
def binary_power(step: Callable[[int], int], bits: int, log2: int) -> list[int]:
    if log2 == 0:
        return [step(1 << i) for i in range(bits)]
    half = binary_power(step, bits, log2 - 1)
    return [apply(half, column) for column in half]


def xorwow(seed: int, stream: int) -> Words:
    low, high = (seed & MASK ^ 0xAAD26B49) * 1099087573, (seed >> 32 ^ 0xF7DCEFDD) * 2591861531
    words = [123456789 + low, 362436069 ^ low, 521288629 + high, 88675123 ^ high, 5783321 + low]
    state = sum((word & MASK) << 32 * i for i, word in enumerate(words))
    for bit in range(stream.bit_length()):
        if stream >> bit & 1:
            state = apply(binary_power(xorshift, 160, 67 + bit), state)
    for counter in count(6615241 + low + high + 362437, 362437):
        state = xorshift(state)
        yield (state >> 128) + counter & MASK


MODULI = (4294967087, 4294944443)
STEPS = ([-810728, 1403580, 0], [-1370589, 0, 527612])


def times(matrix: Matrix, vector: list[int], half: int) -> list[int]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) % MODULI[half] for row in matrix]


@cache
def mrg_power(half: int, log2: int) -> Matrix:
    if log2 == 0:
        return [[0, 1, 0], [0, 0, 1], STEPS[half]]
    root = mrg_power(half, log2 - 1)
    transposed = [list(column) for column in zip(*root, strict=True)]
    return [times(transposed, row, half) for row in root]


def mrg32k3a(seed: int, stream: int) -> Words:
    low, high = (seed & MASK ^ 0x55555555) * 12345, (seed >> 32 ^ 0xAAAAAAAA) * 12345
    state = [[low, high, low], [high, low, high]]
    for bit in range(stream.bit_length()):
        if stream >> bit & 1:
            state = [times(mrg_power(half, 76 + bit), state[half], half) for half in (0, 1)]
    while True:
        state = [times(mrg_power(half, 0), state[half], half) for half in (0, 1)]
        output = (state[0][2] - state[1][2] - 1) % MODULI[0] + 1
        yield min(int(output * 1.000000048662), MASK)


def mtgp32(seed: int, stream: int) -> Words:
    sets = Path(__file__).parents[3] / "kernels/generators/mtgp32/standard_sets.inc"
    row = sets.read_text().splitlines()[1 + stream % 200]
    position, shift1, shift2, *tables = (int(n, 0) for n in re.findall(r"\w+", row))
    x = deque(islice(philox(seed, stream, 3 * 2**62), 351), 351)
    while True:
        y = x[0] & 0xFFF80000 ^ x[1]
        y ^= y << shift1 & MASK ^ x[position] >> shift2
        t = x[position - 1]
        x.append(y ^ apply(tables[:4], y))
        yield x[-1] ^ apply(tables[4:], t ^ t >> 8 ^ t >> 16 ^ t >> 24)


def splitmix64(seed: int) -> Iterator[int]:
    for n in count(1):
        z = (seed + n * 0x9E3779B97F4A7C15) % 2**64
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
            z = (z ^ z >> shift) * factor % 2**64
        yield z


def rotate(word: int, left: int) -> int:
    return (word << left | word >> 32 - left) & MASK


def xoshiro(state: int) -> int:
    a, b, c, d = (state >> 32 * i & MASK for i in range(4))
    words = (a ^ b ^ d, a ^ b ^ c, a ^ c ^ b << 9 & MASK, rotate(b ^ d, 11))
    return sum(word << 32 * i for i, word in enumerate(words))


def xoshiro128(seed: int, stream: int) -> Words:
    low, high = islice(splitmix64(seed), 2)
    state = low | high << 64
    for bit in range(stream.bit_length()):
        if stream >> bit & 1:
            state = apply(binary_power(xoshiro, 128, 64 + bit), state)
    while True:
        yield rotate(state + (state >> 96) & MASK, 7) + state & MASK
        state = xoshiro(state)


GENERATORS: dict[str, Callable[[int, int], Words]] = {
    "philox": philox,
    "xorwow": xorwow,
    "mrg32k3a": mrg32k3a,
    "mtgp32": mtgp32,
    "xoshiro128": xoshiro128,
}
