"""Other libraries' arrays, and results of 16 bits."""

import support
from support import TestCase
from traced_cases import KEY, check_halves, expected, np, sb


class ByDLPack:
    def __init__(self, array):
        self.array, self.__dlpack_device__ = array, array.__dlpack_device__

    def __dlpack__(self, *arguments, **keywords):
        return self.array.__dlpack__(*arguments, **keywords)


class ByInterface:
    def __init__(self, array):
        self.array, self.__cuda_array_interface__ = array, array.__cuda_array_interface__


class OnCpu(TestCase):
    device, library, wrappers = "cpu", np, (ByDLPack,)

    def on_host(self, array):
        return array

    def bank(self, device=None):
        return sb.Bank(sb.Settings(seed=1, streams=4, device=device or self.device))

    def test_inputs_and_outputs_of_any_library(self):
        means, ids = np.arange(4.0), np.arange(4) * 9
        for wrap in self.wrappers:

            def put(values, wrap=wrap):
                return wrap(self.library.array(values))

            found = sb.keyed(sb.normal(put(means)), KEY, put(ids), put(5))
            self.assertIsInstance(found, self.library.ndarray)
            np.testing.assert_array_equal(self.on_host(found), expected(sb.normal(means), ids))
            if self.library is np and not np.from_dlpack(means).flags.writeable:  # NumPy 1
                self.assertRaisesRegex(ValueError, "writeable", self.bank().shuffle, put(ids))
                continue
            for write in (
                lambda out, put, bank: sb.keyed(
                    sb.categorical(put(means)), KEY, sb.pairs(put(ids), 3), 5, out=out
                ),
                lambda out, put, bank: bank.fill(sb.poisson(put(means)), out),
                lambda out, put, bank: bank.shuffle(out),
            ):
                out, wanted = self.library.arange(4), np.arange(4)
                write(wrap(out), put, self.bank()), write(wanted, np.array, self.bank("cpu"))
                np.testing.assert_array_equal(self.on_host(out), wanted)
            out = self.library.zeros(4)
            sb.default_rng(1).standard_gamma(put(means + 1), out=wrap(out))
            np.testing.assert_array_equal(
                self.on_host(out), sb.default_rng(1).standard_gamma(means + 1)
            )

    def test_halves_are_rounded_floats(self):
        like = self.library.zeros(1, "f2")

        def draw(distribution):
            return self.on_host(sb.keyed(distribution, KEY, range(2**16), 5, like=like))

        check_halves(self, draw, 10)
        floats = self.bank().draw(sb.gamma(2), 9, "f4")
        halves = self.bank().draw(sb.gamma(2), 9, "f2")
        np.testing.assert_array_equal(self.on_host(halves), self.on_host(floats).astype("f2"))

    def test_each_half_stays_inside_its_own_range(self):
        low = np.arange(1000.0) / 8
        found = self.on_host(self.bank().fill(sb.uniform(low, low + 0.125), 1000, "f2"))
        self.assertTrue(((low < found) & (found < low + 0.125)).all())


class OnGpu(OnCpu):
    device, wrappers = "cuda", (ByDLPack, ByInterface)

    @classmethod
    def setUpClass(cls):
        if sb.info().gpu_count == 0:
            support.skip_all(sb.info().gpu_status)
        cls.library = support.require("cupy")

    def on_host(self, array):
        return array.get()

    def test_a_call_lies_between_the_owners_earlier_and_later_work(self):
        cupy, bank = self.library, self.bank()
        spin = cupy.RawKernel(
            'extern "C" __global__ void spin() { for (long t = clock64(); clock64() - t < 1e8;); }',
            "spin",
        )
        out = cupy.zeros(4)
        bank.clone().fill(sb.normal(), out), cupy.cuda.Device().synchronize()
        with cupy.cuda.Stream(non_blocking=True):
            spin((1,), (1,), ())
            out.fill(7)
            theirs = ByInterface(out)
            with cupy.cuda.Stream(non_blocking=True):
                bank.fill(sb.normal(), theirs)
            found = out.get()
        np.testing.assert_array_equal(found, self.bank("cpu").fill(sb.normal(), 4))


if __name__ == "__main__":
    support.main()
