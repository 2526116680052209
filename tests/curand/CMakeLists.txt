seedbank_test(call_history SOURCES ${PROJECT_SOURCE_DIR}/host/curand/history.c
              LIBRARIES test_support)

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

add_executable(curand_survey survey.c)
target_link_libraries(curand_survey PRIVATE CUDA::cudart ${CMAKE_DL_LIBS})

add_library(other_curand MODULE other_curand.c)
target_link_libraries(other_curand PRIVATE -Wl,--no-as-needed CUDA::curand ${CMAKE_DL_LIBS})
add_library(plugin_without_code MODULE plugin_without_code.c)
target_link_libraries(plugin_without_code PRIVATE seedbank::headers ${CMAKE_DL_LIBS})
target_compile_definitions(plugin_without_code PRIVATE PLUGIN_PATH="$<TARGET_FILE:seedbank>")
set_target_properties(other_curand plugin_without_code PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

if(CMAKE_C_FLAGS MATCHES "-fsanitize")
  seedbank_skip("a build without sanitizers" as_curand)
else()
  python_test(as_curand cpu as_curand Host SurveyOnHost)
  python_test(as_curand.cuda cuda as_curand CuPy)
  python_test(as_curand.survey.cuda cuda as_curand SurveyOnGpu)
  set_property(TEST as_curand as_curand.cuda as_curand.survey.cuda APPEND PROPERTY ENVIRONMENT
    PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/host NVIDIA_CURAND=$<TARGET_FILE:CUDA::curand>)
endif()
