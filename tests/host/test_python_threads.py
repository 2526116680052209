"""Threads that share a slot take turns, by whatever way they draw from it."""

import pickle
import threading

import support
from support import TestCase

np = support.require("numpy")
sb = support.import_package()


def make_bank():
    return sb.Bank(sb.Settings(seed=1, streams=2))


class Threads(TestCase):
    def test_every_use_of_a_slot_waits_for_its_lock(self):
        bank = make_bank()
        bits, twin = sb.BitGenerator(bank), sb.BitGenerator(bank)
        rng, state = sb.default_rng(bits), bits.state
        uses = {
            "a single value": rng.random,
            "an array": lambda: rng.normal(size=3),
            "parameters": lambda: rng.poisson([1, 2]),
            "raw bits": bits.random_raw,
            "NumPy's samplers": np.random.Generator(bits).random,
            "another bit generator": np.random.RandomState(twin).random_sample,
            "the state": lambda: bits.state,
            "a new state": lambda: setattr(bits, "state", state),
            "a pickle": lambda: pickle.dumps(rng),
            "a draw": lambda: bank.draw(sb.bits(), 1),
            "a checkpoint": bank.checkpoint,
        }
        done = []
        threads = [
            threading.Thread(target=lambda name=name: (uses[name](), done.append(name)))
            for name in uses
        ]
        with bits.lock:
            for thread in threads:
                thread.start()
            threads[-1].join(0.2)
            early = list(done)
        for thread in threads:
            thread.join()
        self.assertEqual(early, [])
        self.assertCountEqual(done, uses)

    def test_other_slots_go_on_meanwhile(self):
        bank = make_bank()
        first, second = sb.BitGenerator(bank, 0), sb.BitGenerator(bank, 1)
        with first.lock:
            (thread := threading.Thread(target=sb.default_rng(second).random)).start()
            thread.join()
        self.assertNotEqual(second.state, sb.BitGenerator(make_bank(), 1).state)

    def test_numpys_samplers_and_ours_share_no_words(self):
        rng, count, theirs, ours = sb.default_rng(1), 10**6, [], []
        legacy = np.random.RandomState(rng.bit_generator)
        thread = threading.Thread(target=lambda: theirs.append(legacy.random_sample(count)))
        thread.start()
        while thread.is_alive():
            ours.append(rng.random())
        self.assertEqual((np.unique(theirs).size, len(set(ours))), (count, len(ours)))
        stream = sb.default_rng(1).bit_generator.random_raw(count + 2 * len(ours) + 1)
        self.assertEqual(rng.bit_generator.random_raw(), stream[-1])


if __name__ == "__main__":
    support.main()
