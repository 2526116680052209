add_library(checkpoint_helpers STATIC format.c helpers.c step_files.c)
target_link_libraries(checkpoint_helpers PUBLIC test_support PRIVATE seedbank_xxhash)

foreach(name IN ITEMS damage frozen ids large ranks refusal resume)
  seedbank_test(checkpoint_${name} LIBRARIES checkpoint_helpers BACKENDS cpu cuda)
endforeach()
seedbank_test(checkpoint_file LIBRARIES checkpoint_helpers)
seedbank_test(sort SOURCES ${PROJECT_SOURCE_DIR}/plugin/checkpoint/sort.c LIBRARIES test_support)
# These stand in for some of the C library's functions.
foreach(name IN ITEMS owner sharing signals)
  seedbank_test(checkpoint_${name} LIBRARIES checkpoint_helpers ${CMAKE_DL_LIBS})
  set_target_properties(test_checkpoint_${name} PROPERTIES ENABLE_EXPORTS ON)
endforeach()
add_test(NAME checkpoint_sharing.users COMMAND test_checkpoint_sharing cpu users)
set_tests_properties(checkpoint_sharing.users PROPERTIES LABELS cpu SKIP_RETURN_CODE 77)
target_compile_definitions(test_checkpoint_frozen PRIVATE
  FROZEN="${CMAKE_CURRENT_SOURCE_DIR}/format-1")

if(CMAKE_CXX_COMPILER_LOADED)
  seedbank_test(curand_states_bank LIBRARIES test_support)
else()
  seedbank_skip("a C++ compiler" curand_states_bank)
endif()

add_executable(checkpoint_scaling scaling.c)
target_link_libraries(checkpoint_scaling PRIVATE checkpoint_helpers)

# It loads the plugin, so the whole build is instrumented. docs/architecture.md has the commands.
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz_checkpoint fuzz_checkpoint.c)
  target_link_libraries(fuzz_checkpoint PRIVATE checkpoint_helpers)
  target_link_options(fuzz_checkpoint PRIVATE -fsanitize=fuzzer)
endif()
