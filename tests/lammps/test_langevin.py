"""fix langevin/seedbank, mostly on atoms that feel no force."""

import math
import re

import model
from simulator import Simulation, dump, rows, show

# The IDs of create_atoms follow the ranks, so every test starts from a data file.
GAS = """
units {units}
dimension {dimension}
atom_style {style}
lattice {lattice} {spacing}
region box block 0 {cells} 0 {cells} {depth}
create_box 2 box
create_atoms 1 box
group heavy id 1:1000:3
set group heavy type 2
{masses}
write_data gas.data
"""
START = """
units {units}
dimension {dimension}
atom_style {style}
atom_modify map array
read_data gas.data
group light type 1
group heavy type 2
fix move all nve
"""
HEAT = "fix heat all langevin/seedbank 1.5 1.5 0.1 7\n"
HEAT_AGAIN = "fix move all nve\n" + HEAT
CUBE = {
    "units": "lj",
    "dimension": 3,
    "style": "atomic",
    "lattice": "sc",
    "spacing": 1,
    "cells": 10,
    "depth": "0 10",
    "masses": "mass 1 1\nmass 2 9",
}
SPHERES = {"style": "sphere", "masses": "set type 1 mass 1\nset type 2 mass 9"}


class Gas(Simulation):
    def gas(self, **changes):
        self.lammps(GAS.format(**CUBE | changes))
        return "clear" + START.format(**CUBE | changes)

    def setUp(self):
        super().setUp()
        self.start = self.gas()


class Reproducibility(Gas):
    def test_a_kick_is_made_of_the_normals_of_the_id_and_the_step(self):
        step = 2**38 - 1
        self.lammps(
            f"{self.start}{HEAT}reset_timestep {step - 1}\nrun 1\nreset_timestep 0"
            + dump("a", "type vx vy vz")
        )
        key = model.key(7, "lammps fix heat partition 0 rewinds 0")
        for atom, (kind, *velocity) in enumerate(self.table("a"), 1):
            spread = math.sqrt((1 - math.exp(-2 * 0.005 / 0.1)) * 1.5 / (9 if kind == 2 else 1))
            for v, z in zip(velocity, model.normals(key, atom, step)[:3], strict=True):
                self.assertAlmostEqual(v / spread, z, delta=1e-4)

    def test_ranks_and_a_restart_change_no_bit(self):
        columns = "x y z vx vy vz"
        for keywords in ("", "zero yes tally yes"):
            with self.subTest(keywords=keywords):
                heat = f"fix heat all langevin/seedbank 1 3 0.1 7 {keywords}\n"
                heat += "neigh_modify every 1 delay 0 check no\n"
                self.lammps(f"{self.start}{heat}run 100" + dump("one", columns))
                self.lammps(f"{self.start}{heat}run 100" + dump("two", columns), ranks=2)
                self.lammps(f"{self.start}{heat}run 37 start 0 stop 100\nwrite_restart saved", 3)
                resume = f"read_restart saved\nfix move all nve\n{heat}run 63 start 0 stop 100"
                self.lammps(resume + dump("resumed", columns), ranks=2)
                self.assert_same_bits("one", "two")
                self.assert_same_bits("one", "resumed")

    def test_ways_to_cut_a_run_change_no_bit(self):
        relax = "pair_style lj/cut 1.1\npair_coeff * * 1 1\nset atom 1 x 0.1\nminimize 0 0 5 50"
        ways = [
            "run 20",
            "run 7\nrun 0\nrun 13",
            "run 7 post no\nrun 13 pre no",
            'run 20 every 3 "print between"',
            f"run 7\n{HEAT}run 13",
            f"run 7\n{HEAT}run 13 pre no",
            f"run 7\nunfix heat\n{HEAT}run 13",
            "run_style respa 2 4\nrun 20",
            f"{relax}\npair_style none\nreset_timestep 0\nrun 20",
        ]
        self.lammps("".join(self.start + HEAT + way + dump(i) for i, way in enumerate(ways)))
        for i, way in enumerate(ways):
            with self.subTest(way=way):
                self.assert_same_bits("0", str(i))

    def test_steps_that_come_again_get_new_noise(self):
        again = "velocity all set 0 0 0\nreset_timestep 0\n"
        ways = [
            "thermo_style custom step\nrun 1",
            f"{again}run 1",
            f"{again}run 1 pre no",
            f"{again}{HEAT}run 1",
            f"unfix heat\n{again}run 0\n{HEAT}run 1",
        ]
        script = "".join(way + dump(i) for i, way in enumerate(ways))
        output = self.lammps(f"{self.start}{HEAT}{script}unfix heat\nwrite_restart saved")
        self.assertEqual(output.count("went back from 1 to 0"), 4)
        self.lammps(f"read_restart saved\n{again}{HEAT_AGAIN}run 1" + dump(len(ways)))
        for later in range(len(ways) + 1):
            for earlier in range(later):
                self.assert_unrelated(str(earlier), str(later))

    def test_a_restart_from_within_a_run_goes_on_after_a_reset(self):
        first = "run 30\nreset_timestep 0\nrestart 10 saved\nrun 25"
        self.lammps(self.start + HEAT + first + dump("straight"))
        self.lammps(f"read_restart saved.10\n{HEAT_AGAIN}run 15" + dump("resumed"), ranks=2)
        self.assert_same_bits("straight", "resumed")

    def test_rerun_leaves_the_velocities_that_it_reads(self):
        script = f"{self.start}{HEAT}run 5{dump('written')}rerun written dump vx vy vz"
        self.lammps(script + dump("read"))
        self.assert_same_bits("written", "read")

    def test_two_fixes_with_one_seed_are_independent(self):
        other = HEAT.replace("heat", "other")
        self.lammps(f"{self.start}{HEAT}run 1{dump('a')}{self.start}{other}run 1{dump('b')}")
        self.assert_unrelated("a", "b")

    def test_partitions_are_independent_and_can_swap_temperatures(self):
        script = f"{self.start}variable T world 1 2\nfix heat all langevin/seedbank $T $T 0.1 7\n"
        script += "run 1" + dump("first$T") + "temper 100 100 $T heat 0 1\nrun 100"
        self.lammps(script + dump("last$T", "mass vx"), 2, ["-partition", "2x1"])
        self.assert_unrelated("first1", "first2")
        # With no potential energy, every swap is accepted.
        for name, swapped in (("last1", 2), ("last2", 1)):
            twice_kinetic = sum(mass * v * v for mass, v in self.table(name))
            self.assertAlmostEqual(twice_kinetic / 1000 / swapped, 1, delta=0.2)

    def test_a_file_gives_the_noise_of_its_seed_and_run(self):
        (self.folder / "7.ini").write_text("[rng]\nseed = 7\n")
        (self.folder / "shared.ini").write_text("[rng]\nseed = 7\nrank = auto\nranks = auto\n")
        (self.folder / "replica.ini").write_text("[rng]\nseed = 7\nrun = 1\n")
        seeds = ["7", "7.ini", "shared.ini", "replica.ini", "8"]
        runs = [f"{self.start}{HEAT[:-2]}{seed}\nrun 1" + dump(f"v{seed}") for seed in seeds]
        self.lammps("".join(runs), ranks=2)
        self.assert_same_bits("v7", "v7.ini")
        self.assert_same_bits("v7", "vshared.ini")
        self.assert_unrelated("v7", "vreplica.ini")
        self.assert_unrelated("v7", "v8")

    def test_a_random_seed_is_shared_logged_and_kept(self):
        (self.folder / "random.ini").write_text("[rng]\nseed = random\n")
        heat = "fix move all nve\n" + HEAT[:-2]
        script = f"{self.start}{heat}random.ini\nrun 5\nwrite_restart saved\nrun 5"
        seed = re.search(r"seed = (\d+)", self.lammps(script + dump("drawn"), ranks=2))[1]
        self.lammps(f"read_restart saved\n{heat}random.ini\nrun 5" + dump("resumed"))
        self.lammps(f"{self.start}{heat}{seed}\nrun 10" + dump("replayed"))
        self.assert_same_bits("drawn", "resumed")
        self.assert_same_bits("drawn", "replayed")
        self.assertNotIn(f"seed = {seed}\n", self.lammps(f"{self.start}{heat}random"))


class Physics(Gas):
    def assert_temperatures(self, start, target, damp, keywords=""):
        """Of light and of heavy atoms, each over some 50 independent samples."""
        script = f"""{start}fix heat all langevin/seedbank {target} {target} {damp} 7 {keywords}
            compute light light temp
            compute heavy heavy temp
            run 50
            fix mean all ave/time 5 50 300 c_light c_heavy
            run 250 {show("f_mean[1]", "f_mean[2]")}"""
        for temperature in rows(self.lammps(script))[0]:
            self.assertAlmostEqual(temperature / target, 1, delta=0.035)

    def test_every_unit_style_reaches_its_temperature(self):
        for units in ("lj", "real", "metal", "si", "cgs", "electron", "micro", "nano"):
            with self.subTest(units=units):
                start = self.gas(units=units) + "timestep 1e-9\n"
                self.assert_temperatures(start, 300, 3e-9)

    def test_masses_by_atom_act_as_masses_by_type(self):
        self.lammps(f"{self.start}{HEAT[:-1]} zero yes\nrun 10" + dump("by_type"))
        self.lammps(f"{self.gas(**SPHERES)}{HEAT[:-1]} zero yes\nrun 10" + dump("by_atom"))
        self.assert_close("by_type", "by_atom", 1e-14)

    def test_two_dimensions_stay_flat(self):
        start = self.gas(dimension=2, lattice="sq", cells=32, depth="-0.5 0.5")
        self.assert_temperatures(start, 2, 0.015, "zero yes")
        self.lammps(f"{start}{HEAT}run 10" + dump("a", "z vz"))
        self.assertFalse(any(self.values("a")))

    def test_no_temperature_leaves_pure_friction_at_any_timestep(self):
        script = f"{self.start}velocity all set 1 0 0\nfix cool all langevin/seedbank 0 0 0.5 7\n"
        script += "run 100\ntimestep 0.01\nrun 50" + show("vx[1]")
        self.assertAlmostEqual(rows(self.lammps(script))[0][0], math.exp(-2), delta=1e-13)

    def test_the_temperature_follows_the_ramp(self):
        part = "run 10 start 0 stop 40" + show("temp")
        output = self.lammps(f"{self.start}fix heat all langevin/seedbank 1 9 1e-6 7\n{part * 4}")
        for (temperature,), target in zip(rows(output), (3, 5, 7, 9), strict=True):
            self.assertAlmostEqual(temperature / target, 1, delta=0.1)

    def test_only_integrated_atoms_of_the_group_are_kicked(self):
        ways = {
            "group": HEAT.replace("all", "light"),
            "unmoved": "unfix move\nfix move light nve\n" + HEAT,
            "driven": "unfix move\nfix move light nve\nfix hold heavy move linear 0 0 0\n" + HEAT,
        }
        self.lammps(
            "".join(f"{self.start}{way}run 5{dump(name, 'type vx')}" for name, way in ways.items())
        )
        for name in ways:
            for kind, v in self.table(name):
                self.assertEqual(v != 0, kind == 1)

    def test_zero_keeps_the_centre_at_rest_and_each_mass_at_the_temperature(self):
        script = f"{self.start}{HEAT[:-1]} zero yes\nrun 100" + show("vcm(all,x)", "vcm(all,z)")
        for speed in rows(self.lammps(script, ranks=2))[0]:
            self.assertLess(abs(speed), 1e-14)
        self.assert_temperatures(self.start, 2, 0.015, "zero yes")

    def test_tally_accounts_for_all_the_energy_across_a_restart(self):
        heat = f"{HEAT[:-1]} tally yes zero yes\nthermo_style custom ke ecouple f_heat\n"
        heat += "thermo_modify norm no\nrun 30" + show("ke", "ecouple", "f_heat")
        output = self.lammps(f"{self.start}{heat}write_restart saved", ranks=2)
        output += self.lammps(f"read_restart saved\nfix move all nve\n{heat}", ranks=2)
        self.assertEqual(len(rows(output)), 2)
        for kinetic, coupled, scalar in rows(output):
            self.assertGreater(kinetic, 1000)
            self.assertAlmostEqual(-coupled / kinetic, 1, delta=1e-12)
            self.assertEqual(scalar, coupled)


class Refusals(Gas):
    def test_bad_arguments_are_named(self):
        (self.folder / "typo.ini").write_text("[rng]\nsead = 7\n")
        for arguments, message in {
            "1 1 1": "expected Tstart Tstop damp SEED",
            "1 -1 1 7": "at least 0",
            "1 1 0 7": "damp must be above 0",
            "v_T 1 1 7": "variable v_T is not supported",
            "1 1 1 -7": "seed",
            "1 1 1 7 tally maybe": "yes or no after tally",
            "1 1 1 7 zero": "yes or no after zero",
            "1 1 1 7 gjf vhalf": '"gjf" is not supported',
            "1 1 1 7 tally yes scale 1 2": '"scale" is not supported',
            "1 1 1 7\nfix_modify heat temp thermo_temp": '"temp" is not supported',
            "1 1 1 missing.ini": "missing.ini",
            "1 1 1 typo.ini": 'typo.ini:2: unknown key "sead"',
            f"1 1 1 7\nreset_timestep {2**38 - 1}\nrun 1": f"step {2**38} is not from 0",
        }.items():
            script = f"{self.start}fix heat all langevin/seedbank {arguments}"
            self.assert_refused(script, f"Fix heat langevin/seedbank: .*{message}", ranks=2)

    def test_atoms_need_ids(self):
        script = "atom_modify id no\nregion box block 0 1 0 1 0 1\ncreate_box 1 box\n" + HEAT
        self.assert_refused(script, "follows atom IDs", ranks=2)

    def test_constraints_on_the_group_are_refused_and_others_taken(self):
        dimer = """atom_style bond
            region box block 0 9 0 9 0 9
            create_box 2 box bond/types 1 extra/bond/per/atom 1 extra/special/per/atom 1
            create_atoms 1 single 6 6 6
            create_atoms 2 single 1 1 1
            create_atoms 2 single 2 1 1
            mass * 1
            pair_style zero 2
            pair_coeff * *
            bond_style harmonic
            bond_coeff 1 1 1
            create_bonds single/bond 1 2 3
            group light type 1
            group heavy type 2
            fix move light nve
            """
        for other in ("heavy rigid single", "all shake 1e-4 9 0 b 1", "heavy setforce 0 0 0"):
            script = f"{dimer}{HEAT}fix hold {other}\nrun 1"
            self.assert_refused(script, f"fix hold {other.split()[1]} constrains", ranks=2)
            self.lammps(script.replace("heat all", "heat light"))
