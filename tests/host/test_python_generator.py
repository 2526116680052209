"""default_rng against NumPy's: its methods, shapes, types, errors and distributions."""

import copy
import functools
import inspect
import itertools
import json
import pickle
import re
import sys
import threading
import time
import tracemalloc
import warnings
from fractions import Fraction
from pathlib import Path

import support
from generator_calls import CALLS, UNIVARIATE
from support import TestCase, raw

np = support.require("numpy")
sb = support.import_package()

METHODS = [
    name
    for name in dir(np.random.Generator)
    if name[0] != "_" and callable(getattr(np.random.Generator, name))
]


def outcome(rng, call):
    with warnings.catch_warnings():
        warnings.simplefilter("error", RuntimeWarning)
        try:
            result = eval(f"rng.{call}", {"rng": rng, "np": np})
        except Exception as error:  # noqa: BLE001
            return type(error)
    return type(result), np.shape(result), getattr(result, "dtype", None)


def numpys_signature(name):
    """Older releases give it only in the docstring."""
    method = getattr(np.random.Generator, name)
    try:
        return inspect.signature(method)
    except ValueError:
        text = re.match(r"\s*\w+\((.*?)\)\s*\n\s*\n", method.__doc__, re.DOTALL)[1]
        return inspect.signature(eval(f"lambda self, {' '.join(text.split())}: 0"))


class AsNumPy(TestCase):
    def assert_alike(self, found, expected):
        """By Kolmogorov and Smirnov's test, at a level of 1e-7."""
        found, expected = np.sort(found), np.sort(expected)
        ours, theirs = (np.searchsorted(x, expected, "right") / x.size for x in (found, expected))
        self.assertLess(np.abs(ours - theirs).max(), 2.9 * (2 / found.size) ** 0.5)

    def test_every_method_is_ours_and_has_numpys_signature(self):
        self.assertGreater(len(METHODS), 40)
        for name in METHODS:
            with self.subTest(name):
                ours, theirs = (
                    [(p.name, p.default) for p in signature.parameters.values()]
                    for signature in (
                        inspect.signature(vars(sb.Generator)[name]),
                        numpys_signature(name),
                    )
                )
                self.assertEqual(ours, theirs)

    def test_calls_give_numpys_shapes_types_and_errors(self):
        calls = [call.strip() for line in CALLS.splitlines() for call in line.split(";")]
        for name, given in UNIVARIATE.items():
            for form, size in itertools.product(
                ("{}", "[{}] * 2", "-np.abs({})"), (None, 2, (3, 2), 3)
            ):
                calls.append(f"{name}({''.join(form.format(p) + ', ' for p in given)}size={size})")
        for call in filter(None, calls):
            with self.subTest(call):
                self.assertEqual(
                    outcome(sb.default_rng(1), call), outcome(np.random.default_rng(1), call)
                )

    def test_parameters_mean_what_numpys_do(self):
        ours, theirs, count = sb.default_rng(1), np.random.default_rng(1), 40_000
        for name, given in UNIVARIATE.items():
            with self.subTest(name):
                expected = getattr(theirs, name)(*given, size=count)
                self.assert_alike(getattr(ours, name)(*given, size=count), expected)
                self.assert_alike(getattr(ours, name)(*([p] for p in given), size=count), expected)
        for sample in (
            lambda rng: rng.integers([-3], 4, (count, 1), "i1", True),
            lambda rng: rng.integers(2**62, 2**64, (count, 1), "u8"),
            lambda rng: rng.integers([-(2**63), 0], 2**63, (count, 2)),
            lambda rng: rng.choice([5, 6, 7], (count, 1), p=[0.1, 0.6, 0.3]),
            lambda rng: rng.dirichlet([1, 4, 0.5], count),
            lambda rng: rng.multinomial(9, [0.1, 0.3, 0.1], count),
            lambda rng: rng.multinomial([9, 70], [[0.1, 0.3, 0.6], [0.5, 0, 0.5]], (count, 2)),
            lambda rng: rng.multivariate_hypergeometric([9, 3, 20], 11, count),
            lambda rng: rng.multivariate_normal([1, 5], [[4, -3], [-3, 9]], count).cumsum(1),
            lambda rng: rng.multivariate_normal([0, 0], [[1, 2], [2, 1]], count, "ignore").cumsum(
                1
            ),
            lambda rng: rng.permuted(np.tile([1, 2, 4], (count, 1)), axis=1),
        ):
            for columns in zip(
                *(sample(rng).reshape(count, -1).T for rng in (ours, theirs)), strict=True
            ):
                self.assert_alike(*columns)
        picks = [
            [rng.choice(4, 2, False, [0.1, 0, 0.7, 0.2]) @ [4, 1] for _ in range(2000)]
            for rng in (ours, theirs)
        ]
        self.assert_alike(*picks)

    def test_reordering_keeps_every_item_and_moves_them(self):
        rng, grid = sb.default_rng(1), np.arange(600).reshape(20, 30)
        items, masked = list(range(30)), np.ma.masked_greater(np.arange(30), 9)
        rng.shuffle(items), rng.shuffle(masked)
        self.assertTrue(items != sorted(items) == list(range(30)))
        self.assertEqual(sorted(masked.compressed()), list(range(10)))
        for axis in (0, 1):
            shuffled = grid.copy()
            rng.shuffle(shuffled, axis)
            for made in shuffled, rng.permutation(grid, axis), rng.permuted(grid, axis=axis):
                self.assertFalse(np.array_equal(made, grid))
                np.testing.assert_array_equal(np.sort(made, axis), grid)

    def test_a_shuffle_keeps_rows_that_are_views_and_items_that_are_objects(self):
        class Rows:
            def __init__(self, rows):
                self.rows = rows

            def __len__(self):
                return len(self.rows)

            def __getitem__(self, index):
                return self.rows[index]

            def __setitem__(self, index, row):
                self.rows[index] = row

        order = sb.default_rng(1).permutation(20)
        for grid in np.arange(60).reshape(20, 3), np.arange(40).view("i8, i8"):
            expected = grid[order]
            sb.default_rng(1).shuffle(Rows(grid))
            np.testing.assert_array_equal(grid, expected)
        for wrap in Rows, lambda items: items:
            items = [[i] for i in range(20)]
            expected = [id(items[i]) for i in order]
            sb.default_rng(1).shuffle(wrap(items))
            self.assertEqual([id(item) for item in items], expected)

    def test_a_shuffle_gives_the_order_of_a_permutation_in_every_layout(self):
        for x, axis in (
            (np.arange(2), 0),
            (np.arange(5000.0), 0),
            (np.arange(900, dtype="f4")[::-3], 0),
            (np.arange(300).astype(object), 0),
            (np.arange(300).astype("U5"), 0),
            (np.arange(9000).reshape(30, 3, 100), 0),
            (np.arange(600).reshape(20, 30).T, 0),
            (np.arange(5 * 10**6, dtype="i4").reshape(1, 125, 40_000), 1),
        ):
            expected = x.take(sb.default_rng(1).permutation(x.shape[axis]), axis)
            sb.default_rng(1).shuffle(x, axis)
            self.assertTrue(np.array_equal(x, expected))

    def test_a_shuffle_takes_no_second_copy(self):
        rng, grid = sb.default_rng(1), np.zeros((1000, 16_000), "u1")
        for x, axis in (grid, 0), (grid, 1), (grid.T, 0), (np.zeros(10**5, "c16"), 0):
            tracemalloc.start()
            rng.shuffle(x, axis)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            self.assertLess(peak, 0.3 * x.nbytes)

    def test_the_least_chances_are_chosen_in_proportion(self):
        rng = sb.default_rng(1)
        for tiny in 5e-324, 1e-310:
            picks = [rng.choice(3, 2, False, [tiny, 1, 3 * tiny]).tolist() for _ in range(400)]
            self.assertEqual(picks.count([1, 0]) + picks.count([1, 2]), 400)
            self.assertAlmostEqual(picks.count([1, 2]), 300, delta=5 * 75**0.5)

    def test_choice_takes_an_empty_size_and_chances_that_are_objects(self):
        rng = sb.default_rng(1)
        for items, axis, shape in ([4, 5], 0, ()), ([None, "a"], 0, ()), (np.ones((2, 3)), 1, (2,)):
            made = rng.choice(items, (), axis=axis)
            self.assertEqual((type(made), made.shape), (np.ndarray, shape))
        chances = np.array([Fraction(1, 4), 0, Fraction(3, 4)])
        np.testing.assert_array_equal(
            sb.default_rng(1).choice(3, 50, p=chances),
            sb.default_rng(1).choice(3, 50, p=[0.25, 0, 0.75]),
        )

    def test_a_shape_of_zero_gives_zero(self):
        rng = sb.default_rng(1)
        for values in rng.gamma([0, 1]), rng.weibull([0, 1]), rng.dirichlet([0, 1, 2]):
            self.assertTrue(values[0] == 0 and values[1] > 0)

    def test_numpys_spelling_of_default_rng_gives_our_values(self):
        for seed in 2026, sb.Settings(seed=2026):
            self.assertEqual(sb.random.default_rng(seed).random(), sb.default_rng(2026).random())
        self.assertIsInstance(sb.random.default_rng(), sb.Generator)

    def test_a_script_runs_with_only_its_import_changed(self):
        theirs, ours = (support.run_numpy_script(module) for module in ("numpy.random", "seedbank"))
        names_and_shapes = [
            [line.split(")")[0] for line in text.splitlines()] for text in (theirs, ours)
        ]
        self.assertEqual(*names_and_shapes)
        self.assertEqual(ours, (Path(__file__).parent / "numpy_script.txt").read_text())


class Numbers(TestCase):
    def test_a_call_is_a_fill_from_the_next_four_words(self):
        rng = sb.default_rng(7)
        for key, high in (
            np.frombuffer(raw("fill seed=7 streams=1 -n 8"), "<u8").reshape(2, 2).tolist()
        ):
            settings = f"seed={key} mode=curand first_stream={high >> 17 << 16} streams=65536"
            self.assertEqual(
                rng.beta(2, 3, 70_000).tobytes(), raw(f"fill {settings} --dist beta:2,3 -n 70000")
            )

    def test_each_distribution_that_numpy_lacks_is_such_a_fill_too(self):
        key, high = np.frombuffer(raw("fill seed=7 streams=1 -n 4"), "<u8").tolist()
        settings = sb.Settings(
            seed=key, mode="curand", first_stream=high >> 17 << 16, streams=65536
        )
        rows = {row.name: row for row in sb.distributions() if row.name not in METHODS}
        self.assertLessEqual({"truncated_normal", "watt", "direction", "histogram"}, set(rows))
        for name, parameters, _ in support.every_distribution(sb):
            if row := rows.get(name):
                with self.subTest(name):
                    self.assert_draws(row, parameters, settings)

    def assert_draws(self, row, parameters, settings):
        """One draw is the first of a fill, and several have the shape of `size`."""
        values = support.draw_values(row, parameters)
        each = () if row.values == 1 else (values,)
        dtype = "float64" if "float64" in row.dtypes else "u8" if row.name == "bits" else "int64"
        expected = sb.Bank(settings).fill(getattr(sb, row.name)(*parameters), 6 * values, dtype)
        expected = expected.reshape(2, 3, *each)
        first = getattr(sb.default_rng(7), row.name)(*parameters)
        self.assertEqual(np.asarray(first, dtype).tolist(), expected[0, 0].tolist())
        if all(p.name != "size" for p in row.parameters):
            found = getattr(sb.default_rng(7), row.name)(*parameters, size=(2, 3))
            self.assertEqual((found.dtype, found.tolist()), (expected.dtype, expected.tolist()))

    def test_our_own_methods_take_names_defaults_and_arrays(self):
        rng = sb.default_rng(1)
        values = rng.truncated_normal(0, 1, low=[0, 5], high=[1, 6], size=(100, 2))
        np.testing.assert_array_equal(np.floor(values), [[0, 5]] * 100)
        self.assertEqual(rng.maxwell(size=3).shape, (3,))
        self.assertIs(type(rng.watt(0.988, 2.249)), float)
        self.assertRaisesRegex(ValueError, "watt.* a is -1", rng.watt, -1, 2)

    def test_the_form_of_a_number_does_not_matter(self):
        for name, given in UNIVARIATE.items():
            with self.subTest(name):
                expected = getattr(sb.default_rng(1), name)(*given, size=9)
                found = getattr(sb.default_rng(1), name)(*map(np.array, given), size=(9,))
                np.testing.assert_array_equal(found, expected)
                self.assertEqual(getattr(sb.default_rng(1), name)(*given), expected[0])
        standard = sb.default_rng(1).standard_normal(out=np.empty(5))
        for loc in 0.1, [0.1] * 5:
            np.testing.assert_array_equal(
                sb.default_rng(1).normal(loc, 0.3, 5), 0.1 + 0.3 * standard
            )

    def test_an_array_gives_each_draw_what_its_element_would_in_every_entry(self):
        def entries(name, parameters, values):
            distribution = getattr(sb, name)(*parameters)
            bank = sb.Bank(sb.Settings(seed=1, streams=4))
            yield bank.draw(distribution, values).T
            yield sb.keyed(distribution, 5, range(4), 0).T
            # A fill takes turns in another way with arrays than with numbers.
            yield getattr(sb.default_rng(1), name)(*map(np.atleast_1d, parameters), size=4)

        for name, values, rows in (
            ("bernoulli", 1, [[0], [1], [0.5], [0.25]]),
            ("power_law", 1, [[1, 1, 9], [2.5, 3, 4], [-1, 1, 2], [0, 5, 6]]),
            ("cone", 3, [[-1], [0], [0.5], [0.99]]),
            ("henyey_greenstein", 3, [[-0.9], [0], [1e-12], [0.999]]),
            ("vonmises_fisher", 3, [[0], [1], [50], [1e9]]),
        ):
            together = list(entries(name, list(np.array(rows).T), values))
            for i, row in enumerate(rows):
                for found, alone in zip(together, entries(name, row, values), strict=True):
                    np.testing.assert_array_equal(found[i], alone[i], name)

    def test_parameters_of_any_layout_broadcast_and_may_be_the_result(self):
        trials = np.arange(24).reshape(3, 8)
        for given in trials[:, ::-2], trials[:, :1], trials[0, :4].astype(">u2"), trials[:1, 5:6]:
            expected = np.broadcast_to(given, (3, 4))
            np.testing.assert_array_equal(sb.default_rng(1).binomial(given, 1, (3, 4)), expected)
            np.testing.assert_array_equal(sb.default_rng(1).normal(given, [0], (3, 4)), expected)
        shapes = np.linspace(0.1, 9, 2000)
        expected = sb.default_rng(1).standard_gamma(shapes[:-1])
        sb.default_rng(1).standard_gamma(shapes[:-1], out=shapes[1:])
        np.testing.assert_array_equal(shapes[1:], expected)

    def test_common_calls_run_no_python_but_the_method(self):
        rng, means, out, called = sb.default_rng(1), np.ones(8), np.empty(8), []
        for call in (
            functools.partial(rng.normal, means, means),
            functools.partial(rng.binomial, np.arange(8), np.float32(0.5)),
            functools.partial(rng.gamma, np.float64(2), size=8),
            functools.partial(rng.random, 8, np.float32),
            functools.partial(rng.standard_normal, out=out),
            functools.partial(rng.standard_exponential, (8,), out=out),
            functools.partial(rng.cone, means),
        ):
            sys.setprofile(lambda frame, *_: called.append(frame.f_globals["__name__"]))
            call()
            sys.setprofile(None)
        self.assertEqual(set(called), {__name__, "seedbank._generator", "seedbank._methods"})

    def test_a_refused_call_takes_nothing(self):
        rng = sb.default_rng(1)
        for mean in -1, [1, -1]:
            self.assertRaisesRegex(ValueError, "mean is -1", rng.poisson, mean, 2)
        self.assertRaisesRegex(ValueError, r"weights\[1\] is -1", rng.categorical, [1, -1])
        self.assertRaisesRegex(ValueError, "must be a list", rng.categorical, 3)
        self.assertRaisesRegex(TypeError, "complex", rng.categorical, np.array([1j, 1]))
        self.assertRaisesRegex(ValueError, "trials is -1", rng.binomial, -1, 0.5)
        self.assertRaisesRegex(ValueError, "scale", rng.normal, 0, np.array([1, -1.0]))
        self.assertEqual(rng.random(), sb.default_rng(1).random())

    def test_seeds_and_settings(self):
        Path("run.ini").write_text("[rng]\nseed = 5\nthreads = 2\n")
        same = (
            5,
            np.uint8(5),
            "run.ini",
            Path("run.ini"),
            sb.Settings(seed=5),
            np.random.SeedSequence(5),
        )
        self.assertEqual(len({sb.default_rng(seed).spawn(2)[1].random() for seed in same}), 1)
        self.assertEqual(sb.default_rng(5).bit_generator.seed_seq.entropy, 5)
        self.assertEqual(len({sb.default_rng(seed).random(10**5).tobytes() for seed in same}), 1)
        others = [
            None,
            None,
            5,
            2**70,
            [5, 6],
            np.random.SeedSequence(5).spawn(1)[0],
            np.random.default_rng(5),
        ]
        others += [
            sb.Settings(seed=5, **keys)
            for keys in ({"run": 1}, {"rank": 1, "ranks": 2}, {"generator": "xorwow"})
        ]
        self.assertEqual(len({sb.default_rng(seed).random() for seed in others}), len(others))
        rng = sb.default_rng(5)
        self.assertTrue(sb.default_rng(rng) is rng is np.random.default_rng(rng))
        self.assertRaises(ValueError, sb.default_rng, -1)
        self.assertRaises(TypeError, sb.default_rng, 1.5)
        self.assertRaisesRegex(
            ValueError, "mtgp32", sb.default_rng, sb.Settings(seed=1, generator="mtgp32")
        )

    def test_copies_pickles_states_and_checkpoints_go_on_alike(self):
        bank = sb.Bank(sb.Settings(seed=3, streams=1))
        rng = sb.default_rng(sb.BitGenerator(bank))
        rng.normal(size=10**5)
        saved, state, checkpoint = pickle.dumps(rng), rng.bit_generator.state, bank.checkpoint()
        self.assertLess(len(saved), 1500)
        copies, expected = (copy.copy(rng), copy.deepcopy(rng), pickle.loads(saved)), rng.random()
        self.assertEqual([other.random() for other in copies], [expected] * 3)
        rng.bit_generator.state = state
        self.assertEqual(rng.random(), expected)
        bank.restore(checkpoint)
        self.assertEqual(rng.random(), expected)

    def test_a_state_goes_through_json_to_a_new_generator(self):
        rng, other = sb.default_rng(), copy.copy(sb.default_rng())
        rng.random(), other.bit_generator.random_raw(1)
        other.bit_generator.state = json.loads(json.dumps(rng.bit_generator.state))
        self.assertEqual(other.bit_generator.random_raw(1), rng.bit_generator.random_raw(1))
        self.assertEqual(pickle.loads(pickle.dumps(other)).random(), rng.random())

    def test_children_differ_and_repeat(self):
        first, second = ([c.random() for c in sb.default_rng(1).spawn(3)] for _ in range(2))
        self.assertEqual(first, second)
        self.assertEqual(len({*first, sb.default_rng(1).random()}), 4)

    def test_threads_never_share_values_and_run_during_a_long_call(self):
        rng, results = sb.default_rng(1), []

        def work():
            results.extend(
                rng.normal([0.0], size=2000)[0] + rng.random(2000)[0] for _ in range(100)
            )

        threads = [threading.Thread(target=work) for _ in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        self.assertEqual(len(set(results)), 400)

        out = np.zeros(2 * 10**7)
        for fill in (
            lambda: rng.random(out=out),
            lambda: sb.Bank(sb.Settings(seed=1)).fill(sb.uniform(), out),
        ):
            out[:] = 0
            (thread := threading.Thread(target=fill)).start()
            while thread.is_alive() and not (out[0] and not out[-1]):
                time.sleep(0)
            self.assertEqual(out[-1], 0)
            thread.join()
            self.assertGreater(out[-1], 0)

    def test_the_bit_generator_follows_its_bank(self):
        bank = sb.Bank(sb.Settings(seed=1, streams=2))
        source = sb.BitGenerator(bank, 1)
        for keys, skipped in itertools.product(
            ({}, {"seed": 2}, {"first_stream": 9}, {"offset": 2**64 - 9}), (0, 3)
        ):
            settings = sb.Settings(**{"seed": 1, "streams": 2} | keys)
            twin = sb.Bank(settings)
            bank.init(settings), bank.skip(skipped), twin.skip(skipped)
            np.testing.assert_array_equal(source.random_raw(7), twin.draw(sb.bits(), 7, "u8")[:, 1])
            np.testing.assert_array_equal(
                source.random_raw(70), twin.draw(sb.bits(), 70, "u8")[:, 1]
            )
            bank.init(settings), source.random_raw(1)


if __name__ == "__main__":
    support.main()
