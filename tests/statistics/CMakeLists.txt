seedbank_test(independence LIBRARIES test_cases)
seedbank_test(across_particles LIBRARIES test_support m)

add_executable(patterns patterns.c)
target_link_libraries(patterns PRIVATE plain_inline seedbank::loader seedbank_config)
target_compile_definitions(patterns PRIVATE PLUGIN_PATH="$<TARGET_FILE:seedbank>")
add_dependencies(patterns seedbank)

seedbank_test(patterns)
target_compile_definitions(test_patterns PRIVATE PATTERNS_PATH="$<TARGET_FILE:patterns>")
add_dependencies(test_patterns patterns)
