add_executable(seedbank-bench cpu.c cpu_peers.c cpu_reports.c frame.c main.c)
set_target_properties(seedbank-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_include_directories(seedbank-bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(seedbank-bench PRIVATE seedbank::loader m)
add_dependencies(seedbank-bench seedbank)

if(CMAKE_CXX_COMPILER)
  target_sources(seedbank-bench PRIVATE cpu_calls.cpp)
  set_source_files_properties(cpu_calls.cpp PROPERTIES COMPILE_OPTIONS -O2)
  target_compile_definitions(seedbank-bench PRIVATE BENCH_HAS_CXX=1)
endif()

if(TARGET seedbank::fortran)
  add_executable(seedbank-bench-fortran fortran_calls.f90)
  set_target_properties(seedbank-bench-fortran PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_link_libraries(seedbank-bench-fortran PRIVATE seedbank::fortran)
endif()

if(TARGET Kokkos::kokkos)
  add_executable(seedbank-bench-kokkos kokkos_pools.cpp)
  set_target_properties(seedbank-bench-kokkos PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_link_libraries(seedbank-bench-kokkos PRIVATE seedbank::loader Kokkos::kokkos)
endif()

if(TARGET CUDA::curand)
  target_sources(seedbank-bench PRIVATE cpu_curand_init.cu gpu_arrays.cu gpu_calls.cu
                 gpu_calls_fast_math.cu gpu_keyed.cu gpu_moves.cu gpu_stand_in.cu gpu_states.cu)
  add_dependencies(seedbank-bench seedbank_curand)
  set_source_files_properties(gpu_calls_fast_math.cu PROPERTIES COMPILE_OPTIONS --use_fast_math)
  target_compile_definitions(seedbank-bench PRIVATE BENCH_HAS_CURAND=1)
  target_link_libraries(seedbank-bench PRIVATE CUDA::curand)
  if(CURANDDX_INCLUDE_DIR)
    target_include_directories(seedbank-bench SYSTEM PRIVATE ${CURANDDX_INCLUDE_DIR})
    target_compile_definitions(seedbank-bench PRIVATE BENCH_HAS_CURANDDX=1)
  endif()
endif()

# oneMKL's static libraries, wherever MKLROOT or CMAKE_PREFIX_PATH says.
find_path(MKL_INCLUDE_DIR mkl_vsl.h HINTS ${MKLROOT} ENV MKLROOT PATH_SUFFIXES include include/mkl)
find_library(MKL_CORE libmkl_core.a HINTS ${MKLROOT} ENV MKLROOT PATH_SUFFIXES lib)
if(MKL_INCLUDE_DIR AND MKL_CORE)
  cmake_path(GET MKL_CORE PARENT_PATH mkl)
  target_sources(seedbank-bench PRIVATE cpu_mkl.c)
  target_include_directories(seedbank-bench SYSTEM PRIVATE ${MKL_INCLUDE_DIR})
  target_compile_definitions(seedbank-bench PRIVATE BENCH_HAS_MKL=1)
  target_link_libraries(seedbank-bench PRIVATE -Wl,--start-group ${mkl}/libmkl_intel_lp64.a
    ${mkl}/libmkl_sequential.a ${MKL_CORE} -Wl,--end-group Threads::Threads ${CMAKE_DL_LIBS} m)
  target_link_options(seedbank-bench PRIVATE LINKER:--gc-sections)
endif()
