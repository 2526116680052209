seedbank_test(process
  LIBRARIES test_cases Threads::Threads BACKENDS cpu cuda)
seedbank_test(struct_sizes SOURCES ${PROJECT_SOURCE_DIR}/plugin/sized_struct.c LIBRARIES test_support)

# A sanitizer brings an allocator and a library of its own.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  seedbank_test(allocation LIBRARIES test_cases)
  set_target_properties(test_allocation PROPERTIES ENABLE_EXPORTS ON)

  add_test(NAME exports COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_exports.sh $<TARGET_FILE:seedbank>)
  set_tests_properties(exports PROPERTIES LABELS cpu)
endif()
