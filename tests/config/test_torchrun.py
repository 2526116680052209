"""Each of two processes of a real torchrun runs these."""

import os
import pickle
import unittest

import support

np = support.require("numpy")
sb = support.import_package()

RANK = int(os.environ["RANK"])
NO_RANK = "[rng]\nseed = 42\nstreams = 4\n"
AUTO = NO_RANK + "rank = auto\nranks = auto\n"


class Torchrun(unittest.TestCase):
    def test_auto_shares_out_the_streams(self):
        self.assertEqual(sb.Bank(sb.Settings(text=AUTO)).ids, range(2 * RANK, 2 * RANK + 2))
        stream = sb.Bank(sb.Settings(seed=42), range(RANK, RANK + 1))
        self.assertEqual(
            sb.default_rng(sb.Settings(text=AUTO)).random(),
            sb.Generator(sb.BitGenerator(stream)).random(),
        )

    def test_no_rank_is_refused_after_the_first(self):
        settings = sb.Settings(text=NO_RANK)
        for make in sb.Bank, sb.default_rng:
            for given in settings, pickle.loads(pickle.dumps(settings)), sb.Settings(base=settings):
                if RANK == 0:
                    make(given)
                else:
                    self.assertRaisesRegex(sb.Error, "RANK is 1.*rank = auto", make, given)

    def test_what_the_program_chooses_is_taken(self):
        settings = sb.Settings(text=NO_RANK)
        for chosen in (
            sb.Settings(text=NO_RANK, ranks=1),
            sb.Settings(text=NO_RANK, run=RANK),
            sb.Settings(base=settings, seed=42 + RANK),
            sb.Settings(seed=RANK, streams=4),
            sb.Settings(text=str(settings)),
        ):
            self.assertEqual(pickle.loads(pickle.dumps(sb.Bank(chosen))).ids, range(4))
        self.assertEqual(list(sb.Bank(settings, [RANK]).ids), [RANK])
        self.assertEqual(settings.key("thermostat"), 0x7114D86CF8B03388)
        self.assertEqual(
            sb.default_rng(42).random(), sb.default_rng(sb.Settings(text=NO_RANK, ranks=1)).random()
        )


if __name__ == "__main__":
    unittest.main()
