"""Reproducible random streams for Monte Carlo simulators, on GPUs and CPUs.

There is a function, such as `normal`, for each distribution that the plugin describes.
"""

from typing import TYPE_CHECKING

from . import _distributions
from ._bank import VACANT as VACANT
from ._bank import Bank as Bank
from ._bit_generator import BitGenerator as BitGenerator
from ._catalogue import DistributionInfo as DistributionInfo
from ._catalogue import GeneratorInfo as GeneratorInfo
from ._catalogue import ParameterInfo as ParameterInfo
from ._catalogue import distributions as distributions
from ._catalogue import generators as generators
from ._checkpoints import CheckpointInfo as CheckpointInfo
from ._checkpoints import inspect as inspect
from ._dask import arange, random  # noqa: F401
from ._distributions import Distribution as Distribution
from ._distributions import Table as Table
from ._generator import Generator as Generator
from ._generator import default_rng as default_rng
from ._ids import Pairs as Pairs
from ._ids import Tile as Tile
from ._ids import pairs as pairs
from ._ids import tile as tile
from ._keyed import keyed as keyed
from ._plugin import Error as Error
from ._plugin import PluginInfo as PluginInfo
from ._plugin import Status as Status
from ._plugin import header_text as header_text
from ._plugin import include_dir as include_dir
from ._plugin import info as info
from ._settings import Settings as Settings

_NOT_OURS = {"TYPE_CHECKING", "arange", "random", "cuda", "numba", "qmc"}
# A star would hide the ones that a program has taken from NumPy, and change its numbers.
_NUMPYS_TOO = {"Generator", "default_rng", "tile"}


def __dir__() -> list[str]:
    return sorted({*globals(), *_distributions.functions()})


if TYPE_CHECKING:
    from ._functions import *
else:
    # The plugin is opened when a function is first asked for, not at import.
    def __getattr__(name: str) -> object:
        if name == "__all__":
            return [n for n in __dir__() if n[0] != "_" and n not in _NOT_OURS | _NUMPYS_TOO]
        globals()[name] = function = _distributions.find_function(__name__, name)
        return function
