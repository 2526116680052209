# A project of its own, since it is built for one LAMMPS. See docs/lammps.md.
cmake_minimum_required(VERSION 3.25)
project(seedbank_lammps LANGUAGES C CXX)

set(LAMMPS_HEADER_DIR "" CACHE PATH "The folder of lammps.h, from the LAMMPS that loads the plugin")
if(NOT EXISTS "${LAMMPS_HEADER_DIR}/lammps.h")
  message(FATAL_ERROR "There is no lammps.h in \"${LAMMPS_HEADER_DIR}\"; "
                      "set LAMMPS_HEADER_DIR to LAMMPS's src or include/lammps folder")
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(seedbank REQUIRED)
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI REQUIRED COMPONENTS CXX)

add_library(seedbankplugin MODULE clock.cpp dpd.cpp langevin.cpp noise.cpp plugin.cpp)
set_target_properties(seedbankplugin PROPERTIES PREFIX "" CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_link_libraries(seedbankplugin PRIVATE seedbank::loader)

# The functions of LAMMPS and of MPI come from the program that loads the plugin.
target_include_directories(seedbankplugin SYSTEM PRIVATE ${LAMMPS_HEADER_DIR} ${MPI_CXX_INCLUDE_DIRS})
target_compile_definitions(seedbankplugin PRIVATE ${MPI_CXX_COMPILE_DEFINITIONS})

# Fused multiply-adds would give other bits on other machines.
target_compile_options(seedbankplugin PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra)
