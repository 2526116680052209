"""Each kind of host refuses a plugin of release 1.0, and says why. The mock's slots are all NULL."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import support
from support import BUILD, COMMAND, TestCase

sb = support.import_package()

OLDER = {"SEEDBANK_PLUGIN": str(BUILD / "tests" / "host" / "libfake_release_1_0.so")}
REFUSAL = r"has API version 1\.0 .* needs 1\.[1-9].*use a newer plugin"


class OlderPlugin(TestCase):
    def assert_refuses(self, *command):
        if not Path(command[0]).exists():
            self.skipTest(f"{command[0]} is not built")
        done = subprocess.run(
            command, capture_output=True, text=True, check=False, env=os.environ | OLDER
        )
        self.assertGreater(done.returncode, 0)
        self.assertRegex(done.stderr, REFUSAL)

    def refusals(self, calls, env):
        """The message of each call's error, in one process."""
        code = (
            "import seedbank as sb\n"
            f"for call in {calls}:\n"
            "    try: eval(call)\n"
            "    except sb.Error as error: print(error.status == sb.Status.VERSION and error)"
        )
        lines = support.run(sys.executable, "-B", "-c", code, env=env).splitlines()
        self.assertEqual(len(lines), len(calls))
        return lines

    def copy_package(self):
        shutil.copytree(Path(sb.__file__).parent, "seedbank")

    def test_the_command(self):
        for line in ("info", "header", "config seed=1", "draw seed=1 -n 1 --dist beta:1,2"):
            self.assert_refuses(COMMAND, *line.split())
        self.assertIn("draw", support.run(COMMAND, "--help", env=OLDER))

    def test_fortran(self):
        self.assert_refuses(BUILD / "tests" / "bin" / "walkers_fortran")

    def test_an_installed_python_package(self):
        self.copy_package()
        Path("seedbank/lib").mkdir()
        shutil.copy(BUILD / "lib" / "libseedbank_python.so", "seedbank/lib")
        calls = [
            "sb.default_rng(1)",
            "sb.default_rng()",
            "sb.keyed(sb.Distribution(0), 1, [2], 0)",
            "sb.beta",
        ]
        calls += ["sb.Settings(seed=1)", "sb.info()", "sb.generators()", "sb.header_text()"]
        for line in self.refusals(calls, OLDER):
            self.assertRegex(line, REFUSAL)

    def test_a_python_source_tree_that_is_newer_than_its_build(self):
        """Its loader comes from that build too, and so accepts the plugin."""
        self.copy_package()
        source = Path("seedbank/_abi.py")
        last_slot = "    )\n\n\nclass Plugin("
        source.write_text(source.read_text().replace(last_slot, '("new", pointer),' + last_slot))
        for line in self.refusals(["sb.default_rng(1)", "sb.generators()"], {}):
            self.assertRegex(line, "is older than this package")


if __name__ == "__main__":
    support.main()
