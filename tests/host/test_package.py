"""Outside the checkout, programs run the main job from each form in which Seedbank is shipped."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from support import BUILD, EXAMPLES, SOURCE, TestCase, main, run

# Results do not depend on optimisation or inlining, and without them the plugin builds sooner.
QUICK = ["-DSEEDBANK_CUDA=OFF", "-DCMAKE_BUILD_TYPE=None"]
BARE = ["-DSEEDBANK_TESTS=OFF", "-DSEEDBANK_EXAMPLES=OFF"]
JOBS = {"CMAKE_BUILD_PARALLEL_LEVEL": str(os.cpu_count())}
PLAIN_INLINE = f"-include{SOURCE}/tests/support/plain_inline.h"
CC = os.environ.get("CC", "cc")
NOTICES = {".inih", ".mtgp32", ".sobol", ".xxhash"}


def notices(folder):
    return {path.suffix for path in Path(folder).rglob("doc/seedbank/NOTICE.*")}


def git_url():
    """A new repository with the source tree as it stands."""

    def unwanted(folder, names):
        caches = [name for name in names if Path(folder, name, "CMakeCache.txt").exists()]
        return caches + [name for name in names if name.startswith(".")]

    shutil.copytree(SOURCE, "repository", ignore=unwanted, symlinks=True)
    git = ["git", "-C", "repository", "-c", "user.name=test", "-c", "user.email=test@invalid"]
    run(*git, "init", "-b", "main")
    run(*git, "add", ".")
    run(*git, "commit", "--no-verify", "--no-gpg-sign", "-m", "Snapshot")
    return Path("repository").resolve().as_uri()


class Consumer(TestCase):
    def build_and_run(self, get_seedbank, *options):
        """A simulator's own CMake project, in every language that has a compiler here."""
        programs = [("C", "counts.c", "loader")]
        if shutil.which("c++"):
            programs.append(("CXX", "counts.cpp", "loader"))
        if shutil.which("gfortran"):
            programs.append(("Fortran", "counts.f90", "fortran"))
        lines = [
            "cmake_minimum_required(VERSION 3.25)",
            f"project(simulator {' '.join(language for language, _, _ in programs)})",
            "set(CMAKE_CXX_STANDARD 17)",
            get_seedbank,
        ]
        shutil.copytree(EXAMPLES, "simulator")
        for language, source, target in programs:
            lines.append(f"add_executable(in_{language} {source})")
            lines.append(f"target_link_libraries(in_{language} PRIVATE seedbank::{target})")
        Path("simulator/CMakeLists.txt").write_text("\n".join(lines))

        run("cmake", "-S", "simulator", "-B", "simulator/build", *options)
        for language, _, _ in programs:
            run("cmake", "--build", "simulator/build", "--target", f"in_{language}", env=JOBS)
            program = [Path(f"simulator/build/in_{language}").resolve()]
            self.assert_resumes(program, program)


class Installed(Consumer):
    def pack(self, generator):
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", Path.cwd())

    def test_the_archive_serves_cmake_pkg_config_and_a_copied_loader_from_any_folder(self):
        self.pack("TGZ")
        (archive,) = Path().glob("*.tar.gz")
        prefix = Path("moved").resolve()
        prefix.mkdir()
        run("tar", "-xf", archive, "-C", prefix, "--strip-components=1")
        shutil.rmtree("_CPack_Packages")
        for file in prefix.rglob("*"):
            if file.suffix in (".cmake", ".pc") or file.parent.name == "bin":
                self.assertNotIn(bytes(BUILD), file.read_bytes(), file)
        self.assertIn("table = 1.", run(prefix / "bin" / "seedbank", "info"))
        self.assertEqual(notices(prefix), NOTICES)

        self.build_and_run("find_package(seedbank 1.0 REQUIRED)", f"-DCMAKE_PREFIX_PATH={prefix}")

        (plugin,) = prefix.rglob("libseedbank.so")
        search = {"PKG_CONFIG_PATH": str(plugin.parent / "pkgconfig")}
        flags = shlex.split(run("pkg-config", "--cflags", "--libs", "seedbank", env=search))
        run(CC, EXAMPLES / "counts.c", *flags, "-o", "with_flags")
        self.assert_resumes(["./with_flags"], ["./with_flags"])

        loader = prefix / "share" / "seedbank" / "loader" / "seedbank_loader.c"
        run(
            CC,
            "-std=c11",
            EXAMPLES / "counts.c",
            loader,
            f"-I{prefix}/include",
            "-ldl",
            "-o",
            "copied",
        )
        self.assert_resumes(["./copied"], ["./copied"], env={"SEEDBANK_PLUGIN": str(plugin)})

    def test_the_deb_unpacks_to_a_working_command(self):
        if not shutil.which("dpkg-shlibdeps"):
            self.skipTest("there is no dpkg-shlibdeps")
        self.pack("DEB")
        (deb,) = Path().glob("*.deb")
        depends = run("dpkg-deb", "--field", deb, "Depends")
        self.assertIn("libc6", depends)
        self.assertNotRegex(depends, "cuda|xxhash")
        run("dpkg-deb", "--extract", deb, "root")
        self.assertEqual(notices("root"), NOTICES)
        self.assertIn("table = 1.", run("root/usr/bin/seedbank", "info"))


class Layouts(TestCase):
    def assert_finds_plugin(self, libdir, *loader):
        """The program has no run path, as after CMake installs it."""
        prefix = Path(libdir.replace("/", "-") + "-prefix")
        (prefix / "bin").mkdir(parents=True)
        (prefix / libdir).mkdir(parents=True)
        shutil.copy(BUILD / "lib" / "libseedbank.so", prefix / libdir)
        program = [prefix / "bin" / "counts"]
        includes = [f"-I{SOURCE}/abi", f"-I{SOURCE}/host/loader"]
        run(CC, EXAMPLES / "counts.c", *loader, *includes, "-ldl", "-o", *program)
        self.assert_resumes(program, program)

    def test_a_copied_loader_finds_lib_and_lib64(self):
        for libdir in ("lib", "lib64"):
            self.assert_finds_plugin(libdir, SOURCE / "host" / "loader" / "seedbank_loader.c")

    def test_the_built_loader_finds_any_libdir(self):
        run("cmake", "-S", SOURCE, "-B", "build", *BARE, *QUICK, "-DCMAKE_INSTALL_LIBDIR=own/lib")
        run("cmake", "--build", "build", "--target", "seedbank_loader")
        self.assert_finds_plugin("own/lib", "build/host/loader/libseedbank_loader.a")


class Cuda(TestCase):
    """Takes the path of nvcc from CUDACXX."""

    def test_nvcc_takes_the_flags_of_pkg_config(self):
        run("cmake", "--install", BUILD, "--prefix", Path("prefix").resolve())
        (package,) = Path("prefix").resolve().rglob("seedbank.pc")
        search = {"PKG_CONFIG_PATH": str(package.parent)}
        flags = shlex.split(run("pkg-config", "--cflags", "--libs", "seedbank", env=search))
        run(os.environ["CUDACXX"], EXAMPLES / "counts.c", *flags, "-o", "counts")
        self.assert_resumes(["./counts"], ["./counts"])

    def test_the_default_build_has_native_code_from_the_t4_to_blackwell(self):
        os.environ.pop("CUDAARCHS", None)
        run("cmake", "-S", SOURCE, "-B", "build", *BARE)
        commands = Path("build/compile_commands.json").read_text()
        known = run(os.environ["CUDACXX"], "--list-gpu-code").split()
        for code in {"sm_75", "sm_80", "sm_90", "sm_100", "sm_120"}.intersection(known):
            self.assertIn(f"code=[{code}]", commands)
        self.assertIn("code=[compute_", commands)


class Fetched(Consumer):
    def test_fetch_content_builds_the_plugin_with_the_simulator(self):
        fetch = f"""include(FetchContent)
            FetchContent_Declare(seedbank GIT_REPOSITORY {git_url()} GIT_TAG main)
            FetchContent_MakeAvailable(seedbank)"""
        self.build_and_run(fetch, *QUICK, f"-DCMAKE_C_FLAGS={PLAIN_INLINE}")


class Reconfigured(TestCase):
    def test_a_compiler_that_is_installed_later_is_found(self):
        if not shutil.which("gfortran"):
            self.skipTest("there is no gfortran")
        configure = ["cmake", "-S", SOURCE, "-B", "build", "-DSEEDBANK_TESTS=OFF", *QUICK]
        targets = ["cmake", "--build", "build", "--target", "help"]
        run(*configure, env={"FC": "absent"})
        self.assertNotIn("counts_fortran", run(*targets))
        run(*configure, env={"FC": "gfortran"})
        self.assertIn("counts_fortran", run(*targets))


class Pip(TestCase):
    def test_a_wheel_from_a_git_url_has_all_that_it_needs(self):
        run(sys.executable, "-m", "venv", "venv")
        python = Path("venv/bin/python").absolute()
        pip = [python, "-m", "pip", "--disable-pip-version-check"]
        if subprocess.run(
            [*pip, "install", "--quiet", "--retries", "1", "numpy"], check=False
        ).returncode:
            self.skipTest("pip cannot get NumPy")
        quick = JOBS | {"CMAKE_ARGS": QUICK[0], "SKBUILD_CMAKE_BUILD_TYPE": "None"}
        quick["CFLAGS"] = PLAIN_INLINE
        run(*pip, "wheel", "--no-deps", f"git+{git_url()}", env=quick)
        shutil.rmtree("repository")
        run(*pip, "install", "--no-index", *Path().glob("seedbank-*-cp310-abi3-*.whl"))

        program = [python, shutil.copy(EXAMPLES / "counts.py", ".")]
        self.assert_resumes(program, program)
        self.assertIn("table = 1.", run("venv/bin/seedbank", "info"))
        include = Path(run(python, "-c", "import seedbank; print(seedbank.include_dir())").strip())
        self.assertTrue((include / "seedbank" / "random.h").exists())
        self.assertTrue((include.parent / "py.typed").exists())
        self.assertEqual(notices(include.parent), NOTICES)


if __name__ == "__main__":
    main()
