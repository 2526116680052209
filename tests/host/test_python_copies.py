"""Copies, pickles and children go their own way, and each release's pickles load."""

import copy
import ctypes
import gc
import itertools
import pickle
import re
import shutil
import sys
from pathlib import Path

import support
from support import TestCase, cli, raw

np = support.require("numpy")
sb = support.import_package()

COPIERS = (copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value)))


def make_bank(ids=None, **keys):
    return sb.Bank(sb.Settings(**{"seed": 7, "streams": 3} | keys), ids)


def bit_generator(slot=0, **keys):
    return sb.BitGenerator(make_bank(**keys), slot)


def outputs(bits):
    return bits.random_raw(3).tolist()


def first_child(bits):
    return tuple(outputs(bits.spawn(1)[0]))


def released_bytes(name, release="1.0"):
    return (support.SOURCE / f"tests/host/pickles-{release}/{name}.pickle").read_bytes()


def released(name, release="1.0"):
    return pickle.loads(released_bytes(name, release))


def stream_words(keys, count):
    """A row for each word of three streams, from the command."""
    return np.frombuffer(raw(f"draw seed=7 streams=3 {keys} -n {count}"), "u4").reshape(count, 3)


class Copies(TestCase):
    def test_values_equal_their_copies(self):
        settings = sb.Settings(seed=2**64 - 1, name="é ${x}", device="cuda:0")
        values = [settings, sb.gamma(2, 3), sb.inspect(make_bank().checkpoint()), sb.info()]
        for copier, value in itertools.product(COPIERS, [*values, sb.Status.IO]):
            self.assertEqual(copier(value), value)

    def test_settings_keep_what_their_text_leaves_out(self):
        saved = make_bank(seed=8)
        for copier in COPIERS:
            self.assertEqual(copier(sb.Settings(seed=1)).streams, 0)
            resumed = sb.Bank(copier(sb.Settings(seed="random", streams=3)))
            resumed.restore(saved.checkpoint())
            self.assertEqual(resumed.settings.seed, 8)

    def test_a_copied_bank_goes_its_own_way(self):
        generators = [row.name for row in sb.generators() if row.state_bytes]
        for copier, generator in itertools.product(COPIERS, generators):
            bank = make_bank(generator=generator)
            bank.fill(sb.bits(), 5)
            expected = raw(f"fill seed=7 streams=3 generator={generator} -n 12")[20:]
            for each in (copier(bank), bank):
                self.assertEqual(each.fill(sb.bits(), 7).tobytes(), expected)

    def test_a_copied_sobol_bank_keeps_its_scramble_when_the_original_changes(self):
        settings = sb.Settings(generator="sobol32", dimensions=2, scramble="owen", seed=7)
        for copier in COPIERS:
            bank = sb.Bank(settings)
            other, expected = copier(bank), bank.points(sb.bits(), 4)
            bank.init(sb.Settings(base=settings, seed=8))
            np.testing.assert_array_equal(other.points(sb.bits(), 4), expected)

    def test_a_copied_bit_generator_goes_its_own_way(self):
        for copier, is_child in itertools.product(COPIERS, (False, True)):
            bits = bit_generator(1, generator="xorwow")
            bits = bits.spawn(1)[0] if is_child else bits
            spawned, _ = first_child(bits), outputs(bits)
            other = copier(bits)
            self.assertEqual(outputs(other), outputs(bits))
            self.assertEqual(child := first_child(other), first_child(bits))
            self.assertNotEqual(child, spawned)

    def test_numpys_wrappers_copy_as_they_do_over_its_own_bit_generators(self):
        """NumPy 2 gives a shallow copy of a Generator the same bit generator, and 1 does not."""

        def is_independent(copier, rng):
            return copier(rng).random() == rng.random()

        for copier, wrap in itertools.product(
            COPIERS, (np.random.Generator, np.random.RandomState)
        ):
            self.assertEqual(
                is_independent(copier, wrap(bit_generator())),
                is_independent(copier, wrap(np.random.PCG64(1))),
            )

    def test_a_bank_and_its_bit_generator_copied_together_stay_together(self):
        for copier in COPIERS[1:]:
            original = make_bank()
            bank, bits = copier((original, sb.BitGenerator(original, 1)))
            bits.random_raw()
            self.assertEqual(bank.draw(sb.bits(), 1)[0, 1], stream_words("", 3)[2, 1])
            self.assertEqual(original.draw(sb.bits(), 1)[0, 1], stream_words("", 1)[0, 1])

    def test_a_copied_table_outlives_the_original_and_its_weights(self):
        for copier in COPIERS:
            weights = np.array([1.0, 0, 2, 5])
            table = make_bank().table(weights)
            expected = make_bank().fill(table, 200).tolist()
            weights[:] = 1
            table = copier(copier(table))
            gc.collect()
            self.assertEqual(make_bank().fill(table, 200).tolist(), expected)

    def test_a_copied_poisson_table_keeps_its_mean(self):
        for copier, mean in itertools.product(COPIERS, (0, 9)):
            self.assertEqual(
                make_bank().fill(copier(make_bank().poisson_table(mean)), 8).tobytes(),
                raw(f"fill seed=7 streams=3 --dist poisson-table:{mean} --type i64 -n 8"),
            )

    def test_a_table_goes_to_another_process(self):
        sent = pickle.dumps((make_bank(), make_bank().table([0, 0, 5])))
        code = f"import pickle; bank, table = pickle.loads({sent}); print(bank.fill(table, 3))"
        self.assertEqual(support.run(sys.executable, "-B", "-c", code), "[2 2 2]\n")


class Children(TestCase):
    def test_they_differ_by_stream_and_from_each_other(self):
        parents = [bit_generator(slot, seed=seed) for seed in (0, 1, 2**32) for slot in range(3)]
        for keys in ({}, {"run": 1}, {"name": "a"}, {"offset": 99}, {"generator": "xorwow"}):
            parents.append(bit_generator(**keys))
        children = [child for parent in parents for child in parent.spawn(2) + parent.spawn(1)]
        family = parents + children + [child.spawn(1)[0] for child in children]
        self.assertEqual(len({each.random_raw() for each in family}), 14 * 7)

    def test_they_follow_the_stream_and_not_its_slot_or_position(self):
        moved = sb.BitGenerator(make_bank([2, 0]), 0)
        moved.random_raw(5)
        self.assertEqual(first_child(moved), first_child(bit_generator(2)))

    def test_they_follow_a_seed_that_init_or_restore_gave_the_bank(self):
        bank = make_bank(seed="random")
        bits = sb.BitGenerator(bank)
        bank.restore(make_bank(seed=8).checkpoint())
        self.assertEqual(first_child(bits), first_child(bit_generator(seed=8)))
        bank.init(sb.Settings(seed=9, streams=3))
        self.assertEqual(first_child(bits), first_child(bit_generator(seed=9)))

    def test_they_are_the_documented_streams(self):
        seed = 0x5621D469AE780684  # the manual's effective seed of 42
        entropy = [2, 0, seed % 2**32, seed >> 32, 1, 0, 5, 0]
        parent = bit_generator(1, generator="mrg32k3a", seed=42, offset=5)
        self.assertEqual(parent.seed_seq.entropy, entropy)
        seed, stream = np.random.SeedSequence(entropy, spawn_key=[0]).generate_state(2, "u8")
        self.assertEqual(
            parent.spawn(1)[0].random_raw(3).tobytes(),
            raw(f"draw seed={seed} first_stream={int(stream) // 2} streams=1 --type u64 -n 3"),
        )

    def test_spawning_leaves_the_bank_alone(self):
        bank = make_bank()
        first_child(sb.BitGenerator(bank))
        self.assertEqual(bank.checkpoint(), make_bank().checkpoint())


class Growth(TestCase):
    def run_grown(self, code):
        """In a copy of the package whose struct has one more field, as a later release's will."""
        shutil.copytree(Path(sb.__file__).parent, "seedbank")
        source = Path("seedbank/_abi.py")
        grown, count = re.subn(
            r"(class Settings\(Sized\):\n.*?\n)(    \)\n)",
            r'\1        ("appended", u64),\n\2',
            source.read_text(),
            count=1,
            flags=re.DOTALL,
        )
        self.assertEqual(count, 1)
        source.write_text(grown)
        return support.run(sys.executable, "-B", "-c", f"import pickle, seedbank as sb\n{code}")

    def test_pickles_load_after_the_struct_has_grown(self):
        old, new = released("settings"), sb.Settings(seed=3, name="a")
        printed = self.run_grown(
            f"for saved in {[released_bytes('settings'), pickle.dumps(new)]}:\n"
            "    settings = pickle.loads(saved)\n"
            "    print(settings, settings._raw.size, settings._raw.appended)"
        )
        size = ctypes.sizeof(sb._abi.Settings) + 8
        self.assertEqual(printed, f"{old} {size} 0\n{new} {size} 0\n")

    def test_a_newer_pickle_loads_unless_it_uses_what_is_new(self):
        printed = self.run_grown(
            "settings = sb.Settings(seed=3)\n"
            "for settings._raw.appended, settings._raw.generator in (0, 0), (1, 0), (0, 99):\n"
            "    print(pickle.dumps(settings).hex())"
        )
        unused, used, unknown_generator = map(bytes.fromhex, printed.split())
        self.assertEqual(str(pickle.loads(unused)), cli("config seed=3"))
        self.assertRaisesRegex(pickle.UnpicklingError, "appended.*newer", pickle.loads, used)
        self.assertRaisesRegex(sb.Error, "generator", pickle.loads, unknown_generator)


class Release10(TestCase):
    """The pickles come from pickles-1.0/make.py."""

    def test_its_settings_load(self):
        keys = "generator=mrg32k3a run=2 'name=é #1' mode=curand streams=12 first_stream=3 rank=1"
        self.assertEqual(
            str(released("settings")),
            cli(f"config {keys} ranks=4 offset=5 device=cuda:1 threads=6 seed={2**64 - 1}"),
        )
        settings = released("random_settings")
        self.assertEqual(settings.streams, 0)
        bank = sb.Bank(settings, range(3))
        bank.restore(make_bank().checkpoint())
        self.assertEqual(bank.settings.seed, 7)

    def test_its_banks_go_on(self):
        np.testing.assert_array_equal(released("bank").draw(sb.bits(), 2), stream_words("", 7)[5:])
        bank = released("explicit_bank")
        self.assertEqual(bank.ids.tolist(), [2, sb.VACANT, 0])
        np.testing.assert_array_equal(
            bank.draw(sb.bits(), 2)[:, ::2], stream_words("generator=mrg32k3a", 7)[5:, ::-2]
        )
        self.assertEqual(
            released("mtgp32_bank").fill(sb.bits(), 4).tobytes(),
            raw("fill generator=mtgp32 seed=7 streams=1 -n 260")[-16:],
        )
        sobol = sb.Bank(sb.Settings(generator="sobol32", dimensions=2, scramble="owen", seed=7))
        np.testing.assert_array_equal(
            released("sobol_bank").points(sb.bits(), 4), sobol.points(sb.bits(), 4)
        )

    def test_its_bit_generators_go_on(self):
        def word(rng):
            return np.random.default_rng(rng).integers(2**32, dtype="u4")

        bank, bits = released("bank_and_bit_generator")
        drawn = [word(bits), bank.draw(sb.bits(), 1)[0, 1]]
        self.assertEqual(drawn, stream_words("generator=xorwow", 7)[5:, 1].tolist())
        self.assertEqual(first_child(bits), first_child(bit_generator(1, generator="xorwow")))
        rewound = bit_generator(2)
        rewound.state = released("state")
        for each in (rewound, released("generator")):
            self.assertEqual(word(each), stream_words("", 6)[5, 2])

    def test_its_values_load(self):
        distributions = [sb.normal(1, 2), sb.binomial(100, 0.25), sb.direction()]
        self.assertEqual(released("distributions"), distributions)
        self.assertEqual(
            released("checkpoint_info"), sb.CheckpointInfo(make_bank().settings, 12, 3, 3, range(3))
        )
        self.assertRegex(repr(released("plugin_info")), r"version='1\.0")
        error = released("error")
        self.assertEqual((str(error), error.status, error.native_code), ("no such file", 9, 2))


class Release11(TestCase):
    """The pickles come from pickles-1.1/make.py."""

    def test_its_xoshiro128_streams_go_on(self):
        words = stream_words("generator=xoshiro128", 7)[5:]
        np.testing.assert_array_equal(released("xoshiro128_bank", "1.1").draw(sb.bits(), 2), words)
        bits = bit_generator(2, generator="xoshiro128")
        bits.state = released("xoshiro128_state", "1.1")
        self.assertEqual(np.random.default_rng(bits).integers(2**32, dtype="u4"), words[0, 2])

    def test_its_generators_go_on_and_spawn(self):
        parent = sb.default_rng(7)
        parent.normal(size=3), parent.random()
        unsaved = parent, parent.spawn(2)[1]
        for loaded, rng in zip(released("generators", "1.1"), unsaved, strict=True):
            self.assertIsInstance(loaded, sb.Generator)
            self.assertEqual(loaded.gamma(2, size=4).tolist(), rng.gamma(2, size=4).tolist())
            self.assertEqual(loaded.spawn(1)[0].random(), rng.spawn(1)[0].random())

    def test_its_distributions_and_tables_give_their_values(self):
        loaded = [
            *released("distributions", "1.1"),
            released("array_parameter", "1.1"),
            released("listed", "1.1"),
            *released("tables", "1.1"),
        ]
        cases = [
            ("truncated_normal:1,2,-1,4", "f64"),
            ("integers:-7,5", "i64"),
            ("poisson:4.5", "u64"),
            ("multinomial:20:0.25,0.75", "u64"),
            ("table:1,0,2.5", "u64"),
            ("poisson-table:4", "u64"),
            ("dirichlet:1,4", "f64"),
        ]
        for distribution, (spec, kind) in zip(loaded, cases, strict=True):
            self.assertEqual(
                make_bank().draw(distribution, 4, support.DTYPES[kind]).tobytes(),
                raw(f"draw seed=7 streams=3 --dist {spec} --type {kind} -n 4"),
            )

    def test_its_catalogue_rows_load(self):
        generator, distribution = released("catalogue", "1.1")
        self.assertEqual((generator.name, generator.state_bytes), ("xoshiro128", 16))
        self.assertEqual([p.name for p in distribution.parameters], ["left", "mode", "right"])


class Release12(TestCase):
    """The pickles come from pickles-1.2/make.py."""

    def test_its_tile_and_pairs_name_their_ids(self):
        corner, ends = released("ids", "1.2")
        np.testing.assert_array_equal(
            sb.keyed(sb.bits(), 42, corner, 7), sb.keyed(sb.bits(), 42, [[23, 18], [5, 0]], 7)
        )
        self.assertEqual(
            sb.keyed(sb.bits(), 42, ends, 7, dtype="u8").tolist(), [0x94EC535F2DFE0B7B] * 2
        )

    def test_its_distributions_and_tables_give_their_values(self):
        cases = [
            ("power_law:2.5,1,8", "f64"),
            ("bernoulli:0.25", "u64"),
            ("categorical:1,0,2.5", "u64"),
            ("categorical:4,1", "u64"),
        ]
        for distribution, (spec, kind) in zip(released("distributions", "1.2"), cases, strict=True):
            self.assertEqual(
                make_bank().draw(distribution, 4, support.DTYPES[kind]).tobytes(),
                raw(f"draw seed=7 streams=3 --dist {spec} --type {kind} -n 4"),
            )


if __name__ == "__main__":
    support.main()
