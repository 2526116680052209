"""Runs a small Geant4 application under each run manager.

Arguments are that application and the `seedbank` command.
"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

APPLICATION, COMMAND = (Path(argument).resolve() for argument in sys.argv[1:])
# The numbers of G4RunManagerType.
MANAGERS = {"Serial": 0, "MT": 2, "Tasking": 4}
SERIAL_ONLY, DEFAULT = 1, 10
# That of seed 7 and the purpose "geant4.0", from the xxhash package (docs/reference/streams.md).
JOB_KEY = 0xD3A2F4179F8BFD3D


class Geant4(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def launch(self, seed, manager, *commands, **variables):
        return subprocess.run(
            [APPLICATION, seed, str(manager), *commands],
            cwd=self.folder,
            env=os.environ | variables,
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    def output(self, *commands, seed="7", manager="Tasking", threads=2, **variables):
        start = [f"/run/numberOfThreads {threads}", "/run/initialize"]
        result = self.launch(seed, MANAGERS[manager], *start, *commands, **variables)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn(f"\nmanager {manager}\n", result.stdout)
        return result.stdout

    def runs(self, *commands, **options):
        """For each run, each event's results by its number."""
        runs = {}
        output = self.output(*commands, **options)
        for run, event, results in re.findall(r"^event (\d+) (\d+) (.*)", output, re.MULTILINE):
            self.assertNotIn(int(event), runs.setdefault(int(run), {}))
            runs[int(run)][int(event)] = results
        return [runs[run] for run in sorted(runs)]

    def ini(self, text):
        (self.folder / "run.ini").write_text(f"[rng]\n{text}\n")
        return "run.ini"

    def assert_all_differ(self, runs):
        first_numbers = [results.split()[0] for run in runs for results in run.values()]
        self.assertEqual(len(set(first_numbers)), len(first_numbers))

    def assert_refused(self, words, seed, *commands, manager=DEFAULT, **variables):
        result = self.launch(seed, manager, *commands, **variables)
        self.assertNotEqual(result.returncode, 0)
        self.assertIn(words, result.stderr)

    def test_events_are_the_same_under_any_manager_and_threads(self):
        commands = ["/run/beamOn 100", "/run/beamOn 7"]
        expected = self.runs(*commands, manager="Serial")
        self.assertEqual([sorted(run) for run in expected], [[*range(100)], [*range(7)]])
        self.assert_all_differ(expected)
        for manager in ("MT", "Tasking"):
            for threads, batches in ((1, "0"), (2, "1"), (5, "0"), (3, "9 1")):
                with self.subTest(manager=manager, threads=threads, batches=batches):
                    modulo = f"/run/eventModulo {batches}"
                    runs = self.runs(modulo, *commands, manager=manager, threads=threads)
                    self.assertEqual(runs, expected)

    def test_the_master_draws_alike_under_any_manager(self):
        drawn = [
            re.findall("^master .*", self.output(*["/run/beamOn 5"] * 2, manager=m), re.MULTILINE)
            for m in MANAGERS
        ]
        self.assertEqual(len(drawn[0]), 2)
        self.assertEqual(drawn, drawn[:1] * 3)

    def test_an_event_is_a_stream_of_the_documented_key(self):
        def joined(key, stream):
            settings = ["mode=curand", f"seed={key}", f"first_stream={stream}", "streams=1"]
            words = subprocess.check_output([COMMAND, "draw", *settings, "device=cpu", "-n", "2"])
            low, high = map(int, words.split())
            return high << 32 | low

        run_key = JOB_KEY ^ joined(JOB_KEY, 0)
        (run,) = self.runs("/run/beamOn 4")
        for event in range(4):
            first_uniform = float.fromhex(run[event].split()[0])
            self.assertAlmostEqual(first_uniform, joined(run_key, event) / 2**64, delta=2**-51)

    def test_one_event_is_replayed_from_its_number(self):
        whole = self.runs("/run/beamOn 20", "/run/beamOn 20")
        for manager in MANAGERS:
            with self.subTest(manager=manager):
                runs = self.runs("/seedbank/firstEvent 17", *["/run/beamOn 1"] * 2, manager=manager)
                self.assertEqual(runs, [{17: run[17]} for run in whole])

    def test_jobs_that_split_a_run_give_its_events(self):
        (whole,) = self.runs("/run/beamOn 60")
        (start,) = self.runs("/run/beamOn 25", manager="Serial")
        for manager in ("MT", "Tasking"):
            (end,) = self.runs("/seedbank/firstEvent 25", "/run/beamOn 35", manager=manager)
            self.assertEqual(start | end, whole)

    def test_replicas_differ_even_if_their_macros_set_the_same_seeds(self):
        files = ["seed = 7", "seed = 8", "seed = 7\nrun = 1", "seed = 7\nrank = 1\nranks = 2"]
        for manager in MANAGERS:
            runs = []
            for text in files:
                commands = ["/run/beamOn 3", "/random/setSeeds 1 2", "/run/beamOn 3"]
                runs += self.runs(*commands, seed=self.ini(text), manager=manager)
            runs += self.runs("/random/setSeeds 1 3", "/run/beamOn 3", manager=manager)
            self.assertEqual(len(runs), 9)
            self.assert_all_differ(runs)

    def test_a_number_is_a_file_with_that_seed_and_a_random_seed_is_printed(self):
        output = self.output("/run/beamOn 1", seed=self.ini("seed = random"))
        (seed,) = re.findall(r"Seedbank: seed (\d+), run 0", output)
        (run,) = self.runs("/run/beamOn 1", seed=seed)
        self.assertIn(f"event 0 0 {run[0]}\n", output)

    def test_a_saved_status_repeats_its_run_in_a_new_job(self):
        for manager in MANAGERS:
            with self.subTest(manager=manager):
                save = ["/random/setSavingFlag 1", "/run/beamOn 5", "/run/beamOn 5"]
                runs = self.runs(*save, manager=manager)
                status = "currentRun.rndm" if manager == "Serial" else "G4Master_currentRun.rndm"
                restore = [f"/random/resetEngineFrom {status}", "/run/beamOn 5"]
                self.assertEqual(self.runs(*restore, manager=manager), runs[1:])
                (self.folder / status).unlink()

    def test_the_environment_picks_the_manager_as_in_geant4(self):
        for asked in (DEFAULT, MANAGERS["Serial"], SERIAL_ONLY):
            for variable in ("UNUSED", "G4RUN_MANAGER_TYPE", "G4FORCE_RUN_MANAGER_TYPE"):
                with self.subTest(asked=asked, variable=variable):
                    ours, theirs = (
                        re.findall("\nmanager .*", self.launch(s, asked, **{variable: "MT"}).stdout)
                        for s in ("7", "stock")
                    )
                    self.assertEqual(len(theirs), 1)
                    self.assertEqual(ours, theirs)

    def test_bad_input_stops_the_job_and_says_why(self):
        self.assert_refused("missing.ini", "missing.ini")
        self.assert_refused("seed", "-1")
        self.assert_refused('did you mean "seed"', self.ini("sead = 7"))
        self.assert_refused("Serial, MT or Tasking", "7", G4RUN_MANAGER_TYPE="threads")
        launcher = {"OMPI_COMM_WORLD_RANK": "1", "OMPI_COMM_WORLD_SIZE": "2"}
        self.assert_refused("every rank would draw", self.ini("seed = 7"), **launcher)
        for manager in MANAGERS.values():
            run = ["/run/initialize", "/run/beamOn 2"]
            self.assert_refused("setTheEngine", "7", "another engine", *run, manager=manager)
            last = "/seedbank/firstEvent 2147483647"
            self.assert_refused("2^31", "7", last, *run, manager=manager)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
