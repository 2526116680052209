seedbank_example(asian_option main.c kernel.cu)
