"""C, C++, Fortran, Python and the command line agree, and read each other's checkpoints."""

import itertools
import subprocess
import sys
from pathlib import Path

import support
from support import BUILD, DISTRIBUTIONS, DTYPES, EXAMPLES, TestCase, cli, dist_options, raw, run

np = support.require("numpy")
seedbank = support.import_package()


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

    def test_every_distribution_has_the_same_values(self):
        Path("a.ini").write_text("[rng]\nseed = 8\nstreams = 4\n[rng.noise]\ngenerator = xorwow\n")
        settings = seedbank.Settings("a.ini", section="noise", run=2)
        expected = []
        for name, parameters, kind in DISTRIBUTIONS:
            options = dist_options(name, parameters, kind)
            values = raw(f"fill --config a.ini --section noise run=2 {options} -n 9")
            expected.append(np.frombuffer(values, DTYPES[kind]).tolist())
            filled = seedbank.Bank(settings).fill(
                getattr(seedbank, name)(*parameters), 9, DTYPES[kind]
            )
            self.assertEqual(filled.tobytes(), values, name)
        for language in ("cpp", "fortran"):
            with self.subTest(language):
                lines = run(*self.program(BUILD / "tests" / "bin" / f"values_{language}"), "a.ini")
                printed = [[float(v) for v in line.split()] for line in lines.splitlines()]
                self.assertEqual(printed, expected)

    def test_the_command_lines_batches_equal_one_call(self):
        for generator, name in itertools.product(("philox", "mtgp32"), ("normal", "direction")):
            streams = 60000 if generator == "philox" else 7
            rows = 780000 // streams | 1
            bank = seedbank.Bank(seedbank.Settings(generator=generator, seed=1, streams=streams))
            line = f"generator={generator} seed=1 streams={streams} --dist {name} --type f32"
            distribution = getattr(seedbank, name)()
            self.assertTrue(
                raw(f"draw {line} -n {rows}") == bank.draw(distribution, rows, "f4").tobytes()
            )
            bank.init()
            self.assertTrue(
                raw(f"fill {line} -n 3e5") == bank.fill(distribution, 300000, "f4").tobytes()
            )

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
