seedbank_example(ising main.c kernel.cu)
