seedbank_test(process SOURCES test_process.c
  LIBRARIES test_cases Threads::Threads BACKENDS cpu cuda)

# A sanitizer brings an allocator and a library of its own.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  seedbank_test(allocation SOURCES test_allocation.c LIBRARIES test_cases)
  set_target_properties(test_allocation PROPERTIES ENABLE_EXPORTS ON)

  add_test(NAME exports COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh $<TARGET_FILE:seedbank>)
  set_tests_properties(exports PROPERTIES LABELS cpu)
endif()
