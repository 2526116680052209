target_sources(seedbank_kernels PRIVATE arrays.c backend.c positions.c scalar.c)
