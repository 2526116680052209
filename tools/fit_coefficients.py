#!/usr/bin/env python3
"""Fits the polynomials of the inline header, and prints detail/math/coefficients.h. Needs mpmath.

    tools/fit_coefficients.py > abi/seedbank/detail/math/coefficients.h

Lawson's reweighted least squares comes close to the minimax polynomial. Coefficients are then
rounded one at a time, lowest first, and the rest are fitted again to make up for each rounding.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import mpmath as mp  # type: ignore[import-untyped, unused-ignore]

Real = Any
NODES = 160
LAWSON_ROUNDS = 16
PRECISION = {"F32": 24, "F64": 53}


@dataclass(frozen=True)
class Fit:
    name: str
    formula: str
    function: Callable[[Real], Real]
    low: float
    high: float
    terms: int
    # What an error in the polynomial is measured against, if not its own value.
    scale: Callable[[Real], Real] | None = None
    # Leading coefficients that the header relies on.
    fixed: tuple[float, ...] = ()


def upper_quantile(y: Real) -> Real:
    """The z > 0 whose tail probability p has -2 log(4 p (1 - p)) = y."""
    log_p = -y / 2 - mp.log(2 + 2 * mp.sqrt(-mp.expm1(-y / 2)))
    return mp.findroot(lambda z: mp.log(mp.ncdf(-z)) - log_p, mp.sqrt(y))


def tail(name: str, low: float, middle: float, high: float, terms: int) -> Fit:
    return Fit(
        name,
        f"|z| / sqrt(y) - 1 at x = log(y) - {middle}",
        lambda x: upper_quantile(mp.exp(x + middle)) / mp.exp((x + middle) / 2) - 1,
        low - middle,
        high - middle,
        terms,
        scale=lambda _: 1,
    )


def fits(width: str) -> list[Fit]:
    single = width == "F32"
    tails = (
        [tail("TAIL", 2.48, 3.875, 5.32, 10)]
        if single
        else [tail("TAIL", 2.48, 3.375, 4.3, 25), tail("FAR_TAIL", 4.28, 5.75, 7.31, 19)]
    )
    return [
        Fit(
            "LOG",
            "-2 log(1 + x) / x",
            lambda x: -2 * mp.log1p(x) / x,
            -0.2929,
            0.41422,
            9 if single else 20,
            fixed=(-2.0,),
        ),
        Fit("EXP", "exp(x)", mp.exp, -0.3467, 0.3467, 7 if single else 12, fixed=(1.0, 1.0)),
        Fit(
            "SIN",
            "(sin(a) - a) / a^3 at x = a^2",
            lambda x: (mp.sinc(mp.sqrt(x)) - 1) / x,
            0,
            0.62,
            3 if single else 6,
            scale=lambda x: mp.sinc(mp.sqrt(x)) / x,
        ),
        Fit(
            "COS",
            "cos(a) at x = a^2",
            lambda x: mp.cos(mp.sqrt(x)),
            0,
            0.62,
            4 if single else 7,
            fixed=(1.0,),
        ),
        Fit(
            "QUANTILE",
            "z / (2p - 1) at x = y - 6",
            lambda x: upper_quantile(x + 6) / mp.sqrt(-mp.expm1(-(x + 6) / 2)),
            -6,
            6,
            11 if single else 24,
        ),
        *tails,
    ]


class Problem:
    """A fit at Chebyshev nodes, with each equation divided by its scale."""

    def __init__(self, fit: Fit) -> None:
        centre, radius = (fit.high + fit.low) / 2, (fit.high - fit.low) / 2
        nodes = [centre + radius * mp.cospi((i + 0.5) / NODES) for i in range(NODES)]
        values = [fit.function(x) for x in nodes]
        scales = [fit.scale(x) for x in nodes] if fit.scale else values
        self.target = [value / scale for value, scale in zip(values, scales, strict=True)]
        self.powers = [
            [x**k / scale for x, scale in zip(nodes, scales, strict=True)] for k in range(fit.terms)
        ]
        self.weights = [mp.mpf(1)] * NODES

    def errors(self, coefficients: list[Real]) -> list[Real]:
        return [
            target - mp.fdot(coefficients, [power[i] for power in self.powers])
            for i, target in enumerate(self.target)
        ]

    def complete(self, known: list[Real]) -> list[Real]:
        """The known coefficients, followed by the others of least weighted square error."""
        free, rest = self.powers[len(known) :], self.errors(known)
        weighted = [[w * p for w, p in zip(self.weights, power, strict=True)] for power in free]
        gram = [[mp.fdot(row, power) for power in free] for row in weighted]
        return known + list(mp.lu_solve(gram, [mp.fdot(row, rest) for row in weighted]))


def solve(fit: Fit, bits: int) -> tuple[list[float], float]:
    problem = Problem(fit)
    known = list(fit.fixed)
    for _ in range(LAWSON_ROUNDS):
        errors = problem.errors(problem.complete(known))
        weights = [w * abs(e) for w, e in zip(problem.weights, errors, strict=True)]
        total = mp.fsum(weights)
        problem.weights = [w / total + 1e-6 for w in weights]
    while len(known) < fit.terms:
        coefficient = problem.complete(known)[len(known)]
        with mp.workprec(bits):
            known.append(float(+coefficient))
    return known, float(max(abs(e) for e in problem.errors(known)))


def definition(name: str, width: str, coefficients: list[float]) -> str:
    suffix, across = ("F", 5) if width == "F32" else ("", 3)
    # Decimals that read back exactly, since C++ before C++17 has no hexadecimal floats.
    digits = 9 if width == "F32" else 17
    literals = [repr(float(f"{c:.{digits}g}")) + suffix for c in coefficients]
    rows = [", ".join(literals[i : i + across]) for i in range(0, len(literals), across)]
    return f"#define SBK_{name}_COEFFICIENTS_{width} \\\n    " + ", \\\n    ".join(rows) + "\n"


def macro(fit: Fit, width: str) -> str:
    coefficients, error = solve(fit, PRECISION[width])
    return (
        f"/* {fit.formula} on [{fit.low:.4g}, {fit.high:.4g}]; relative error {error:.1e}. */\n"
        + definition(fit.name, width, coefficients)
    )


def stirling_macro() -> str:
    """It is needed only at whole numbers, so it is made exact at the first few."""

    def rest(x: Real) -> Real:
        return mp.loggamma(x) - (x - 0.5) * mp.log(x) + x - mp.log(2 * mp.pi) / 2

    nodes = [mp.mpf(x) for x in (1, 2, 3, 4, 5, 6, 7, 9, 14, 40)]
    powers = mp.matrix([[x ** (-2 * k - 1) for k in range(len(nodes))] for x in nodes])
    coefficients = [float(c) for c in mp.lu_solve(powers, mp.matrix([rest(x) for x in nodes]))]
    error = max(
        abs(mp.polyval(coefficients[::-1], x**-2) / x - rest(x)) for x in mp.arange(1, 1000)
    )
    return (
        "/* n times the rest of Stirling's formula for log Gamma(n), at x = 1 / n^2 for a whole n;\n"
        f" * absolute error {float(error):.1e}. */\n" + definition("STIRLING", "F64", coefficients)
    )


def main() -> None:
    mp.mp.dps = 120
    print("/* Written by tools/fit_coefficients.py. Lowest power first; errors are in the final")
    print(" * function. z is the normal quantile of p, and y = -2 log(4p(1 - p)). */")
    print(
        "#ifndef SEEDBANK_DETAIL_MATH_COEFFICIENTS_H\n#define SEEDBANK_DETAIL_MATH_COEFFICIENTS_H\n"
    )
    print("/* clang-format off */")
    print("\n".join(macro(fit, width) for width in PRECISION for fit in fits(width)))
    print(stirling_macro(), end="")
    print("/* clang-format on */\n\n#endif")


if __name__ == "__main__":
    main()
