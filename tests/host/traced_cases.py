"""What the tests of JAX and of PyTorch share: the expected values, from NumPy arrays on the CPU."""

import support

np = support.require("numpy")
sb = support.import_package()

KEY = int(sb.Settings(seed=2026).key("walk"))
IDS = np.array([[7, 2**30, 3], [3, 0, 99]])

# Names, parameters, and the places of those that a gradient passes through.
DIFFERENTIABLE = [
    *(
        (name, (0.5, 1.5), (0, 1))
        for name in ("normal", "normal_icdf", "lognormal", "uniform")
        + ("cauchy", "gumbel", "laplace", "logistic")
    ),
    *((name, (1.5,), (0,)) for name in ("exponential", "maxwell", "rayleigh")),
    ("gamma", (2.5, 1.5), (1,)),
    ("vonmises", (0.5, 20.0), (0,)),
]


def expected(distribution, ids=IDS, step=5, count=None, dtype=None):
    return sb.keyed(distribution, KEY, ids, step, count, dtype)


def by_differences(name, parameters, place, change=1e-4):
    """The first two derivatives of the sum of three values for each id."""

    def total(by):
        moved = [x + by * (i == place) for i, x in enumerate(parameters)]
        return expected(getattr(sb, name)(*moved), count=3).sum()

    below, at, above = total(-change), total(0), total(change)
    return (above - below) / (2 * change), (above - 2 * at + below) / change**2


def walk_step(x, ids, step):
    """As in walkers.c."""
    x = x + sb.keyed(sb.normal(), KEY, ids, step)
    hits = sb.keyed(sb.poisson(abs(x)), KEY, ids, step + 1)
    return x - sb.keyed(sb.gamma(0 * x + hits + 0.5, 0.125), KEY, ids, step + 2)


def check_halves(test, draw, bits):
    """`draw(distribution)` gives halves of so many bits after the point, as NumPy's floats."""
    ids = range(2**16)
    floats = expected(sb.normal(3, 2), ids, dtype="f4").astype("f8")
    gaps = 2.0 ** (np.floor(np.log2(abs(floats))).clip(-14 if bits == 10 else -126) - bits)
    np.testing.assert_array_equal(draw(sb.normal(3, 2)), np.round(floats / gaps) * gaps)
    for low, high in (0, 1), (1, 2), (-2.001, -1.001):
        found = draw(sb.uniform(low, high)).astype("f8")
        test.assertTrue(low < found.min() and found.max() < high)
        floats = expected(sb.uniform(low, high), ids, dtype="f4")
        test.assertLessEqual(abs(found - floats).max(), 2 * 2.0**-bits)
    test.assertRaisesRegex(ValueError, "lies between", draw, sb.uniform(1, 1.0005))
