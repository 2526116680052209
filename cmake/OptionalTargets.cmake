# The programming models that only the examples and tests are built in. The plugin needs none.

find_package(OpenCL QUIET)
if(OpenCL_FOUND)
  target_compile_definitions(OpenCL::OpenCL INTERFACE CL_TARGET_OPENCL_VERSION=120)
endif()

# GCC's regions run on the host unless it has an offload compiler, and the machine a GPU.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-prog-name=accel/nvptx-none/mkoffload
                  OUTPUT_VARIABLE mkoffload OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(offload_flags -foffload=disable)
  if(EXISTS ${mkoffload})
    set(offload_flags -foffload=nvptx-none -foffload-options=nvptx-none=-misa=sm_80)
  endif()
  foreach(model openmp openacc)
    add_library(${model}_regions INTERFACE)
    target_compile_options(${model}_regions INTERFACE -f${model} ${offload_flags})
    target_link_options(${model}_regions INTERFACE -f${model} ${offload_flags})
  endforeach()
  target_compile_definitions(openmp_regions INTERFACE SBK_OFFLOAD)
endif()

if(CMAKE_CXX_COMPILER_LOADED)
  # Debian's Kokkos is a part of Trilinos, and its package file names a folder that does not exist.
  find_path(TRILINOS_KOKKOS_FOLDER trilinos/Kokkos_Core.hpp)
  find_library(TRILINOS_KOKKOS_LIBRARY trilinos_kokkoscore)
  if(Kokkos_ROOT OR NOT TRILINOS_KOKKOS_FOLDER)
    find_package(Kokkos QUIET)
  else()
    add_library(Kokkos::kokkos INTERFACE IMPORTED)
    target_include_directories(Kokkos::kokkos INTERFACE ${TRILINOS_KOKKOS_FOLDER}/trilinos)
    target_link_libraries(Kokkos::kokkos INTERFACE ${TRILINOS_KOKKOS_LIBRARY})
  endif()
endif()
