"""The extension works in another Python than the one whose headers built it.

SEEDBANK_EXTENSION is such a build, and SEEDBANK_OTHER_VERSION that Python's major.minor.
"""

import os
import sys
from pathlib import Path

import support
from support import TestCase

# Each way out of each function of the extension. Before 3.12, one lost reference a call ends in a crash.
PROGRAM = """
import gc, sys, numpy as np, seedbank as sb

bank, rng, out = sb.Bank(sb.Settings(seed=1, streams=4)), sb.default_rng(1), np.empty((2, 4))
means, size, trials, weights = np.zeros(4), (2, 4), np.arange(4), np.ones(3)

def calls():
    bank.draw(sb.normal(), out), bank.draw(sb.normal(means), out)
    rng.normal(), rng.poisson(3), rng.normal(size=size), rng.normal(means, size=size)
    rng.random(out=out), rng.random(size, np.float32), rng.binomial(trials, means, size)
    rng.shuffle(means), rng.dirichlet(weights, size), rng.cone(means), rng.below(2**63, size)
    rng.random(size, out=out), rng.normal([0], True), rng.categorical(weights)
    for refused in (
        lambda: bank.fill(sb.normal(), np.empty(2, "f2")),
        lambda: bank.fill(sb.normal(0, -1), out),
        lambda: rng.poisson(-1, size),
        lambda: rng.normal(means, weights, size),
        lambda: rng.normal(means, -weights),
        lambda: rng.binomial(-1, means),
        lambda: rng.random(size, int),
        lambda: rng.table(means, size),
        lambda: rng.without_replacement(trials, 2),
    ):
        try:
            refused()
        except (TypeError, ValueError, sb.Error):
            pass

def references_after(rounds):
    for _ in range(rounds):
        calls()
    gc.collect()
    watched = None, False, True, int, means, size, out, trials, weights, out.dtype, trials.dtype
    return np.array([*map(sys.getrefcount, watched), sys.getallocatedblocks()])

print(abs(references_after(50) - references_after(200)).max())
"""


class StableAbi(TestCase):
    def test_no_reference_is_lost_or_kept(self):
        version = "{}.{}".format(*sys.version_info)
        if os.environ["SEEDBANK_OTHER_VERSION"] == version:
            self.skipTest(f"both Pythons are {version}")
        plugin = Path("libseedbank.so").absolute()
        plugin.symlink_to(support.IN_TREE["SEEDBANK_PLUGIN"])
        Path("libseedbank_python.so").symlink_to(os.environ["SEEDBANK_EXTENSION"])
        env = support.IN_TREE | {"SEEDBANK_PLUGIN": str(plugin)}
        change = int(support.run(sys.executable, "-B", "-c", PROGRAM, env=env))
        self.assertLess(change, 100)  # the interpreter's caches hold a few


if __name__ == "__main__":
    support.main()
