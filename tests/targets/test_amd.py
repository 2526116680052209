"""HIP code for gfx90a is exact, as far as its assembly can show. Arguments: hipcc and seedbank."""

import ctypes
import ctypes.util
import os
import re
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HIPCC, COMMAND = sys.argv[1:]
FLAGS = [[], ["-ffp-contract=fast", "-fno-hip-fp32-correctly-rounded-divide-sqrt"]]


def compile_for_amd(source, flags):
    command = [HIPCC, "--offload-arch=gfx90a", "--cuda-device-only", "-S", "-O3", *flags]
    environment = os.environ | {"HCC_AMDGPU_TARGET": "gfx90a"}
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as file:
        print(source, file=file, flush=True)
        command += [f"-I{ROOT}", f"-I{ROOT}/abi", file.name, "-o", "-"]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def kernel(name, real, expression):
    return f"""extern "C" __global__ void {name}({real} *x) {{
        {real} a = x[0], b = x[1], c = x[2];
        x[0] = {expression};
    }}\n"""


def operations(assembly):
    """How often each floating-point instruction occurs, with every fused form counted as fma."""
    found = re.findall(r"^\s+v_(?:pk_)?(?!cmp|cvt)(\w+?)_(f32|f64)", assembly, re.MULTILINE)
    return Counter((re.sub(r"^fma\w*", "fma", name), width) for name, width in found)


class Amd(unittest.TestCase):
    def assembly(self, source, flags):
        done = compile_for_amd(source, flags)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_no_product_fuses_with_a_sum_of_ours_or_the_callers(self):
        forms = {
            "ours": "sbk_add_T(sbk_mul_T(a, b), c)",
            "their_product": "sbk_add_T(a * b, c)",
            "their_sum": "sbk_mul_T(a, b) + c",
            "control": "a * b + c",
        }
        widths = {"f32": "float", "f64": "double"}
        source = "#include <seedbank/exact.h>\n" + "".join(
            kernel(f"{name}_{width}", real, form.replace("_T", f"_{width}"))
            for name, form in forms.items()
            for width, real in widths.items()
        )
        for flags in FLAGS:
            pattern = r"^([a-z_]+)_(f32|f64):(.*?)s_endpgm"
            bodies = re.findall(pattern, self.assembly(source, flags), re.MULTILINE | re.DOTALL)
            self.assertEqual(len(bodies), len(forms) * len(widths))
            for name, width, body in bodies:
                expected = ["fma"] if name == "control" else ["mul", "add"]
                self.assertEqual(operations(body), {(op, width): 1 for op in expected}, name)

    def test_the_known_answers_hold_nothing_fused_or_approximate(self):
        source = '#include "tests/targets/run_hip.cpp"\n'
        assembly = self.assembly(source, FLAGS[1])
        counts = operations(assembly)
        self.assertEqual(
            counts, operations(self.assembly(source, [*FLAGS[1], "-ffp-contract=off"]))
        )

        # A double's quotient and root start from estimates, and take these steps to round correctly.
        self.assertEqual(counts["rcp", "f64"], counts["div_fixup", "f64"])
        self.assertEqual(counts["sqrt", "f64"], 0)
        roots = assembly.split("v_rsq_f64")[1:]
        self.assertGreater(len(roots), 0)
        steps = [operations(root)["fma", "f64"] for root in roots]
        for own, following in zip(steps, [*steps[1:], 0], strict=True):
            self.assertTrue(own >= 7 or own + following >= 14, "two roots may be interleaved")

        # rounding.h takes four fmas to correct each float's root.
        roots = assembly.split("v_sqrt_f32")[1:]
        self.assertGreater(len(roots), 0)
        self.assertGreaterEqual(counts["fma", "f32"], 4 * len(roots))

        self.assertFalse({name for name, _ in counts} & {"log", "exp", "sin", "cos"})
        modes = re.findall(r"\.amdhsa_float_denorm_mode_\w+ (\d)", assembly)
        self.assertEqual(modes, ["3", "3"], "subnormals are kept")

    def test_fast_math_is_refused(self):
        for flag in ("-ffast-math", "-ffinite-math-only"):
            done = compile_for_amd("#include <seedbank/random.h>", [flag])
            self.assertIn("cannot survive fast-math", done.stderr)

    def test_hiprtc_takes_the_header_text(self):
        text = subprocess.check_output([COMMAND, "header"], text=True)
        text += """extern "C" __global__ void draw(void *memory, double *x) {
            sbk_view bank = sbk_view_at(memory);
            sbk_rng rng = sbk_load(bank, bank.generator, threadIdx.x);
            x[threadIdx.x] = sbk_gamma_f64(&rng, 2, 1) + sbk_normal_f32(&rng);
        }"""
        hip = ctypes.CDLL(ctypes.util.find_library("amdhip64"))
        program = ctypes.c_void_p()
        hip.hiprtcCreateProgram(ctypes.byref(program), text.encode(), b"draw.hip", 0, None, None)
        options = (ctypes.c_char_p * 1)(b"--gpu-architecture=gfx90a")
        self.assertEqual(hip.hiprtcCompileProgram(program, 1, options), 0)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
