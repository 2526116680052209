"""Runs scripts in a real LAMMPS that has loaded the plugin.

The environment names the program in LAMMPS, its launcher in MPIRUN, and the plugin in
SEEDBANK_LAMMPS_PLUGIN. .ci/lammps sets them.
"""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PLUGIN = Path(os.environ["SEEDBANK_LAMMPS_PLUGIN"]).resolve()


def launch(script, folder, ranks=1, options=()):
    # LAMMPS 2022 unloads plugins at `clear`.
    load = f"plugin load {PLUGIN}\n"
    Path(folder, "in.test").write_text(load + script.replace("clear\n", f"clear\n{load}") + "\n")
    launcher = [os.environ["MPIRUN"], "-n", str(ranks)] if ranks > 1 else []
    command = [*launcher, os.environ["LAMMPS"], "-in", "in.test", "-log", "none", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def show(*formulas):
    """A command that prints a row of numbers for `rows`."""
    return '\nprint "row ' + " ".join(f"$({formula}:%.17g)" for formula in formulas) + '"\n'


def rows(output):
    lines = [line.split() for line in output.splitlines() if line.startswith("row ")]
    return [[float(word) for word in line[1:]] for line in lines]


def dump(name, columns="vx vy vz"):
    """A command that writes a table for `Simulation.table`."""
    return f"\nwrite_dump all custom {name} id {columns} modify sort id format float %.17g\n"


class Simulation(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def lammps(self, script, ranks=1, options=()):
        result = launch(script, self.folder, ranks, options)
        self.assertEqual(result.returncode, 0, result.stdout[-2000:] + result.stderr)
        return result.stdout

    def assert_refused(self, script, message, ranks=1):
        with self.subTest(message=message):
            result = launch(script, self.folder, ranks)
            self.assertNotEqual(result.returncode, 0)
            # An error on one rank alone would begin "ERROR on proc".
            self.assertRegex(result.stdout, f"ERROR: .*{message}")

    def table(self, name):
        """A row of numbers for each atom, in the order of their IDs."""
        lines = (self.folder / name).read_text().splitlines()[9:]
        self.assertTrue(lines)
        return [[float(word) for word in line.split()[1:]] for line in lines]

    def values(self, name):
        return [value for row in self.table(name) for value in row]

    def assert_same_bits(self, first, second):
        self.assertTrue(any(self.values(first)))
        self.assertTrue(self.values(first) == self.values(second), f"{first} is not {second}")

    def assert_close(self, first, second, tolerance=1e-10):
        self.assertTrue(any(self.values(first)))
        pairs = zip(self.values(first), self.values(second), strict=True)
        self.assertLess(max(abs(a - b) for a, b in pairs), tolerance)

    def assert_unrelated(self, first, second):
        a, b = self.values(first), self.values(second)
        dot = sum(x * y for x, y in zip(a, b, strict=True))
        correlation = dot / (sum(x * x for x in a) * sum(y * y for y in b)) ** 0.5
        self.assertLess(abs(correlation), 5 / len(a) ** 0.5)
