"""Made the pickles beside it, with release 1.0 and NumPy 1.24. They are frozen."""

import pickle
from pathlib import Path

import numpy as np

import seedbank as sb

assert sb.info().version.startswith("1.0")


def bank(ids=None, **keys):
    made = sb.Bank(sb.Settings(seed=7, streams=3, **keys), ids)
    made.skip(5)
    return made


shared = bank(generator="xorwow")
objects = {
    "settings": sb.Settings(
        generator="mrg32k3a",
        seed=2**64 - 1,
        run=2,
        name="é #1",
        mode="curand",
        streams=12,
        first_stream=3,
        rank=1,
        ranks=4,
        offset=5,
        device="cuda:1",
        threads=6,
    ),
    "random_settings": sb.Settings(seed="random"),
    "bank": bank(),
    "explicit_bank": bank([2, sb.VACANT, 0], generator="mrg32k3a"),
    "mtgp32_bank": sb.Bank(sb.Settings(generator="mtgp32", seed=7, streams=1, fill_offset=256)),
    "sobol_bank": sb.Bank(sb.Settings(generator="sobol32", dimensions=2, scramble="owen", seed=7)),
    "bank_and_bit_generator": (shared, sb.BitGenerator(shared, 1)),
    "generator": np.random.Generator(sb.BitGenerator(bank(), 2)),
    "state": sb.BitGenerator(bank(), 2).state,
    "distributions": [sb.normal(1, 2), sb.binomial(100, 0.25), sb.direction()],
    "checkpoint_info": sb.inspect(bank().checkpoint(12)),
    "plugin_info": sb.info(),
    "error": sb.Error("no such file", sb.Status.IO, 2),
}
for name, value in objects.items():
    Path(__file__).with_name(f"{name}.pickle").write_bytes(pickle.dumps(value))
