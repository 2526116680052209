seedbank_test(settings_read SOURCES read_test.c LIBRARIES seedbank_config)
seedbank_test(settings_resolve SOURCES resolve_test.c LIBRARIES seedbank_config)
target_compile_definitions(test_settings_read PRIVATE SAMPLES="${PROJECT_SOURCE_DIR}/config")

# Built on request, with the reader's sources compiled in so that they are instrumented:
#   cmake --build BUILD --target fuzz_settings
#   BUILD/tests/bin/fuzz_settings -dict=tests/config/settings.dict CORPUS
if(CMAKE_C_COMPILER_ID STREQUAL Clang)
  file(GLOB reader CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/config/*.c)
  add_executable(fuzz_settings EXCLUDE_FROM_ALL fuzz_settings.c ${reader})
  target_include_directories(fuzz_settings PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(fuzz_settings SYSTEM PRIVATE ${INIH_INCLUDE_DIR})
  target_link_libraries(fuzz_settings
    PRIVATE seedbank::headers seedbank_xxhash ${INIH_STATIC_LIBRARY})
  set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  target_compile_options(fuzz_settings PRIVATE -g ${sanitizers})
  target_link_options(fuzz_settings PRIVATE ${sanitizers})
endif()
