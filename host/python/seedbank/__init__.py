"""Reproducible random streams for Monte Carlo simulators, on GPUs and CPUs."""

from ._bank import VACANT, Bank
from ._bit_generator import BitGenerator
from ._checkpoints import CheckpointInfo, inspect
from ._dask import arange, random  # noqa: F401
from ._distributions import (
    Distribution,
    Table,
    below,
    binomial,
    bits,
    direction,
    exponential,
    gamma,
    lognormal,
    normal,
    normal_icdf,
    poisson,
    uniform,
)
from ._plugin import Error, PluginInfo, Status, include_dir, info
from ._settings import Settings

__all__ = [
    "VACANT",
    "Bank",
    "BitGenerator",
    "CheckpointInfo",
    "Distribution",
    "Error",
    "PluginInfo",
    "Settings",
    "Status",
    "Table",
    "below",
    "binomial",
    "bits",
    "direction",
    "exponential",
    "gamma",
    "include_dir",
    "info",
    "inspect",
    "lognormal",
    "normal",
    "normal_icdf",
    "poisson",
    "uniform",
]
