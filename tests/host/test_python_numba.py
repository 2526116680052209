"""Rngs in Numba's compiled functions, against C and the plugin's arrays."""

import support
from support import DTYPES, TestCase, every_distribution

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

    def test_misuse_is_refused(self):
        bank = sb.Bank(sb.Settings(seed=1, streams=2))
        rng, table = sn.keyed(1, 2), sn.view(bank.table([1, 2]))
        for slot in 2, -1:
            self.assertRaises(IndexError, sn.load, sn.view(bank), slot)
        for step in 2**40, -1:
            self.assertRaises(ValueError, sn.keyed, 1, 2, step)
        other = sb.Bank(sb.Settings(seed=1, streams=2, generator="xoshiro128"))
        self.assertRaises(ValueError, sn.store, sn.view(bank), sn.load(sn.view(other), 1))
        self.assertRaises(numba.TypingError, sn.load, np.zeros(6), 0)
        self.assertRaises(numba.TypingError, sn.keyed, 1.5, 2)
        self.assertRaises(ValueError, numba.njit(lambda rng: rng.ball(np.empty(4))), rng)
        self.assertRaises(ValueError, numba.njit(lambda rng, t: rng.histogram(t)), rng, table)


if __name__ == "__main__":
    support.main()
