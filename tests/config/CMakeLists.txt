seedbank_test(settings_read LIBRARIES seedbank_config)
seedbank_test(settings_resolve LIBRARIES seedbank_config)
target_compile_definitions(test_settings_read PRIVATE SAMPLES="${PROJECT_SOURCE_DIR}/config")

# docs/architecture.md has the commands.
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz_settings fuzz_settings.c)
  target_link_libraries(fuzz_settings PRIVATE seedbank_config)
  target_link_options(fuzz_settings PRIVATE -fsanitize=fuzzer)
endif()
