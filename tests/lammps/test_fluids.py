"""Two fluids have the temperature, pressure and diffusion constant of LAMMPS's own styles.

Each is measured in blocks of 1000 steps, whose scatter gives the error. BLOCKS in the environment
sets their number.
"""

import os
from statistics import mean, stdev

from simulator import Simulation, rows, show

BLOCKS = int(os.environ.get("BLOCKS", "16"))
LATTICE = """
lattice fcc {density}
region box block 0 5 0 5 0 5
create_box 1 box
create_atoms 1 box
mass 1 1
velocity all create 2 1
neigh_modify every 1 delay 0
fix move all nve
"""
LIQUID = (
    LATTICE.format(density=0.8)
    + """
pair_style lj/cut 2.5
pair_coeff 1 1 1 1
fix heat all langevin{suffix} 1 1 1 7
"""
)
DPD = (
    LATTICE.format(density=3)
    + """
comm_modify vel yes
timestep 0.01
pair_style dpd{suffix} 1 1 7
pair_coeff 1 1 25 4.5
"""
)

# The slope of the mean squared displacement leaves out the first steps, which are ballistic.
BLOCK = f"""
compute moved all msd com yes
fix mean all ave/time 5 200 1000 c_thermo_temp c_thermo_press
thermo_style custom step c_moved[4]
run 200 post no
variable early equal $(c_moved[4])
run 800 post no {show("f_mean[1]", "f_mean[2]", "(c_moved[4]-v_early)/(6*800*dt)")}
thermo_style one
unfix mean
uncompute moved
"""


class Fluids(Simulation):
    def measure(self, script):
        blocks = rows(self.lammps(f"{script}run 2000\n{BLOCK * BLOCKS}"))
        self.assertEqual(len(blocks), BLOCKS)
        return [(mean(column), stdev(column) / BLOCKS**0.5) for column in zip(*blocks, strict=True)]

    def compare(self, fluid):
        ours, stock = (self.measure(fluid.format(suffix=suffix)) for suffix in ("/seedbank", ""))
        names = ("temperature", "pressure", "diffusion")
        for name, (a, error_a), (b, error_b) in zip(names, ours, stock, strict=True):
            print(f"\n{name}: {a:.5f} +- {error_a:.5f}; stock {b:.5f} +- {error_b:.5f}", end=" ")
            self.assertLess(error_a, 0.03 * a)
            self.assertLess(abs(a - b), 3.5 * (error_a**2 + error_b**2) ** 0.5, name)

    def test_a_lennard_jones_liquid(self):
        self.compare(LIQUID)

    def test_a_dpd_fluid(self):
        self.compare(DPD)
