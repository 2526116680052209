# Each path is forced in a run of its own, which reports a skip if this CPU lacks it.
foreach(name cpu_paths cpu_rejection cpu_sequences)
  seedbank_test(${name} SOURCES model.c LIBRARIES test_support m BACKENDS portable avx2 avx512)
  set_tests_properties(${name}.portable ${name}.avx2 ${name}.avx512 PROPERTIES LABELS cpu)
endforeach()

seedbank_test(cpu_threads LIBRARIES test_support Threads::Threads m)
