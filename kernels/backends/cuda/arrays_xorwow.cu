#include "kernels/backends/cuda/arrays.cuh"

const sbk_engine seedbank::xorwow_engine = seedbank::rng_engine<SBK_XORWOW>();
