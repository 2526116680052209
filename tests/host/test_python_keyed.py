"""Keyed draws over arrays of ids, tiles and pairs."""

import copy
import pickle

import support
from support import DTYPES, TestCase, every_distribution

np = support.require("numpy")
sb = support.import_package()

KEY = sb.Settings(seed=2026).key("walk")


class Keyed(TestCase):
    def test_c_fortran_and_python_give_one_hash(self):
        ids, x = np.arange(500) ** 2, np.zeros(500)
        for step in range(0, 60, 3):
            x += sb.keyed(sb.normal(), KEY, ids, step)
            hits = sb.keyed(sb.poisson(abs(x)), KEY, ids, step + 1)
            x -= sb.keyed(sb.gamma(hits + 0.5, 0.125), KEY, ids, step + 2)
        self.assertEqual(support.walkers_hash(x), support.run_walkers("c"))
        if not (support.BUILD / "tests" / "bin" / "walkers_fortran").exists():
            self.skipTest("needs a Fortran compiler")
        self.assertEqual(support.walkers_hash(x), support.run_walkers("fortran"))

    def test_values_follow_their_ids(self):
        ids = np.array([[7, 2**40, 3], [3, 0, 99]])
        for name, parameters, kind in every_distribution(sb):
            with self.subTest(name, kind=kind):
                distribution = getattr(sb, name)(*parameters)
                together = sb.keyed(distribution, KEY, ids, 5, dtype=DTYPES[kind])
                self.assertEqual(together.shape[-2:], ids.shape)
                for place, one in np.ndenumerate(ids):
                    alone = sb.keyed(distribution, KEY, range(one, one + 1), 5, dtype=DTYPES[kind])
                    np.testing.assert_array_equal(together[(..., *place)], alone[..., 0])

    def test_a_count_gives_rows_as_a_draw_does(self):
        bank = sb.Bank(sb.Settings(seed=int(KEY), mode="curand", offset=4 << 26), [9, 2**63, 5])
        means, out = np.array([[1], [50]]), np.empty((2, 3), "i4")
        self.assertIs(sb.keyed(sb.poisson(means), KEY, [9, 2**63, 5], 4, 2, out=out), out)
        np.testing.assert_array_equal(out, bank.draw(sb.poisson(means), 2))

    def test_values_that_would_be_the_next_steps_are_refused(self):
        for distribution, count in (sb.normal(), 2**25 + 1), (sb.gamma(2), 2**23):
            with self.assertRaisesRegex(sb.Error, "2\\^26 words a step"):
                sb.keyed(distribution, KEY, [7], 0, count)

    def test_a_generator_draws_more_categories_than_a_step_has_words_for(self):
        chances = np.zeros(2**22 + 1)
        chances[[0, 1, -1]] = 0.25, 0.25, 0.5
        few = sb.default_rng(3).multinomial(1000, chances[[0, 1, -1]], 2)
        many = sb.default_rng(3).multinomial(1000, chances, 2)
        np.testing.assert_array_equal(many[:, [0, 1, -1]], few)

    def test_a_generator_chooses_among_millions_of_weights(self):
        weights = np.zeros(2**21 + 1)
        weights[[0, -1]] = 0.25, 0.75
        few = sb.default_rng(3).categorical([0.25, 0.75], 100)
        np.testing.assert_array_equal(sb.default_rng(3).categorical(weights, 100), few << 21)
        self.assertEqual(set(sb.default_rng(3).choice(weights.size, 100, p=weights)), {0, 2**21})

    def test_a_step_may_be_an_array_of_one_integer(self):
        expected = sb.keyed(sb.normal(), KEY, range(3), 7)
        for step in np.array(7), np.int32([7]), np.uint64([[7]]):
            np.testing.assert_array_equal(sb.keyed(sb.normal(), KEY, range(3), step), expected)

    def test_a_bad_step_is_refused_with_every_kind_of_ids(self):
        for ids in range(2), [1], sb.tile(4, 0, 2), sb.pairs(1, 2):
            for kind, words, step in (
                (ValueError, "step is -1", -1),
                (ValueError, "step is -1", np.array([-1])),
                (sb.Error, "below 2\\^38", 2**38),
                (sb.Error, "below 2\\^38", np.array([2**38])),
                (ValueError, "one integer", np.array([1, 2])),
                (TypeError, "integer", np.array([1.0])),
            ):
                self.assertRaisesRegex(kind, words, sb.keyed, sb.normal(), KEY, ids, step)

    def test_odd_and_bad_arguments(self):
        self.assertEqual(sb.keyed(sb.poisson(3), KEY, [1], 0).dtype, np.int64)
        for ids, shape in ([], (0,)), (3, ()), (range(3, 0, -1), (3,)), (np.uint8([[1]]), (1, 1)):
            self.assertEqual(sb.keyed(sb.normal(), KEY, ids, 0).shape, shape)
        for kind, words, arguments in (
            (ValueError, "id", (KEY, np.array([-1]), 0)),
            (ValueError, "id", (KEY, np.array([1.5]), 0)),
            (TypeError, "integer", (KEY, [1.5], 0)),
            (ValueError, "key", (-1, [1], 0)),
            (sb.Error, "below 2\\^38", (KEY, [1], 2**38)),
        ):
            self.assertRaisesRegex(kind, words, sb.keyed, sb.normal(), *arguments)
        self.assertRaisesRegex(
            ValueError, "shape", sb.keyed, sb.normal(), KEY, [1], 0, out=np.empty(2)
        )


class Tiles(TestCase):
    def test_a_tile_is_a_box_of_the_whole_grid_and_wraps_round(self):
        shape, start, size = (4, 5, 6), (-1, 3, 13), (3, 7, 2)
        box = np.ix_(*(np.arange(a, a + n) % m for m, a, n in zip(shape, start, size, strict=True)))
        ids, tile = np.arange(120).reshape(shape), sb.tile(shape, start, size)
        for name, parameters, kind in every_distribution(sb):
            with self.subTest(name, kind=kind):
                distribution = getattr(sb, name)(*parameters)
                whole = sb.keyed(distribution, KEY, ids, 5, dtype=DTYPES[kind])
                found = sb.keyed(distribution, KEY, tile, 5, dtype=DTYPES[kind])
                np.testing.assert_array_equal(found, whole[(..., *box)])
        means = np.arange(7.0)[:, None]
        np.testing.assert_array_equal(
            sb.keyed(sb.poisson(means), KEY, tile, 5, 2),
            sb.keyed(sb.poisson(means), KEY, ids[box], 5, 2),
        )

    def test_the_largest_grid_and_the_smallest_boxes(self):
        corner = sb.keyed(sb.bits(), KEY, sb.tile((2**32, 2**32), (-1, -2), (1, 1)), 0)
        np.testing.assert_array_equal(corner, sb.keyed(sb.bits(), KEY, [[2**64 - 2]], 0))
        self.assertEqual(sb.keyed(sb.bits(), KEY, sb.tile((3, 3), (0, 0), (2, 0)), 0).shape, (2, 0))
        self.assertEqual(sb.tile(9, -1, np.int8(3)), sb.tile([9], np.array([-1]), (3,)))

    def test_a_bad_tile_is_refused_when_it_is_made(self):
        for kind, words, arguments in (
            (ValueError, "2\\*\\*64 sites", ((2**32, 2**32 + 1), (0, 0), (1, 1))),
            (ValueError, "2\\*\\*64 sites", (0, 0, 1)),
            (ValueError, "7 dimensions", ([1] * 7, [0] * 7, [1] * 7)),
            (ValueError, "0 dimensions", ((), (), ())),
            (ValueError, "as many", ((4, 4), (0,), (2, 2))),
            (ValueError, "size\\[1\\] is -2", ((4, 4), (0, 0), (2, -2))),
            (ValueError, "2\\*\\*48", (4, 0, 2**48 + 1)),
            (TypeError, "integer", (4, 0.5, 2)),
        ):
            self.assertRaisesRegex(kind, words, sb.tile, *arguments)


class Pairs(TestCase):
    def test_a_pair_has_the_words_that_its_two_ciphers_give(self):
        def block(key, stream, index):
            settings = sb.Settings(seed=key, mode="curand", offset=4 * index)
            return sb.Bank(settings, [stream]).draw(sb.bits(), 2, "u8").ravel().tolist()

        key, own_id = block(int(KEY) ^ int.from_bytes(b".s.pairs", "little"), 2**63, 17)
        for i, j in (17, 2**63), (2**63, 17):
            found = sb.keyed(sb.bits(), KEY, sb.pairs(i, j), 3, 2)
            self.assertEqual(found.tolist(), block(key, own_id, 3 << 24))

    def test_ids_broadcast_or_come_side_by_side(self):
        ids = np.array([4, 9, 2**40])
        matrix = sb.keyed(sb.normal(), KEY, sb.pairs(ids[:, None], ids), 5)
        np.testing.assert_array_equal(matrix, matrix.T)
        self.assertEqual(np.unique(matrix).size, 6)
        for listed in [(4, 9), (2**40, 9)], np.array([[4, 2**40], [9, 9]]).T:
            found = sb.keyed(sb.normal([0, 0]), KEY, sb.pairs(listed), 5)
            self.assertEqual(found.tolist(), [matrix[0, 1], matrix[2, 1]])
        self.assertEqual(sb.keyed(sb.normal(), KEY, sb.pairs([], []), 0).shape, (0,))

    def test_bad_pairs_are_refused(self):
        self.assertRaisesRegex(ValueError, "last axis of 2", sb.pairs, [1, 2, 3])
        self.assertRaisesRegex(ValueError, "id is -1", sb.pairs, [1], [-1])
        self.assertRaises(ValueError, sb.pairs, [1, 2], [1, 2, 3])
        self.assertRaises(ValueError, sb.keyed, sb.normal(), KEY, sb.pairs(np.array([[1, -1]])), 0)

    def test_tiles_and_pairs_survive_copies(self):
        for ids in sb.tile((4, 4), (-1, 1), (2, 3)), sb.pairs([1, 2], 3):
            for again in copy.copy(ids), copy.deepcopy(ids), pickle.loads(pickle.dumps(ids)):
                np.testing.assert_array_equal(
                    sb.keyed(sb.bits(), KEY, again, 0), sb.keyed(sb.bits(), KEY, ids, 0)
                )


if __name__ == "__main__":
    support.main()
