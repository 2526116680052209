"""The example of docs/lammps.md prints what the page shows."""

import re
import subprocess
from pathlib import Path

from simulator import PLUGIN, Simulation

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "lammps.md").read_text()


class Page(Simulation):
    def test_commands_print_what_the_page_shows(self):
        name, script = re.search(r" as `([\w.]+)`:\n\n```text\n(.*?)```", PAGE, re.DOTALL).groups()
        (self.folder / name).write_text(script)
        (self.folder / "build-lammps").symlink_to(PLUGIN.parent)
        lines = re.search(r"```console\n(.*?)```", PAGE, re.DOTALL)[1].splitlines(keepends=True)
        commands = "".join(line[2:] for line in lines if line.startswith("$ "))
        printed = subprocess.check_output(["bash", "-ec", commands], cwd=self.folder, text=True)
        self.assertEqual(printed, "".join(line for line in lines if not line.startswith("$ ")))
