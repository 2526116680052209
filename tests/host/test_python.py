import copy
import ctypes
import gc
import inspect
import itertools
import pickle
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import support
from support import TestCase, cli, raw

np = support.require("numpy")
sb = support.import_package()


def make_bank(ids=None, **keys):
    return sb.Bank(sb.Settings(**{"seed": 7, "streams": 3} | keys), ids)


def words(bank, count=5):
    return bank.draw(sb.bits(), count).tolist()


class Settings(TestCase):
    def test_keys_are_attributes_and_text_is_the_command_lines(self):
        settings = sb.Settings(
            generator="XORWOW", seed=np.uint64(2**64 - 1), streams=1e3, device="cuda:2"
        )
        self.assertEqual((settings.generator, settings.seed), ("xorwow", 2**64 - 1))
        self.assertEqual((settings.streams, settings.device, settings.ranks), (1000, "cuda:2", 1))
        self.assertEqual(
            str(settings),
            cli(f"config generator=xorwow seed={2**64 - 1} streams=1000 device=cuda:2"),
        )
        self.assertEqual(pickle.loads(pickle.dumps(settings)), settings)
        self.assertEqual(sb.Settings(base=settings, run=1).seed, settings.seed)
        with self.assertRaises(AttributeError):
            settings.seed = 1

    def test_a_name_stays_text(self):
        name = " \"${home}' ;# é"
        self.assertEqual(sb.Settings(text=str(sb.Settings(seed=1, name=name))).name, name)

    def test_none_means_not_given(self):
        self.assertEqual(sb.Settings(seed=1, name=None, run=None), sb.Settings(seed=1))
        self.assertEqual(sb.Settings(text="[rng]\nseed = 5", seed=None).seed, 5)

    def test_a_restored_bank_gives_the_saved_keys(self):
        saved, resumed = make_bank(seed="random"), make_bank(seed="random")
        self.assertNotEqual(resumed.settings.key("flips"), saved.settings.key("flips"))
        resumed.restore(saved.checkpoint())
        self.assertEqual(resumed.settings.key("flips"), saved.settings.key("flips"))

    def test_a_key_is_the_documented_hash(self):
        self.assertEqual(sb.Settings(seed=42).key("thermostat"), 0x7114D86CF8B03388)

    def test_bad_settings_raise_with_their_cause(self):
        with self.assertRaisesRegex(sb.Error, 'did you mean "seed"') as caught:
            sb.Settings(sead=1)
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).status, sb.Status.SETTINGS)
        self.assertRaisesRegex(sb.Error, "negative", sb.Settings, seed=-1)
        self.assertRaisesRegex(ValueError, "exact", sb.Settings, seed=1e18)
        self.assertRaisesRegex(ValueError, "NUL", sb.Settings, seed="1\0 2")


class Catalogues(TestCase):
    def test_every_function_is_as_type_checkers_see_it(self):
        stubs = {}
        text = (support.SOURCE / "host/python/seedbank/_functions.pyi").read_text()
        header = "from __future__ import annotations\n"
        exec(header + text.replace("from ._", "from seedbank._"), stubs)  # noqa: S102
        functions = [stub for stub in stubs.values() if inspect.isfunction(stub)]
        self.assertEqual([f.__name__ for f in functions], [row.name for row in sb.distributions()])
        for stub in functions:
            self.assertEqual(inspect.signature(getattr(sb, stub.__name__)), inspect.signature(stub))

    def test_functions_put_their_parameters_in_the_released_fields(self):
        self.assertEqual(
            sb.binomial(probability=0.5, trials=9), sb.Distribution(9, 0.5, 0, 9, None)
        )
        self.assertEqual(sb.normal(deviation=3), sb.Distribution(3, 0, 3))
        self.assertRaisesRegex(TypeError, r"gamma\(\) missing .* 'shape'", sb.gamma)
        self.assertRaisesRegex(ValueError, "bound is -1", sb.below, -1)
        self.assertRaisesRegex(AttributeError, "'seedbank' has no .*'gauss'", getattr, sb, "gauss")
        self.assertIn("Box-Muller", sb.normal.__doc__)

    def test_the_later_fields_reach_the_plugin(self):
        for field in "cd":
            stray = sb.Distribution(0, **{field: 1})
            self.assertRaisesRegex(sb.Error, f"field {field}", make_bank().fill, stray, 1)

    def test_a_function_pickles_under_its_released_name(self):
        self.assertIs(pickle.loads(b"cseedbank._distributions\nnormal\n."), sb.normal)
        self.assertIs(pickle.loads(pickle.dumps(sb.poisson)), sb.poisson)

    def test_a_star_brings_every_function_and_nothing_borrowed(self):
        code = "from seedbank import *; print(*(name for name in dir() if name[0] != '_'))"
        fixed = """VACANT Bank BitGenerator CheckpointInfo Distribution Error PluginInfo Settings
            Status Table header_text include_dir info inspect keyed Pairs Tile pairs
            DistributionInfo GeneratorInfo ParameterInfo distributions generators"""
        functions = {row.name for row in sb.distributions()}
        names = support.run(sys.executable, "-B", "-c", code).split()
        self.assertEqual(set(names), {*fixed.split(), *functions})
        self.assertLessEqual(functions, set(dir(sb)))

    def test_importing_does_not_open_the_plugin(self):
        code = "import seedbank; print(seedbank.include_dir(), hasattr(seedbank, '__wrapped__'))"
        printed = support.run(sys.executable, "-B", "-c", code, env={"SEEDBANK_PLUGIN": "absent"})
        self.assertEqual(printed, f"{sb.include_dir()} False\n")

    def test_rows_say_what_the_manual_of_release_1_0_does(self):
        described = [(g.name, g.state_bytes, g.is_rng, g.point_bits) for g in sb.generators()]
        self.assertEqual(
            described[2:6],
            [
                ("mrg32k3a", 24, True, 0),
                ("mtgp32", 1456, False, 0),
                ("sobol32", 0, False, 32),
                ("sobol64", 0, False, 64),
            ],
        )
        gamma = sb.distributions()[7]
        self.assertEqual(
            (gamma.name, gamma.word_rule, gamma.words), ("gamma", "per_attempt", (4, 8))
        )
        self.assertEqual(
            gamma.parameters[1], sb.ParameterInfo("scale", "b", 0, sys.float_info.max, True, 1)
        )

    def test_a_view_serves_every_rng_and_no_other_by_default(self):
        for row in sb.generators():
            bank = sb.Bank(sb.Settings(generator=row.name, seed=None if row.point_bits else 1))
            self.assertEqual(bank.settings.generator, row.name)
            if row.is_rng:
                self.assertEqual(bank.view().tobytes(), bank.view([row.name]).tobytes())
            else:
                self.assertRaises(sb.Error, bank.view)


class Arrays(TestCase):
    def test_an_array_is_filled_in_place(self):
        whole = np.zeros(12, np.float32)
        make_bank().fill(sb.normal(), whole[1:10].reshape(3, 3))
        self.assertEqual(
            whole.tobytes(),
            bytes(4) + raw("fill seed=7 streams=3 --dist normal --type f32 -n 9") + bytes(8),
        )

    def test_counts_are_int64_but_bits_and_below_keep_their_widths(self):
        bank = make_bank()
        for distribution, dtype in [
            (sb.poisson(3), "int64"),
            (sb.binomial(9, 0.5), "int64"),
            (bank.table([1, 2]), "int64"),
            (bank.poisson_table(3), "int64"),
            (sb.bits(), "uint32"),
            (sb.below(2**32), "uint32"),
            (sb.below(2**32 + 1), "uint64"),
            (sb.below([5, 6, 7]), "int64"),
        ]:
            for made in bank.fill(distribution, 3), bank.draw(distribution, 2):
                self.assertEqual(made.dtype, dtype)

    def test_counts_have_the_values_that_they_have_in_32_bits(self):
        rows = [row for row in sb.generators() if row.state_bytes]
        modes = [(row.name, "portable") for row in rows]
        modes += [(row.name, "curand") for row in rows if row.has_curand_mode]
        makers = (
            lambda bank: sb.poisson(3),
            lambda bank: sb.poisson(1e5),
            lambda bank: sb.binomial(900, 0.3),
            lambda bank: bank.table([1, 2, 3]),
            lambda bank: bank.poisson_table(30),
        )
        for (generator, mode), make in itertools.product(modes, makers):
            wide, narrow = (make_bank(generator=generator, mode=mode) for _ in range(2))
            with self.subTest(generator=generator, mode=mode, distribution=make(wide)):
                np.testing.assert_array_equal(
                    wide.fill(make(wide), 999), narrow.fill(make(narrow), 999, "uint32")
                )

    def test_unfit_arrays_are_refused_with_no_state_consumed(self):
        bank = make_bank()
        frozen = np.frombuffer(bytes(24), np.float64)
        for call, distribution, out, error, message in [
            (bank.fill, sb.normal(), np.zeros(6)[::2], ValueError, "contiguous"),
            (bank.fill, sb.normal(), frozen, ValueError, "writeable"),
            (bank.fill, sb.normal(), np.zeros(3, ">f8"), TypeError, ">f8"),
            (bank.fill, sb.normal(), np.zeros(3, np.complex64), TypeError, "complex64"),
            (bank.fill, sb.normal(), [0.0], TypeError, "not list"),
            (bank.fill, sb.normal(), -1, ValueError, "count"),
            (bank.fill, sb.normal(0, -1), 3, sb.Error, "deviation"),
            (bank.fill, sb.below(2**31 + 1), np.zeros(3, np.int32), sb.Error, "bound"),
            (bank.draw, sb.normal(), np.zeros(4), ValueError, r"\(K, 3\)"),
            (bank.draw, sb.normal(), np.zeros((3, 2)), ValueError, r"\(K, 3\)"),
        ]:
            self.assertRaisesRegex(error, message, call, distribution, out)
        self.assertEqual(words(bank), words(make_bank()))

    def test_sobol_points_have_a_row_for_each_dimension(self):
        bank = pickle.loads(pickle.dumps(sb.Bank(sb.Settings(generator="sobol64", dimensions=2))))
        quarters = bank.points(sb.bits(), 3, first=1) >> np.uint64(62)
        self.assertEqual(quarters.tolist(), [[2, 3, 1], [2, 1, 3]])
        self.assertRaisesRegex(ValueError, r"\(2, K\)", bank.points, sb.normal(), np.zeros((4, 2)))

    def test_tables_outlive_their_bank(self):
        table = make_bank().table([0, 0, 5])
        self.assertEqual(make_bank().fill(table, 4).tolist(), [2] * 4)
        expected = raw("fill seed=7 streams=3 --dist poisson-table:9 --type i64 -n 8")
        self.assertEqual(make_bank().fill(make_bank().poisson_table(9), 8).tobytes(), expected)

    def test_weights_that_are_not_flat_are_refused(self):
        self.assertRaisesRegex(ValueError, "flat.*shape", make_bank().table, [[1, 2], [3, 4]])

    def test_weights_may_be_strided_or_a_lone_row_or_column(self):
        for weights in (np.array([0, 9, 0, 9, 5])[::2], [[0, 0, 5]], [[0], [0], [5]]):
            self.assertEqual(make_bank().fill(make_bank().table(weights), 4).tolist(), [2] * 4)

    def test_threads_share_a_bank_without_losing_values(self):
        bank = make_bank()
        with ThreadPoolExecutor(4) as pool:
            parts = list(pool.map(lambda _: bank.fill(sb.bits(), 5001), range(40)))
        expected = make_bank().fill(sb.bits(), 40 * 5001)
        np.testing.assert_array_equal(np.sort(np.concatenate(parts)), np.sort(expected))


class Banks(TestCase):
    def test_ids_choose_the_streams(self):
        every = make_bank(streams=10).draw(sb.bits(), 2)
        self.assertEqual(words(make_bank(range(1, 10, 4)), 2), every[:, 1::4].tolist())
        self.assertEqual(words(make_bank([8, 0]), 2), every[:, [8, 0]].tolist())
        self.assertEqual(make_bank([2**64 - 2, 1]).ids.tolist(), [2**64 - 2, 1])
        self.assertRaises(ValueError, make_bank, np.array([-2]))
        self.assertRaises(ValueError, make_bank, [2**64])

    def test_copies_go_on_as_the_bank_does(self):
        layouts = (None, range(4, 9, 2), [6, sb.VACANT, 1], [])
        for ids, generator in itertools.product(layouts, ("philox", "mrg32k3a")):
            bank = make_bank(ids, generator=generator)
            bank.fill(sb.normal(), 3 if bank.slots else 0)
            copies = [pickle.loads(pickle.dumps(bank)), copy.deepcopy(bank), bank.clone()]
            count = 7 if bank.slots else 0
            expected = bank.fill(sb.normal(), count).tolist()
            for other in copies:
                self.assertEqual(list(other.ids), list(bank.ids))
                self.assertEqual(other.fill(sb.normal(), count).tolist(), expected)

    def test_checkpoints_are_files_or_bytes(self):
        bank = make_bank()
        bank.skip(2)
        bank.save(Path("a.sbk"), step=12)
        self.assertEqual(Path("a.sbk").read_bytes(), bank.checkpoint(12))
        self.assertEqual(sb.inspect("a.sbk"), sb.CheckpointInfo(bank.settings, 12, 3, 3, range(3)))
        other = make_bank([sb.VACANT] * 3)
        self.assertEqual(other.restore(bank.checkpoint(12), ids="saved"), 12)
        self.assertEqual(words(other), words(make_bank(offset=2)))
        self.assertRaisesRegex(sb.Error, "seed", make_bank(seed=8).restore, "a.sbk")

    def test_a_stream_moves_between_banks(self):
        source, target = make_bank([4, 5]), make_bank([sb.VACANT])
        source.skip(1)
        target.scatter([0], source.gather([1], vacate=True))
        self.assertEqual(source.ids.tolist(), [4, sb.VACANT])
        self.assertEqual(words(target), words(make_bank([5], offset=1)))
        self.assertRaises(ValueError, target.scatter, [0], np.zeros((1, 3), np.uint8))

    def test_an_argument_of_the_wrong_kind_is_named(self):
        bank = make_bank([4, 5])
        for mask in ([False, True], list(np.array([False, True]))):
            self.assertRaisesRegex(TypeError, "slot is False", bank.gather, mask, vacate=True)
        self.assertRaisesRegex(ValueError, "flat", make_bank, np.arange(6).reshape(2, 3))
        self.assertRaisesRegex(TypeError, "Settings object", sb.Bank, "run.ini")
        self.assertRaisesRegex(TypeError, "Settings object", bank.init, [6, 7])
        self.assertRaisesRegex(TypeError, r"such as normal\(\)", bank.fill, sb.normal, 3)
        self.assertEqual(words(bank), words(make_bank([4, 5])))

    def test_a_view_is_the_c_struct_and_keeps_its_bank(self):
        bank = make_bank()
        bank.skip(6)
        view, alive = bank.view(), weakref.ref(bank)
        del bank
        gc.collect()
        self.assertEqual((view.shape, view.nbytes, view["slots"][0]), ((1,), 48, 3))
        self.assertEqual(ctypes.c_uint64.from_address(int(view["states"][0])).value, 6)
        self.assertRaises(sb.Error, alive().view, ["xorwow"])
        self.assertTrue(Path(sb.include_dir(), "seedbank", "random.h").exists())

    def test_a_kernel_for_the_generators_of_release_1_0_gets_no_view_of_a_later_one(self):
        bank = make_bank(generator="xoshiro128")
        for view in (bank.view(), bank.view(["xoshiro128"])):
            self.assertEqual(view["generator"][0], 6)
        with self.assertRaisesRegex(sb.Error, "xoshiro128"):
            bank.view(["philox", "xorwow", "mrg32k3a"])

    def test_memory_is_a_copy_that_brings_the_states_back(self):
        bank, twin = make_bank(), make_bank()
        twin.skip(6)
        start = bank.copy_memory()
        bank.set_memory(twin.copy_memory().tobytes())
        self.assertEqual(words(bank), words(twin))
        bank.set_memory(start)
        self.assertEqual(words(bank), words(make_bank()))
        self.assertRaisesRegex(sb.Error, "were given", bank.set_memory, start[:-1])
        self.assertRaisesRegex(sb.Error, "did not declare", bank.copy_memory, ["xorwow"])

    def test_the_header_text_is_the_commands(self):
        self.assertEqual(sb.header_text().strip(), cli("header").strip())

    def test_the_package_lists_every_function_of_the_api(self):
        self.assertEqual(sb._plugin.api().size, ctypes.sizeof(sb._abi.Api))
        self.assertIn(sb.info().version, cli("--version"))


class BitGenerator(TestCase):
    def test_numpy_draws_the_slots_own_values(self):
        for generator in (row.name for row in sb.generators() if row.is_rng):
            bank, twin = make_bank(generator=generator), make_bank(generator=generator)
            rng = np.random.Generator(sb.BitGenerator(bank, 2))
            self.assertEqual(rng.random(4).tolist(), twin.draw(sb.uniform(), 4)[:, 2].tolist())
            self.assertEqual(rng.integers(2**32, dtype="u4"), words(twin, 1)[0][2])
            self.assertEqual(rng.bit_generator.random_raw(), twin.draw(sb.bits(), 1, "u8")[0, 2])
            self.assertEqual(words(bank, 1)[0][2], words(twin, 1)[0][2])

    def test_a_generator_pickles_and_rewinds(self):
        rng = np.random.Generator(sb.BitGenerator(make_bank(), 1))
        rng.random(3, np.float32)
        state, pickled = rng.bit_generator.state, pickle.dumps(rng)
        expected = rng.standard_t(3, 9).tolist()
        self.assertEqual(pickle.loads(pickled).standard_t(3, 9).tolist(), expected)
        rng.bit_generator.state = state
        self.assertEqual(rng.standard_t(3, 9).tolist(), expected)
        with self.assertRaisesRegex(ValueError, "another"):
            sb.BitGenerator(make_bank(seed=8), 1).state = state

    def test_a_state_of_the_wrong_size_is_refused_and_changes_nothing(self):
        bits = sb.BitGenerator(make_bank(generator="mrg32k3a"))
        state = bits.state
        for wrong in (b"", state["state"][:8], state["state"][:-1], state["state"] + b"\0", 56):
            with self.assertRaisesRegex(ValueError, "56 bytes"):
                bits.state = {**state, "state": wrong}
        self.assertEqual(bits.state, state)

    def test_a_number_is_not_taken_for_a_bank(self):
        self.assertRaisesRegex(TypeError, "Bank", sb.BitGenerator, 42)

    def test_a_slot_without_a_stream_is_refused(self):
        self.assertRaises(IndexError, sb.BitGenerator, make_bank(), 3)
        self.assertRaisesRegex(ValueError, "vacant", sb.BitGenerator, make_bank([sb.VACANT]))


if __name__ == "__main__":
    support.main()
