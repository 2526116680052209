"""Rngs in Numba's compiled functions, against C and the plugin's arrays."""

import os
import re
import sys
import time

import support
from support import DTYPES, TestCase, every_distribution

os.environ.update(NUMBA_NUM_THREADS="2")
np = support.require("numpy")
numba = support.require("numba")
sb = support.import_package()
sn = support.require("seedbank.numba")


class Numba(TestCase):
    def test_a_keyed_simulation_has_cs_hash(self):
        @numba.njit(parallel=True)
        def walk(key, x):
            for i in numba.prange(x.size):
                for step in range(0, 60, 3):
                    x[i] += sn.keyed(key, i * i, step).normal()
                    hits = sn.keyed(key, i * i, step + 1).poisson(abs(x[i]))
                    x[i] -= sn.keyed(key, i * i, step + 2).gamma(hits + 0.5, scale=0.125)

        walk(sb.Settings(seed=2026).key("walk"), x := np.zeros(500))
        self.assertEqual(support.walkers_hash(x), support.run_walkers("c"))

    def test_one_compiled_function_takes_keys_on_both_sides_of_2_to_the_63(self):
        keys = sorted(sb.Settings(seed=2026).key(purpose) for purpose in ("noise", "walk"))
        self.assertTrue(keys[0] < 2**63 < keys[1])
        first = numba.njit(lambda key: sn.keyed(key, 3, 5).normal())
        for key in *keys, *np.array(keys):
            self.assertEqual(first(key), sb.keyed(sb.normal(), key, [3], 5)[0])

    def test_every_distribution_on_a_stored_rng_is_the_banks_draw(self):
        settings = sb.Settings(seed=1, streams=3, generator="xoshiro128")
        bank, twin = sb.Bank(settings), sb.Bank(settings)
        rows, lines, tables, expected = {row.name: row for row in sb.distributions()}, [], [], []
        for name, parameters, kind in {case[0]: case for case in every_distribution(sb)}.values():
            row, distribution = rows[name], getattr(sb, name)(*parameters)
            arguments = [*map(str, parameters[: len(parameters) - len(row.lists)])]
            if row.lists:
                arguments.append(f"tables[{len(tables)}]")
                tables.append(sn.view(bank.prepare(distribution)))
            out = f"out[{len(expected)}]"
            if row.values == 1:
                suffix = "_32" if "32" in kind else ""
                lines.append(f"{out}[0] = rng.{name}{suffix}({', '.join(arguments)})")
            else:
                lines.append(f"rng.{name}({', '.join([*arguments, out])})")
            expected.append(
                twin.draw(distribution, support.draw_values(row, parameters), DTYPES[kind])[:, 1]
            )
        scope = {"sn": sn}
        body = "\n ".join(["rng = sn.load(bank, 1)", *lines, "sn.store(bank, rng)"])
        exec(f"def draw(bank, tables, out):\n {body}", scope)  # noqa: S102
        found = tuple(np.zeros_like(values) for values in expected)
        numba.njit(scope["draw"])(sn.view(bank), tuple(tables), found)
        for line, *pair in zip(lines, found, expected, strict=True):
            np.testing.assert_array_equal(*pair, line)
        self.assertEqual(bank.draw(sb.bits(), 1)[0, 1], twin.draw(sb.bits(), 1)[0, 1])

    def test_an_rng_passes_through_python_and_branches(self):
        word, branch = numba.njit(lambda rng: rng.bits_32()), numba.njit(lambda rng: rng.branch())
        rng, words = sn.keyed(5, 6, 7), sb.keyed(sb.bits(), 5, 6, 7, 6, "u4").tolist()
        first, child = word(rng), branch(rng)
        self.assertEqual([first, word(rng)], [words[0], words[5]])
        self.assertNotIn(word(child), words)

    def test_a_tiles_sites_and_pairs_have_the_rngs_of_keyed_arrays(self):
        @numba.njit(parallel=True)
        def words(tile, out):
            for place in numba.prange(out.shape[1]):
                out[0, place] = sn.keyed(5, sn.tile_id(tile, place), 7).bits()
                out[1, place] = sn.keyed_pair(5, place, 3, 7).bits()

        tile = sb.tile((4, 2**40), (-1, 2**40 - 1), (2, 3))
        words(sn.view(tile), found := np.zeros((2, 6), "u8"))
        np.testing.assert_array_equal(found[0], sb.keyed(sb.bits(), 5, tile, 7).ravel())
        np.testing.assert_array_equal(found[1], sb.keyed(sb.bits(), 5, sb.pairs(3, range(6)), 7))
        for place in 6, -1:
            self.assertRaises(IndexError, sn.tile_id, sn.view(tile), place)
        for step in 2**40, -1:
            self.assertRaises(ValueError, sn.keyed_pair, 1, 2, 3, step)

    def test_categorical_takes_a_plain_array_of_weights(self):
        @numba.njit
        def choose(weights):
            return [sn.keyed(5, i, 0).categorical(weights) for i in range(200)]

        weights = np.array([1.0, 0, 6, 3])
        expected = sb.keyed(sb.categorical(weights), 5, range(200), 0).tolist()
        for given in weights, weights.astype("f4"), weights.astype(int).repeat(2)[::2]:
            self.assertEqual(choose(given), expected)
        narrow = numba.njit(lambda rng, w: rng.categorical_32(weights=w))
        self.assertEqual(narrow(sn.keyed(5, 9, 0), weights), expected[9])
        for bad in [1, -1], [0, 0], [np.nan], [np.inf], []:
            self.assertRaisesRegex(ValueError, "weights", choose, np.array(bad, float))

    def test_metropolis_accepts_as_a_trial_of_that_chance_does(self):
        @numba.njit
        def accepted(log_ratio):
            return [sn.keyed(5, i, 0).metropolis(log_ratio) for i in range(200)]

        for log_ratio, chance in (np.log(0.25), 0.25), (3.0, 1), (-np.inf, 0), (np.nan, 0):
            trials = sb.keyed(sb.bernoulli(chance), 5, range(200), 0)
            self.assertEqual(accepted(log_ratio), (trials == 1).tolist())

    def test_a_trial_refuses_a_chance_that_is_none(self):
        trial = numba.njit(lambda chance: sn.keyed(5, 6, 7).bernoulli(chance))
        self.assertEqual((trial(0.0), trial(1.0)), (0, 1))
        for bad in -1e-17, 1.5, np.nan:
            self.assertRaisesRegex(ValueError, "probability", trial, bad)

    def test_a_turned_vector_keeps_its_angle_to_the_axis(self):
        for axis in (0.0, 0.0, -2.0), (1.0, 2.0, 2.0):
            turned = sn.turn_to_axis(np.array([0.6, 0, 0.8]), axis)
            self.assertAlmostEqual(turned @ axis / np.linalg.norm(axis), 0.8, 14)
            self.assertAlmostEqual(turned @ turned, 1, 14)
        self.assertRaisesRegex(ValueError, "three", sn.turn_to_axis, np.ones(2), axis)

    def test_a_step_must_be_given_and_whole(self):
        self.assertRaises(TypeError, sn.keyed, 1, 2)
        self.assertRaises(TypeError, sn.keyed_pair, 1, 2, 3)
        self.assertRaises(TypeError, sb.keyed, sb.normal(), 1, [2])
        self.assertRaisesRegex(numba.TypingError, "needs an integer", sn.keyed, 1, 2, 0.5)

    def test_a_refusal_in_any_thread_of_a_parallel_loop_raises_once(self):
        @numba.njit(parallel=True)
        def draw(steps):
            for i in numba.prange(steps.size):
                steps[i] = sn.keyed(1, i, steps[i]).below(9)

        def run(bad):
            steps = np.zeros(100, int)
            steps[bad] = -1
            draw(steps), time.sleep(0)

        self.assertRaisesRegex(RuntimeError, "parallel loop", run, -1)
        for bad in 0, slice(None):  # Numba wraps what its first thread raises
            self.assertRaises((RuntimeError, SystemError, ValueError), run, bad)
            run([])

    def test_misuse_is_refused(self):
        bank = sb.Bank(sb.Settings(seed=1, streams=2))
        rng, table = sn.keyed(1, 2, 0), sn.view(bank.table([1, 2]))
        for slot in 2, -1:
            self.assertRaises(IndexError, sn.load, sn.view(bank), slot)
        for step in 2**40, -1:
            self.assertRaises(ValueError, sn.keyed, 1, 2, step)
        other = sb.Bank(sb.Settings(seed=1, streams=2, generator="xoshiro128"))
        self.assertRaises(ValueError, sn.store, sn.view(bank), sn.load(sn.view(other), 1))
        self.assertRaises(numba.TypingError, sn.load, np.zeros(6), 0)
        self.assertRaisesRegex(numba.TypingError, "numba.view of a bank", sn.load, bank.view(), 0)
        self.assertRaisesRegex(TypeError, "bank.prepare", sn.view, sb.table([1, 2]))
        self.assertRaises(numba.TypingError, sn.keyed, 1.5, 2, 0)
        self.assertRaises(ValueError, numba.njit(lambda rng: rng.ball(np.empty(4))), rng)
        self.assertRaises(ValueError, numba.njit(lambda rng, t: rng.histogram(t)), rng, table)

    def test_the_pages_cpu_samples_run(self):
        page = (support.SOURCE / "docs" / "numba.md").read_text()
        samples = re.findall(r"^```python\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)
        chosen = [code for code in samples if "cuda" not in code]
        self.assertTrue(chosen)
        for code in chosen:
            support.run(sys.executable, "-B", "-c", code)


class Generators(TestCase):
    def test_ours_is_refused_by_a_function_that_has_taken_numpys(self):
        script = """if True:
            import numpy as np, seedbank, unittest
            ours = seedbank.default_rng(1)
            import numba
            draw = numba.njit(lambda rng: rng.normal())
            draw(np.random.default_rng(1))
            unittest.TestCase().assertRaisesRegex(numba.TypingError, "seedbank.numba", draw, ours)
        """
        support.run(sys.executable, "-B", "-c", script)

    def test_ours_is_refused_in_a_tuple(self):
        draw = numba.njit(lambda rngs: rngs[1].normal())
        rngs = tuple(sb.default_rng(1).spawn(2))
        self.assertRaisesRegex(numba.TypingError, "seedbank.numba", draw, rngs)

    def test_ours_keeps_its_values_in_object_mode(self):
        draw = numba.jit(lambda rng: rng.normal(), forceobj=True)
        self.assertEqual(draw(sb.default_rng(1)), sb.default_rng(1).normal())

    def test_numpys_on_our_bits_gives_what_it_does_outside(self):
        inside, outside = (np.random.Generator(sb.default_rng(1).bit_generator) for _ in range(2))
        draw = numba.njit(lambda rng: rng.normal(0, 1, 5))
        np.testing.assert_array_equal(draw(inside), draw.py_func(outside))


if __name__ == "__main__":
    support.main()
