add_library(numbers_support STATIC answer_file.c parallel.c)
target_link_libraries(numbers_support PUBLIC test_support Threads::Threads)
target_compile_definitions(numbers_support PUBLIC NUMBERS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

if(NOT CMAKE_CROSSCOMPILING)
  set(this_cpu -march=native)
endif()

seedbank_test(accuracy LIBRARIES numbers_support)
target_compile_options(test_accuracy PRIVATE ${this_cpu})
seedbank_test(plugin_answers LIBRARIES numbers_support
              BACKENDS portable avx2 avx512 cuda)
set_tests_properties(plugin_answers.portable plugin_answers.avx2 plugin_answers.avx512
                     PROPERTIES LABELS cpu)

if(SEEDBANK_FRAMEWORKS_PYTHON)
  add_test(NAME model
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_model.sh ${SEEDBANK_FRAMEWORKS_PYTHON})
  set_tests_properties(model PROPERTIES LABELS cpu ENVIRONMENT
    "PYTHONPATH=${PROJECT_SOURCE_DIR}/host/python;SEEDBANK_PLUGIN=$<TARGET_FILE:seedbank>")
else()
  seedbank_skip(SEEDBANK_FRAMEWORKS_PYTHON model)
endif()

# Compiles answer_build.c with a compiler and flags of its own. Only compiles: to link with
# -ffast-math would turn on flush-to-zero.
function(build_answers output)
  add_custom_command(OUTPUT ${output} DEPENDS answer_build.c DEPFILE ${output}.d VERBATIM
    COMMAND ${CMAKE_C_COMPILER_LAUNCHER} ${ARGN} -I${PROJECT_SOURCE_DIR}/abi -MD -MF ${output}.d
            -o ${CMAKE_CURRENT_BINARY_DIR}/${output} ${CMAKE_CURRENT_SOURCE_DIR}/answer_build.c)
endfunction()

# Without the fma instruction, forced inlining of every call takes many times as long to compile.
set(few_inlined -include${PROJECT_SOURCE_DIR}/tests/support/plain_inline.h)
set(plain_flags -std=c11 -O1 ${few_inlined})
set(native_flags -std=gnu11 -O3 ${this_cpu} -ffp-contract=fast)
set(fast_math_flags -std=gnu11 -O3 -ffast-math ${few_inlined})
set(native_fast_math_flags ${native_flags} -ffast-math)
set(no_fma_flags ${fast_math_flags} -DSBK_X86_HAS_FMA=0)
set(generic_flags ${native_flags} -DSBK_GENERIC)
foreach(compiler gcc clang)
  find_program(${compiler}_PROGRAM ${compiler})
  if(NOT ${compiler}_PROGRAM)
    seedbank_skip(${compiler} host_answers.${compiler})
    continue()
  endif()
  foreach(flags plain native fast_math native_fast_math no_fma generic)
    set(name ${compiler}_${flags})
    build_answers(${name}.o ${${compiler}_PROGRAM} -c -fPIC -DBUILD=${name} ${${flags}_flags})
    list(APPEND host_objects ${name}.o)
    string(APPEND host_builds " X(${name})")
  endforeach()
endforeach()
build_answers(cplusplus.o ${CMAKE_C_COMPILER} -c -fPIC -DBUILD=cplusplus -x c++ -std=c++17 -O1
              ${few_inlined} -fno-exceptions -Wall -Wextra -Wpedantic -Werror)
file(CONFIGURE OUTPUT host_builds.h CONTENT "#define HOST_BUILDS(X)${host_builds} X(cplusplus)\n")
seedbank_test(host_answers SOURCES ${host_objects} cplusplus.o
              LIBRARIES numbers_support)
target_include_directories(test_host_answers PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

if(SEEDBANK_HAS_CUDA)
  seedbank_test(device_math LIBRARIES test_support BACKENDS cuda)
  set_target_properties(test_device_math PROPERTIES CUDA_RUNTIME_LIBRARY Shared)
else()
  seedbank_skip(CUDA device_math)
endif()

# The runtime can load compiled kernels from 12.8 on. These hold PTX, which suits any GPU.
if(SEEDBANK_HAS_CUDA AND TARGET CUDA::nvrtc AND CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.8)
  set(nvcc ${CMAKE_CUDA_COMPILER} -x cu --ptx -DBUILD=answer_kernel)
  build_answers(default.ptx ${nvcc})
  build_answers(fast_math.ptx ${nvcc} --use_fast_math)
  seedbank_test(gpu_answers SOURCES default.ptx fast_math.ptx
                LIBRARIES numbers_support CUDA::nvrtc BACKENDS cpu cuda)
  target_compile_definitions(test_gpu_answers PRIVATE BUILDS_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
else()
  seedbank_skip("NVRTC 12.8" gpu_answers)
endif()
