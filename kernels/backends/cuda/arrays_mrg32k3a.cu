#include "kernels/backends/cuda/arrays.cuh"

const sbk_engine seedbank::mrg32k3a_engine = seedbank::rng_engine<SBK_MRG32K3A>();
