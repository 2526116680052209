"""Arrays of parameters, distributions that are made from lists, and shuffles, in Python and the command."""

import copy
import pickle
import subprocess
from pathlib import Path

import support
from support import TestCase, cli

np = support.require("numpy")
sb = support.import_package()


def new_bank(streams=4):
    return sb.Bank(sb.Settings(seed=1, streams=streams))


def giving_back(trials):
    return sb.binomial(trials, 1)


class Arrays(TestCase):
    def test_parameters_broadcast_to_the_draws(self):
        bank, table = new_bank(), np.arange(24).reshape(3, 8)
        for trials in (
            [1, 2, 3, 4],
            range(4),
            table[:, ::-2],
            table[:, :1],
            table[0, :1],
            table[:, :4].astype("u4"),
            table[1, :4],
            table[:, 4:].astype(">u2"),
        ):
            expected = np.broadcast_to(trials, (3, 4))
            np.testing.assert_array_equal(bank.draw(giving_back(trials), 3), expected)
            np.testing.assert_array_equal(
                bank.fill(giving_back(trials), np.zeros((3, 4), int)), expected
            )

    def test_parameters_may_overlap_the_result(self):
        array = np.arange(5000.0)
        new_bank().fill(sb.normal(array[:-1], 0), array[1:])
        np.testing.assert_array_equal(array[1:], np.arange(4999))

    def test_a_draw_of_several_values_takes_one_element(self):
        bank, parts = new_bank(), sb.multinomial([5, 6, 7, 8], [1, 2, 3])
        self.assertEqual(bank.fill(parts, np.zeros((4, 3), int)).sum(1).tolist(), [5, 6, 7, 8])
        self.assertEqual(bank.fill(parts, 12).reshape(4, 3).sum(1).tolist(), [5, 6, 7, 8])
        self.assertEqual(bank.draw(parts, 6).sum(0).tolist(), [10, 12, 14, 16])

    def test_bad_arrays_are_refused_and_take_nothing(self):
        bank = new_bank()
        for error, words, distribution in (
            (ValueError, r"shape \(3,\) do not fit", sb.poisson([1, 2, 3])),
            (sb.Error, "at index 2 of mean", sb.poisson([1, 2, -3, 4])),
            (sb.Error, "at index 3 of mean", sb.poisson(np.array([-4.0, 1, 2, 3])[::-1])),
            (sb.Error, "at index 1 of the parameters", sb.uniform([0] * 4, [1, -1, 1, 1])),
            (sb.Error, "must hold integers", giving_back([1.5] * 4)),
            (TypeError, "real numbers", sb.poisson(["1"] * 4)),
            (TypeError, "not arrays", sb.permutation([4])),
        ):
            with self.assertRaisesRegex(error, words):
                bank.fill(distribution, 4)
        self.assertEqual(bank.checkpoint(), new_bank().checkpoint())
        self.assertEqual(bank.bad_draws, 0)


class Lists(TestCase):
    def test_they_survive_copies_and_later_changes_to_their_lists(self):
        weights = np.array([1.0, 2, 3])
        parts = sb.multinomial(50, weights)
        expected = new_bank().fill(sb.multinomial(50, [1, 2, 3]), 30)
        weights[0] = 100
        table = new_bank().prepare(parts)
        for made in (parts, table):
            for again in (
                made,
                copy.copy(made),
                copy.deepcopy(made),
                pickle.loads(pickle.dumps(made)),
            ):
                np.testing.assert_array_equal(new_bank().fill(again, 30), expected)
        self.assertNotEqual(parts, sb.multinomial(50, weights))

    def test_a_tables_entries_can_be_copied_for_another_device(self):
        entries, first = (
            new_bank().prepare(sb.multivariate_hypergeometric(1, [3, 4, 5])).copy_entries()
        )
        self.assertEqual((entries.tolist(), first), ([3, 9, 4, 5, 5, 0], 3))

    def test_lists_of_the_wrong_shape_are_refused(self):
        with self.assertRaisesRegex(ValueError, "square"):
            sb.multivariate_normal([0, 0], [1, 0, 0, 1])
        with self.assertRaisesRegex(ValueError, "flat"):
            sb.dirichlet(np.ones((2, 2)))

    def test_a_shuffle_moves_rows(self):
        for rows in (
            np.arange(900.0).reshape(300, 3),
            np.array(["a", "bc", "def"]),
            np.zeros((0, 2)),
        ):
            shuffled = rows.copy()
            new_bank().shuffle(shuffled)
            order = new_bank().fill(sb.permutation(len(rows)), len(rows)) if len(rows) else []
            np.testing.assert_array_equal(shuffled, rows[order])


class Files(TestCase):
    def refusal(self, line):
        done = subprocess.run(
            [support.COMMAND, *line.split()], capture_output=True, text=True, check=False
        )
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        return done.stderr

    def test_a_file_gives_each_draw_or_stream_its_parameter(self):
        for text in (
            b"5\n6\n7\n8\n",
            b"\xef\xbb\xbf# trials\r\n5 6\t7\r\n\r\n8.0e0",
            b"5\r6\r7\r8 # last",
        ):
            Path("n.txt").write_bytes(text)
            line = "seed=1 --dist binomial:@n.txt,1"
            self.assertEqual(cli(f"fill {line}").split(), list("5678"))
            self.assertEqual(cli(f"draw {line} streams=4 -n 2").split(), list("56785678"))
            self.assertEqual(cli(f"draw {line} streams=2 -n 2").split(), list("5678"))
            self.assertEqual(
                cli("fill seed=1 --dist dirichlet:@n.txt -n 8"),
                cli("fill seed=1 --dist dirichlet:5,6,7,8 -n 8"),
            )

    def test_a_bad_file_is_named_before_any_output(self):
        for text, words in (
            (b"1\n2,5\n", 'm.txt:2: "2,5" must be a number; separate'),
            ("1\n2\n".encode("utf-16"), "UTF-16"),
            (b"# nothing\n", "has no numbers"),
            (b"1\n" * 300000 + b"-1\n", "at index 300000 of mean"),
        ):
            Path("m.txt").write_bytes(text)
            self.assertIn(words, self.refusal("fill seed=1 --dist poisson:@m.txt"))
        self.assertIn(
            "but there are 5 draws", self.refusal("fill seed=1 --dist poisson:@m.txt -n 5")
        )
        self.assertIn(
            "absent.txt: No such", self.refusal("fill seed=1 --dist table:@absent.txt -n 5")
        )


if __name__ == "__main__":
    support.main()
