"""Compiles every code sample of the manual, and follows its links.

Arguments are LANGUAGE=COMPILER, for the languages that this build has, then the include flags.
Samples that include GSL or CLHEP also need gsl=found or CLHEP=found. That of Kokkos is left to
test_walkthroughs.py.
"""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
COMPILERS = dict(a.split("=", 1) for a in sys.argv[1:] if not a.startswith("-"))
INCLUDES = [a for a in sys.argv[1:] if a.startswith("-")]
STRICT = ["-Wall", "-Wextra", "-Werror", "-fsyntax-only"]
RECIPES = {
    "c": ("c", ["-std=c11", "-fopenmp", "-Wno-unused-function", *STRICT]),
    "cpp": ("cpp", ["-std=c++17", *STRICT]),
    "cuda": ("cu", ["-std=c++17", "-Werror=all-warnings", "-ptx"]),
    "fortran": ("f90", STRICT),
}
NOT_CODE = {"", "cmake", "console", "ini", "sh", "text"}


def samples():
    for page in PAGES:
        for block in re.finditer(r"^```(.*)\n((?:.*\n)*?)```$", page.read_text(), re.MULTILINE):
            yield page.name, block[1], block[2]


def anchors(page):
    """Those of its headings, as GitHub makes them."""
    prose = re.sub(r"^```.*?^```$", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)
    headings = re.findall(r"^#+ (.*)", re.sub(r"\]\(.*?\)", "", prose), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def test_samples_compile(self):
        compiled = 0
        for page, language, code in samples():
            with self.subTest(page=page, code=code[:80]), tempfile.TemporaryDirectory() as folder:
                self.assertIn(language, {"python", *RECIPES, *NOT_CODE})
                if language == "python":
                    compile(code, page, "exec")
                if "<seedbank_kokkos.hpp>" in code:
                    continue
                if language not in COMPILERS or any(
                    f"<{name}/" in code and name not in COMPILERS for name in ("gsl", "CLHEP")
                ):
                    continue
                suffix, flags = RECIPES[language]
                Path(folder, f"sample.{suffix}").write_text(code)
                command = [COMPILERS[language], *flags, *INCLUDES, f"sample.{suffix}"]
                result = subprocess.run(
                    command, cwd=folder, capture_output=True, text=True, check=False
                )
                self.assertEqual(result.returncode, 0, result.stderr)
                compiled += 1
        self.assertGreater(compiled, 5)

    def test_links_lead_to_files_and_headings(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text()):
                with self.subTest(page=page.name, path=path, anchor=anchor):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_the_readme_lists_every_page(self):
        listed = re.findall(r"\]\(docs/(.*?)\)", PAGES[0].read_text().split("## Manual")[1])
        pages = [str(page.relative_to(ROOT / "docs")) for page in PAGES[1:]]
        self.assertCountEqual(listed, pages)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
