"""A script written for NumPy. The tests run it with other modules in its second import."""

import numpy as np
from numpy.random import default_rng

rng = default_rng(2026)
heat = np.linspace(0.5, 2, 3)


def show(name, values):
    print(name, np.shape(values), values.tolist() if hasattr(values, "tolist") else values)


velocity = rng.normal(0, heat, (2, 3))
show("velocity", velocity)
show("kicked", velocity + rng.standard_normal((2, 3), dtype=np.float32))
show("photons", rng.poisson(abs(velocity) * 40) - rng.binomial(100, 0.4, 3))
show("waits", rng.exponential(heat) * rng.gamma([0, 2, 7], 3) + rng.uniform(-1, heat))
show("dice", rng.integers(1, 6, 5, dtype=np.uint8, endpoint=True))
show("wide", rng.integers([0, 5], 2**64, dtype=np.uint64))
show("whole", rng.integers(2**64, size=2, dtype=np.uint64))
show("scalars", [rng.random(), int(rng.integers(10)), rng.zipf(2), int(rng.choice([4, 5, 6]))])
show("tail", rng.random(300_000)[-3:] + rng.beta(2, 3, 70_000)[-3:])
show("picks", rng.choice([2.5, 3.5, 7.0], (2, 2), p=[0.2, 0.5, 0.3]))
show("sample", rng.choice(10**6, 4, replace=False))
show("weighted", rng.choice(4, 3, replace=False, p=[0.1, 0.2, 0.3, 0.4]))
show("names", rng.choice(["p", "n", "e"], 4))
show("order", rng.permutation(1000)[:5])
show("rows", rng.permuted(np.arange(8).reshape(2, 4), axis=1))
rng.shuffle(velocity, axis=1)
show("shuffled", velocity)
show("shares", rng.dirichlet([1, 2, 3], 2))
show("split", rng.multinomial([5, 50], [[0.2, 0.8], [0.6, 0.4]]))
show("urn", rng.multivariate_hypergeometric([5, 9, 2], 6))
show("pairs", rng.multivariate_normal([0, 1], [[2, 1], [1, 2]], 2))
show("bytes", rng.bytes(5).hex())
try:
    rng.poisson(-abs(velocity))
except ValueError:
    show("refused", rng.standard_t(3, 2))
