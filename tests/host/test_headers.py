"""The public headers in the dialects, and after the macros, that simulators have.

Arguments are the C and C++ compilers to try, as c=PATH and c++=PATH.
"""

import ctypes
import re
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILERS = [argument.split("=", 1) for argument in sys.argv[1:]]
FOLDERS = [ROOT / "abi", *(ROOT / "host" / name for name in ("loader", "gsl", "cpp"))]
C_HEADERS = [*sorted(ROOT.glob("abi/seedbank/*.h")), "seedbank_loader.h", "seedbank_gsl.h"]
HEADERS = {"c": C_HEADERS, "c++": [*C_HEADERS, "seedbank_engines.hpp", "seedbank.hpp"]}
DIALECTS = {"c": ["c11", "gnu17"], "c++": ["c++11", "c++14", "gnu++17"]}
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only"]

# A simulator includes these before it defines its macros. Some define macros of their own.
C_SYSTEM = "math.h stdio.h stdlib.h string.h sys/param.h sys/sysmacros.h termios.h gsl/gsl_rng.h"
SYSTEM = {
    "c": f"{C_SYSTEM} complex.h tgmath.h iso646.h stdnoreturn.h".split(),
    "c++": f"{C_SYSTEM} iterator memory stdexcept string type_traits vector".split(),
}

# Each expands to something that no declaration survives.
MACROS = """
    real Real REAL half single dfloat scalar integer logical byte uint ulong uchar f32 f64
    F32 F64 u32 u64 i32 i64 imag cplx dim DIM ndim N M L T X Y Z pi PI twopi eps EPS tiny huge
    small large near far zero one two three four third quarter unused weak
    always_inline noinline theta kappa
    min(a,b) max(a,b) abs(a) sign(a,b) swap(a,b) sq(a) sqr(a) square(a) cube(a) mod(a,b) idx(a,b)
    clamp(a,b,c) likely(a) unlikely(a)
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


def includes(headers):
    return "".join(f"#include <{header}>\n" for header in headers)


class Headers(unittest.TestCase):
    def assert_compiles(self, language, compiler, dialect, source):
        command = [compiler, "-x", language, f"-std={dialect}", *STRICT, "-"]
        command += [f"-I{folder}" for folder in FOLDERS]
        done = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, f"{compiler} -std={dialect}\n{done.stderr[:3000]}")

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
    unittest.main(argv=sys.argv[:1])
