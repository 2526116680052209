"""Times the plugin's styles beside LAMMPS's own. It needs the environment of simulator.py.

A time is the best of several turns of 10 steps, by LAMMPS's timers. That of a thermostat leaves out
the time of fix nve.
"""

import re
import tempfile

from simulator import launch

TURNS = 100
ATOMS = """
lattice fcc {density}
region box block 0 {cells} 0 {cells} 0 {cells}
create_box 1 box
create_atoms 1 box
mass 1 1
velocity all create 1 1
fix move all nve
"""


def best_ms(start, rivals, timer):
    with tempfile.TemporaryDirectory() as folder:
        result = launch(start + "".join(rivals) * TURNS, folder)
    result.check_returncode()
    times = re.findall(rf"^{timer} *\| *(\S+)", result.stdout, re.MULTILINE)[-TURNS * len(rivals) :]
    return [1000 * min(map(float, times[i :: len(rivals)])) for i in range(len(rivals))]


def langevin():
    start = ATOMS.format(density=0.8442, cells=10) + "pair_style zero 1\npair_coeff * *\n"
    turn = "fix heat all {} 1 1 1 7\nrun 10\nunfix heat\n"
    rivals = ["run 10\n", turn.format("langevin/seedbank"), turn.format("langevin")]
    bare, ours, peer = best_ms(start, rivals, "Modify")
    return ours - bare, peer - bare


def dpd():
    start = ATOMS.format(density=3, cells=6) + "comm_modify vel yes\nneigh_modify delay 0\n"
    turn = "pair_style {} 1 1 7\npair_coeff * * 25 4.5\nrun 10\n"
    return best_ms(
        start + turn.format("dpd") * 10, [*map(turn.format, ["dpd/seedbank", "dpd"])], "Pair"
    )


print("case,ours_ms,peer_ms,ratio")
for case in (langevin, dpd):
    ours, peer = case()
    print(f"lammps_{case.__name__},{ours:.3f},{peer:.3f},{peer / ours:.2f}")
