seedbank_test(process
  LIBRARIES test_cases Threads::Threads BACKENDS cpu cuda)
seedbank_test(struct_sizes SOURCES ${PROJECT_SOURCE_DIR}/plugin/sized_struct.c LIBRARIES test_support)

seedbank_test(misuse LIBRARIES test_support)

add_library(whole_job STATIC whole_job.c)
target_link_libraries(whole_job PUBLIC test_cases)
seedbank_test(floating_point LIBRARIES whole_job m BACKENDS cpu cuda)

if(SEEDBANK_HAS_CUDA)
  seedbank_test(cuda_host LIBRARIES test_cases ${CMAKE_DL_LIBS} BACKENDS cuda)
  target_compile_options(test_cuda_host PRIVATE --default-stream=per-thread)
  seedbank_test(queues LIBRARIES test_cases Threads::Threads BACKENDS cuda)
  seedbank_test(enqueuing LIBRARIES test_cases BACKENDS cpu cuda)
  target_compile_definitions(test_enqueuing PRIVATE
    API_HEADER="${PROJECT_SOURCE_DIR}/abi/seedbank/api.h")
  seedbank_test(misuse_in_kernel LIBRARIES test_support BACKENDS cuda)
else()
  seedbank_skip(CUDA cuda_host queues enqueuing misuse_in_kernel)
endif()

# A sanitizer brings an allocator, a library, threads and stack frames of its own.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  seedbank_test(allocation LIBRARIES test_cases)
  seedbank_test(cores LIBRARIES test_support ${CMAKE_DL_LIBS})
  set_target_properties(test_allocation test_cores PROPERTIES ENABLE_EXPORTS ON)
  if(CMAKE_BUILD_TYPE MATCHES "Rel")
    seedbank_test(stack LIBRARIES whole_job Threads::Threads BACKENDS cpu cuda)
  else()
    seedbank_skip("an optimised build" stack)
  endif()

  add_test(NAME exports COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_exports.sh $<TARGET_FILE:seedbank>)
  set_tests_properties(exports PROPERTIES LABELS cpu)
endif()
