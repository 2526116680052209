"""The noise that docs/lammps.md promises, in plain Python and in double precision."""

import ctypes
import math
import struct
import sys
from itertools import islice
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "numbers" / "model"))
from streams import effective_seed, philox


def key(seed, purpose):
    xxh3 = ctypes.CDLL("libxxhash.so.0").XXH3_64bits
    xxh3.restype = ctypes.c_uint64
    text = b"seedbank.key\0" + struct.pack("<Q", effective_seed(seed)) + purpose.encode()
    return xxh3(text, ctypes.c_size_t(len(text)))


def box_muller(first, second):
    signed = first - (first >> 31 << 32)
    radius = math.copysign(math.sqrt(-2 * math.log((abs(signed) + 0.25) / 2**31)), signed)
    angle = (second % 2**23 / 2**23 - 0.5) * math.pi / 2
    pair = [radius * math.sin(angle), radius * math.cos(angle)]
    return pair[::-1] if second >> 31 else pair


def normals(key, atom, step):
    a, b, c, d = islice(philox(key, atom, step << 24), 4)
    return box_muller(a, b) + box_muller(c, d)


def pair_normal(key, low, high, step):
    domain = int.from_bytes(b".s.pairs", "little")
    a, b, c, d = islice(philox(key ^ domain, high, low), 4)
    return normals(a | b << 32, c | d << 32, step)[0]
