seedbank_example(langevin main.c step_native.c kernel.cu restart.c)

find_package(HDF5 QUIET COMPONENTS C)
if(HDF5_FOUND)
  seedbank_example(langevin_hdf5 main.c step_native.c kernel.cu restart_hdf5.c)
  target_link_libraries(langevin_hdf5 PRIVATE HDF5::HDF5)
endif()

function(langevin_in model stepper library)
  if(TARGET ${library})
    seedbank_example(langevin_${model} main.c ${stepper} restart.c)
    target_include_directories(langevin_${model} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(langevin_${model} PRIVATE ${library})
  endif()
endfunction()

langevin_in(opencl step_opencl.c OpenCL::OpenCL)
langevin_in(openmp step_openmp.c openmp_regions)
langevin_in(kokkos step_kokkos.cpp Kokkos::kokkos)

# OpenCL compiles the physics as the program runs, so the program holds its text.
file(READ physics.h digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," characters ${digits})
file(CONFIGURE OUTPUT physics.inc CONTENT "${characters}\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS physics.h)
