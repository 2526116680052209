"""Every case's sampler, by name."""

from distributions import FIRST
from integers import INTEGERS
from prepared import PREPARED
from reals import REALS

SAMPLERS = FIRST | REALS | INTEGERS | PREPARED
