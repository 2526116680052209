# Each path is forced in a run of its own, which reports a skip if this CPU lacks it.
seedbank_test(cpu_paths SOURCES model.c LIBRARIES test_support m
  BACKENDS portable avx2 avx512)
set_tests_properties(cpu_paths.portable cpu_paths.avx2 cpu_paths.avx512 PROPERTIES LABELS cpu)

seedbank_test(cpu_threads LIBRARIES test_support Threads::Threads m)
