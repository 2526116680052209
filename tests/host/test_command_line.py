import shlex
import struct
import subprocess
from pathlib import Path

from support import COMMAND, DISTRIBUTIONS, TestCase, cli, dist_options, main, raw, run

# Random123's known answer for Philox4x32-10 with a zero key and counter.
PHILOX_ZERO = [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]
CODES = {"i32": "i", "i64": "q", "u32": "I", "u64": "Q", "f32": "f", "f64": "d"}


def attempt(line, stdout=subprocess.PIPE):
    command = [COMMAND, *shlex.split(line)]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, check=False)


class Values(TestCase):
    def test_words_are_the_known_answer_in_text_and_raw(self):
        for command in ("fill", "draw"):
            line = f"{command} mode=curand seed=0 streams=1 -n 4"
            self.assertEqual([int(word) for word in cli(line).split()], PHILOX_ZERO)
            self.assertEqual(raw(line), struct.pack("<4I", *PHILOX_ZERO))

    def test_text_reads_back_exactly(self):
        for name, parameters, kind in DISTRIBUTIONS:
            line = f"fill seed=1 streams=7 {dist_options(name, parameters, kind)} -n 300"
            values = map(float if kind[0] == "f" else int, cli(line).split())
            self.assertEqual(struct.pack(f"<300{CODES[kind]}", *values), raw(line), name)

    def test_sobol_points_come_one_dimension_after_another(self):
        for generator, bits in (("sobol32", 32), ("sobol64", 64)):
            words = cli(f"fill generator={generator} dimensions=2 -n 8").split()
            self.assertEqual(
                [int(word) / 2 ** (bits - 2) for word in words], [0, 2, 3, 1, 0, 2, 1, 3]
            )
        whole = raw("fill generator=sobol32 dimensions=2 -n 6e5")
        self.assertTrue(raw("fill generator=sobol32 -n 3e5") == whole[: len(whole) // 2])

    def test_tables_give_their_values(self):
        self.assertEqual(set(cli("fill seed=1 --dist table:0,1,0,2 -n 99").split()), {"1", "3"})
        self.assertAlmostEqual(
            int(cli("fill seed=1 --dist poisson-table:1e4 -n 1")), 1e4, delta=600
        )

    def test_the_default_type_holds_the_values(self):
        self.assertAlmostEqual(int(cli("fill seed=1 --dist poisson:1e12 -n 1")), 1e12, delta=6e6)
        for form, kind in {
            "bits": "u32",
            f"below:{2**32}": "u32",
            f"below:{2**32 + 1}": "u64",
            "poisson:4": "i64",
            "binomial:9,0.5": "i64",
            "table:1,2": "i64",
            "poisson-table:4": "i64",
            "geometric:0.5": "i64",
        }.items():
            line = f"fill seed=1 --dist {form} -n 9"
            self.assertEqual(raw(line), raw(f"{line} --type {kind}"), form)

    def test_counts_are_the_same_in_either_width(self):
        forms = ("poisson:4", "poisson:400", "binomial:90,0.5", "table:1,2,3", "poisson-table:40")
        for settings in ("streams=5", "streams=100 generator=mrg32k3a", "generator=mtgp32"):
            for form in forms:
                line = f"fill seed=1 {settings} --dist {form} -n 300"
                self.assertEqual(cli(line), cli(f"{line} --type u32"), line)

    def test_counts_may_be_written_in_several_ways(self):
        for count in ("1000", "01000", "1_000", "1e3", "0x3E8"):
            self.assertEqual(len(raw(f"fill seed=1 -n {count}")), 4000)
        self.assertEqual(cli("draw seed=1 -n 0"), "")
        self.assertEqual(cli("draw seed=1 streams=1 rank=0 ranks=2 -n 1e15"), "")

    def test_counts_and_settings_agree_on_every_number(self):
        for written in ("1.0", "+1", "1.", "1.00", "0.1e1", "10e-1", "0X1", ".1e1", "1.0000"):
            self.assertIn("run = 1\n", cli(f"config seed=1 run={written}"))
            self.assertEqual(len(raw(f"fill seed=1 -n {written}")), 4, written)
            self.assertEqual(cli(f"fill seed=1 -n 2 --dist below:{written}"), "0\n0\n")
        for written, fault in {
            "1.000": "ambiguous point",
            "1,000": "ambiguous comma",
            "1.5": "has a fraction",
            "1.00000000000000000000001e0": "has a fraction",
            "1_e1": "is not a number",
            "-1": "is negative",
            "2e19": "is out of range",
        }.items():
            self.assertIn(fault, attempt(f"config seed=1 run={written}").stderr)
            self.assertIn(fault, attempt(f"fill seed=1 -n {written}").stderr)

    def test_parameters_may_be_written_as_settings_are(self):
        for written, plain in {
            "poisson:1_000": "poisson:1000",
            "normal:-1_000.5,2e0": "normal:-1000.5,2",
            "below:1e18": f"below:{10**18}",
            "below:1.8446744073709551615e19": f"below:{2**64 - 1}",
            "binomial:1_000,0.5": "binomial:1000,0.5",
            "normal-icdf": "normal_icdf:0,1",
            "NORMAL:3": "normal:3,1",
            "lognormal": "lognormal:0,1",
            "uniform": "uniform:0,1",
            "exponential": "exponential:1",
            "gamma:3": "gamma:3,1",
            "Poisson_Table:9": "poisson-table:9",
        }.items():
            self.assertEqual(*(cli(f"fill seed=1 -n 9 --dist {d}") for d in (written, plain)))

    def test_a_random_seed_is_reported_and_replays(self):
        done = attempt("fill seed=random -n 3")
        self.assertEqual(cli(f"fill seed={done.stderr.split()[-1]} -n 3"), done.stdout)

    def test_printed_settings_replay_the_run(self):
        Path("a.ini").write_text("[rng]\nseed = 0x10\n[rng.Ions]\ngenerator = xorwow\n")
        settings = "--config a.ini --section ions run=3 device=cpu"
        Path("b.ini").write_text(cli(f"config {settings}"))
        self.assertIn("seed = 16\nrun = 3\nname = ions\n", Path("b.ini").read_text())
        self.assertEqual(cli("fill --config b.ini -n 5"), cli(f"fill {settings} -n 5"))
        self.assertIn("device = cuda:7\n", cli("config seed=1 device=cuda:7"))


class Checkpoints(TestCase):
    def test_a_restore_supplies_the_settings_and_goes_on(self):
        settings = "generator=xorwow seed=9 run=2 name='a b' streams=5 --dist normal"
        first = cli(f"fill {settings} -n 7 --save a.sbk")
        for again in ("", "seed=random", "seed=9 threads=2"):
            rest = cli(f"fill --restore a.sbk {again} --dist normal -n 6")
            self.assertEqual(first + rest, cli(f"fill {settings} -n 13"))
        self.assertEqual(cli("config --restore a.sbk seed=random"), cli("config --restore a.sbk"))
        self.assertIn("saved_streams = 5\n", cli("inspect a.sbk"))

    def test_a_checkpoints_name_may_look_like_an_override(self):
        for rank in range(2):
            cli(f"draw seed=9 streams=4 rank={rank} ranks=2 -n 1 --save T={rank}.sbk")
        Path("seed=9").mkdir()
        self.assertEqual(
            cli("draw --restore T=0.sbk T=1.sbk seed=9 -n 1").split(),
            cli("draw seed=9 streams=4 -n 2").split()[4:],
        )

    def test_four_ranks_resume_on_one_and_on_three(self):
        for rank in range(4):
            cli(f"draw seed=9 streams=10 rank={rank} ranks=4 -n 1 --save {rank}.sbk")
        expected = cli("draw seed=9 streams=10 -n 2").split()[10:]
        self.assertEqual(
            cli("draw --restore 3.sbk 1.sbk --restore 0.sbk 2.sbk -n 1").split(), expected
        )
        thirds = [
            cli(f"draw --restore 0.sbk 1.sbk 2.sbk 3.sbk rank={r} ranks=3 -n 1") for r in range(3)
        ]
        self.assertEqual("".join(thirds).split(), expected)
        self.assertEqual(attempt("draw --restore 0.sbk 1.sbk -n 1").returncode, 1)

    def test_one_rank_of_a_job_too_large_for_memory_restores_alone_or_is_refused(self):
        share = "rank=0 ranks=4e9"
        cli(f"draw seed=9 streams=1e14 {share} -n 0 --save a.sbk")
        self.assertEqual(
            raw(f"draw --restore a.sbk {share} -n 1"), raw("draw seed=9 streams=25000 -n 1")
        )
        self.assertIn(
            f"{10**14 - 25000} of the streams are missing",
            attempt("draw --restore a.sbk -n 1").stderr,
        )


class Failures(TestCase):
    def assert_fails(self, status, cases):
        for line, words in cases.items():
            done = attempt(line)
            self.assertEqual((done.returncode, done.stdout), (status, ""), line)
            self.assertIn(words, done.stderr)

    def test_wrong_usage_has_status_2(self):
        cases = {
            "": "give a command",
            "fil": 'unknown command "fil"',
            "fill seed=1 --dust bits": "unknown option --dust",
            "fill seed=1 -n": "-n needs a value",
            "fill seed=1 -n -1": "not a count",
            "fill seed=1 -n 1.000": "not a count",
            "fill seed=1 -n 18446744073709551616": "not a count",
            "fill run.ini": "follows --config",
            "fill seed=1 --type f16": "unknown type",
            "fill seed=1 --format csv": "unknown format",
            "fill seed=1 --dist gauss": "unknown distribution",
            "fill seed=1 --dist normal:0,1,2": "normal[:MEAN[,DEVIATION]]",
            "fill seed=1 --dist normal:0,": "normal[:MEAN[,DEVIATION]]",
            "fill seed=1 --dist uniform:5": "uniform[:LOW,HIGH]",
            "fill seed=1 --dist binomial:2.5,1": "binomial:TRIALS,PROBABILITY",
            "fill seed=1 --dist below": "below:BOUND",
            "fill seed=1 --dist below:2e19": "bound must be a count below 2^64",
            "fill seed=1 --dist below:1e-9999": "bound must be a count",
            "fill seed=1 --dist poisson:1_": "not a number",
            "fill seed=1 --dist poisson:1,000": "too many parameters",
            "fill seed=1 --dist gamma": "too few parameters",
            "fill seed=1 --dist bits:1": "too many parameters",
            "fill seed=1 --dist normals": "unknown distribution",
            "fill seed=1 --dist table": "table:WEIGHTS,...",
            "fill seed=1 --dist table:1,x": "not a number",
            "fill seed=1 --dist table:1:2": "too many parameters",
            "fill seed=1 --dist multinomial:5,1,2": "a colon must come before each list",
            "fill seed=1 --dist integers:1.5,4": "must be an integer",
            "fill seed=1 --dist poisson-table": "poisson-table:MEAN",
            "fill seed=1 --save a.sbk": "--save needs -n",
            "draw seed=1": "draw needs -n",
            "config seed=1 -n 1": "config takes no",
            "config seed=1 --section a": "--section needs --config",
            "inspect": "one checkpoint",
            "info x": "no arguments",
            "'%s\x1b[2J'": '"%s?[2J"',
            "\u00db\x9bJ": '"\u00db??J"',
        }
        self.assert_fails(2, cases)

    def test_a_checkpoint_never_replaces_the_settings_file(self):
        Path("r.ini").write_text("[rng]\nseed = 1\n")
        Path("link.ini").symlink_to("r.ini")
        lines = (
            "fill --config r.ini -n 1 --save r.ini",
            "draw --config r.ini -n 1 --save ./r.ini",
            "fill --config link.ini -n 1 --save r.ini",
        )
        self.assert_fails(2, dict.fromkeys(lines, "would replace the settings file"))
        self.assertEqual(Path("r.ini").read_text(), "[rng]\nseed = 1\n")

    def test_errors_have_status_1(self):
        cli("fill seed=1 streams=2 -n 1 --save a.sbk")
        Path("cut.sbk").write_bytes(Path("a.sbk").read_bytes()[:-1])
        cases = {
            "config": "seed is required",
            "config sead=1": 'did you mean "seed"?',
            "config --config absent.ini": "absent.ini: cannot open",
            "fill seed=1 device=cuda -n 1": "cuda",
            "fill seed=1 --dist normal:0,-1 -n 0": "deviation",
            "fill seed=1 --dist poisson:nan -n 1": "mean",
            "fill seed=1 streams=1 rank=0 ranks=2": "no slots",
            "fill --restore a.sbk seed=2 -n 1": "seed",
            "fill seed=1 -n 0 --save absent/a.sbk": "absent/a.sbk",
            "fill generator=sobol32 dimensions=2 -n 3": "multiple of",
            "fill generator=sobol32 dimensions=2": "multiple of",
            "fill generator=sobol32 offset=4294000000 -n 1e6": "past the last point",
            "fill generator=sobol32 -n 1 --save b.sbk": "checkpoint",
            "draw generator=sobol32 -n 1": "sobol32",
            "draw generator=xoshiro128 seed=1 mode=curand -n 1": "cuRAND has no xoshiro128",
            "draw generator=xoshiro128 seed=1 streams=curand_default -n 1": "has no order",
            "inspect cut.sbk": "cut.sbk",
        }
        self.assert_fails(1, cases)

    def test_a_failed_write_is_an_error_and_saves_nothing(self):
        for line in (
            "info",
            "--help",
            "config seed=1",
            "fill seed=1",
            "draw seed=1 -n 1 --save a.sbk",
        ):
            with open("/dev/full", "w") as full:
                done = attempt(line, stdout=full)
            self.assertEqual(done.returncode, 1, line)
            self.assertIn("cannot write the output", done.stderr)
        self.assertFalse(Path("a.sbk").exists())

    def close_early(self, line):
        pipe = subprocess.PIPE
        with subprocess.Popen([COMMAND, *line.split()], stdout=pipe, stderr=pipe) as process:
            head = process.stdout.read(2_000_000)
            process.stdout.close()
            return head, process.stderr.read(), process.wait()

    def test_a_closed_pipe_ends_an_endless_fill_quietly(self):
        expected = raw("fill seed=1 -n 500000")
        self.assertEqual(self.close_early("fill seed=1 --format raw"), (expected, b"", 0))

    def test_a_closed_pipe_is_an_error_when_a_checkpoint_is_owed(self):
        _, message, status = self.close_early("fill seed=1 -n 1e9 --save a.sbk")
        self.assertEqual((status, Path("a.sbk").exists()), (1, False))
        self.assertIn(b"cannot write the output", message)


class Help(TestCase):
    def test_its_examples_run(self):
        examples = cli("--help").split("Examples:\n")[1].split("\n\n")[0].splitlines()
        self.assertGreater(len(examples), 3)
        for example in examples:
            if "|" not in example:
                line, _, target = example.replace("seedbank", "", 1).partition(" > ")
                Path(target or "output").write_text(cli(line))

    def test_it_needs_a_plugin_only_for_the_catalogues(self):
        self.assertRegex(cli("--help"), r"(?s)\n  xorwow +XORWOW.*\n  gamma:SHAPE\[,SCALE\] +gamma")
        without = run(COMMAND, "--help", env={"SEEDBANK_PLUGIN": "./absent.so"})
        self.assertRegex(without, r"(?s)--restore.*absent\.so.*Examples:")

    def test_the_header_includes_none_of_our_files(self):
        text = cli("header")
        self.assertIn("float sbk_normal_f32(", text)
        self.assertNotRegex(text, r'#include ("|<seedbank)')

    def test_info_gives_the_versions(self):
        self.assertIn(f"version = {cli('--version').split()[1]}\ntable = 1.", cli("info"))


if __name__ == "__main__":
    main()
