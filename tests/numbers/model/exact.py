"""IEEE arithmetic in both widths, and Seedbank's elementary functions on top of it."""

import ctypes
import math
import re
import struct
from array import array
from collections.abc import Callable
from pathlib import Path

HEADER = Path(__file__).parents[3] / "abi/seedbank/detail/math/coefficients.h"
REAL = re.compile(r"-?\d[\d.]*(?:e[-+]\d+)?")
POLYNOMIALS = {
    (name, int(width)): list(array("f" if width == "32" else "d", map(float, REAL.findall(body))))
    for name, width, body in re.findall(
        r"#define SBK_(\w+)_COEFFICIENTS_F(\d+)([^/]+)", HEADER.read_text()
    )
}

# Times 2^200.
PI = 0x3243F6A8885A308D313198A2E03707344A4093822299F31D008
LOG_TWO = 0xB17217F7D1CF79ABC9E3B39803F2F6AF40F343267298B62D8A


class Width:
    """Float or double. Either is held in a Python float."""

    def __init__(self, bits: int) -> None:
        self.bits = bits
        self.single = bits == 32
        self.fraction, self.top = (23, 127) if self.single else (52, 1023)
        self.codes = "fI" if self.single else "dQ"
        self.real = ctypes.c_float if self.single else ctypes.c_double
        signature = ctypes.PYFUNCTYPE(self.real, self.real, self.real, self.real)
        self.fma: Callable[[float, float, float], float] = signature(
            ("fmaf" if self.single else "fma", ctypes.CDLL("libm.so.6"))
        )
        self.half_pi = self.parts(PI, 2**201)
        self.log_two = self.parts(LOG_TWO, 2**200)
        self.log2_e = self.nearest(2**200, LOG_TWO)
        self.least, self.most = (
            self.value(1 << self.fraction),
            self.value(self.pattern(math.inf) - 1),
        )
        self.below_one = self.value(self.pattern(1) - 1)

    def pattern(self, x: float) -> int:
        return int(struct.unpack(self.codes[1], struct.pack(self.codes[0], x))[0])

    def value(self, pattern: int) -> float:
        return float(struct.unpack(self.codes[0], struct.pack(self.codes[1], pattern))[0])

    def nearest(self, top: int, bottom: int) -> float:
        """The number nearest to top / bottom, with ties to even."""
        sign, top = (-1.0 if top < 0 else 1.0), abs(top)
        exponent = top.bit_length() - bottom.bit_length()
        exponent -= top << max(-exponent, 0) < bottom << max(exponent, 0)
        place = max(exponent, 1 - self.top) - self.fraction
        top, bottom = top << max(-place, 0), bottom << max(place, 0)
        units, rest = divmod(top, bottom)
        units += 2 * rest + (units & 1) > bottom
        overflows = units.bit_length() + place > self.top + 1
        return sign * (math.inf if overflows else math.ldexp(units, place))

    def parts(self, top: int, bottom: int) -> list[float]:
        """A ratio as a sum of three numbers."""
        parts = []
        for _ in range(3):
            parts.append(self.nearest(top, bottom))
            taken, per = parts[-1].as_integer_ratio()
            top, bottom = top * per - taken * bottom, bottom * per
        return parts

    def round(self, x: float) -> float:
        return self.real(x).value

    # A double has over twice a float's digits, so rounding these twice does no harm.
    def add(self, a: float, b: float) -> float:
        return self.round(a + b)

    def mul(self, a: float, b: float) -> float:
        return self.round(a * b)

    def div(self, a: float, b: float) -> float:
        return self.round(a / b)

    def sqrt(self, x: float) -> float:
        return self.round(math.sqrt(x))

    def horner(self, x: float, coefficients: list[float]) -> float:
        total = coefficients[-1]
        for coefficient in reversed(coefficients[:-1]):
            total = self.fma(total, x, coefficient)
        return total

    def polynomial(self, name: str, x: float) -> float:
        return self.horner(x, POLYNOMIALS[name, self.bits])

    def split(self, x: float) -> tuple[float, int]:
        """As 2^exponent (1 + f), with 1 + f within a factor of sqrt(2) of 1."""
        mantissa, exponent = math.frexp(x)
        if mantissa < float.fromhex("0x1.6a09e6p-1" if self.single else "0x1.6a09ep-1"):
            mantissa, exponent = 2 * mantissa, exponent - 1
        return mantissa - 1, exponent

    def minus_two_log(self, x: float, shift: int = 0) -> float:
        f, exponent = self.split(x)
        of_fraction = self.mul(f, self.polynomial("LOG", f))
        return self.fma(exponent + shift, -2 * self.log_two[0], of_fraction)

    def log(self, x: float) -> float:
        return self.minus_two_log(x) / -2

    def reduce(self, x: float, inverse: float, period: list[float]) -> tuple[int, float]:
        rounder = 1.5 * 2**self.fraction
        k = int(self.fma(x, inverse, rounder) - rounder)
        for part in period:
            x = self.fma(k, -part, x)
        return k, x

    def exp(self, x: float) -> float:
        if x < -800:
            return 0.0
        if x > 800:
            return math.inf
        k, rest = self.reduce(x, self.log2_e, self.log_two[:2])
        top, bottom = self.polynomial("EXP", rest).as_integer_ratio()
        return self.nearest(top << max(k, 0), bottom << max(-k, 0))

    def log_near(self, y: float, excess: float) -> float:
        """Given y - 1 too."""
        f, exponent = self.split(y)
        f = f if exponent else excess
        if self.single:
            return self.fma(exponent, self.log_two[0], self.mul(f / -2, self.polynomial("LOG", f)))
        return self.fma(f / -2, self.polynomial("LOG", f), exponent * self.log_two[0])

    def exp_and_excess(self, x: float) -> tuple[float, float]:
        limit = 88 if self.single else 700
        x = min(max(x, -limit), limit)
        k, rest = self.reduce(x, self.log2_e, self.log_two[:2])
        excess = self.mul(rest, self.horner(rest, POLYNOMIALS["EXP", self.bits][1:]))
        return self.fma(excess, 2.0**k, 2.0**k), self.fma(excess, 2.0**k, self.add(2.0**k, -1))

    def small_sincos(self, angle: float) -> tuple[float, float]:
        square = self.mul(angle, angle)
        sine = self.fma(self.polynomial("SIN", square), self.mul(square, angle), angle)
        return sine, self.polynomial("COS", square)

    def sincos(self, angle: float) -> tuple[float, float]:
        k, rest = self.reduce(angle, self.nearest(2**201, PI), self.half_pi)
        s, c = self.small_sincos(rest)
        return [(s, c), (c, -s), (-s, -c), (-c, s)][k % 4]

    def quantile(self, p: float) -> float:
        centred, raised = self.fma(p, 2, -1), p * 2.0**self.bits
        y = self.minus_two_log(self.fma(raised, -p, raised), 2 - self.bits)
        if y < 12:
            return self.mul(centred, self.polynomial("QUANTILE", self.add(y, -6)))
        name, middle = ("TAIL", 3.875 if self.single else 3.375)
        if not self.single and y >= 73:
            name, middle = "FAR_TAIL", 5.75
        root = math.copysign(self.sqrt(y), centred)
        return self.fma(self.polynomial(name, self.add(self.log(y), -middle)), root, root)


F32, F64 = Width(32), Width(64)


def log_deficit(x: float) -> float:
    if abs(x) > 0.29:
        return F64.log(1 + x) - x
    return x * -0.5 * x * F64.horner(x, POLYNOMIALS["LOG", 64][1:])
