if(NOT TARGET CUDA::curand)
  seedbank_skip(cuRAND stand_in stand_in_graphs stand_in_streams curand_states as_curand)
  return()
endif()

add_library(twins STATIC twins.c)
target_link_libraries(twins PUBLIC test_support ${CMAKE_DL_LIBS})
target_compile_definitions(twins PRIVATE
  STAND_IN_PATH="$<TARGET_FILE:seedbank_curand>" NVIDIA_PATH="$<TARGET_FILE:CUDA::curand>")
add_dependencies(twins seedbank_curand)

seedbank_test(stand_in LIBRARIES twins m BACKENDS cpu cuda)
seedbank_test(stand_in_graphs LIBRARIES twins BACKENDS cuda)
seedbank_test(stand_in_streams LIBRARIES twins BACKENDS cuda)
seedbank_test(curand_states LIBRARIES checkpoint_helpers BACKENDS cpu cuda)

# One program that knows nothing of Seedbank, in the ways that programs get at cuRAND.
foreach(way linked opened by_hand late)
  add_executable(curand_program_${way} program.c)
  target_link_libraries(curand_program_${way} PRIVATE CUDA::toolkit ${CMAKE_DL_LIBS})
endforeach()
target_link_libraries(curand_program_linked PRIVATE CUDA::curand)
target_link_libraries(curand_program_by_hand PRIVATE seedbank::curand)
# As when another library brings the stand-in in, the C library comes first.
target_link_libraries(curand_program_late PRIVATE c seedbank::curand)
target_compile_definitions(curand_program_opened PRIVATE OPENS_LIBRARY=1)
set_target_properties(curand_program_opened PROPERTIES BUILD_RPATH $ORIGIN/private)

if(CMAKE_C_FLAGS MATCHES "-fsanitize")
  seedbank_skip("a build without sanitizers" as_curand)
else()
  python_test(as_curand cpu as_curand Host)
  python_test(as_curand.cuda cuda as_curand CuPy)
  set_property(TEST as_curand as_curand.cuda APPEND PROPERTY ENVIRONMENT
    PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/host NVIDIA_CURAND=$<TARGET_FILE:CUDA::curand>)
endif()
