"""What Dask looks for in the package that a bit generator comes from, taking it for NumPy."""

import types
from typing import Any

import numpy as np

from ._bit_generator import BitGenerator
from ._generator import default_rng


def _default_rng(seed: Any = None, **options: Any) -> Any:
    # Dask passes a bit generator, for NumPy's samplers. A seed comes from a user who means ours.
    if isinstance(seed, BitGenerator):
        return np.random.default_rng(seed, **options)
    return default_rng(seed, **options)


arange = np.arange
random = types.SimpleNamespace(default_rng=_default_rng)
