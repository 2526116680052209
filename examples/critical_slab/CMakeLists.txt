seedbank_example(critical_slab main.c kernel.cu)
