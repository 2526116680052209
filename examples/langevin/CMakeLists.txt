seedbank_example(langevin main.c kernel.cu restart.c)
