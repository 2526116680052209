#include "kernels/backends/cpu/engines.h"

const sbk_generator sbk_philox_generator = {
    .columns = 1,
    .column_words = 2,
    .offset_turn_words = 4,
    .curand_use = SBK_FOR_CURAND_WORDS,
    .cpu_engine = &sbk_cpu_rng_engine,
};
