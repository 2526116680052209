#include "kernels/backends/cuda/arrays.cuh"

const sbk_engine seedbank::philox_engine = seedbank::rng_engine<SBK_PHILOX>();
