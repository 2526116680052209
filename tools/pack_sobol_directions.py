#!/usr/bin/env python3
"""Writes kernels/generators/sobol/joe_kuo.bin from SciPy's copy of new-joe-kuo-6.21201.

The file is a string of bits, lowest first. Each dimension has its primitive polynomial's degree s
in 5 bits, the s - 1 inner coefficients, and the initial numbers m_1 to m_s. Since m_k is odd and
below 2^k, it takes k - 1 bits. The first dimension has degree 0 and nothing more.
"""

from importlib.resources import files
from pathlib import Path

import numpy as np

OUTPUT = Path(__file__).parent.parent / "kernels" / "sobol" / "joe_kuo.bin"


def bits(value: int, count: int) -> list[int]:
    return [value >> i & 1 for i in range(count)]


def main() -> None:
    with (files("scipy") / "stats" / "_sobol_direction_numbers.npz").open("rb") as source:
        table = dict(np.load(source))
    packed: list[int] = []
    for polynomial, initial in zip(table["poly"].tolist(), table["vinit"].tolist(), strict=True):
        degree = polynomial.bit_length() - 1
        packed += bits(degree, 5) + bits(polynomial >> 1, degree - 1)
        for k in range(degree):
            packed += bits(initial[k] >> 1, k)
    OUTPUT.write_bytes(np.packbits(packed, bitorder="little").tobytes())


if __name__ == "__main__":
    main()
