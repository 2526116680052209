"""Made the pickles beside it, of what is new in release 1.2, with NumPy 1.24. They are frozen."""

import pickle
from pathlib import Path

import seedbank as sb

assert sb.info().version.startswith("1.2")

bank = sb.Bank(sb.Settings(seed=7, streams=3))
objects = {
    "ids": (sb.tile((4, 6), (-1, 5), (2, 2)), sb.pairs([3, 17], [17, 3])),
    "distributions": [
        sb.power_law(2.5, 1, 8),
        sb.bernoulli(0.25),
        sb.categorical([1, 0, 2.5]),
        bank.prepare(sb.categorical([4, 1])),
    ],
}
for name, value in objects.items():
    Path(__file__).with_name(f"{name}.pickle").write_bytes(pickle.dumps(value))
