add_library(checkpoint_helpers STATIC format.c helpers.c)
target_link_libraries(checkpoint_helpers PUBLIC test_support PRIVATE seedbank_xxhash)

foreach(name IN ITEMS damage frozen ids large refusal resume)
  seedbank_test(checkpoint_${name} LIBRARIES checkpoint_helpers BACKENDS cpu cuda)
endforeach()
seedbank_test(checkpoint_file LIBRARIES checkpoint_helpers)
target_compile_definitions(test_checkpoint_frozen PRIVATE
  FROZEN="${CMAKE_CURRENT_SOURCE_DIR}/format-1")

add_executable(checkpoint_scaling scaling.c)
target_link_libraries(checkpoint_scaling PRIVATE checkpoint_helpers)

# It loads the plugin, so the whole build is instrumented. docs/architecture.md has the commands.
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz_checkpoint fuzz_checkpoint.c)
  target_link_libraries(fuzz_checkpoint PRIVATE checkpoint_helpers)
  target_link_options(fuzz_checkpoint PRIVATE -fsanitize=fuzzer)
endif()
