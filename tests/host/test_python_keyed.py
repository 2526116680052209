"""Keyed draws over arrays of ids."""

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

    def test_odd_and_bad_arguments(self):
        self.assertEqual(sb.keyed(sb.poisson(3), KEY, [1]).dtype, np.int64)
        for ids, shape in ([], (0,)), (3, ()), (range(3, 0, -1), (3,)), (np.uint8([[1]]), (1, 1)):
            self.assertEqual(sb.keyed(sb.normal(), KEY, ids).shape, shape)
        for kind, words, arguments in (
            (ValueError, "id", (KEY, np.array([-1]))),
            (ValueError, "id", (KEY, np.array([1.5]))),
            (TypeError, "integer", (KEY, [1.5])),
            (ValueError, "key", (-1, [1])),
            (sb.Error, "below 2\\^38", (KEY, [1], 2**38)),
        ):
            self.assertRaisesRegex(kind, words, sb.keyed, sb.normal(), *arguments)
        self.assertRaisesRegex(
            ValueError, "shape", sb.keyed, sb.normal(), KEY, [1], out=np.empty(2)
        )


if __name__ == "__main__":
    support.main()
