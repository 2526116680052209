"""Follows the manual as a reader would: saves each page's files, and types its commands.

A code block is a file if the line before it ends in "as `NAME`:". In a `console` block, the lines
that start with "$ " are commands, and the others are all that they must print. Blocks that call
nvcc need a GPU, a framework's page needs that framework, and the rest are for the CPU.

Arguments are the build folder, and "cpu", "cuda" or the framework.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD, DEVICE = Path(sys.argv[1]).resolve(), sys.argv[2]
SKIPPED = 77
FRAMEWORKS = {"geant4", "kokkos"}
OPTIONAL_TOOLS = {"gcc", "gfortran", "mpirun", "nvcc"}
FILE = re.compile(r" as `([\w.]+)`:\n\n```\w+\n((?:.*\n)*?)```$", re.MULTILINE)
CONSOLE = re.compile(r"^```console\n((?:.*\n)*?)```$", re.MULTILINE)

# Stands for an installation. The package tests try the real file.
PACKAGE = f"""fortrandir={ROOT}/host/fortran
Name: seedbank
Description: the build tree
Version: 0
Cflags: -I{ROOT}/abi -I{ROOT}/host/loader -I{ROOT}/host/cpp
Libs: -L{BUILD}/host/loader -lseedbank_loader -ldl -lm
"""
# The README's first command without its build, and as on a machine with no GPU.
EXAMPLE = f"""#!/bin/sh
{(ROOT / "tools" / "example.sh").read_text().splitlines()[-1]} device=cpu
"""
PRELUDE = f"""set -eo pipefail
. "{ROOT}/tests/examples/mpi.sh"
export OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_hwloc_base_binding_policy=none
export LC_ALL=C PATH="{BUILD}/bin:$PATH" PKG_CONFIG_PATH="$PWD"
export SEEDBANK_PLUGIN="{BUILD}/lib/libseedbank.so"
unset SLURM_ARRAY_TASK_ID
"""


def has_gpu():
    info = subprocess.check_output([BUILD / "bin" / "seedbank", "info"], text=True)
    return "gpus = 0" not in info


class Walkthroughs(unittest.TestCase):
    def follow(self, page, block, folder):
        lines = block.splitlines(keepends=True)
        commands = "".join(line[2:] for line in lines if line.startswith("$ "))
        printed = "".join(line for line in lines if not line.startswith("$ "))
        for tool in OPTIONAL_TOOLS.intersection(commands.split()):
            if not shutil.which(tool):
                self.skipTest(f"there is no {tool}")
        if DEVICE == "cuda" and not has_gpu():
            self.skipTest("there is no GPU")

        for name, text in [*FILE.findall(page), ("seedbank.pc", PACKAGE)]:
            (folder / name).write_text(text)
        for name in ("build", "build-example"):
            os.symlink(BUILD, folder / name)
        for name in ("abi", "examples"):
            os.symlink(ROOT / name, folder / name)
        (folder / "tools").mkdir()
        (folder / "tools" / "example.sh").write_text(EXAMPLE)
        (folder / "tools" / "example.sh").chmod(0o755)
        shell = ["bash", "-c", PRELUDE + commands]
        result = subprocess.run(shell, cwd=folder, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(result.stdout, printed)

    def test_commands_print_what_the_page_shows(self):
        found = 0
        for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]:
            if path.name == "lammps.md":  # tests/lammps follows it, with a LAMMPS.
                continue
            page = path.read_text()
            for block in CONSOLE.findall(page):
                need = "cuda" if "$ nvcc" in block else "cpu"
                if DEVICE == (path.stem if path.stem in FRAMEWORKS else need):
                    found += 1
                    with self.subTest(page=path.name), tempfile.TemporaryDirectory() as folder:
                        self.follow(page, block, Path(folder))
        self.assertGreater(found, 0)


if __name__ == "__main__":
    result = unittest.main(argv=sys.argv[:1], exit=False, verbosity=2).result
    sys.exit(1 if not result.wasSuccessful() else SKIPPED if result.skipped else 0)
