"""pair_style dpd/seedbank."""

import math
import re

import model
from simulator import Simulation, dump, rows, show

FLUID = """
region box {shape}
create_box 2 box
create_atoms 1 random {atoms} 1 NULL
set type 1 type/fraction 2 0.5 1
mass * 1
velocity all create 1 1
write_data fluid.data
"""
START = """clear
newton {newton}
read_data fluid.data
comm_modify vel yes
neigh_modify every 1 delay 0
fix move all nve
"""
ON, OFF = START.format(newton="on"), START.format(newton="off")
COEFFICIENTS = "pair_coeff * * 25 4.5\npair_coeff 1 2 30.000000001 3 0.9\n"
DPD = "pair_style dpd/seedbank 1 1 7\n" + COEFFICIENTS
NOISE = "velocity all set 0 0 0\npair_style dpd/seedbank 1 1 7\npair_coeff * * 0 4.5\n"
FORCES = "fx fy fz"
TWO_ATOMS = """clear
units {units}
atom_style bond
atom_modify map array
newton {newton}
region box block 0 {width} 0 4 0 4
create_box 1 box bond/types 1 extra/bond/per/atom 1 extra/special/per/atom 1
create_atoms 1 single 0.25 1 1
create_atoms 1 single 0.75 1 1
mass 1 1
comm_modify vel yes
timestep 0.01
"""


class Dpd(Simulation):
    def fluid(self, shape="block 0 6 0 6 0 6", atoms=648):
        self.lammps(FLUID.format(shape=shape, atoms=atoms))

    def setUp(self):
        super().setUp()
        self.fluid()

    def test_a_pair_feels_the_force_of_groot_and_warren(self):
        z = model.pair_normal(model.key(7, "lammps pair 1 partition 0 rewinds 0"), 1, 2, 12345)
        for units, boltzmann, weight in (("lj", 1, 1), ("real", 0.0019872067, 1), ("lj", 1, 0.25)):
            script = TWO_ATOMS.format(units=units, newton="on", width=4)
            script += f"""pair_style dpd/seedbank 300 2 7
                pair_coeff 1 1 25 4.5 1.25
                bond_style zero
                bond_coeff 1
                special_bonds lj {weight} 1 1
                create_bonds single/bond 1 1 2
                set atom 2 vx 3
                reset_timestep 12345
                run 0 {show("fx[2]", "fx[1]")}"""
            w, friction = 1 - 0.5 / 1.25, weight * 4.5
            noise = math.sqrt(2 * friction * boltzmann * 300 / 0.01) * w * z
            push, pull = rows(self.lammps(script))[0]
            self.assertAlmostEqual(push, weight * 25 * w - friction * w * w * 3 + noise, delta=1e-3)
            self.assertEqual(push, -pull)

    def test_without_noise_it_is_the_stock_style(self):
        for name, style in (("ours", "dpd/seedbank"), ("stock", "dpd")):
            script = f"""{ON}pair_style {style} 0 1 7\n{COEFFICIENTS}
                group a type 1
                group b type 2
                compute between a group/group b
                compute energy all pe/atom
                compute stress all stress/atom NULL pair
                compute sum all reduce sum c_energy c_stress[4]
                thermo_style custom pe press c_between c_between[1] c_sum[*]
                run 10 {show("pe", "press", "c_between", "c_between[1]", "c_sum[1]", "c_sum[2]")}"""
            (self.folder / f"{name}.out").write_text(self.lammps(script + dump(name, FORCES)))
        self.assert_close("ours", "stock")
        ours, stock = (rows((self.folder / f"{n}.out").read_text())[0] for n in ("ours", "stock"))
        for a, b in zip(ours, stock, strict=True):
            self.assertAlmostEqual(a / b, 1, delta=1e-10)

    def test_ranks_and_newton_change_only_rounding_and_keep_momentum(self):
        boxes = {"block 0 6 0 6 0 6": 648, "prism 0 1.3 0 1.7 0 0.8 0.4 -0.3 0.5": 8}
        for shape, atoms in boxes.items():
            self.fluid(shape, atoms)
            for ranks in (1, 3):
                end = "run 20" + show("vcm(all,x)", "vcm(all,y)", "vcm(all,z)")
                script = f"{ON}{DPD}{end}{dump(f'on{ranks}')}{OFF}{DPD}{end}{dump(f'off{ranks}')}"
                for centre in rows(self.lammps(script, ranks)):
                    self.assertLess(max(map(abs, centre)), 1e-13)
                self.assert_close("on1", f"on{ranks}")
                self.assert_close("on1", f"off{ranks}")

    def test_each_image_of_a_pair_has_its_own_noise(self):
        # The atoms are half a box apart, so one normal for both images would cancel.
        for newton in ("on", "off"):
            script = TWO_ATOMS.format(units="lj", newton=newton, width=1) + NOISE
            script += """variable square equal fx[1]^2
                variable sum equal abs(fx[1]+fx[2])
                fix mean all ave/time 1 4000 4000 v_square v_sum
                run 4000""" + show("f_mean[1]", "f_mean[2]")
            square, total = rows(self.lammps(script))[0]
            self.assertAlmostEqual(square / (2 * 0.5**2 * 2 * 4.5 / 0.01), 1, delta=0.1)
            self.assertLess(total, 1e-12)

    def test_a_restart_file_has_the_coefficients_the_seed_and_the_resets(self):
        (self.folder / "run.ini").write_text("[rng]\nseed = random\nrun = 3\nname = water\n")
        plain = DPD.replace(" 7", " run.ini")
        hybrid = "pair_style hybrid dpd/seedbank 1 1 run.ini\n"
        again = "pair_coeff * * dpd/seedbank 25 4.5\n"
        for style, resume in ((plain, ""), (plain, plain), (hybrid + again, again)):
            script = "run 9\nreset_timestep 0\nrun 5\nwrite_restart saved\nrun 20"
            self.lammps(ON + style + script + dump("straight"))
            script = f"read_restart saved\n{resume}fix move all nve\nneigh_modify every 1 delay 0\n"
            self.lammps(script + "run 20" + dump("resumed"), ranks=2)
            self.assert_close("straight", "resumed")

    def test_a_data_file_has_the_coefficients(self):
        script = f"{ON}{DPD}run 0{dump('written', FORCES)}write_data all.data pair ij\n"
        script += "write_data own.data\nclear\npair_style dpd/seedbank 1 1 7\nread_data all.data\n"
        self.lammps(script + "comm_modify vel yes\nrun 0" + dump("read", FORCES))
        self.assert_close("written", "read")
        self.assertIn("# dpd/seedbank\n\n1 25 4.5 1\n2 25", (self.folder / "own.data").read_text())

    def test_a_step_keeps_its_noise_between_runs_but_not_after_a_reset(self):
        script = f"{ON}unfix move\n{NOISE}run 0{dump('first', FORCES)}run 3{dump('end', FORCES)}"
        script += f"run 0{dump('start', FORCES)}reset_timestep 0\npair_style none\n{NOISE}"
        self.lammps(script + "run 0" + dump("reset", FORCES))
        self.assert_close("end", "start")
        self.assert_unrelated("first", "end")
        self.assert_unrelated("first", "reset")

    def test_two_layers_of_a_hybrid_are_independent(self):
        script = ""
        for name, gammas in (("first", (4.5, 0)), ("second", (0, 4.5))):
            script += f"""{ON}velocity all set 0 0 0
                pair_style hybrid/overlay dpd/seedbank 1 1 7 dpd/seedbank 1 1 7
                pair_coeff * * dpd/seedbank 1 0 {gammas[0]}
                pair_coeff * * dpd/seedbank 2 0 {gammas[1]}
                run 0 {dump(name, FORCES)}"""
        self.lammps(f"{script}{ON}{NOISE}run 0" + dump("alone", FORCES))
        self.assert_close("first", "alone")
        self.assert_unrelated("first", "second")

    def test_a_minimizer_sees_only_the_conservative_force(self):
        stock = "pair_style dpd 0 1 7\n" + re.sub(r" (4\.5|3)\b", " 0", COEFFICIENTS)
        end = "minimize 0 0 10 100"
        self.lammps(
            ON + DPD + end + dump("ours", "x y z") + ON + stock + end + dump("stock", "x y z")
        )
        self.assert_close("ours", "stock", 1e-8)

    def test_inner_steps_of_respa_keep_the_temperature(self):
        script = f"""{ON}{DPD}timestep 0.01
            run_style respa 2 3 pair 1
            run 300
            fix mean all ave/time 10 60 900 c_thermo_temp
            run 600 {show("f_mean")}"""
        self.assertAlmostEqual(rows(self.lammps(script))[0][0], 1, delta=0.04)

    def test_bad_input_is_named(self):
        for script, message in {
            "pair_style dpd/seedbank 1 1": "expected T cutoff SEED",
            "pair_style dpd/seedbank 1 1 7 shift": '"shift" is not supported',
            "pair_style dpd/seedbank -1 1 7": "T must be at least 0",
            "pair_style dpd/seedbank 1 1 missing.ini": "missing.ini",
            DPD + "pair_coeff 1 1 25": "expected pair_coeff I J A gamma",
            DPD + "pair_coeff 1 1 25 -1": "gamma and the cutoff must be at least 0",
            DPD + "comm_modify vel no\nrun 0": "comm_modify vel yes",
            DPD + f"reset_timestep {2**40}\nrun 0": f"step {2**40} is not from 0",
            "pair_style dpd/seedbank 1 1 7\npair_coeff 1 1 1 1\npair_coeff 2 2 1 1\nrun 0": "pair_coeff for 1 2",
            "clear\natom_modify id no\nregion box block 0 3 0 3 0 3\ncreate_box 2 box\nmass * 1\n"
            f"comm_modify vel yes\n{DPD}run 0": "follows atom IDs",
        }.items():
            self.assert_refused(ON + script, f"Pair style dpd/seedbank: .*{message}", ranks=2)
