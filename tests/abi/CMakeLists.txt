# Each folder is a release: its headers as they were, its contract and a program written against it.
function(test_release release label headers)
  set(name abi_${release}_${label})
  add_executable(${name} ${release}/contract.c ${release}/host.c)
  target_include_directories(${name} PRIVATE ${headers})
  target_link_libraries(${name} PRIVATE plain_inline m ${CMAKE_DL_LIBS})
  add_dependencies(${name} seedbank)
  add_test(NAME ${name} COMMAND ${name} $<TARGET_FILE:seedbank>)
  set_tests_properties(${name} PROPERTIES LABELS cpu)

  add_library(rng_steps_${label} OBJECT rng_steps.c)
  target_include_directories(rng_steps_${label} PRIVATE ${headers})
  target_link_libraries(rng_steps_${label} PRIVATE plain_inline)
  target_compile_definitions(rng_steps_${label} PRIVATE STEPS=steps_${label})
endfunction()

test_release(1.0 frozen ${CMAKE_CURRENT_SOURCE_DIR}/1.0)
test_release(1.0 today ${PROJECT_SOURCE_DIR}/abi)
seedbank_test(rng_bytes LIBRARIES rng_steps_frozen rng_steps_today)
