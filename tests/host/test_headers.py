"""The public headers in the dialects, and after the macros, that simulators have.

Arguments are the C and C++ compilers to try, as c=PATH and c++=PATH, and the class to run.
Curand takes the toolkit's include folder from CUDA_INCLUDE.
"""

import ctypes
import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILERS = [argument.split("=", 1) for argument in sys.argv[1:] if "=" in argument]
FOLDERS = [ROOT / "abi", *(ROOT / "host" / name for name in ("loader", "gsl", "cpp"))]
C_HEADERS = [*sorted(ROOT.glob("abi/seedbank/*.h")), "seedbank_loader.h", "seedbank_gsl.h"]
HEADERS = {"c": C_HEADERS, "c++": [*C_HEADERS, "seedbank_engines.hpp", "seedbank.hpp"]}
DIALECTS = {"c": ["c11", "gnu17"], "c++": ["c++11", "c++14", "gnu++17"]}
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only"]

# A simulator includes these before it defines its macros. Some define macros of their own.
C_SYSTEM = "math.h stdio.h stdlib.h string.h sys/param.h sys/sysmacros.h termios.h gsl/gsl_rng.h"
SYSTEM = {
    "c": f"{C_SYSTEM} complex.h tgmath.h iso646.h stdnoreturn.h".split(),
    "c++": f"{C_SYSTEM} array iterator memory stdexcept string type_traits vector".split(),
}

# Each expands to something that no declaration survives.
MACROS = """
    real Real REAL half single dfloat scalar integer logical byte uint ulong uchar f32 f64
    F32 F64 u32 u64 i32 i64 imag cplx dim DIM ndim N M L T X Y Z pi PI twopi eps EPS tiny huge
    small large near far zero one two three four third quarter unused weak
    always_inline noinline theta kappa Bool Status None True False Success Always signals emit
    min(a,b) max(a,b) abs(a) sign(a,b) swap(a,b) sq(a) sqr(a) square(a) cube(a) mod(a,b) idx(a,b)
    clamp(a,b,c) likely(a) unlikely(a) philox4x32(c,k) erase() clear() box(a,b,c)
"""

# Templates are checked in full only once they are used.
USES = {
    "c": "",
    "c++": """
        void use(sbk::bank &bank, std::vector<double> &values, sbk::rng &rng) {
            uint32_t words[2] = {(sbk::rng::min)(), rng()};
            sbk::philox4x32 engine;
            engine.set_counter({0, 0, words[0], words[1]});
            bank.fill(sbk::bits(), words);
            bank.fill(sbk::normal(), values);
            bank.draw(sbk::uniform(), values.data(), 1);
        }
    """,
}


# The libraries beside which ours is most likely to stand. What they define must survive our headers.
RANDOM123 = ["Random123/philox.h", "Random123/threefry.h"]
GSL = [f"gsl/gsl_{name}.h" for name in ("math", "randist", "qrng", "sf", "const_mksa")]
CLHEP = ["CLHEP/Random/Randomize.h", "CLHEP/Units/GlobalPhysicalConstants.h"]
NEIGHBOURS = {"c": [*RANDOM123, *GSL], "c++": [*RANDOM123, *GSL, *CLHEP, "random", "complex"]}
USE_RANDOM123 = """
    philox4x32_ctr_t block(philox4x32_ctr_t c, philox4x32_key_t k) { return philox4x32(c, k); }
"""


def includes(headers):
    return "".join(f"#include <{header}>\n" for header in headers)


class Compiling(unittest.TestCase):
    def assert_compiles(self, language, compiler, dialect, source, *flags):
        command = [compiler, "-x", language, f"-std={dialect}", *STRICT, *flags, "-"]
        command += [f"-I{folder}" for folder in FOLDERS]
        done = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, f"{compiler} -std={dialect}\n{done.stderr[:3000]}")

    def assert_either_order(self, language, ours, theirs, uses, *flags):
        compiler = dict(reversed(COMPILERS))[language]
        for headers in ([*theirs, *ours], [*ours, *theirs]):
            source = includes(headers) + USES[language] + uses
            self.assert_compiles(language, compiler, DIALECTS[language][-1], source, *flags)


class Neighbours(Compiling):
    def test_ours_go_before_or_after_random123_gsl_and_clhep(self):
        for language, more in (("c", []), ("c++", ["seedbank_clhep.hpp"])):
            ours = [*HEADERS[language], *more]
            self.assert_either_order(language, ours, NEIGHBOURS[language], USE_RANDOM123)

    def test_the_engines_take_and_keep_qts_macro(self):
        for header in ("seedbank_engines.hpp", "seedbank_clhep.hpp"):
            source = f"#define slots\n#include <{header}>\nclass widget {{ public slots: }};\n"
            self.assert_compiles("c++", dict(COMPILERS)["c++"], "c++11", source)


class Curand(Compiling):
    def test_ours_go_before_or_after_curands(self):
        folder = f"-isystem{os.environ['CUDA_INCLUDE']}"
        self.assert_either_order("c", HEADERS["c"], ["curand.h"], "", folder)
        theirs = ["cuda_runtime.h", "curand.h", "curand_kernel.h"]
        self.assert_either_order("c++", HEADERS["c++"], theirs, "", folder)


class Headers(Compiling):
    def test_every_macro_of_ours_has_our_prefix(self):
        paths = [path for folder in FOLDERS for path in folder.rglob("*.h*")]
        text = "".join(path.read_text() for path in paths)
        names = re.findall(r"^ *# *define (\w+)", text, re.MULTILINE)
        self.assertIn("SBK_INLINE", names)
        others = {name for name in names if not name.startswith(("SBK_", "SEEDBANK_", "sbk_"))}
        self.assertEqual(others, {"NULL"}, "only compilers with no stddef.h get this from us")

    def test_each_header_stands_alone(self):
        compiler = dict(COMPILERS)["c"]
        for header in C_HEADERS:
            self.assert_compiles("c", compiler, "c11", includes([header]) + "int declared;\n")

    def test_old_and_new_dialects_take_them(self):
        for language, compiler in COMPILERS:
            for dialect in DIALECTS[language]:
                source = includes(HEADERS[language]) + USES[language]
                self.assert_compiles(language, compiler, dialect, source)

    def test_a_simulators_macros_leave_them_whole(self):
        macros = "".join(f"#define {macro} ]\n" for macro in MACROS.split())
        for language, compiler in COMPILERS:
            source = includes(SYSTEM[language]) + macros + includes(HEADERS[language])
            self.assert_compiles(language, compiler, DIALECTS[language][0], source + USES[language])

    def test_the_api_leaves_the_names_of_math_h_free(self):
        for language, compiler in COMPILERS:
            source = includes(["seedbank_loader.h"])
            self.assert_compiles(
                language, compiler, DIALECTS[language][0], source + "#ifdef NAN\n#error\n#endif\n"
            )

    def test_decimal_constants_are_the_hexadecimal_ones_beside_them(self):
        text = (ROOT / "abi/seedbank/detail/math/constants.h").read_text()
        pairs = re.findall(r"#define \w+ (\S+?)(F?) +/\* (\S+)\2 \*/", text)
        self.assertEqual(len(pairs), text.count("#define SBK_"))
        for decimal, suffix, exact in pairs:
            value = ctypes.c_float(float(decimal)).value if suffix else float(decimal)
            self.assertEqual(value, float.fromhex(exact), exact)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *(name for name in sys.argv[1:] if "=" not in name)])
