"""@FILE: each file gives the numbers that its author meant, or a message that names the cause."""

import random
from pathlib import Path

from support import TestCase, cli, main
from test_command_line import attempt

# Each holds 1, 0, 0 and 9. A key is what follows the file's name.
READABLE = {
    "": [
        "1\n0\n0\n9",
        "1 0\t0  9 # one line\n",
        "1 0 0\n9\n",
        "\n\t1\n\t0\n\n# the upper half\n\n\t0\n\t9#last\n\n",
        "# weights\r1\r0 # none\r0\r9\r",
        "\ufeff1\r\n0\r\n0\r\n9\r\n\x1a",
        "1\r\r\n0\r\r\n0\r\r\n9\r\r\n",
        "Weights of the bins\n\nweight (1/s)\n1\n0\n0\n9\n",
        "1,0,0,9\n",
        "a;b;c;d\n1;0;0;9;\n",
        "1,\n0,\n0,\n9\n",
        '"weight"\n"1"\n"0"\n" 0 "\n"9,0"\n',
        "[1, 0, 0, 9]\n",
        "[\n  1,\n  0,\n  0,\n  9\n]\n",
        "1.0D+00\n0.0d0\n0.D-3\n0.9D1\n",
        "1.000e0\n0x0\n+0\n0.9e1\n",
        "\t0\n0\t1\n1\t0\n2\t0\n3\t9\n",
        ",weight\n0,1\n1,0\n2,0\n3,9\n",
        'gas,weight\nH,1\n"He, #4",0\nNa,0\n"a ""b""",9\n',
    ],
    "#2": [
        "0 1\n1 0\n\n2 0\n3 9\n",
        "x,w,note\n0,1,\n1,0,low\n,,\n2,0,\n3,9,\n",
        "0,5;1,0\n1,5;0\n2,5;0\n3,5;9,00\n",
        "E (MeV)\tw\n\t1\n1\t0\n2\t0\n3\t9\n",
        "0,\t1\n1,\t0\n2,\t0\n3,\t9\n",
        "0,5 1\n1,5 0\n2,5 0\n3,5 9\n",
    ],
    "#weight": [
        "Run 5 of 2024\nE,Weight,2020\nMeV,Hz,Hz\n0,1,5\n1,0,5\n2,0,5\n3,9,5\n",
        "# the weight of each bin\n# x weight\n0 1\n1 0\n2 0\n3 9\n",
        "# x weight\n0,1\n1,0\n2,0\n3,9\n",
        "| x | weight |\n|---|---|\n| 0 | 1 |\n| 1 | 0 |\n| 2 | 0 |\n| 3 | 9 |\n",
        "weight\tE (MeV)\n1\t\n0\t1\n0\t2\n9\t3\n",
    ],
    "#all": ["1 0\n0 9\n", "1\n\n0\t\t0\n9\n"],
}

REFUSED = {
    "": {
        "0 1\n1 0\n2 0\n3 9\n": "w:1: the table has 2 columns; choose one",
        "0 1 5\n1 0 5\n": "w:1: the table has 3 columns",
        "0 1\n1 0\n2\n": "the table has 2 columns",
        "x,w\n0,1\n1,9\n": "w:2: the table has 2 columns",
        "1,\n2,5\n": "w:2: the cells number 2 here, but 1 on line 1",
        "1 2 3\n4\n5 6 7\n": "w:3: the cells number",
        "1\n\n\n9\n": "w:2: the cell in column 1 is empty",
        "1\r\r9\r": "w:2: the cell in column 1 is empty",
        'w\n""\n9\n': "w:2: the cell in column 1 is empty",
        "1,,9\n": "w:1: the cell in column 2 is empty",
        "1\n#N/A\n9\n": 'w:2: "#N/A" must be a number; it is a spreadsheet\'s error',
        "#DIV/0!\n1\n9\n": 'w:1: "#DIV/0!" must be',
        "NA\n1\n": 'w:1: "NA" must be',
        "1\nnan\n": 'w:2: "nan" must be',
        "1\n1.#INF\n": 'w:2: "1.#INF" must be',
        "1.O\n2\n": 'w:1: "1.O" must be',
        "w\n\u20135\n2\n": "w:2: ",
        "w\n\uff15\n2\n": "w:2: ",
        "****\n2\n": 'w:1: "****" must be',
        "1\n2\nend\n": 'w:3: "end" must be',
        "4\n1\n0\n0\n9\n": "w:1: 4 may be the count",
        "1 000\n0\n": "grouped digits",
        "5\n1 500\n": "a space inside a number",
        "1\u00a0000\n": "no spaces or marks between its digits",
        "1,500,250\n": "grouped digits",
        "1,5\n": "decimal comma",
        "0,5 0,25\n": "use a decimal point",
        "1.000\n0\n900\n": 'w:1: the point in "1.000" may group thousands',
        '"1,250"\n"3"\n': 'w:1: the comma in "1,250" may group thousands',
        "1,5;2.5\n": "has a point",
        "Run 5 of 7\n1\n": "if it is a title, put # before it",
        "Run 5\n1 2\n": "w:1: the table has 2 columns",
        "weight\n": "has no numbers",
    },
    "#1": {"w\n0,5\n0,25\n": "if these are decimal commas"},
    "#2": {
        "1\n2\n": "w:1: there is no column 2",
        "0,1\n1,\n2,3\n": "w:2: the cell in column 2 is empty",
        "0,1\n1,\n": "w:2: the cell in column 2 is empty",
        "0 1 5\n1 5\n": "w:2: the cells number 2 here, but 3 on line 1",
        "0,1\n1,2,000\n": "a comma inside a number",
        "0,1\n1,2\nAll,3\n": 'w:3: "All" seems to open a total',
        "H,1\nHe,2\nTotal,3\n": 'w:3: "Total" seems to open a total',
        "x,2020\n0,1\n": "w:1: this line has both words and numbers",
    },
    "#flux": {
        "x,w\n0,1\n": 'w:1: no column is called "flux" in "x,w"',
        "0,1\n": "has no header",
        "flux,flux\n0,1\n": 'columns 1 and 2 are both called "flux"',
        "E (MeV) flux\n0 1\n": "choose the column by its number",
    },
}


def save(text, name="w"):
    Path(name).write_bytes(text.encode())


def values(distribution, count=""):
    return cli(f"fill seed=1 --dist '{distribution}' {count}")


def numbers_in(file):
    """A normal of no width is its mean."""
    return [float(x) for x in values(f"normal:@{file},0").split()]


class Tables(TestCase):
    def assert_refused(self, distribution, words):
        done = attempt(f"fill seed=1 -n 2 --dist '{distribution}'")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn(words, done.stderr)

    def test_files_as_people_save_them_give_the_same_numbers(self):
        for choice, texts in READABLE.items():
            for text in texts:
                with self.subTest(text):
                    save(text)
                    self.assertEqual(numbers_in(f"w{choice}"), [1, 0, 0, 9])

    def test_an_ambiguous_file_is_refused_with_its_line_and_cause(self):
        for choice, cases in REFUSED.items():
            for text, words in cases.items():
                with self.subTest(text):
                    save(text)
                    self.assert_refused(f"table:@w{choice}", words)

    def test_numbers_that_only_look_doubtful_are_read(self):
        for text, numbers in {
            "1.000\n2.500\n": [1, 2.5],
            "1.125\n2\n": [1.125, 2],
            "1.500\n0.25\n2\n": [1.5, 0.25, 2],
            "1,250;0,5\n": [1.25, 0.5],
            "100 200 300\n": [100, 200, 300],
            "1, 5\n": [1, 5],
            ",0\n,6\n": [0, 6],
            "\t0\n": [0],
            "\u22121.5\n0x1D\n": [-1.5, 29],
        }.items():
            with self.subTest(text):
                save(text)
                self.assertEqual(numbers_in("w"), numbers)

    def test_a_first_number_that_counts_the_rest_is_read_once_its_column_is_chosen(self):
        save("3\n1\n2\n5\n")
        self.assertEqual(numbers_in("w#1"), [3, 1, 2, 5])

    def test_any_column_comes_back_exactly_with_any_separator_and_line_end(self):
        chance = random.Random(1)
        for separator in (" ", "   ", "\t", ",", ", ", ";", " | "):
            rows = [[chance.gauss(0, 10.0**power) for power in (-9, 0, 20)] for _ in range(9)]
            lines = [separator.join(map(str, row)) for row in ["abc", *rows]]
            save(chance.choice(["\n", "\r\n", "\r"]).join(lines))
            for place, name in enumerate("abc"):
                for choice in (name, place + 1):
                    self.assertEqual(numbers_in(f"w#{choice}"), [row[place] for row in rows])

    def test_columns_serve_as_parameters_and_counts(self):
        save("trials,p\n1.0D+01,1\n2.000000000000000000e+01,0\n7,1\n")
        self.assertEqual(values("binomial:@w#trials,@w#p").split(), ["10", "0", "7"])

    def test_a_histograms_last_edge_needs_no_weight(self):
        for text in ("edge,w\n0,5\n1,2\n3,\n", "edge w\n0 5\n1 2\n3\n"):
            save(text)
            self.assertEqual(
                values("histogram:@w#edge:@w#w", "-n 9"), values("histogram:0,1,3:5,2", "-n 9")
            )
        save("0,5\n1,\n3,2\n")
        self.assert_refused("histogram:@w#1:@w#2", "w:2: the cell in column 2 is empty")

    def test_a_covariance_is_a_whole_matrix(self):
        expected = values("multivariate_normal:0,0:2,1,1,3", "-n 8")
        for text in (
            "2 1\n1 3\n",
            "2\n1\n\n1\n3\n",
            "2 1 1 3",
            "2.000\t\t1\n1\t\t3\n",
            "a,b\n2,1\n1,3\n",
            ",a,b\na,2,1\nb,1,3\n",
            ",0,1\n0,2,1\n1,1,3\n",
            "first 2 1\nsecond 1 3\n",
            "[[2. 1.]\n [1. 3.]]\n",
        ):
            with self.subTest(text):
                save(text)
                self.assertEqual(values("multivariate_normal:0,0:@w", "-n 8"), expected)
        for text, words in {
            "2\n1 3\n": "has 3 numbers, but a matrix of 2 by 2 has 4",
            "1 2 1\n2 1 3\n": "w:2: there are more numbers than a matrix of 2 by 2 has",
        }.items():
            save(text)
            self.assert_refused("multivariate_normal:0,0:@w", words)

    def test_a_matrix_past_the_limit_is_refused_unread(self):
        save("0\n" * 4097, "mean")
        save("\0")
        self.assert_refused("multivariate_normal:@mean:@w", "at most 4096 rows")

    def test_a_files_own_name_may_have_a_hash_sign(self):
        save("1 2\n3 4\n")
        save("7\n", "w#2")
        self.assertEqual((numbers_in("w#2"), numbers_in("w#2#1")), ([7], [7]))

    def test_columns_count_from_1(self):
        save("1 2\n")
        for choice in ("#0", "#"):
            done = attempt(f"fill seed=1 -n 1 --dist 'table:@w{choice}'")
            self.assertEqual(done.returncode, 2)
            self.assertIn("counting from 1", done.stderr)


if __name__ == "__main__":
    main()
