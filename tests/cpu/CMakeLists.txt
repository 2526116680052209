add_library(cpu_model STATIC model.c)
target_link_libraries(cpu_model PUBLIC test_support m)

# Each path is forced in a run of its own, which reports a skip if this CPU lacks it.
foreach(name cpu_own_parameters cpu_paths cpu_rejection cpu_sequences)
  seedbank_test(${name} LIBRARIES cpu_model BACKENDS portable avx2 avx512)
  set_tests_properties(${name}.portable ${name}.avx2 ${name}.avx512 PROPERTIES LABELS cpu)
endforeach()

seedbank_test(cpu_threads LIBRARIES test_support Threads::Threads m)
