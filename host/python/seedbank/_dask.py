"""What Dask looks for in the package that a bit generator comes from, taking it for NumPy."""

import types

import numpy as np

arange = np.arange
random = types.SimpleNamespace(default_rng=np.random.default_rng)
