# Each folder is a release: an archive of its headers as they were, its contract, a program written
# against it and the hashes of the known answers that it added.
set(releases 1.0 1.1 1.2)

foreach(release IN LISTS releases)
  file(ARCHIVE_EXTRACT INPUT ${CMAKE_CURRENT_SOURCE_DIR}/${release}/headers.tar.gz
       DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/${release})
endforeach()

# Frozen headers count as the system's, since no warning about them can be acted on.
function(use_headers target release)
  if(release STREQUAL today)
    target_link_libraries(${target} PRIVATE seedbank::headers)
  else()
    target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${release})
  endif()
  target_link_libraries(${target} PRIVATE plain_inline)
endfunction()

function(test_release release label headers)
  set(name abi_${release}_${label})
  add_executable(${name} ${release}/contract.c ${release}/host.c)
  use_headers(${name} ${headers})
  target_link_libraries(${name} PRIVATE m ${CMAKE_DL_LIBS})
  add_dependencies(${name} seedbank)
  add_test(NAME ${name} COMMAND ${name} $<TARGET_FILE:seedbank>)
  set_tests_properties(${name} PROPERTIES LABELS cpu)
endfunction()

foreach(release IN LISTS releases)
  test_release(${release} frozen ${release})
  test_release(${release} today today)
endforeach()

seedbank_test(rng_bytes)
foreach(release IN LISTS releases ITEMS today)
  string(MAKE_C_IDENTIFIER steps_${release} steps)
  add_library(rng_${steps} OBJECT rng_steps.c)
  use_headers(rng_${steps} ${release})
  target_compile_definitions(rng_${steps} PRIVATE STEPS=${steps})
  target_link_libraries(test_rng_bytes PRIVATE rng_${steps})
endforeach()

add_test(NAME released_answers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_released_answers.sh)
set_tests_properties(released_answers PROPERTIES LABELS cpu)
