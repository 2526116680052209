"""Keyed draws inside JAX. SEEDBANK_TEST_DEVICE=gpu runs them there."""

import os
import sys

import support
from support import DTYPES, TestCase, every_distribution
from traced_cases import (
    DIFFERENTIABLE,
    IDS,
    KEY,
    by_differences,
    check_halves,
    expected,
    np,
    sb,
    walk_step,
)

PLATFORM = os.environ.get("SEEDBANK_TEST_DEVICE", "cpu")
os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
jax = support.require("jax")
if PLATFORM == "gpu" and sb.info().gpu_count == 0:
    support.skip_all(sb.info().gpu_status)
jax.config.update("jax_num_cpu_devices", 4)
jax.config.update("jax_default_device", jax.devices(PLATFORM)[0])
jnp, P, assert_equal = jax.numpy, jax.sharding.PartitionSpec, np.testing.assert_array_equal


def on_devices(function, count, *specs):
    mesh = jax.sharding.Mesh(jax.devices("cpu")[:count], "x")
    return jax.jit(jax.shard_map(function, mesh=mesh, in_specs=specs, out_specs=P("x")))


class WithDoubles(TestCase):
    def setUp(self):
        super().setUp()
        self.enterContext(jax.enable_x64())

    def test_every_distribution_has_numpys_values_with_all_its_numbers_traced(self):
        cases = list(every_distribution(sb))
        rows = {row.name: row for row in sb.distributions()}

        def draw_all(ids, step, one):
            def traced(name, x):
                return (
                    x
                    if isinstance(x, list) or not (rows[name].values or rows[name].lists)
                    else x * one
                )

            return [
                sb.keyed(
                    getattr(sb, name)(*(traced(name, x) for x in given)),
                    KEY,
                    ids,
                    step,
                    dtype=DTYPES[kind],
                )
                for name, given, kind in cases
            ]

        for (name, given, kind), found in zip(cases, jax.jit(draw_all)(IDS, 5, 1), strict=True):
            with self.subTest(name, kind=kind):
                self.assertEqual(found.dtype, DTYPES[kind])
                assert_equal(found, expected(getattr(sb, name)(*given), dtype=DTYPES[kind]))

    def test_the_walk_has_the_hash_of_c_on_one_device_and_on_four(self):
        def walk(ids):
            steps = jnp.arange(0, 60, 3)
            return jax.lax.scan(lambda x, step: (walk_step(x, ids, step), None), ids * 0.0, steps)[
                0
            ]

        ids = np.arange(500) ** 2
        for run in jax.jit(walk), on_devices(walk, 1, P("x")), on_devices(walk, 4, P("x")):
            self.assertEqual(support.walkers_hash(np.array(run(ids))), support.run_walkers("c"))

    def test_no_callback_is_compiled_in(self):
        text = jax.jit(lambda step: sb.keyed(sb.normal(), KEY, range(9), step)).lower(0).as_text()
        self.assertIn("seedbank_keyed", text)
        self.assertNotIn("callback", text)

    def test_a_traced_number_gives_what_the_plain_one_does(self):
        for make in sb.normal, sb.lognormal:
            for dtype in "float32", "float64":
                draw = jax.jit(lambda a, m=make, t=dtype: sb.keyed(m(a, 0.3), KEY, IDS, 5, 3, t))
                assert_equal(draw(0.7), expected(make(0.7, 0.3), count=3, dtype=dtype))
                means = np.array([0.7, 0.1, 3])
                assert_equal(draw(means), expected(make(means, 0.3), count=3, dtype=dtype))

    def test_vmap_gives_what_a_loop_does(self):
        def draw(ids, step, mean):
            return sb.keyed(sb.normal(mean, 2), KEY, ids, step, 3)

        steps, means = np.array([4, 9]), np.array([0.25, -3])
        for axes in (0, None, None), (None, 0, None), (None, None, 0), (0, None, 0), (0, 0, 0):
            given = [
                x if axis == 0 else x[0] for x, axis in zip((IDS, steps, means), axes, strict=True)
            ]
            rows = [
                [x[i * (axis == 0)] for x, axis in zip((IDS, steps, means), axes, strict=True)]
                for i in (0, 1)
            ]
            assert_equal(jax.vmap(draw, axes)(*given), [draw(*row) for row in rows])
        twice = jax.vmap(jax.vmap(lambda i: draw(i, 5, i * 0.5)))(IDS)
        assert_equal(twice, [[draw(i, 5, i * 0.5) for i in row] for row in IDS])
        named = jax.vmap(lambda mean: draw(range(4), 5, mean))(means)
        assert_equal(named, [draw(range(4), 5, mean) for mean in means])

    def test_gradients_are_those_of_differences(self):
        def total(x, name, given, place):
            moved = [x if i == place else other for i, other in enumerate(given)]
            return sb.keyed(getattr(sb, name)(*moved), KEY, IDS, 5, 3).sum()

        cases = [(name, given, place) for name, given, places in DIFFERENTIABLE for place in places]

        @jax.jit
        def derivatives(zero):
            first = jax.grad(total)
            return [jax.value_and_grad(first)(zero + case[1][case[2]], *case) for case in cases]

        for case, found in zip(cases, derivatives(0.0), strict=True):
            np.testing.assert_allclose(found, by_differences(*case), 1e-4, 1e-3, err_msg=str(case))

    def test_a_gradient_passes_through_scan_vmap_checkpoint_and_shards(self):
        def end(scale, ids):
            @jax.checkpoint
            def move(x, step):
                return x + jax.vmap(lambda i: sb.keyed(sb.normal(0, scale), KEY, i, step))(
                    ids
                ), None

            return jax.lax.scan(move, ids * 0.0, jnp.arange(3))[0]

        ids = np.arange(8)
        wanted = sum(expected(sb.normal(), ids, step).sum() for step in range(3))
        for run in end, on_devices(end, 4, P(), P("x")):
            self.assertAlmostEqual(jax.grad(lambda s, run=run: run(s, ids).sum())(2.0), wanted)

    def test_any_other_gradient_is_refused(self):
        for words, make in (
            ("shape of gamma", sb.gamma),
            ("mean of poisson", sb.poisson),
            ("mean of truncated_normal", lambda x: sb.truncated_normal(x, 1, 0, 3)),
            ("weights of categorical", lambda x: sb.categorical(x * jnp.ones(3))),
        ):

            def total(x, make=make):
                return 1.0 * sb.keyed(make(x), KEY, IDS, 5).sum()

            self.assertRaisesRegex(ValueError, f"{words}.*stop_gradient", jax.grad(total), 2.0)
            self.assertEqual(jax.grad(lambda x, f=total: x + f(jax.lax.stop_gradient(x)))(2.0), 1)


class WithFloats(TestCase):
    def test_the_result_is_jaxs_if_any_input_is(self):
        wanted = expected(sb.normal(2.0), range(3), dtype="f4")
        for found in (
            sb.keyed(sb.normal(2), KEY, jnp.arange(3), 5),
            sb.keyed(sb.normal(2), KEY, [0, 1, 2], jnp.uint8(5)),
            sb.keyed(sb.normal(jnp.float16(2)), KEY, range(3), 5),
            sb.keyed(sb.normal(2), KEY, range(3), 5, like=jnp.zeros(1)),
        ):
            self.assertEqual({device.platform for device in found.devices()}, {PLATFORM})
            assert_equal(found, wanted)
        self.assertEqual(sb.keyed(sb.poisson(3), KEY, jnp.arange(0), 5).dtype, jnp.int32)

    def test_ids_steps_and_means_keep_their_64_bits(self):
        ids, mean = np.array([2**63 + 5, 1], "u8"), 2**24 + 1.5
        found = sb.keyed(sb.poisson(mean), KEY, ids, 2**37, like=jnp.zeros(1))
        assert_equal(found, expected(sb.poisson(mean), ids, 2**37))

    def test_tiles_pairs_padding_and_weights(self):
        tile, ends, weights = sb.tile((4, 5), (-1, 3), (3, 4)), np.array([4, 9]), [1, 0, 2.5]

        @jax.jit
        def draw(step, ends, weights):
            return [
                sb.keyed(sb.bits(), KEY, ids, step)
                for ids in (tile, sb.pairs(ends[:, None], ends), ends - 5)
            ], sb.keyed(sb.categorical(weights), KEY, range(99), step)

        found, picks = draw(5, ends, jnp.array(weights))
        assert_equal(found[0], expected(sb.bits(), tile, dtype="u4"))
        assert_equal(found[1], expected(sb.bits(), sb.pairs(ends[:, None], ends), dtype="u4"))
        assert_equal(found[2], [0, expected(sb.bits(), 4, dtype="u4")])
        assert_equal(picks, expected(sb.categorical(weights), range(99)))

    def test_each_shard_may_name_its_own_tile(self):
        def noise():
            box = sb.tile((8, 6), (2 * jax.lax.axis_index("x") - 1, 0), (2, 6))
            return sb.keyed(sb.normal(), KEY, box, 5)

        assert_equal(
            on_devices(noise, 4)(),
            expected(sb.normal(), sb.tile((8, 6), (-1, 0), (8, 6)), dtype="f4"),
        )

    def test_halves_are_rounded_floats(self):
        for dtype, bits in (jnp.float16, 10), (jnp.bfloat16, 7):

            def draw(distribution, dtype=dtype):
                widened = jax.jit(
                    lambda step: sb.keyed(distribution, KEY, range(2**16), step, dtype=dtype)
                )(5)
                return np.array(widened, "f4")

            check_halves(self, draw, bits)

    def test_pairs_keep_ids_of_32_bits_from_either_library(self):
        small, large = np.arange(3), np.arange(3) + 2**31
        wanted = expected(sb.normal(), sb.pairs(small, large), dtype="f4")
        for other in large, jnp.asarray(large.astype("u4")):
            assert_equal(sb.keyed(sb.normal(), KEY, sb.pairs(jnp.asarray(small), other), 5), wanted)

    def test_a_tile_from_jaxs_start_is_the_same_outside_jit(self):
        def draw(row):
            return sb.keyed(sb.normal(), KEY, sb.tile((4, 4), (row, 0), (1, 3)), 5)

        wanted = expected(sb.normal(), sb.tile((4, 4), (1, 0), (1, 3)), dtype="f4")
        assert_equal(draw(jnp.array(1)), wanted)
        assert_equal(jax.jit(draw)(jnp.array(1)), wanted)

    def test_bad_calls_are_refused(self):
        ids, table = jnp.arange(3), sb.Bank(sb.Settings(seed=1, streams=1)).poisson_table(3)
        normal, tiny = sb.normal(), np.full(3, 1e-50)
        for kind, words, call in (
            (TypeError, "jax_enable_x64", lambda: sb.keyed(sb.normal(), KEY, ids, 0, dtype="f8")),
            (TypeError, "integer type", lambda: sb.keyed(sb.normal(), KEY, ids * 1.0, 0)),
            (
                TypeError,
                "close over",
                lambda: jax.jit(sb.keyed, static_argnums=0)(normal, 1, ids, 0),
            ),
            (
                TypeError,
                "close over",
                lambda: sb.keyed(normal, jnp.asarray(np.uint64(KEY)), range(3), 0),
            ),
            (ValueError, "ids do not fit", lambda: sb.pairs(ids, np.arange(3) + 2**32)),
            (ValueError, "each id must", lambda: sb.pairs(ids, np.arange(3) - 1)),
            (
                ValueError,
                "in JAX's int32",
                lambda: sb.keyed(sb.below(np.full(3, 2**40)), KEY, ids, 0),
            ),
            (ValueError, "JAX's float32", lambda: sb.keyed(sb.normal(0, tiny), KEY, ids, 0)),
            (TypeError, "like", lambda: sb.keyed(sb.normal(), KEY, range(3), 0, out=ids)),
            (TypeError, "Table", lambda: sb.keyed(table, KEY, ids, 0)),
            (ValueError, "one integer", lambda: sb.keyed(sb.normal(), KEY, ids, ids)),
            (ValueError, "step is -1", lambda: sb.keyed(sb.normal(), KEY, ids, -1)),
            (ValueError, "do not fit", lambda: sb.keyed(sb.normal(jnp.ones(2)), KEY, ids, 0)),
            (Exception, "shape is -1", lambda: np.array(sb.keyed(sb.gamma(-1), KEY, ids, 0))),
        ):
            self.assertRaisesRegex(kind, words, call)

    def test_a_bad_traced_value_raises_on_the_cpu_and_is_marked_on_a_gpu(self):
        draw = jax.jit(lambda scale, step: sb.keyed(sb.normal(0, scale), KEY, range(3), step, 2))
        for words, given in ("deviation is -1", (-1.0, 0)), ("step is -1", (1.0, -1)):
            if PLATFORM == "gpu":
                self.assertTrue(np.isnan(draw(*given)).all())
            else:
                self.assertRaisesRegex(Exception, words, lambda given=given: np.array(draw(*given)))


class Manual(TestCase):
    def test_its_samples_run(self):
        self.assertGreater(support.run_samples("jax.md"), 1)

    def test_the_example_finds_its_parameters(self):
        printed = support.run(sys.executable, support.SOURCE / "examples/fit/fit_jax.py")
        for line in printed.splitlines()[-2:]:
            _, fitted, true = line.replace("(true", "").replace(")", "").split()
            self.assertAlmostEqual(float(fitted) / float(true), 1, delta=0.05)


if __name__ == "__main__":
    support.main()
