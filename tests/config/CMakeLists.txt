seedbank_test(settings_read LIBRARIES seedbank_config)
seedbank_test(settings_resolve LIBRARIES seedbank_config)
seedbank_test(launcher LIBRARIES seedbank_config)
foreach(test test_settings_read test_launcher)
  target_compile_definitions(${test} PRIVATE SAMPLES="${PROJECT_SOURCE_DIR}/config")
endforeach()

add_test(NAME mpirun
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_mpirun.sh $<TARGET_FILE:seedbank_cli>)
set_tests_properties(mpirun PROPERTIES LABELS cpu SKIP_RETURN_CODE 77)

# docs/architecture.md has the commands.
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz_settings fuzz_settings.c)
  target_link_libraries(fuzz_settings PRIVATE seedbank_config)
  target_link_options(fuzz_settings PRIVATE -fsanitize=fuzzer)
endif()
