"""C, C++, Fortran, Python and the command line agree, and read each other's checkpoints."""

import itertools
import os
import subprocess
import sys
from pathlib import Path

import support
from support import (
    BUILD,
    DTYPES,
    EXAMPLES,
    TestCase,
    cli,
    dist_options,
    every_distribution,
    flat,
    raw,
    run,
    whole_draws,
)

np = support.require("numpy")
seedbank = support.import_package()

HERE = Path(__file__).resolve().parent
CPP_TYPES = {"u32": "uint32_t", "u64": "uint64_t", "f32": "float", "f64": "double"}
CPP_TYPES |= {"i32": "int32_t", "i64": "int64_t"}


def split(row, parameters):
    """The numbers, and the lists."""
    count = len(parameters) - len(row.lists)
    return parameters[:count], [flat(numbers) for numbers in parameters[count:]]


def in_cpp(row, parameters):
    numbers, lists = split(row, parameters)
    arguments = ", ".join(map(str, numbers))
    if not lists:
        return f"sbk::{row.name}({arguments})"
    vectors = ", ".join(f"std::vector<double>{{{str(numbers)[1:-1]}}}" for numbers in lists)
    return f"sbk::table(bank, SBK_DIST_{row.name.upper()}, {vectors}).distribution({arguments})"


def in_fortran(row, parameters):
    """Statements that set `made`."""
    numbers, lists = split(row, parameters)
    keywords = ", &\n".join(
        f"{p.name}={value}_int64" if p.field in "nij" else f"{p.name}={float(value)}_real64"
        for p, value in zip(row.parameters, numbers, strict=False)
    )
    yield f"made = sbk_{row.name}({keywords})"
    if lists:
        yield f"call bank%prepare(made, {', '.join(f'[real(real64) :: {str(x)[1:-1]}]' for x in lists)})"


class Languages(TestCase):
    def program(self, path):
        if not path.exists():
            self.skipTest(f"{path.name} is not built")
        return [path]

    def counts(self, language):
        if language == "python":
            return [sys.executable, "-B", EXAMPLES / "counts.py"]
        return self.program(BUILD / "bin" / f"counts_{language}")

    def test_each_resumes_from_each_other(self):
        for first, second in itertools.permutations(("c", "cpp", "fortran", "python"), 2):
            with self.subTest(first=first, second=second):
                self.assert_resumes(self.counts(first), self.counts(second))

    def test_each_trades_checkpoints_with_the_command_line(self):
        ini = EXAMPLES / "counts.ini"
        job = f"draw --config '{ini}' --dist poisson:4.5"
        for language in ("c", "cpp", "fortran", "python"):
            with self.subTest(language):
                cli(f"{job} -n 1 --save job.sbk")
                run(*self.counts(language), ini, "job.sbk", "2")
                last_row = cli(f"{job} -n 4").split()[3000:]
                self.assertEqual(
                    cli("draw --restore job.sbk --dist poisson:4.5 -n 1").split(), last_row
                )

    def refusal(self, *command):
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode > 0, done.stdout), (True, ""), command)
        return done.stderr

    def test_each_refuses_bad_arguments_and_writes_nothing(self):
        ini = Path("job.ini")
        ini.write_text("[rng]\nseed = 1\n")
        for language in ("c", "cpp", "fortran", "python"):
            with self.subTest(language):
                program = self.counts(language)
                for steps in ("abc", "", "-1", "1,000", "9" * 20):
                    self.assertIn("whole number", self.refusal(*program, ini, "job.sbk", steps))
                self.assertIn("job.ini", self.refusal(*program, ini, ini, "1"))
                self.assertEqual(list(Path().iterdir()), [ini])
                self.assertEqual(ini.read_text(), "[rng]\nseed = 1\n")

    def printed_by(self, language, source):
        """Builds a program as a user would, with the compiler and flags that CMake found."""
        if not (recipe := os.environ.get(f"SEEDBANK_{language}")):
            self.skipTest(f"there is no {language} compiler")
        compiler, *flags = recipe.split("|")
        run(compiler, HERE / source, "-I.", *flags, "-ldl", "-o", "program")
        lines = run("./program", env=support.IN_TREE).splitlines()
        return [[float(value) for value in line.split()] for line in lines]

    def test_every_distribution_has_the_same_values(self):
        for generator in ("xorwow", "xoshiro128"):
            with self.subTest(generator):
                self.assert_same_values(generator)

    def assert_same_values(self, generator):
        ini = f"[rng]\nseed = 8\nstreams = 4\n[rng.noise]\ngenerator = {generator}\n"
        Path("a.ini").write_text(ini)
        settings = seedbank.Settings("a.ini", section="noise", run=2)
        rows = {row.name: row for row in seedbank.distributions()}
        expected, cpp, fortran = [], [], []
        for name, parameters, kind in every_distribution(seedbank):
            count, options = (
                whole_draws(seedbank, name, parameters, 9),
                dist_options(name, parameters, kind),
            )
            values = raw(f"fill --config a.ini --section noise run=2 {options} -n {count}")
            expected.append(np.frombuffer(values, DTYPES[kind]).astype(float).tolist())
            distribution = getattr(seedbank, name)(*parameters)
            filled = seedbank.Bank(settings).fill(distribution, count, DTYPES[kind])
            self.assertEqual(filled.tobytes(), values, name)

            cpp.append(
                f"print<{CPP_TYPES[kind]}>(bank, {in_cpp(rows[name], parameters)}, {count});"
            )
            fortran += [
                *in_fortran(rows[name], parameters),
                f"call print_{kind}(made, {count})",
                "call sbk_release(made)",
            ]
        for language, source, calls in (
            ("CPP", "values.cpp", cpp),
            ("FORTRAN", "values.f90", fortran),
        ):
            with self.subTest(language):
                Path("calls.inc").write_text("\n".join(calls) + "\n")
                self.assertEqual(self.printed_by(language, source), expected)

    def test_the_command_lines_batches_equal_one_call(self):
        # One case of each shape, since that is all that batches depend on.
        rows = {row.name: row for row in seedbank.distributions()}
        shapes = {
            (rows[name].word_rule, rows[name].draws, rows[name].values): (name, parameters, kind)
            for name, parameters, kind in every_distribution(seedbank)
        }
        banks = (("philox", 60000), ("mtgp32", 7))
        for (generator, streams), case in itertools.product(banks, shapes.values()):
            name, parameters, kind = case
            bank = seedbank.Bank(seedbank.Settings(generator=generator, seed=1, streams=streams))
            line = f"generator={generator} seed=1 streams={streams} {dist_options(*case)}"
            distribution = getattr(seedbank, name)(*parameters)
            for command, least in (("draw", 780000 // streams | 1), ("fill", 300001)):
                with self.subTest(f"{command} {line}"):
                    count = whole_draws(seedbank, name, parameters, least)
                    bank.init()
                    whole = getattr(bank, command)(distribution, count, DTYPES[kind])
                    self.assertTrue(raw(f"{command} {line} -n {count}") == whole.tobytes())
                    if whole_draws(seedbank, name, parameters, count + 1) > count + 1:
                        words = f"{command} {line} -n {count + 1}".split()
                        self.assertIn("multiple", self.refusal(support.COMMAND, *words))

    def test_the_command_line_lists_every_row(self):
        names = [row.name for row in seedbank.generators()]
        self.assertIn(f"generators = {' '.join(names)}\n", cli("info"))
        for row in (*seedbank.generators(), *seedbank.distributions()):
            self.assertRegex(cli("--help"), rf"\n  {row.name}\b")

    def test_the_command_line_resumes_ids_that_a_simulator_chose(self):
        settings = seedbank.Settings(seed=1)
        for parts in ([range(5, 50, 7)], [[9, seedbank.VACANT, 2]], [[9, 2], range(3, 9, 2), [4]]):
            expected = []
            for i, ids in enumerate(parts):
                bank = seedbank.Bank(settings, ids)
                bank.skip(3)
                bank.save(f"{i}.sbk")
                row = bank.draw(seedbank.bits(), 1)[0]
                expected += [
                    str(v) for v, id in zip(row, ids, strict=True) if id != seedbank.VACANT
                ]
            files = " ".join(f"{i}.sbk" for i in range(len(parts)))
            self.assertEqual(cli(f"draw --restore {files} -n 1").split(), expected)
        chosen = cli(f"draw --restore {files} first_stream=2 streams=4 -n 1")
        self.assertEqual(chosen, cli("draw seed=1 first_stream=2 streams=4 offset=3 -n 1"))

    def test_the_command_line_neither_fills_nor_saves_over_vacant_slots(self):
        settings = seedbank.Settings(seed=1)
        seedbank.Bank(settings, [7, seedbank.VACANT, 3, 9]).save("a.sbk")
        seedbank.Bank(settings, [1]).save("b.sbk")
        for line in ("fill", "fill b.sbk", "draw --save c.sbk"):
            name, *rest = line.split()
            message = self.refusal(support.COMMAND, name, "-n1", "--restore", "a.sbk", *rest)
            self.assertIn("a.sbk: has vacant slots", message)
        self.assertFalse(Path("c.sbk").exists())
        chosen = "first_stream=7 streams=1 -n 3"
        self.assertEqual(cli(f"fill --restore a.sbk {chosen}"), cli(f"fill seed=1 {chosen}"))


if __name__ == "__main__":
    support.main()
