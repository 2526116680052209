set(SEEDBANK_SYCL_COMPILER "" CACHE STRING "Optional: a command for SYCL, such as icpx -fsycl")
set(SEEDBANK_HIP_COMPILER "" CACHE STRING "Optional: a command for HIP, for this machine's device")
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h)
find_program(hipcc_PROGRAM hipcc)

seedbank_test(memory LIBRARIES test_support BACKENDS cpu cuda)
seedbank_test(rounding LIBRARIES test_support m)

if(CMAKE_CXX_COMPILER_LOADED AND RANDOM123_INCLUDE_DIR)
  seedbank_test(engine LIBRARIES test_support)
else()
  seedbank_skip(Random123 engine)
endif()

# The other models' runtimes are not built for the sanitizers.
if(CMAKE_C_FLAGS MATCHES "-fsanitize")
  return()
endif()

add_executable(test_target_answers test_target_answers.c)
target_link_libraries(test_target_answers PRIVATE numbers_support ${CMAKE_DL_LIBS})

# Runs COMMAND once for each device after DEVICES, which is its first argument.
function(test_on_devices name command)
  cmake_parse_arguments(PARSE_ARGV 2 test "" "" DEVICES)
  foreach(device IN LISTS test_DEVICES)
    add_test(NAME ${name}.${device} COMMAND ${command} ${device} ${test_UNPARSED_ARGUMENTS})
    set_tests_properties(${name}.${device} PROPERTIES LABELS "targets;${device}" SKIP_RETURN_CODE 77)
  endforeach()
endfunction()

# The known answers in run_NAME.c or .cpp, which needs the target LIBRARY, on each further device.
function(test_runner name library)
  if(NOT TARGET ${library})
    seedbank_skip(${library} answers_${name})
    return()
  endif()
  file(GLOB source run_${name}.c*)
  add_library(run_${name} MODULE ${source})
  target_include_directories(run_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(run_${name} PRIVATE seedbank::headers ${library})
  set_target_properties(run_${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  test_on_devices(answers_${name} test_target_answers $<TARGET_FILE:run_${name}> DEVICES ${ARGN})
endfunction()

# The same with the compiler whose command is in VARIABLE.
function(test_foreign_runner name variable)
  if(NOT ${variable})
    seedbank_skip(${variable} answers_${name})
    return()
  endif()
  separate_arguments(compiler UNIX_COMMAND ${${variable}})
  set(library ${CMAKE_CURRENT_BINARY_DIR}/librun_${name}.so)
  add_custom_command(OUTPUT ${library} DEPENDS run_${name}.cpp seedbank VERBATIM
    COMMAND ${compiler} -shared -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/abi -o ${library}
            ${CMAKE_CURRENT_SOURCE_DIR}/run_${name}.cpp)
  add_custom_target(run_${name} ALL DEPENDS ${library})
  test_on_devices(answers_${name} test_target_answers ${library} DEVICES ${ARGN})
endfunction()

test_runner(openmp openmp_regions cpu gpu)
test_runner(openacc openacc_regions cpu gpu)
test_runner(kokkos Kokkos::kokkos default)
test_foreign_runner(sycl SEEDBANK_SYCL_COMPILER cpu gpu)
test_foreign_runner(hip SEEDBANK_HIP_COMPILER default)

if(TARGET openacc_regions AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  seedbank_test(engine_in_openacc LIBRARIES seedbank::loader openacc_regions BACKENDS cpu gpu)
else()
  seedbank_skip(g++ engine_in_openacc)
endif()

if(TARGET Kokkos::kokkos)
  seedbank_test(kokkos_pool LIBRARIES test_support Kokkos::kokkos)
  seedbank_test(kokkos_fill LIBRARIES test_support Kokkos::kokkos)
else()
  seedbank_skip(Kokkos kokkos_pool kokkos_fill)
endif()

if(OpenCL_FOUND)
  add_executable(test_opencl test_opencl.c opencl_device.c)
  target_link_libraries(test_opencl PRIVATE numbers_support OpenCL::OpenCL)
  test_on_devices(opencl test_opencl DEVICES cpu gpu)
else()
  seedbank_skip(OpenCL opencl)
endif()

if(hipcc_PROGRAM)
  add_test(NAME amd COMMAND ${SEEDBANK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_amd.py
                            ${hipcc_PROGRAM} $<TARGET_FILE:seedbank_cli>)
  set_tests_properties(amd PROPERTIES LABELS targets)
else()
  seedbank_skip(hipcc amd)
endif()
