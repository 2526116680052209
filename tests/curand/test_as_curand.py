"""Unmodified programs under `seedbank as-curand`."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from support import BUILD, COMMAND, TestCase, main, run

NVIDIA = Path(os.environ["NVIDIA_CURAND"]).resolve()
STAND_IN = BUILD / "lib" / "libseedbank_curand.so"
LINKED, OPENED, BY_HAND, LATE = (
    BUILD / "tests" / "bin" / f"curand_program_{way}"
    for way in ("linked", "opened", "by_hand", "late")
)
SURVEY, OTHER_CURAND, PLUGIN_WITHOUT_CODE = (
    BUILD / "tests" / "bin" / name
    for name in ("curand_survey", "libother_curand.so", "libplugin_without_code.so")
)
SERVED = "XORWOW: served 2 calls, 20001 values\n"
PASSED_ON = "XORWOW: passed on 2 calls, 10101 values, because of Poisson values\n"


def attempt(*command, **variables):
    env = os.environ | variables
    return subprocess.run(command, capture_output=True, text=True, check=False, env=env)


def as_curand(*arguments, **variables):
    return attempt(COMMAND, "as-curand", *arguments, **variables)


def exports(library):
    return set(re.findall(r" T (\w+)", run("nm", "-D", "--defined-only", library)))


class Host(TestCase):
    def assert_same(self, done, job, report):
        self.assertEqual((done.returncode, done.stdout), (0, run(LINKED, "100", job)))
        self.assertTrue(done.stderr.endswith(report), done.stderr)

    def test_it_has_every_function_of_the_library(self):
        self.assertEqual(exports(STAND_IN), exports(NVIDIA) | {"dlopen"})

    def test_it_says_nothing_unless_asked(self):
        for job in ("plain", "poisson"):
            done = as_curand(LINKED, "100", job)
            self.assertEqual((done.stdout, done.stderr), (run(LINKED, "100", job), ""))

    def test_a_linked_program(self):
        self.assert_same(as_curand("--report", LINKED, "100", "plain"), "plain", SERVED)
        self.assert_same(as_curand("--report", LINKED, "100", "poisson"), "poisson", PASSED_ON)

    def test_a_program_that_opens_it_by_any_name(self):
        Path("private").mkdir()
        for name in ("libcurand.so", "libcurand.so.10", "libcurand.so.10.4.0.35"):
            Path("private", name).symlink_to(NVIDIA)
            program = shutil.copy(OPENED, ".")
            for asked in (name, Path("private", name).absolute()):
                for job, report in (("plain", SERVED), ("poisson", PASSED_ON)):
                    self.assert_same(as_curand("--report", program, "100", job, asked), job, report)

    def test_other_libraries_are_still_found_on_the_programs_run_path(self):
        Path("private").mkdir()
        Path("private/libother.so").symlink_to(NVIDIA)
        done = as_curand("--report", shutil.copy(OPENED, "."), "100", "plain", "libother.so")
        self.assertEqual((done.stdout, done.stderr), (run(LINKED, "100", "plain"), ""))

    def test_a_path_with_no_library_fails_as_before(self):
        done = as_curand(OPENED, "100", "plain", "./libcurand.so.10")
        self.assertEqual((done.returncode, done.stdout), (3, "no library\n"))

    def test_by_hand(self):
        report = {"SEEDBANK_CURAND_REPORT": "1"}
        for program, variables in (
            (BY_HAND, {}),
            (LINKED, {"LD_PRELOAD": str(STAND_IN)}),
            (LINKED, {"LD_LIBRARY_PATH": str(BUILD / "lib" / "seedbank")}),
        ):
            self.assert_same(
                attempt(program, "100", "plain", **report, **variables), "plain", SERVED
            )

    def test_it_may_be_loaded_after_the_c_library(self):
        done = attempt(LATE, "100", "poisson", SEEDBANK_CURAND_REPORT="1")
        self.assert_same(done, "poisson", PASSED_ON)

    def test_alone_it_refuses_or_warns(self):
        self.assert_same(as_curand("--alone", "--report", LINKED, "100", "plain"), "plain", SERVED)
        done = as_curand("--alone", LINKED, "142", "plain")
        self.assertEqual(done.stdout, "status 103\n")
        self.assertRegex(done.stderr, r"\Aseedbank: MT19937 is refused: .*\n\Z")
        done = as_curand("--alone", LINKED, "100", "poisson")
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stderr, r"\Aseedbank: XORWOW's values may differ .*Poisson.*\n\Z")

    def test_other_values_must_be_asked_for(self):
        hidden = {"LD_LIBRARY_PATH": str(BUILD / "lib" / "seedbank")}
        done = attempt(LINKED, "100", "poisson", **hidden)
        self.assertEqual(done.stdout, "status 203\n")
        self.assertRegex(done.stderr, "XORWOW is refused: .*Poisson.*SEEDBANK_CURAND_ALONE=1")
        done = attempt(LINKED, "100", "poisson", SEEDBANK_CURAND_ALONE="1", **hidden)
        self.assertEqual(done.returncode, 0)

    def test_nvidias_library_makes_long_arrays_of_normals_faster(self):
        passed_on = "passed on 2 calls, 20001 values, because of faster normals on the host\n"
        self.assert_same(as_curand("--report", LINKED, "100", "normals"), "normals", passed_on)
        done = as_curand("--alone", "--report", LINKED, "100", "normals")
        self.assert_same(done, "normals", "XORWOW: served 3 calls, 30001 values\n")

    def test_an_unknown_generator_is_nvidias_to_judge(self):
        self.assertEqual(as_curand(LINKED, "199", "plain").stdout, "status 103\n")

    def test_alone_it_never_loads_nvidias_library(self):
        loads = as_curand("--alone", LINKED, "100", "poisson", LD_DEBUG="files").stderr
        started = re.findall(r"calling init: (.*curand.*)", loads)
        self.assertEqual({Path(path).resolve() for path in started}, {STAND_IN})

    def test_without_the_plugin_nvidias_library_serves(self):
        done = as_curand("--report", LINKED, "100", "plain", SEEDBANK_PLUGIN="/none.so")
        self.assert_same(done, "plain", "because of calls without the plugin\n")
        self.assertIn("cannot load the Seedbank plugin", done.stderr)

    def test_the_program_gets_its_arguments_children_and_status(self):
        script = f'"{LINKED}" 100 plain; echo "$1"; exit 7'
        done = as_curand("--report", "--", "sh", "-c", script, "sh", "--alone")
        self.assertEqual(done.returncode, 7)
        self.assertEqual(done.stdout, run(LINKED, "100", "plain") + "--alone\n")
        self.assertTrue(done.stderr.endswith(SERVED))

    def test_wrong_usage(self):
        for arguments, status, words in (
            ((), 2, "needs a program"),
            (("--fast", "true"), 2, "no option --fast"),
            (("./absent",), 127, "cannot run ./absent"),
            ((".",), 126, "cannot run ."),
        ):
            done = as_curand(*arguments)
            self.assertEqual(done.returncode, status)
            self.assertIn(words, done.stderr)


class Survey:
    """Every generator, beside a cuRAND or a plugin that is not the expected one."""

    def served(self, library, **variables):
        """The generators that are served, once the values are seen to be the library's."""
        Path("libcurand.so.10").symlink_to(library)
        command = (SURVEY, self.device, "./libcurand.so.10")
        plain, done = attempt(*command, **variables), as_curand("--report", *command, **variables)
        self.assertEqual((plain.returncode, len(plain.stdout.splitlines())), (0, 6))
        self.assertEqual((done.returncode, done.stdout), (0, plain.stdout), done.stderr)
        return set(re.findall(r": (\w+): served", done.stderr))

    def test_an_unknown_release_with_our_bits_is_served(self):
        everything = {"XORWOW", "MRG32k3a", "MTGP32", "Philox", "Sobol32", "Sobol64"}
        self.assertEqual(self.served(OTHER_CURAND), everything)

    def test_a_release_with_other_bits_keeps_them(self):
        served = self.served(OTHER_CURAND, OTHER_NORMALS="1")
        self.assertFalse(served & {"XORWOW", "MRG32k3a", "Philox"})

    def test_a_copy_under_another_name_is_left_alone(self):
        command = (SURVEY, self.device, OTHER_CURAND)
        done = as_curand("--report", *command)
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, run(*command), ""))

    def test_a_plugin_with_no_code_for_the_device_leaves_all_to_nvidia(self):
        self.assertEqual(self.served(NVIDIA, SEEDBANK_PLUGIN=str(PLUGIN_WITHOUT_CODE)), set())


class SurveyOnHost(Survey, TestCase):
    device = "cpu"

    def test_a_release_that_leaves_values_unwritten_is_noticed(self):
        served = self.served(OTHER_CURAND, SHORT_ARRAYS="1")
        self.assertFalse(served & {"XORWOW", "MRG32k3a", "Philox"})


class SurveyOnGpu(Survey, TestCase):
    device = "cuda"

    def setUp(self):
        if "gpus = 0" in run(COMMAND, "info"):
            self.skipTest("no GPU")
        super().setUp()


CUPY_SCRIPT = """
import hashlib, cupy
from cupy.cuda import curand
for method in (curand.CURAND_RNG_PSEUDO_DEFAULT, curand.CURAND_RNG_PSEUDO_MRG32K3A,
               curand.CURAND_RNG_PSEUDO_PHILOX4_32_10):
    rng = cupy.random.RandomState(2026, method)
    for seed in (None, 7):
        if seed: rng.seed(seed)
        for values in (rng.rand(1001), rng.randn(100001), rng.randint(0, 1000, 77),
                       rng.standard_normal(2**22, dtype="f4"), rng.lognormal(0.5, 2, 999),
                       rng.random_sample(333, dtype="f4"), rng.permutation(1000), rng.poisson(3, 50)):
            print(hashlib.sha256(values.get().tobytes()).hexdigest())
"""


class CuPy(TestCase):
    def test_it_prints_the_same_and_is_served(self):
        if "gpus = 0" in run(COMMAND, "info"):
            self.skipTest("no GPU")
        if not importlib.util.find_spec("cupy"):
            self.skipTest("no CuPy")
        done = as_curand("--report", sys.executable, "-c", CUPY_SCRIPT)
        print(done.stderr)
        self.assertEqual(done.stdout, run(sys.executable, "-c", CUPY_SCRIPT))
        fates = re.findall(r": (\w+): (\w+) \d+ calls", done.stderr)
        self.assertEqual(fates, [(name, "served") for name in ("XORWOW", "MRG32k3a", "Philox")])
        self.assertNotIn("passed on", done.stderr)


if __name__ == "__main__":
    main()
