"""Made the pickles beside it, of what is new in release 1.1, with NumPy 1.24. They are frozen."""

import pickle
from pathlib import Path

import numpy as np

import seedbank as sb

assert sb.info().version.startswith("1.1")

bank = sb.Bank(sb.Settings(generator="xoshiro128", seed=7, streams=3))
bank.skip(5)
generator = sb.default_rng(7)
generator.normal(size=3), generator.random()
objects = {
    "xoshiro128_bank": bank,
    "xoshiro128_state": sb.BitGenerator(bank, 2).state,
    "generators": (generator, generator.spawn(2)[1]),
    "distributions": [sb.truncated_normal(1, 2, -1, 4), sb.integers(-7, 5)],
    "array_parameter": sb.poisson(np.array([4.5, 4.5, 4.5])),
    "listed": sb.multinomial(20, [0.25, 0.75]),
    "tables": [bank.table([1, 0, 2.5]), bank.poisson_table(4), bank.prepare(sb.dirichlet([1, 4]))],
    "catalogue": (sb.generators()[6], sb.distributions()[13]),
}
for name, value in objects.items():
    Path(__file__).with_name(f"{name}.pickle").write_bytes(pickle.dumps(value))
