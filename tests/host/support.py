"""What the Python tests share. Each test runs in an empty folder of its own."""

import importlib
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["SEEDBANK_BUILD"]).resolve()
COMMAND = BUILD / "bin" / "seedbank"
EXAMPLES = SOURCE / "examples" / "bindings"
SKIPPED = 77
os.environ.pop("SEEDBANK_PLUGIN", None)

# With these, Python takes the package from the source tree and the plugin from the build.
IN_TREE = {
    "PYTHONPATH": str(SOURCE / "host" / "python"),
    "SEEDBANK_PLUGIN": str(BUILD / "lib" / "libseedbank.so"),
}

# Names, parameters and types. `every_distribution` makes up cases for those that have none here.
DISTRIBUTIONS = [
    ("bits", (), "u32"),
    ("below", (10**12,), "u64"),
    ("uniform", (-1, 3), "f32"),
    ("normal", (1, 2), "f64"),
    ("normal_icdf", (1, 2), "f32"),
    ("lognormal", (0.5, 0.25), "f64"),
    ("exponential", (3,), "f64"),
    ("gamma", (0.5, 2), "f64"),
    ("poisson", (40,), "u32"),
    ("binomial", (100, 0.25), "u64"),
    ("direction", (), "f64"),
    ("integers", (-7, 5), "i32"),
    ("table", ([1, 0, 2.5],), "u32"),
    ("categorical", ([1, 0, 2.5],), "i64"),
    ("histogram", ([0, 1, 3], [2, 0.5]), "f64"),
    ("piecewise_linear", ([0, 1, 3], [2, 0, 0.5]), "f32"),
    ("multivariate_normal", ([1, -1], [[2, 1], [1, 3]]), "f64"),
    ("brownian", ([0.5, 1, 4],), "f32"),
    ("dirichlet", ([0.5, 1, 4],), "f64"),
    ("multinomial", (20, [0.25, 0.75]), "i64"),
    ("multivariate_hypergeometric", (5, [3, 4, 9]), "u32"),
    ("zipf", (3,), "i64"),
]
DTYPES = {"u32": "uint32", "u64": "uint64", "f32": "float32", "f64": "float64"}
DTYPES |= {"i32": "int32", "i64": "int64"}


def skip_all(reason):
    print(f"skipped: {reason}")
    sys.exit(SKIPPED)


def require(module):
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError:
        skip_all(f"{sys.executable} has no {module}")


def import_package():
    require("numpy")
    os.environ.update(IN_TREE)
    sys.path.insert(0, IN_TREE["PYTHONPATH"])
    return importlib.import_module("seedbank")


def made_up(parameter, place):
    """A value in range. They rise with their place, so that bounds come in order."""
    if parameter.field in ("n", "i", "j"):
        return int(min(max(6 - place, parameter.least), parameter.most))
    value = max(parameter.least, 0) + 1.25 + place
    if value < parameter.most:
        return value
    least = max(parameter.least, parameter.most - 1)
    return least + (parameter.most - least) * (place + 1) / 8


def every_distribution(seedbank):
    """Cases for each row of the catalogue, with and without its defaults."""
    for row in seedbank.distributions():
        values = tuple(made_up(p, place) for place, p in enumerate(row.parameters))
        cases = [case for case in DISTRIBUTIONS if case[0] == row.name] or [
            (row.name, values, kind) for kind, dtype in DTYPES.items() if dtype in row.dtypes[:2]
        ]
        yield from cases
        needed = sum(p.default is None for p in row.parameters)
        if needed < len(row.parameters):
            name, values, kind = cases[0]
            yield name, values[:needed], kind


def draw_values(row, parameters):
    return row.values or (len(parameters[-len(row.lists)]) if row.lists else parameters[-1])


def whole_draws(seedbank, name, parameters, count):
    """The least count from `count` on that the distribution takes."""
    (row,) = (row for row in seedbank.distributions() if row.name == name)
    return count + -count % draw_values(row, parameters) if row.word_rule == "any" else count


def flat(numbers):
    return [x for row in numbers for x in (row if isinstance(row, list) else [row])]


def dist_options(name, parameters, kind):
    lists = [flat(p) for p in parameters if isinstance(p, list)]
    groups = [group for group in (parameters[: len(parameters) - len(lists)], *lists) if group]
    spec = ":".join([name.replace("_", "-"), *(",".join(map(str, group)) for group in groups)])
    return f"--dist {spec} --type {kind}"


def run(*command, env=None, text=True):
    """The output of a command that must succeed."""
    done = subprocess.run(command, capture_output=True, check=False, env=os.environ | (env or {}))
    if done.returncode:
        output = (done.stdout + done.stderr).decode(errors="replace")
        raise AssertionError(f"{command} gave {done.returncode}:\n{output[-4000:]}")
    return done.stdout.decode() if text else done.stdout


def cli(line):
    return run(COMMAND, *shlex.split(line))


def raw(line):
    return run(COMMAND, *shlex.split(line), "--format", "raw", text=False)


def expected_counts(steps):
    """What the counts examples print, worked out from the command line's values."""
    ini = shlex.quote(str(EXAMPLES / "counts.ini"))
    values = [int(v) for v in cli(f"draw --config {ini} --dist poisson:4.5 -n {steps}").split()]
    return [f"step {i + 1}: {sum(values[i * 1000 : (i + 1) * 1000])}" for i in range(steps)]


def run_walkers(language):
    return int(run(BUILD / "tests" / "bin" / f"walkers_{language}", env=IN_TREE))


def walkers_hash(results):
    """As in walkers.c."""
    total = 0
    for bits in results.view("u8").tolist():
        total = (total * 31 + (bits >> 32) + bits % 2**32) % 1000000000000037
    return total


def run_numpy_script(module):
    text = (SOURCE / "tests" / "host" / "numpy_script.py").read_text()
    return run(sys.executable, "-B", "-c", text.replace("from numpy.random", f"from {module}"))


def run_samples(page, on_gpu=False):
    """Says how many of the Python samples on that page of the manual it ran."""
    Path("run.ini").write_text("[rng]\nseed = 2026\n")
    text = (SOURCE / "docs" / page).read_text()
    samples = re.findall(r"^```python\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
    chosen = [code for code in samples if ("cuda" in code) == on_gpu]
    for code in chosen:
        run(sys.executable, "-B", "-c", code)
    return len(chosen)


class TestCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="seedbank-")
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def assert_resumes(self, first, second, env=None):
        """The counts job: three steps by one program, then two by another."""
        Path("job.sbk").unlink(missing_ok=True)
        printed = run(*first, EXAMPLES / "counts.ini", "job.sbk", "3", env=env)
        printed += run(*second, EXAMPLES / "counts.ini", "job.sbk", "2", env=env)
        self.assertEqual(printed.splitlines(), expected_counts(5))


def main():
    """A skipped test makes the whole run a skip, never a pass."""
    result = unittest.main(exit=False, verbosity=2).result
    sys.exit(1 if not result.wasSuccessful() else SKIPPED if result.skipped else 0)
