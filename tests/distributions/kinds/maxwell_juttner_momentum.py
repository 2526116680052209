import math

from exact import F64
from references import by_quadrature
from steps import Case, Sample, box_muller, fma, held, next_uniform
from streams import Words


def kinetic_energy(case: Case, words: Words) -> float:
    w, theta = case.width, case.a
    shapes = (1.5, 2, 2.5, 3)
    weights = [math.gamma(s) * theta**s * (math.sqrt(2) if s % 1 else 1) for s in shapes]
    while True:
        (y, z), (u, v, choice, test, _, _) = (
            box_muller(w, words),
            [next_uniform(w, words) for _ in range(6)],
        )
        shape = next(
            s for i, s in enumerate(shapes) if choice * sum(weights) <= sum(weights[: i + 1])
        )
        exponentials = -2 * F64.log(u * v if shape > 2 else u)
        x = fma(y, y, exponentials if shape % 1 else fma(z, z, exponentials)) / 2 * theta
        if test <= math.sqrt(x + 2) / (math.sqrt(x) + math.sqrt(2)):
            return x


def model(case: Case, words: Words) -> Sample:
    x = kinetic_energy(case, words)
    return held(case.width, math.sqrt(x) * math.sqrt(x + 2))


def reference(theta):
    def density(u):
        return (u / (theta + math.sqrt(theta))) ** 2 * math.exp(
            -u * u / (1 + math.hypot(1, u)) / theta
        )

    return by_quadrature(density, theta + math.sqrt(theta))
