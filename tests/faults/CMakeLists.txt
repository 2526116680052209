seedbank_test(process SOURCES test_process.c
  LIBRARIES test_cases Threads::Threads BACKENDS cpu cuda)

# A sanitizer brings an allocator of its own.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  seedbank_test(allocation SOURCES test_allocation.c LIBRARIES test_cases)
  set_target_properties(test_allocation PROPERTIES ENABLE_EXPORTS ON)
endif()
